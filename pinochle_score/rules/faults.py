"""What can be wrong: a stable rule code and its facts. `cli.wording` puts it into words."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self


class Fault(Exception):
    """Checks of a whole record collect faults; everything else raises the first."""

    exit_code: int

    def __init__(self, rule: str, /, **facts: Any) -> None:
        super().__init__(rule)
        self.rule = rule
        self.facts = facts
        self.where: dict[str, Any] = {}

    def at(self, **where: Any) -> Self:
        """The same fault, placed in a `file`, at a `line` or in a `deal`."""
        placed = type(self)(self.rule, **self.facts)
        placed.where = where | self.where
        return placed

    @property
    def identity(self) -> str:
        """Equal for two faults that say the same thing, wherever they are."""
        return f"{self.rule} {self.facts}"


class Illegal(Fault):
    """Understood, and the rules say no."""

    exit_code = 1


class NotUnderstood(Fault):
    """Unreadable, ambiguous or incomplete."""

    exit_code = 2


@contextmanager
def located(**where: Any) -> Iterator[None]:
    """Place any fault that the block raises."""
    try:
        yield
    except Fault as fault:
        raise fault.at(**where) from None
