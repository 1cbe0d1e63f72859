"""What every command shares: the screens, the match in use, and the way an entry is made."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from ..base.faults.fault import Fault
from ..base.faults.tricks import TrickOrNone
from ..base.faults.words import Cancelled
from ..base.fields import replace
from ..base.text import fold
from ..entries.dealing import Tricks
from ..entries.entry import Entered, Entry, enter
from ..entries.question import Question, check_question, next_question
from ..entries.words import LEAVING, YES_OR_NO
from ..present import data, replies
from ..present.blocks import Block, Styled
from ..present.prompts import YES_OR_NO_HELP, trick_question
from ..present.refusals import worded
from ..records.current import Current
from ..rules.chosen import Chosen
from ..scoring.match import Match, Side
from ..scoring.replay import State
from .screen import Screen

Enter = Callable[[Entry, State], Entered]


class Session:
    def __init__(self) -> None:
        named = os.environ.get("PINOCHLE_FILE")
        self.current = Current(Path(os.path.expanduser(named)) if named else None)
        self.json = False
        self.at_table = False
        self.question: Question | None = None  # what an entry believes that it answers
        self.ask: Callable[[str], str] | None = _ask if sys.stdin and sys.stdin.isatty() else None

    @cached_property
    def out(self) -> Screen:
        return Screen(sys.stdout)

    @cached_property
    def err(self) -> Screen:
        return Screen(sys.stderr)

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

    def start(self, match: Match, chosen: Chosen) -> None:
        state = self.current.start(match)
        self.answer(
            lambda: data.match(state), lambda: replies.opening(state, chosen, self.at_table)
        )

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
            lambda: replies.entry_data(entered),
            lambda: replies.entry_answer(entered, self.at_table),
        )

    def _stored_entries(self, plan: Callable[[State, Enter], list[Entered]]) -> list[Entered]:
        """Store the entries, asking first about any trick in doubt. No lock is held meanwhile."""
        expected = self.question
        took_trick: dict[Side, bool] = {}

        def checked_plan(state: State) -> list[Entered]:
            nonlocal expected
            check_question(expected, state)
            expected = next_question(state)
            return plan(state, partial(_enter_knowing, took_trick))

        while True:
            try:
                return self.current.file.enter(checked_plan)
            except TrickOrNone as doubt:
                if doubt.where or self.ask is None or self.json:
                    raise
                took_trick[Side(doubt.seats)] = self._yes_or_no(self.ask, trick_question(doubt))

    def _yes_or_no(self, ask: Callable[[str], str], question: str) -> bool:
        with suppress(EOFError, KeyboardInterrupt):
            while (word := fold(ask(question))) not in ("undo", *LEAVING):
                if word in YES_OR_NO:
                    return YES_OR_NO[word]
                self.err.show([YES_OR_NO_HELP])
        raise Cancelled()


def _enter_knowing(took_trick: dict[Side, bool], entry: Entry, state: State) -> Entered:
    if isinstance(entry, Tricks):
        entry = replace(entry, took_trick={**entry.took_trick, **took_trick})
    return enter(entry, state)


def _ask(question: str) -> str:
    Screen(sys.stderr).write(question + " ")
    return input()
