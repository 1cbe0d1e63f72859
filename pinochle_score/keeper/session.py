"""A session gives an action the match in use, a way to make entries, and a way to ask."""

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
from ..rules.presets import ChosenRules
from ..store.current import Current
from ..store.home import typed_path
from ..store.record_file import Change
from .command_table import Features, Order, load
from .replies import Answer, Note, Refusal
from .views.blocks import Block
from .views.match_replies import entry_answer, entry_data, opening
from .views.refusals import spare_stuck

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
        self.question = question
        self.before = before


class Leaving(Exception):
    """The user has asked to leave the conversation."""


class Exchange:
    """An exchange holds what is known about one line, across any questions that it raises."""

    def __init__(self, expected: Waiting | None = None) -> None:
        self.expected = expected  # what the match was waiting for when the line was typed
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
        self.file_flag: Path | None = None  # `--file`, which unlike PINOCHLE_FILE may name a night
        self.event_table: Current | None = None  # a night's table, which reports its own result
        self.at_desk = False
        self.reports_shown: Sequence[object] = ()  # The desk may take only what it has shown.
        self.json = False
        self.mode = PromptMode.SHELL
        self.can_ask = can_ask  # whether a person is there to settle a doubt
        self.exchange = Exchange()
        self.speaker = Speaker()
        # A door may replace these defaults.
        self.width = 80
        self.parse: Parser = _no_parser
        self.track: Callable[[Sequence[str]], Iterable[str]] = iter  # shows progress over files
        # This is set for a guest, who can name no file. It refuses any order they may not give.
        self.admit: Callable[[Order, Session], None] | None = None

    @property
    def at_table(self) -> bool:
        return self.mode != PromptMode.SHELL

    @property
    def is_at_a_prompt(self) -> bool:
        """Return whether a person is at a table's prompt or the desk, and not a script."""
        return self.at_table and self.can_ask

    def with_flags(self, file: str | None, json: bool) -> "Session":
        """Return a copy of the session for one command, with its `--file` and `--json` applied."""
        session = copy(self)
        if file:
            session.file_flag = typed_path(file)
            session.current = Current(session.file_flag)
        session.json |= json
        return session

    def answer(self, data: Callable[[], object], view: Iterable[Block], code: int = 0) -> Answer:
        """Return the data if JSON is wanted, and otherwise the view.

        A view that is a generator costs nothing when the data is wanted.
        """
        return Answer(data=data(), code=code) if self.json else Answer(list(view), code=code)

    def enter(self, *readers: Callable[[State], Entry]) -> Answer:
        """Make one entry, or several that stand or fall together."""

        def listen(hearing: Hearing) -> None:
            for read in readers:
                hearing.enter(read(hearing.state))

        return self.hear(listen)[0]

    def hear(self, listen: Callable[[Hearing], _T]) -> tuple[Answer, _T]:
        """Store the entries that `listen` makes as one undo step.

        Return the answer to them, and whatever `listen` returned.
        """
        exchange = self.exchange
        file = self.current.file
        heard: list[tuple[list[Entered], _T]] = []

        def make(state: State) -> tuple[State, list[str]]:
            waiting = waiting_for(state, self.mode)
            if exchange.expected not in (None, waiting):
                raise QuestionChanged()
            exchange.expected = waiting
            hearing = Hearing(
                state, self.mode, exchange.replies, self.speaker, file.before_last_entry
            )
            found = listen(hearing)
            heard.append((hearing.finished(), found))
            return hearing.state, [one.command for one in hearing.entered]

        change = file.change(make)
        ((entered, found),) = heard
        if not entered:
            return Answer(), found
        answer = self.answer(
            lambda: entry_data(entered, self.mode), entry_answer(entered, self.mode)
        )
        return self.after_save(change, answer), found

    def after_save(self, change: Change[State], answer: Answer) -> Answer:
        """Tell each feature that follows this match of a change, and add what it has to say."""
        warnings = list(answer.warnings)
        file = self.current.file
        if file.is_spare_stuck and not self.admit:
            warnings.append(spare_stuck(file.spare.name))
        for mark, hook in self.features.after_save.items():
            if mark in str(change.after.match.id) and self.current is not self.event_table:
                warnings += load(hook)(file.path, change.before, change.after, bool(self.admit))
        return replace(answer, warnings=warnings)

    def start(self, match: Match, chosen: ChosenRules, last: State | None) -> Answer:
        """Make this the current match. The answer compares its stakes with those of `last`."""
        from .views import match_json

        kept = self.current.start(replay(match))
        state = self.current.state()
        last_stakes = last.match.stakes if last else ""
        return self.answer(
            lambda: match_json.match(state) | ({"kept": str(kept)} if kept else {}),
            opening(state, chosen, self.mode, kept, self.is_at_a_prompt, last_stakes),
        )

    def confirm(self, doubt: Doubt) -> None:
        if not doubt.is_affirmed(self.exchange.replies):
            raise Cancelled()

    def ask(
        self, question: str, read: Callable[[str], _T], before: Iterable[Block] = (), help: str = ""
    ) -> _T:
        """Ask a question until `read` understands the reply, and return what it read."""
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
