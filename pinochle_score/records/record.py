"""One match's file: loading it, and changing it safely."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ..base import limits
from ..base.faults.auction import NoContract, NoTrump
from ..base.faults.fault import Fault, located
from ..base.faults.files import AlreadyRestored, MatchExists, NothingToRestore
from ..base.faults.sheet import EditedSince, UnfinishedDeal
from ..base.faults.tricks import MeldMissing
from ..base.values import Table
from ..entries.entry import Entered, Undone, added_faults
from ..entries.starting import new_id
from ..entries.undo import without_last_fact
from ..scoring.match import Match
from ..scoring.replay import State, replay
from ..scoring.results import NO_RESULTS, Results, disagreements
from . import disk, syntax
from .formats.migrating import migrated
from .formats.reading import read_match, top_level
from .formats.versions import LATEST, format_of
from .formats.writing import facts_table
from .lock import locked
from .steps import Step, commands_of, last_entry, read_steps, reverted, with_entry

# Faults that show that a later fact, added by hand, rests on the one to be taken back.
_LEFT_HANGING = (UnfinishedDeal, NoContract, NoTrump, MeldMissing)


class Record(NamedTuple):
    state: State
    steps: list[Step]
    written: Results
    text: str
    table: Table  # as the text has it

    @property
    def faults(self) -> list[Fault]:
        """The replay's faults, and every written result that it does not bear out."""
        return [*self.state.faults, *disagreements(self.written, self.state)]


def read_record(text: str) -> Record:
    table = top_level(syntax.parse(text))
    match, written = read_match(table)
    steps = migrated(read_steps(table.get("undo", {})), table)
    return Record(replay(match), steps, written, text, table)


class RecordFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._last: tuple[bytes, Record] | None = None

    @property
    def spare(self) -> Path:
        """The copy of the last state that the program saved."""
        return disk.beside(self.path, "good")

    def load(self) -> Record:
        """What the file holds now. It is parsed again only if its bytes have changed."""
        try:
            data = disk.read_bytes(self.path)
            if self._last is None or self._last[0] != data:
                self._last = data, read_record(syntax.decode(data))
        except Fault as fault:
            raise fault.at(file=self.path, restorable=disk.exists(self.spare)) from None
        return self._last[1]

    def create(self, match: Match) -> State:
        with locked(self.path):
            if disk.exists(self.path):
                raise MatchExists().at(file=self.path)
            state = replay(match)
            self._save(state, [], None)
        return state

    def enter(self, plan: Callable[[State], list[Entered]]) -> list[Entered]:
        """Make entries on the latest state, and store them as one thing to undo."""
        self.load()  # What cannot be read gets no lock file.
        with locked(self.path):
            record = self.load()
            entered = plan(record.state)
            old, new = record.state.match, entered[-1].after.match
            if new != old:
                commands = [one.command for one in entered]
                steps = with_entry(record.steps, commands, facts_table(old), facts_table(new))
                self._save(entered[-1].after, steps, record)
        return entered

    def undo(self, check: Callable[[State], None]) -> Undone:
        """Take back the last entry, if the check of the latest state lets it."""
        self.load()
        with locked(self.path):
            record = self.load()
            check(record.state)
            if record.steps:
                state, steps, commands = _by_steps(record)
            else:
                match, command = without_last_fact(record.state)
                state, steps, commands = replay(match), [], [command]
            self._save(state, steps, record)
        return Undone(commands, record.state, state)

    def restore(self) -> tuple[State, Path | None]:
        """Put the last saved state back. What it replaces is kept, and its new path returned."""
        if not disk.exists(self.spare):
            raise NothingToRestore().at(file=self.path)
        with locked(self.path):
            good = RecordFile(self.spare).load()
            data = good.text.encode()
            if not disk.exists(self.path):
                kept = None
            elif disk.holds(self.path, data):
                raise AlreadyRestored().at(file=self.path)
            else:
                target = disk.real(self.path)
                names = (target.with_name(f"{target.name}.damaged-{n}") for n in count(1))
                kept = disk.unused(names)
                disk.copy(target, kept)
            disk.write(self.path, data)
        return good.state, kept

    def _save(self, state: State, steps: list[Step], replacing: Record | None) -> None:
        import tomli_w

        match = state.match._replace(id=state.match.id or new_id(state.match.date))
        table = facts_table(match) | ({"undo": {"steps": steps}} if steps else {})
        if replacing and syntax.comments(replacing.text):
            from .comments import edited

            def is_right(text: str) -> bool:
                found = read_record(text)
                holds_all = found.state.match == match and found.steps == steps
                return holds_all and found.written == NO_RESULTS

            text = edited(replacing.text, _unchanged(replacing), table, is_right)
        else:
            text = tomli_w.dumps(table)
        data = text.encode()
        with located(file=self.path):
            limits.check(len(data), limits.FILE_BYTES, "bytes")
        disk.write(self.path, data, self.spare)
        self._last = data, Record(state._replace(match=match), steps, NO_RESULTS, text, table)


def _unchanged(record: Record) -> Table | None:
    """The parts of its text that may stay as they are written, unless the entry changes them."""
    if record.written != NO_RESULTS:
        return None
    table = facts_table(record.state.match)
    if format_of(record.table) != LATEST:
        del table["format"], table["rules"]
    return table


def _by_steps(record: Record) -> tuple[State, list[Step], list[str]]:
    start = last_entry(record.steps)
    steps, commands = record.steps[:start], commands_of(record.steps[start:])
    table = reverted(record.steps[start:], facts_table(record.state.match))
    try:
        state = replay(read_match(top_level(table))[0])
    except Fault:
        raise EditedSince(commands) from None
    is_correction = any("--deal" in command for command in commands)
    hanging = any(isinstance(one, _LEFT_HANGING) for one in added_faults(record.state, state))
    if hanging and not is_correction:
        raise EditedSince(commands)
    return state, steps, commands
