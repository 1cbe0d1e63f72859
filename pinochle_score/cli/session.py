"""What every command shares: the screens, the match in use, and the way an entry is made."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ..base.faults.fault import Fault
from ..base.faults.files import CannotPrint
from ..base.faults.sheet import EnteredElsewhere
from ..base.faults.words import Cancelled
from ..base.text import fold
from ..entries.entry import Entered, Entry, Undone
from ..entries.hearing import YES_OR_NO, Doubt, Hearing, is_a_reply
from ..entries.question import Manner, Question, check_question, next_question
from ..entries.words import LEAVING
from ..present import data, replies
from ..present.blocks import Block, Styled
from ..present.refusals import worded
from ..records.current import Current
from ..rules.chosen import Chosen
from ..scoring.match import Match
from ..scoring.replay import State
from .screen import Screen
from .streams import is_a_terminal


class Session:
    def __init__(self) -> None:
        named = os.environ.get("PINOCHLE_FILE")
        self.current = Current(Path(os.path.expanduser(named)) if named else None)
        self.file_flag: Path | None = None  # `--file` alone, by which an event is named
        self.json = False
        self.manner = Manner.SHELL
        self.question: Question | None = None  # what an entry believes that it answers
        self.ask: Callable[[str], str] | None = ask_plainly if is_a_terminal(sys.stdin) else None

    @property
    def at_table(self) -> bool:
        return self.manner != Manner.SHELL

    @cached_property
    def out(self) -> Screen:
        return Screen(sys.stdout)

    @cached_property
    def err(self) -> Screen:
        return Screen(sys.stderr)

    @property
    def talk(self) -> Screen:
        """Where a prompt speaks: apart from the output, if that is JSON."""
        return self.err if self.json else self.out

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
        with suppress(CannotPrint):  # The exit code is then all that can be said.
            self.err.show([Styled(f"Line {line}: {reason}" if line else reason, "red"), step])
        if self.json:
            error = {"rule": fault.rule, "reason": reason, "next": step}
            with suppress(CannotPrint):
                self.print_json({"error": error | ({"line": line} if line else {})})
        return fault.exit_code

    def start(self, match: Match, chosen: Chosen) -> None:
        kept, state = self.current.start(match), self.current.state()
        self.answer(
            lambda: data.match(state) | ({"kept": str(kept)} if kept else {}),
            lambda: replies.opening(state, chosen, self.manner, kept),
        )

    def enter(self, *readers: Callable[[State], Entry]) -> None:
        """Make one entry, or several that stand or fall together."""

        def listen(hearing: Hearing) -> None:
            for read in readers:
                hearing.enter(read(hearing.state))

        self.hear(listen)

    def hear_line(self, words: Sequence[str]) -> None:
        from ..entries.sentences import hear_line

        self.hear(lambda hearing: hear_line(words, hearing))

    def hear(self, listen: Callable[[Hearing], None]) -> None:
        entered = self._stored_entries(listen)
        self.answer(
            lambda: replies.entry_data(entered, self.manner),
            lambda: replies.entry_answer(entered, self.manner),
        )

    def _stored_entries(self, listen: Callable[[Hearing], None]) -> list[Entered]:
        """Store the entries, asking first about any doubt. No lock is held meanwhile."""
        expected = self.question
        said: dict[str, str] = {}

        def plan(state: State) -> list[Entered]:
            nonlocal expected
            check_question(expected, state, self.manner)
            expected = next_question(state, self.manner)
            hearing = Hearing(state, self.manner, said)
            listen(hearing)
            return hearing.finished()

        while True:
            try:
                return self.current.file.enter(plan)
            except Fault as doubt:
                if not isinstance(doubt, Doubt) or self.ask is None or doubt.identity in said:
                    raise
                if self.json and not self.at_table:
                    raise
                said[doubt.identity] = self._reply(self.ask, doubt)

    def undo(self) -> Undone:
        """At a terminal's prompt, another terminal's entry is taken back only after a question."""
        agreed: list[str] = []

        def check(undone: Undone, is_anothers: bool) -> None:
            if is_anothers and self.manner.waits_for_everyone and undone.commands != agreed:
                raise EnteredElsewhere(undone.commands)

        while True:
            try:
                return self.current.file.undo(check)
            except EnteredElsewhere as doubt:
                from ..present.prompts import undo_question

                said, question = undo_question(doubt)
                self.err.show([said])
                if not (self.ask and YES_OR_NO.get(fold(self.ask(question)))):
                    raise Cancelled() from None
                agreed = list(doubt.commands)

    def _reply(self, ask: Callable[[str], str], doubt: Doubt) -> str:
        from ..present.prompts import doubt_question

        question, otherwise = doubt_question(doubt)
        with suppress(EOFError, KeyboardInterrupt):
            while fold(line := ask(question)) not in ("undo", "oops", *LEAVING):
                if is_a_reply(line, doubt):
                    return line
                self.err.show([otherwise])
        raise Cancelled()


def ask_plainly(question: str) -> str:
    Screen(sys.stderr).write(question + " ")
    return input()
