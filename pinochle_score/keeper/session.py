"""What an action has to hand: the match in use, the way an entry is made, and a way to ask."""

import os
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from pathlib import Path
from typing import TypeVar

from ..base.faults import Cancelled, Doubt, Fault, NotUnderstood, Usage
from ..base.fields import replace
from ..base.text import fold
from ..language.hearing import Hearing, Speaker
from ..match.entries.entry import Entered, Entry
from ..match.entries.waiting import PromptMode, Waiting, waiting_for
from ..match.facts import Match
from ..match.replay import State, replay
from ..rules.presets import Chosen
from ..store.current import Current
from ..store.record_file import Change
from .command_table import Features, Order, load
from .replies import Answer, Note, Refusal
from .views import match_json
from .views.blocks import Block
from .views.match_replies import entry_answer, entry_data, opening

LEAVING = ("quit", "exit", "終了", "やめる")
ASKING_FOR_HELP = ("help", "?", "--help", "ヘルプ")

_T = TypeVar("_T")


class NotFromAPhone(NotUnderstood, rule="not-from-a-phone"):
    words: str
    reason = "A phone cannot use “{words}”."
    advice = "It can enter, correct, ask, and start a match with a preset. Use the computer."


class QuestionChanged(NotUnderstood, rule="question-changed"):
    reason = "The match has changed in another terminal, so that was not entered."
    advice = "Answer the new question."


class Asking(Exception):
    """The line cannot be answered yet. It is heard again with the reply, so no lock is held."""

    def __init__(self, question: str, before: Sequence[Note | Refusal]) -> None:
        self.question, self.before = question, before


class Leaving(Exception):
    """The user has had enough."""


class Exchange:
    """What is known about one line, through any questions that it raises."""

    def __init__(self, expected: Waiting | None = None) -> None:
        self.expected = expected  # what its entries believe that they answer
        self.replies: dict[str, str] = {}  # by a doubt's identity, or a question's text


Parser = Callable[["Session", list[str]], Order | Answer]


def _no_parser(session: "Session", words: list[str]) -> Order | Answer:
    raise Usage(f"“{' '.join(words)}” lacks a word, or has one too many")


class Session:
    def __init__(
        self, features: Features, named: Path | None = None, can_ask: bool = False
    ) -> None:
        self.features = features
        self.current = Current(named)
        self.file_flag: Path | None = None  # `--file` alone, by which an event is named
        self.event_table: Current | None = None  # which reports to its night by itself
        self.reports_shown: Sequence[object] = ()  # by the desk, which may then take them
        self.json = False
        self.mode = PromptMode.SHELL
        self.can_ask = can_ask  # whether a person is there to settle a doubt
        self.exchange = Exchange()
        self.speaker = Speaker()
        # A door may know better than these.
        self.width = 80
        self.parse: Parser = _no_parser
        self.track: Callable[[Sequence[str]], Iterable[str]] = iter  # over many files
        # For a guest, who can name no file: it refuses any order that is not for them.
        self.admit: Callable[[Order, Session], None] | None = None

    @property
    def at_table(self) -> bool:
        return self.mode != PromptMode.SHELL

    @property
    def is_at_a_prompt(self) -> bool:
        """Return whether a person is at a table's prompt or the desk, and not a script."""
        return self.at_table and self.can_ask

    def given(self, file: str | None, json: bool) -> "Session":
        """For one command, with its `--file` and `--json`."""
        session = copy(self)
        if file:
            session.file_flag = Path(os.path.expanduser(file))
            session.current = Current(session.file_flag)
        session.json |= json
        return session

    def answer(self, data: Callable[[], object], view: Iterable[Block], code: int = 0) -> Answer:
        """A view that is a generator costs nothing where the data is wanted."""
        return Answer(data=data(), code=code) if self.json else Answer(list(view), code=code)

    def enter(self, *readers: Callable[[State], Entry]) -> Answer:
        """Make one entry, or several that stand or fall together."""

        def listen(hearing: Hearing) -> None:
            for read in readers:
                hearing.enter(read(hearing.state))

        return self.hear(listen)[0]

    def hear(self, listen: Callable[[Hearing], _T]) -> tuple[Answer, _T]:
        """Store whatever entries it makes, as one thing to undo. And what else it found."""
        exchange, file = self.exchange, self.current.file
        heard: list[tuple[list[Entered], _T]] = []

        def make(state: State) -> tuple[State, list[str]]:
            if exchange.expected not in (None, waiting := waiting_for(state, self.mode)):
                raise QuestionChanged()
            exchange.expected = waiting
            hearing = Hearing(
                state, self.mode, exchange.replies, self.speaker, file.before_last_entry
            )
            found = listen(hearing)
            heard.append((hearing.finished(), found))
            return hearing.state, [one.command for one in hearing.entered]

        change, mode = file.change(make), self.mode
        ((entered, found),) = heard
        if not entered:
            return Answer(), found
        answer = self.answer(lambda: entry_data(entered, mode), entry_answer(entered, mode))
        return self.passed_on(change, answer), found

    def passed_on(self, change: Change[State], answer: Answer) -> Answer:
        """Tell each feature that follows this match of a change, and add what it has to say."""
        warnings, path = list(answer.warnings), self.current.file.path
        for mark, hook in self.features.after_save.items():
            if mark in str(change.after.match.id) and self.current is not self.event_table:
                warnings += load(hook)(path, change.before, change.after, bool(self.admit))
        return replace(answer, warnings=warnings)

    def start(self, match: Match, chosen: Chosen) -> Answer:
        kept, state = self.current.start(replay(match)), self.current.state()
        return self.answer(
            lambda: match_json.match(state) | ({"kept": str(kept)} if kept else {}),
            opening(state, chosen, self.mode, kept, self.is_at_a_prompt),
        )

    def confirm(self, doubt: Doubt) -> None:
        if not doubt.is_affirmed(self.exchange.replies):
            raise Cancelled()

    def ask(
        self, question: str, read: Callable[[str], _T], before: Iterable[Block] = (), help: str = ""
    ) -> _T:
        """What the reply means. The question is put until `read` understands one."""
        if (line := self.exchange.replies.get(question)) is None:
            raise Asking(question, [Note(list(before))])
        if fold(line) in LEAVING:
            raise Leaving
        if help and fold(line) in ASKING_FOR_HELP:
            raise Asking(question, [Note([help])])
        try:
            return read(line)
        except Fault as fault:
            raise Asking(question, [Refusal(fault)]) from None
