"""What an action has to hand: the match in use, the way an entry is made, and a way to ask."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from ..base.faults.fault import Doubt, Fault
from ..base.faults.words import Cancelled, QuestionChanged, Usage
from ..base.fields import replace
from ..base.text import fold
from ..entries.entry import Entered, Entry
from ..entries.waiting import Manner, Waiting, waiting_for
from ..language.hearing import Hearing, Speaker
from ..present import data
from ..present.blocks import Block
from ..present.match_replies import entry_answer, entry_data, opening
from ..records.current import Current
from ..records.store import Change
from ..rules.presets import Chosen
from ..scoring.match import Match
from ..scoring.replay import State, replay
from .command import Order
from .replies import Answer, Note, Refusal

LEAVING = ("quit", "exit", "終了", "やめる")
ASKING_FOR_HELP = ("help", "?", "--help", "ヘルプ")

_T = TypeVar("_T")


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


def _no_parser(session: "Session", words: list[str]) -> Order | Answer:
    raise Usage(f"“{' '.join(words)}” lacks a word, or has one too many")


class Session:
    def __init__(self, named: Path | None = None, can_ask: bool = False) -> None:
        self.current = Current(named)
        self.file_flag: Path | None = None  # `--file` alone, by which an event is named
        self.event_table: Current | None = None  # which reports to its night by itself
        self.reports_shown: Sequence[object] = ()  # by the desk, which may then take them
        self.json = False
        self.manner = Manner.SHELL
        self.can_ask = can_ask  # whether a person is there to settle a doubt
        self.exchange = Exchange()
        self.speaker = Speaker()
        # A door may know better than these.
        self.width = 80
        self.parse: Callable[[Session, list[str]], Order | Answer] = _no_parser
        self.track: Callable[[Sequence[str]], Iterable[str]] = iter  # over many files
        # For a guest, who can name no file: it refuses any order that is not for them.
        self.admit: Callable[[Order, Session], None] | None = None

    @property
    def at_table(self) -> bool:
        return self.manner != Manner.SHELL

    @property
    def is_at_a_prompt(self) -> bool:
        """Return whether a person is at a table's prompt or the desk, and not a script."""
        return self.at_table and self.can_ask

    def given(self, file: str | None, json: bool) -> "Session":
        """For one command, with its `--file` and `--json`."""
        session = Session()
        vars(session).update(vars(self))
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
            if exchange.expected not in (None, waiting := waiting_for(state, self.manner)):
                raise QuestionChanged()
            exchange.expected = waiting
            hearing = Hearing(
                state, self.manner, exchange.replies, self.speaker, file.before_last_entry
            )
            found = listen(hearing)
            heard.append((hearing.finished(), found))
            return hearing.state, [one.command for one in hearing.entered]

        change, manner = file.change(make), self.manner
        ((entered, found),) = heard
        if not entered:
            return Answer(), found
        answer = self.answer(lambda: entry_data(entered, manner), entry_answer(entered, manner))
        return self.passed_on(change, answer), found

    def passed_on(self, change: Change[State], answer: Answer) -> Answer:
        """If the match is a table of some night, that night gets its new result."""
        if "_r" not in str(change.after.match.id) or self.current is self.event_table:
            return answer
        from ..records.event_sheets import passed_on

        told = passed_on(self.current.file.path, change.before, change.after, bool(self.admit))
        return replace(answer, warnings=[*answer.warnings, *told])

    def start(self, match: Match, chosen: Chosen) -> Answer:
        kept, state = self.current.start(replay(match)), self.current.state()
        return self.answer(
            lambda: data.match(state) | ({"kept": str(kept)} if kept else {}),
            opening(state, chosen, self.manner, kept, self.is_at_a_prompt),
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
