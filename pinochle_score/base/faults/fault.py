"""What a fault is: a class with a public code, its own facts, and a place."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, Generic, Literal, Self, TypedDict, TypeVar, Unpack

from ..fields import Fields


class Place(TypedDict, total=False):
    file: str | Path
    line: int
    round: int
    deal: int
    adjustment: int
    substitution: int
    meld_of: str
    blame: Literal["entry", "record"]  # A refused entry is wrong itself, or clashes with the rest.
    restorable: bool  # The file has a good copy.
    others: Sequence["Fault"]  # further faults in the same file


class Fault(Fields, Exception):
    """Checks of a whole record collect faults; everything else raises the first."""

    rule: ClassVar[str]
    exit_code: ClassVar[int]
    where = Place()

    def __str__(self) -> str:
        return self.rule

    @property
    def facts(self) -> dict[str, object]:
        names: tuple[str, ...] = self.__match_args__
        return {name: getattr(self, name) for name in names}

    @property
    def identity(self) -> str:
        """Equal for two faults that say the same thing, wherever they are."""
        return f"{self.rule} {self.facts}"

    def at(self, **where: Unpack[Place]) -> Self:
        """A copy that is placed more fully."""
        placed = type(self)(**self.facts)
        placed.where = where | self.where
        return placed


class Illegal(Fault):
    """Understood, and the rules say no."""

    exit_code = 1


class NotUnderstood(Fault):
    """Unreadable, ambiguous or incomplete."""

    exit_code = 2


_Subject = TypeVar("_Subject", bound=Fault)


class Code(Generic[_Subject]):
    """Gives a fault its code. mypy holds it to its subject's union, and so to having words."""

    def __init__(self, rule: str) -> None:
        self._rule = rule

    def __call__(self, kind: type[_Subject]) -> type[_Subject]:
        kind.rule = self._rule
        return kind


@contextmanager
def located(**where: Unpack[Place]) -> Iterator[None]:
    """Place any fault that the block raises."""
    try:
        yield
    except Fault as fault:
        raise fault.at(**where) from None
