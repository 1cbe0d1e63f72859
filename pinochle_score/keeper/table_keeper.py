"""A table's keeper takes commands as the shell does, and sentences as the players say them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from ..base.faults import YES_OR_NO, Fault, NotUnderstood
from ..base.text import fold
from ..language.answer_forms import is_short_answer
from ..language.hearing import Hearing
from ..language.lines import hear_line, hear_question, hear_sentence
from ..language.questions import is_no_list_of_players
from ..language.sentences.table_requests import Request
from ..match.entries.waiting import PromptMode
from ..match.replay import State
from ..store import rules_in_use
from ..store.current import Current
from .command_table import Command, find_command
from .conversation import Keeper, Message, Reply
from .replies import Answer, Question
from .running import may_be_talk, run_command
from .session import ASKING_FOR_HELP, Session
from .views.prompts import PROGRAM, what_to_type

# Each starts with a command, but is speech: its second word is neither a name nor a file.
_SPEECH = (
    *(f"new {what}" for what in "game match hand deal round partners teams".split()),
    *(f"rules {word}" for word in "for on about of".split()),
    "settle up",
    "help me",
)


class NightTable(Protocol):
    """A keeper uses this to keep the match at one table of a night."""

    number: int
    current: Current

    def opening(self) -> list[Message]:
        """Return what to say when the table is opened."""

    def report(self) -> list[Message]:
        """Give the night any new result, and return what to say of that."""


class TableKeeper(Keeper):
    """This keeper asks no questions, which suits a script. `TablePrompt` adds them."""

    def __init__(self, session: Session, in_event: NightTable | None = None) -> None:
        super().__init__(session)
        self.in_event = in_event

    def greet(self) -> Reply:
        return self.go_on(self.in_event.opening() if self.in_event else [])

    def go_on(self, said: list[Message]) -> Reply:
        return Reply(said, Question(""))

    def farewell(self) -> list[Message]:
        return []

    def interpret(self, words: list[str]) -> list[Message]:
        """Run a command, or else read the line. After a match, a person's `y` is a rematch."""
        session, commands = self.session, self.session.features.commands
        if not words:
            return []
        is_a_yes = session.can_ask and YES_OR_NO.get(fold(" ".join(words)))
        if is_a_yes and not self.in_event:
            last = self._state()
            if last and last.outcome:
                return [run_command(["rematch"], session)]
        may_be_a_command = is_command(words, commands)  # This test needs no match to be loaded.
        if not (may_be_a_command and is_command(words, commands, self._state(), session.mode)):
            said = self._hear(words, partial(hear_line, words))
        elif fold(words[0]) in ASKING_FOR_HELP and len(words) == 1 and not session.json:
            said = Answer(list(what_to_type(commands, session.width)))
        else:
            said = self._command(words)
        return [said, *(self.in_event.report() if self.in_event else [])]

    def _command(self, words: Sequence[str]) -> Message:
        """Run a command. Words that a match's command cannot read may still be a sentence."""
        try:
            return run_command(as_in_the_shell(words), self.session)
        except NotUnderstood as refusal:
            command = find_command(fold(words[0]), self.session.features.commands.values())
            is_an_entry = command and command.is_confined and not command.kinds
            if not (command and is_an_entry and may_be_talk(words, refusal)):
                raise
            # A synonym such as `oops` is an ordinary word too, so it allows any kind of entry.
            name = command.name if command.name == fold(words[0]) else ""
            return self._hear(
                words, partial(hear_sentence, words, command=name, refusal=refusal), refusal
            )

    def _hear(
        self,
        words: Sequence[str],
        listen: Callable[[Hearing], Request | None],
        refusal: Fault | None = None,
    ) -> Message:
        """Make a line's entries, or do what it asks. With no match, it can only be a question."""
        session = self.session
        request: Request | None
        if is_no_list_of_players(words) and not session.current.state_if_any():
            rules = rules_in_use.for_a_match().rules
            request = hear_question(words, rules, session.exchange.replies, refusal)
        else:
            answer, request = session.hear(listen)
            if request is None:
                return answer
        from .commands.sentence_requests import fulfil

        return fulfil(request, self.session)

    def _state(self) -> State | None:
        with suppress(Fault):
            return self.session.current.state_if_any()
        return None


def is_command(
    words: Sequence[str],
    commands: dict[str, Command],
    state: State | None = None,
    mode: PromptMode = PromptMode.SIDE,
) -> bool:
    """Return whether a line is a command. Given the state, a short answer may come before one."""
    first = fold(words[0])
    if first == "pass":  # It is also an answer, and more answers may follow it.
        return any(word.startswith("--") for word in words)
    if fold(" ".join(words[:2])).rstrip(",.!:") in _SPEECH:
        return False
    if first in (PROGRAM, *ASKING_FOR_HELP):
        return True
    if not (command := find_command(first, commands.values())):
        return False
    comes_first = first == command.name and not command.yields_to_answers
    return comes_first or not (state and is_short_answer(words, Hearing(state, mode)))


def as_in_the_shell(words: Sequence[str]) -> list[str]:
    """Return the words without the program's name in front, and with `?` spelt as `help`."""
    first = fold(words[0])
    if first == PROGRAM:
        return list(words[1:])
    if first == "?":
        return ["help", *words[1:]]
    return list(words)
