"""A guess raises a question, whose reply chooses one of its readings."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..base import english
from ..base.faults import YES_OR_NO, Cancelled, Doubt, Fault


def letters_for(is_an_answer: Callable[[str], object]) -> str:
    """Return the letters that may choose a guess. None is a suit, a pass or any other answer."""
    return "".join(letter for letter in "abefgjklmqrtuvwxz" if not is_an_answer(letter))


class Unsure(Doubt, rule="unsure"):
    """The sentence can only be guessed at. A line that is not a reply drops the question."""

    words: str
    commands: Sequence[Sequence[str]]  # for each reading, what could be typed in its place
    readings: Sequence[Any]  # each one's entries, request or wording, for the question
    letters: str
    us: Sequence[str] = ()  # who “we” would be in each, if that is not known yet
    refusal: Fault | None = None  # why the line cannot stand as it is, which a script is told
    insists = False

    @property
    def reason(self) -> str:
        if len(self.commands) > 1:
            return "“{words}” could mean more than one thing."
        return "“{words}” is not plain enough to be sure of."

    @property
    def advice(self) -> str:
        return "Type {typed:or}."

    @property
    def typed(self) -> list[str]:
        return [english.typed(commands) for commands in self.commands]

    @property
    def identity(self) -> str:
        return f"{self.rule} {self.commands}"

    def takes(self, reply: str) -> bool:
        return reply in YES_OR_NO or self._named(reply) is not None

    def _named(self, reply: str) -> int | None:
        """Return the reading with that letter, or the one in which those players are “we”."""
        if reply in tuple(self.letters[: len(self.commands)]):
            return self.letters.index(reply)
        said, *sides = ({*re.findall(r"\w+", text.casefold())} for text in (reply, *self.us))
        names = said - {"we", "are", "re", "and"}
        return next((at for at, us in enumerate(sides) if names and names <= us), None)

    def choice(self, replies: Mapping[str, str]) -> int:
        """Return which reading the reply takes. `y` takes the first."""
        reply = self.reply(replies)
        if reply not in YES_OR_NO:
            return self._named(reply) or 0
        if not YES_OR_NO[reply]:
            raise Cancelled()
        return 0
