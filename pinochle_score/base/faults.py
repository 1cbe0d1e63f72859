"""A fault is an exception with facts, a public code, wording, and a place in the input.

Its `reason` and `advice` are templates. `{name}` stands for a fact or a property, and `{name:form}`
passes it through that function of `_FORMS`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Literal, Protocol, Self, TypedDict, Unpack

from . import english
from .fields import Fields
from .quoting import quote

EDIT = "Correct it and try again."
LOOK_AGAIN = "Look at the cards again."

YES_OR_NO = dict.fromkeys("y yes yeah yep yup はい うん".split(), True)
YES_OR_NO |= dict.fromkeys("n no nope いいえ".split(), False)

_LONGEST_FACT = 200  # characters
_FORMS: dict[str, Callable[[Any], str]] = {
    "": str,
    ",": "{:,}".format,
    "and": english.listed,
    "or": partial(english.listed, joint="or"),
    "sentences": " ".join,
    "quoted": quote,
    "either": english.either,
    "typed": english.typed,
    "noun": english.noun,
    "face": english.face,
    "faces": english.faces,
    "cards": lambda cards: english.listed(map(english.face, cards)),
    "a": english.a_meld,
    "tables": english.tables_called,
    "player": partial(english.counted, noun="player"),
    "figure": partial(english.counted, noun="figure"),
}


class Place(TypedDict, total=False):
    """A place says where a fault was found, and what else its refusal should mention."""

    file: str | Path
    line: int
    round: int
    deal: int
    adjustment: int
    substitution: int
    meld_of: str
    blame: Literal["entry", "record"]  # A refused entry is wrong itself, or clashes with the rest.
    breaks: str  # the command of the recorded entry that it clashes with
    after: Sequence[str]  # It arises only after these entries of its line, which were not made.
    restorable: bool  # The file has a good copy.
    others: Sequence["Fault"]  # further faults in the same file


class Fault(Fields, Exception):
    """A fault says what is wrong with some input.

    Checks of a whole record collect faults; everything else raises the first.
    """

    rule: ClassVar[str]
    exit_code: ClassVar[int]
    # This replaces a reason that would cite entries which were never recorded.
    reason_if_unrecorded: ClassVar[str] = ""
    where = Place()

    def __init_subclass__(cls, rule: str = "") -> None:
        super().__init_subclass__()
        cls.rule = rule

    def __str__(self) -> str:
        return self.rule

    @property
    def reason(self) -> str:
        raise NotImplementedError

    @property
    def advice(self) -> str:
        """Return the next step, which is shown unless the fault has a `nearest` word to offer."""
        return ""

    def filled(self, template: str) -> str:
        def fact(slot: re.Match[str]) -> str:
            value = getattr(self, slot[1])
            if isinstance(value, str) and len(value) > _LONGEST_FACT:
                value = value[:_LONGEST_FACT] + "…"
            return _FORMS[slot[2]](value)

        return re.sub(r"{(\w+):?([^}]*)}", fact, template)

    @property
    def facts(self) -> dict[str, object]:
        names: tuple[str, ...] = self.__match_args__
        return {name: getattr(self, name) for name in names}

    @property
    def identity(self) -> str:
        """Return a key that is equal for two faults that say the same thing, wherever they are."""
        return f"{self.rule} {self.facts}"

    def at(self, **where: Unpack[Place]) -> Self:
        """Return a copy with these details added to its place. Those it already has are kept."""
        placed = type(self)(**self.facts)
        placed.where = where | self.where
        return placed


class Illegal(Fault):
    """The input was understood, and the rules forbid it."""

    exit_code = 1


class NotUnderstood(Fault):
    """The input is unreadable, ambiguous or incomplete."""

    exit_code = 2


class Doubt(NotUnderstood):
    """A doubt is a question that must be answered before a line can be recorded.

    A script is refused. A person is asked, and the line is heard again with the reply.
    """

    choices: ClassVar[Mapping[str, bool]] = YES_OR_NO
    hint: ClassVar[str] = "Type `y` or `n`, or `undo` to drop this entry."
    insists: ClassVar[bool] = True  # whether it must be answered before any other line
    tells_its_reason: ClassVar[bool] = False  # whether the reason is shown before the question

    @property
    def question(self) -> str:
        raise NotImplementedError

    @property
    def options(self) -> Sequence[tuple[str, str]]:
        return ("y", "Yes"), ("n", "No")

    def takes(self, reply: str) -> bool:
        return reply in self.choices

    def reply(self, replies: Mapping[str, str]) -> str:
        """Return the reply stored under this doubt's identity, or raise the doubt to get one."""
        if self.identity not in replies:
            raise self
        return replies[self.identity]

    def is_affirmed(self, replies: Mapping[str, str]) -> bool:
        """Return whether the reply is yes, or chooses the first of two readings."""
        return self.choices[self.reply(replies)]


@contextmanager
def located(**where: Unpack[Place]) -> Iterator[None]:
    """Add this place to any fault that the block raises."""
    try:
        yield
    except Fault as fault:
        raise fault.at(**where) from None


class Replayed(Protocol):
    """A replayed match or night lists its faults."""

    @property
    def faults(self) -> list[Fault]: ...


def added_faults(before: Replayed, after: Replayed) -> list[Fault]:
    """Return the faults that occur more often in `after` than in `before`."""
    known = Counter(fault.identity for fault in before.faults)
    now = Counter(fault.identity for fault in after.faults)
    return [fault for fault in after.faults if now[fault.identity] > known[fault.identity]]


class Usage(NotUnderstood, rule="usage"):
    message: str
    reason = "{message}."
    advice = "`--help` lists what can be typed."


class WrongWords(NotUnderstood, rule="wrong-words"):
    usage: str
    reason = "That is not what the command takes."
    advice = "Type `{usage}`."


class Cancelled(NotUnderstood, rule="cancelled"):
    reason = "Nothing was changed."
    advice = "Type it again when you know."
