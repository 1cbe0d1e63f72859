"""What every command shares: the screens, the match in use, and the way an entry is made."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from ..entries.entry import Entered, Entry, enter
from ..entries.play import Tricks
from ..entries.question import Question, check_question, next_question
from ..entries.words import LEAVING, YES_OR_NO
from ..records import home
from ..records.record import RecordFile
from ..rules.faults import Fault, NotUnderstood
from ..rules.text import fold
from ..scoring.match import Match
from ..scoring.replay import State
from . import data
from .screen import Block, Screen
from .views import answers
from .wording.phrases import Styled, plain
from .wording.refusals import worded

Enter = Callable[[Entry, State], Entered]


class Session:
    def __init__(self) -> None:
        named = os.environ.get("PINOCHLE_FILE")
        self.named_file = Path(os.path.expanduser(named)) if named else None
        self.json = False
        self.at_table = False
        self.question: Question | None = None  # what an entry believes that it answers
        self.ask: Callable[[str], str] | None = _ask if sys.stdin and sys.stdin.isatty() else None
        self._stored: RecordFile | None = None
        self._named: RecordFile | None = None

    @cached_property
    def out(self) -> Screen:
        return Screen(sys.stdout)

    @cached_property
    def err(self) -> Screen:
        return Screen(sys.stderr)

    def find_file(self) -> RecordFile | None:
        """The match in use. Once found it stays so, whatever another terminal starts."""
        if self.named_file:
            if not self._named or self._named.path != self.named_file:
                self._named = RecordFile(self.named_file)
            return self._named
        if not self._stored and (path := home.current()):
            self._stored = RecordFile(path)
        return self._stored

    @property
    def file(self) -> RecordFile:
        if file := self.find_file():
            return file
        raise NotUnderstood("no-match")

    def state(self) -> State:
        return self.file.load().state

    def start(self, match: Match) -> State:
        if self.named_file:
            return self.file.create(match)
        self._stored, state = home.store(match)
        return state

    def resume(self, path: Path) -> State:
        file = RecordFile(path)
        state = file.load().state
        home.make_current(path)
        self._stored = file
        return state

    def answer(self, json: Callable[[], object], view: Callable[[], Iterable[Block]]) -> None:
        if self.json:
            self.print_json(json())
        else:
            self.out.show(view())

    def print_json(self, value: object) -> None:
        import json

        self.out.write(json.dumps(value) + "\n")

    def refuse(self, fault: Fault, line: int | None = None) -> int:
        """Say why, and give the exit code. `line` is the place in the table's piped input."""
        reason, step = worded(fault)
        if self.json:
            error = {"rule": fault.rule, "reason": reason, "next": step}
            self.print_json({"error": error | ({"line": line} if line else {})})
        self.err.show([Styled(f"Line {line}: {reason}" if line else reason, "red"), step])
        return fault.exit_code

    def enter(self, *readers: Callable[[State], Entry]) -> None:
        """Make one entry, or several that stand or fall together."""

        def plan(state: State, enter: Enter) -> list[Entered]:
            entered = []
            for read in readers:
                entered.append(enter(read(state), state))
                state = entered[-1].after
            return entered

        self.enter_line(plan)

    def enter_line(self, plan: Callable[[State, Enter], list[Entered]]) -> None:
        entered = self._stored_entries(plan)
        self.answer(
            lambda: (
                data.match(entered[-1].after)
                | {
                    "entered": [one.command for one in entered],
                    "notes": [plain(note) for note in answers.notes(entered)],
                }
            ),
            lambda: answers.entry_answer(entered, self.out, self.at_table),
        )

    def _stored_entries(self, plan: Callable[[State, Enter], list[Entered]]) -> list[Entered]:
        """Store the entries, asking first about any trick in doubt. No lock is held meanwhile."""
        expected = self.question
        took_trick: dict[int, bool] = {}

        def checked_plan(state: State) -> list[Entered]:
            nonlocal expected
            check_question(expected, state)
            expected = next_question(state)
            return plan(state, partial(_enter_knowing, took_trick))

        while True:
            try:
                return self.file.enter(checked_plan)
            except Fault as fault:
                if "side" not in fault.where or self.ask is None or self.json:
                    raise
                question = f"Did {fault.facts['side']} take a trick (y/n)?"
                took_trick[fault.where["side"]] = self._yes_or_no(self.ask, question)

    def _yes_or_no(self, ask: Callable[[str], str], question: str) -> bool:
        with suppress(EOFError, KeyboardInterrupt):
            while (word := fold(ask(question))) not in ("undo", *LEAVING):
                if word in YES_OR_NO:
                    return YES_OR_NO[word]
                self.err.show(["Type `y` or `n`, or `undo` to drop this entry."])
        raise NotUnderstood("cancelled")


def _enter_knowing(took_trick: dict[int, bool], entry: Entry, state: State) -> Entered:
    if isinstance(entry, Tricks):
        entry = entry._replace(took_trick={**entry.took_trick, **took_trick})
    return enter(entry, state)


def _ask(question: str) -> str:
    Screen(sys.stderr).write(question + " ")
    return input()
