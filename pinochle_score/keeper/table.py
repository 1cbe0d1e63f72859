"""The lines of one table: commands in the shell's words, and what the players say."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from ..base.faults.fault import YES_OR_NO, Fault, NotUnderstood
from ..base.text import fold
from ..entries.waiting import Manner
from ..language.answer_forms import is_short_answer
from ..language.hearing import Hearing
from ..language.lines import hear_line, hear_sentence
from ..language.sentences.requests import Request
from ..present.prompts import PROGRAM, what_to_type
from ..scoring.replay import State
from .command import called
from .commands import COMMANDS
from .keeper import Keeper, Reply, Said, carry_out, may_be_talk
from .replies import Answer, Question
from .session import ASKING_FOR_HELP, Session

if TYPE_CHECKING:
    from .event_table import EventTable


# Each starts with a command, but its second word is no name and no file.
_SPEECH = ("new game", "new match", "new hand", "new deal", "new round", "settle up")


class TableKeeper(Keeper):
    """It asks for nothing in particular, which suits a script. `Evening` does ask."""

    def __init__(self, session: Session, in_event: "EventTable | None" = None) -> None:
        super().__init__(session)
        self.in_event = in_event

    def greet(self) -> Reply:
        return self.go_on(self.in_event.opening() if self.in_event else [])

    def go_on(self, said: list[Said]) -> Reply:
        return Reply(said, Question(""))

    def farewell(self) -> list[Said]:
        return []

    def take(self, words: list[str]) -> list[Said]:
        """Once a match is over, a person's `y` is a rematch."""
        is_a_yes = self.session.can_ask and YES_OR_NO.get(fold(" ".join(words)))
        if is_a_yes and not self.in_event and (last := self._state()) and last.outcome:
            from .actions.talk import play_again

            return [play_again(self.session, last)]
        return super().take(words)

    def perform(self, words: Sequence[str]) -> list[Said]:
        session = self.session
        if not (is_command(words) and is_command(words, self._state(), session.manner)):
            said = self._hear(partial(hear_line, words))
        elif fold(words[0]) in ASKING_FOR_HELP and not words[1:] and not session.json:
            said = Answer(list(what_to_type(name for name in COMMANDS if name != "table")))
        else:
            said = self._command(words)
        return [said, *(self.in_event.report() if self.in_event else [])]

    def _command(self, words: Sequence[str]) -> Said:
        """Run a command. Words that a match's command cannot read may still be a sentence."""
        try:
            return carry_out(as_in_the_shell(words), self.session)
        except NotUnderstood as refusal:
            command = called(fold(words[0]), COMMANDS.values())
            is_an_entry = command and command.action.startswith(("scoring.", "talk."))
            if not (command and is_an_entry and may_be_talk(words, refusal)):
                raise
            # A synonym such as `oops` is an ordinary word too, and holds the line to no one kind.
            name = command.name if command.name == fold(words[0]) else ""
            return self._hear(partial(hear_sentence, words, command=name, refusal=refusal))

    def _hear(self, listen: Callable[[Hearing], Request | None]) -> Said:
        answer, request = self.session.hear(listen)
        if request is None:
            return answer
        from .actions.talk import fulfil

        return fulfil(request, self.session)

    def _state(self) -> State | None:
        with suppress(Fault):
            return self.session.current.state_if_any()
        return None


def is_command(
    words: Sequence[str], state: State | None = None, manner: Manner = Manner.SIDE
) -> bool:
    first = fold(words[0])
    if first == "pass":  # It is also an answer, and more answers may follow it.
        return any(word.startswith("--") for word in words)
    if fold(" ".join(words[:2])).rstrip(",.!:") in _SPEECH:
        return False
    if first in (PROGRAM, *ASKING_FOR_HELP):
        return True
    if not (command := called(first, COMMANDS.values())):
        return False
    comes_first = first == command.name and not command.yields
    return comes_first or not (state and is_short_answer(words, Hearing(state, manner)))


def as_in_the_shell(words: Sequence[str]) -> list[str]:
    first = {PROGRAM: [], "?": ["help"]}.get(fold(words[0]), words[:1])
    return [*first, *words[1:]]
