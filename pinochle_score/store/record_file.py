"""The file of a match or a night is changed under its lock, with undo steps and a good copy."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import tomli_w

from ..base import limits
from ..base.faults import Fault, NotUnderstood, Replayed, added_faults, located
from ..base.values import GivenTwice, Table
from ..match.judging import MeldMissing, NoContract, NoTrump
from ..match.player_names import SeatedTwice
from ..match.replay import AdjustmentAhead, UnfinishedDeal
from ..match.who import UnknownPlayer
from . import disk, toml_text
from .formats.versions import EVENT_MARK
from .lineage import LINEAGE, Kinship, compare_copies, lineage_after
from .lock import locked
from .undo_steps import (
    EditedSince,
    Step,
    changes,
    commands_of,
    last_entry,
    later_half,
    read_steps,
    reverted,
    undo_section,
    with_entry,
    without_undo_section,
)

_State = TypeVar("_State", bound=Replayed)

# These faults show that a later fact, added by hand, rests on the one to be taken back.
_LEFT_HANGING = (UnfinishedDeal, NoContract, NoTrump, MeldMissing, AdjustmentAhead)
_NAMES = ("players", "substitutions")  # the places that say who is who


class NamesRunTogether(NotUnderstood, rule="names-run-together"):
    reason = "Side by side in the record, these names could be taken for other players."
    advice = "Give the name without a `+` or an `&`."


class MatchExists(NotUnderstood, rule="match-exists"):
    reason = "The file exists, and `new` never overwrites one."
    advice = "Name another file."


class NothingToRestore(NotUnderstood, rule="nothing-to-restore"):
    reason = "No earlier state of it is kept."
    advice = "Mend it in an editor."


class AlreadyRestored(NotUnderstood, rule="already-restored"):
    reason = "It is just as it was last saved."
    advice = "To take back an entry, use `undo`."


class Record(NamedTuple, Generic[_State]):
    state: _State
    steps: list[Step]
    faults: list[Fault]  # the replay's, and every written result that it does not bear out
    table: Table  # as the text has it
    text: str = ""


class Change(NamedTuple, Generic[_State]):
    before: _State
    after: _State
    commands: list[str]  # the commands that were entered or, for an undo, taken back


class Store(ABC, Generic[_State]):
    """A store is one record's file. A subclass says how a match or a night is read and written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_spare_stuck = False  # whether the last save here could not replace the good copy
        self._last: tuple[bytes, Record[_State]] | None = None
        self._was_changed_elsewhere = False  # since this object first read it
        self._own: set[int] = set()  # the fingerprint of each text that an entry made here left

    @abstractmethod
    def read(self, document: Table) -> Record[_State]: ...

    @abstractmethod
    def table_of(self, state: _State) -> Table:
        """Return the state's facts as a table in today's format."""

    @abstractmethod
    def facts_of(self, state: _State) -> object:
        """Return whatever must come back from the record just as it went in."""

    @abstractmethod
    def with_lineage(self, state: _State, lineage: str) -> _State: ...

    def as_written(self, record: Record[_State]) -> Table:
        """Return the facts whose text may stay as it is among comments, until they change."""
        return self.table_of(record.state)

    def without_last_fact(self, state: _State) -> tuple[_State, str]:
        """Return the state without its last fact, and that fact's command.

        This serves `undo` in a record that has no undo steps.
        """
        from ..match.entries.last_fact import NothingToUndo

        raise NothingToUndo()

    @cached_property
    def spare(self) -> Path:
        """Return the path at which each save leaves the good copy."""
        return disk.beside(self.path, "good")

    @property
    def good_copy(self) -> Path:
        """Return the path of the last state that the program saved."""
        return disk.stranded_spare(self.path) or self.spare

    @property
    def was_started(self) -> bool:
        return disk.exists(self.path) or disk.exists(self.good_copy)

    def load(self) -> Record[_State]:
        """Return what the file holds now. It is parsed again only if its bytes have changed."""
        try:
            data = disk.read_bytes(self.path, _most_bytes)
            if self._last is None or self._last[0] != data:
                self._was_changed_elsewhere |= self._last is not None
                self._last = data, self.parse(data)
        except Fault as fault:
            raise fault.at(file=self.path, restorable=disk.exists(self.good_copy)) from None
        return self._last[1]

    def start(self, state: _State) -> Path | None:
        """Create the file with this state.

        If a deleted file of this name left its good copy, set that aside and return its new path.
        """
        record = self._read_back(self.table_of(state), state)
        state, facts = self._stamped(record.state, record.table, record.table)
        with locked(self.path):
            if disk.exists(self.path):
                raise MatchExists().at(file=self.path)
            kept = self._set_aside()
            self._save(record._replace(state=state, table=facts, text=tomli_w.dumps(facts)))
        return kept

    def change(self, make: Callable[[_State], tuple[_State, list[str]]]) -> Change[_State]:
        """Change the record under its lock, as one entry for `undo`.

        `make` takes the latest state, and returns the new one with the commands that made it.
        """
        with self._changing() as record:
            after, commands = make(record.state)
            parent, facts = self.table_of(record.state), self.table_of(after)
            if added := changes(parent, facts):
                if any(step["place"].startswith(_NAMES) for step in added):
                    self._read_back(facts, after)
                mends = bool(added_faults(after, record.state))
                steps = with_entry(record.steps, commands, added, mends)
                after, facts = self._stamped(after, facts, parent)
                self._own.add(_fingerprint(self._write(after, facts, steps, record)))
        return Change(record.state, after, commands)

    def undo(self, agree: Callable[[list[str]], object] | None = None) -> Change[_State]:
        """Take back the last entry. If it was made elsewhere, first pass `agree` its commands."""
        with self._changing() as record:
            start = last_entry(record.steps)
            if entry := record.steps[start:]:
                earlier, commands = self._before(entry, record.state), commands_of(entry)
            else:
                earlier, *commands = self.without_last_fact(record.state)
            if agree and self._was_changed_elsewhere and _fingerprint(record.text) not in self._own:
                agree(commands)
            parent = self.table_of(record.state)
            earlier, facts = self._stamped(earlier, self.table_of(earlier), parent)
            self._write(earlier, facts, record.steps[:start], record)
        return Change(record.state, earlier, commands)

    def before_last_entry(self) -> _State | None:
        """Return the state that `undo` would bring back, if the record's steps say."""
        record = self.load()
        with suppress(Fault):
            if entry := record.steps[last_entry(record.steps) :]:
                return self._before(entry, record.state)
        return None

    def restore(self) -> Path | None:
        """Put the last saved state back. What it replaces is kept, and its new path returned."""
        if not disk.surely_exists(self.good_copy):
            raise NothingToRestore().at(file=self.path)
        with locked(self.path):
            data = disk.read_bytes(self.good_copy, _most_bytes)
            kept = None
            with located(file=self.good_copy):
                good = self.parse(data)
            if disk.exists(self.path):
                if disk.holds(self.path, data):
                    raise AlreadyRestored().at(file=self.path)
                kept = disk.set_aside(self.path, self.path, "damaged")
            if parent := self._edited_from(good):  # A copy of that edit must not outrank this.
                state, facts = self._stamped(good.state, self.table_of(good.state), parent)
                self._write(state, facts, good.steps, good)
            else:
                disk.write(self.path, data, self.spare)
        return kept

    def replace_with(self, theirs: Record[_State]) -> Path | None:
        """Save a record from elsewhere, and return where the one that it replaces is kept.

        The caller holds the lock. An export has no undo steps, so it becomes one entry after ours.
        """
        ours = None
        with suppress(Fault):
            ours = self.load()
        kept = self._set_aside()
        if ours and not theirs.steps:
            facts = self.table_of(theirs.state)
            added = changes(self.table_of(ours.state), facts)
            steps = with_entry(ours.steps, ["import"], added, mends=bool(ours.state.faults))
            self._write(theirs.state, facts, steps, theirs)
        else:
            self._save(theirs)
        return kept

    def parse(self, data: bytes) -> Record[_State]:
        text = toml_text.decode(data)
        return self.read(toml_text.parse(text))._replace(text=text)

    @contextmanager
    def _changing(self) -> Iterator[Record[_State]]:
        """Yield the latest record, with other writers held off."""
        if not self._last:
            self.load()  # What cannot be read gets no lock file.
        with locked(self.path):
            yield self.load()

    def _set_aside(self) -> Path | None:
        """Keep whatever a new record here would overwrite, and return where."""
        good = self.good_copy
        if not disk.exists(self.path):
            return disk.set_aside(good, self.path, "earlier") if disk.exists(good) else None
        if disk.exists(good) and not disk.holds(self.path, disk.read_bytes(good, _most_bytes)):
            disk.set_aside(good, self.path, "earlier")
        return disk.set_aside(self.path, self.path, "replaced")

    def _edited_from(self, good: Record[_State]) -> Table | None:
        """Return the file's facts, if they have no fault and descend from the good copy's."""
        with suppress(Fault):
            record = self.load()
            facts = self.table_of(record.state)
            kinship = compare_copies(facts, self.table_of(good.state))
            if kinship is Kinship.OURS_DESCENDS and not record.faults:
                return facts
        return None

    def _stamped(self, state: _State, facts: Table, parent: Table) -> tuple[_State, Table]:
        """Return the state and its facts, with a lineage that goes on from the parent's."""
        lineage = lineage_after(parent, facts)
        return self.with_lineage(state, lineage), facts | {LINEAGE: lineage}

    def _read_back(self, facts: Table, state: _State) -> Record[_State]:
        """Check that the facts read back as the same state, and return the record that they make.

        A record refers to people by name, so new names are tried before they are saved.
        """
        try:
            record = self.read(facts)
        except (UnknownPlayer, SeatedTwice, GivenTwice):
            raise NamesRunTogether() from None
        if self.facts_of(record.state) != self.facts_of(state):
            raise NamesRunTogether()
        return record

    def _before(self, entry: list[Step], state: _State) -> _State:
        """Return the state as it was before the entry, or refuse if a hand edit is in the way."""
        table = reverted(entry, self.table_of(state))
        commands = commands_of(entry)
        try:
            earlier = self.read(table).state
        except Fault:
            raise EditedSince(commands) from None
        # Format 1 does not say which entries mended a fault, but a correction may have.
        mended = entry[0].get("mends") or any("--deal" in command for command in commands)
        added = added_faults(state, earlier)
        if not mended and any(isinstance(fault, _LEFT_HANGING) for fault in added):
            raise EditedSince(commands)
        return earlier

    def _write(self, state: _State, facts: Table, steps: list[Step], old: Record[_State]) -> str:
        if toml_text.comments(old.text):
            from .comments import rewritten

            def is_right(found: Table) -> bool:
                return self.as_written(self.read(found)) == facts

            text = rewritten(without_undo_section(old.text), self.as_written(old), facts, is_right)
        else:
            text = tomli_w.dumps(facts)
        stored = read_steps(old.table.get("undo", {}))
        room = _room_after(text)
        # Old undo steps are dropped as needed, so that the size limit never refuses an entry.
        section = undo_section(steps, old.text, stored)
        while steps and len(section.encode()) > room:
            steps = later_half(steps)
            section = undo_section(steps, old.text, stored)
        text += section
        self._save(Record(state, steps, state.faults, facts | {"undo": {"steps": steps}}, text))
        return text

    def _save(self, record: Record[_State]) -> None:
        data = record.text.encode()
        with located(file=self.path):
            limits.check(len(data), _most_bytes(data), "bytes in a file")
        disk.write(self.path, data, self.spare)
        self._last = data, record
        self.is_spare_stuck = self.good_copy != self.spare


def _fingerprint(text: str) -> int:
    """Return a hash of a record's text that is the same again after an entry and its undo."""
    return hash(re.sub(f"\n{LINEAGE} = .*", "", text))


def _most_bytes(data: bytes) -> int:
    return limits.EVENT_BYTES if EVENT_MARK.encode() in data else limits.FILE_BYTES


def _room_after(text: str) -> int:
    data = text.encode()
    return _most_bytes(data) - len(data)
