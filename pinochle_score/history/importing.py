"""This module brings matches and nights from elsewhere into the store.

Each record is saved whole, under its lock, after whatever it replaces has been kept. An import that
is stopped therefore loses nothing, and running it again finishes it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum, auto
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ..base.faults import Fault, Illegal
from ..match.facts import Match
from ..night.model.event import Event
from ..night.night_file import EventFile
from ..night.night_words import night_mark
from ..night.report_file import ReportFile
from ..store import disk, home
from ..store.current import sequels
from ..store.formats.versions import NotAMatch
from ..store.lineage import Kinship, compare_copies
from ..store.lock import locked
from ..store.match_file import MatchFile
from ..store.record_file import Record, Store
from .copies import CopiesDiffer, Copy, facts_of, families, latest, paths_with_no_match, read_copies
from .counting import Track
from .skimming import match_in, night_in

_SAFE_NAME = r"(?i)(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w.-]*"  # on every system
_LONGEST_NAME = 200  # bytes, which leaves room for the endings of a record's companions


class DiffersFromOurs(Illegal, rule="differs-from-stored"):
    stored: str
    reason = "It differs from the stored {stored}, and either could be the right one."
    advice = (
        "To take that copy, import it with `--force`, and ours is kept aside. "
        "If both were really played, change its `id`."
    )


class OursUnreadable(Illegal, rule="stored-unreadable"):
    stored: str
    reason = "The stored {stored} cannot be read, and may be the later one."
    advice = "Mend ours, or add `--force` to replace it and keep it aside."


class ImportOutcome(StrEnum):
    ADDED = auto()
    REPLACED = auto()
    KNOWN = auto()


class Brought(NamedTuple):
    """This holds the result of importing one file that was not refused."""

    outcome: ImportOutcome
    file: str
    stored: Path
    is_a_night: bool
    about: str  # a match's players, or a night's name
    kept: Path | None = None  # where the copy that it replaced is kept
    is_older: bool = False  # The stored copy is later.
    reports: int = 0  # how many tables' reports wait beside a night's file, and are not imported


class _RecordKind(NamedTuple):
    shelf: home.Shelf
    file: Callable[[Path], Store[Any]]
    skim: Callable[[Path], Record[Any]]  # reads at least the facts

    def load(self, path: Path) -> Record[Any]:
        return self.file(path).load()


_MATCHES = _RecordKind(home.MATCHES, MatchFile, match_in)
_NIGHTS = _RecordKind(home.EVENTS, EventFile, night_in)


def import_records(paths: Sequence[str], force: bool, track: Track) -> Iterator[Brought | Fault]:
    """Bring in each file, and yield what became of it or why it was refused."""
    faults: list[Fault] = []
    matches = _copies(_MATCHES, track(paths), faults)
    not_matches = paths_with_no_match(faults)
    nights = _copies(_NIGHTS, not_matches, faults)
    yield from (fault for fault in faults if not isinstance(fault, NotAMatch))
    for kind, copies in ((_MATCHES, matches), (_NIGHTS, nights)):
        if theirs := {copy.path: copy for copy in copies if not copy.has_faults}:
            yield from _import_kind(kind, theirs, force, track)


def _import_kind(
    kind: _RecordKind, theirs: dict[str, Copy], force: bool, track: Track
) -> Iterator[Brought | Fault]:
    # A stored record is known by what it holds, since it may have been put there under any name.
    ours = dict.fromkeys(_copies(kind, track(list(map(str, home.stored(kind.shelf)))), []))
    by_path = {}  # the copies of each record, under the first of their files
    for family in families(list(ours | dict.fromkeys(theirs.values()))):
        if offered := [copy for copy in family if copy.path in theirs]:
            by_path[offered[0].path] = offered, [copy for copy in family if copy in ours]
    for path in track(list(by_path)):
        try:
            yield from _import_copies(kind, *by_path[path], force)
        except Fault as fault:  # A file has changed since it was read.
            yield fault.at(file=path)


def _import_copies(
    kind: _RecordKind, theirs: list[Copy], ours: list[Copy], force: bool
) -> Iterator[Brought | Fault]:
    """Bring in the copies of one record, the latest first.

    `--force` chooses their copy over ours. It cannot choose between two of theirs.
    """
    faults: list[Fault] = []
    records = {
        copy.path: record
        for copy, record in read_copies((copy.path for copy in theirs), kind.load, faults)
        if not record.faults
    }
    yield from faults
    theirs = [copy for copy in theirs if copy.path in records]
    if not theirs:
        return
    # Of a record and its export, the one that has the undo steps comes first.
    theirs.sort(key=lambda copy: -len(records[copy.path].steps))
    best = latest(theirs)
    if ours:
        stored = Path(latest(ours)[0].path)
    else:
        stored = _place_for(kind, best[0], facts_of(records[best[0].path]))
    for copy in dict.fromkeys([*best, *theirs]):
        try:
            yield _bring(copy.path, records[copy.path], kind.file(stored), force and best == [copy])
        except Fault as fault:
            rivals = [other.path for other in best if other != copy]
            if force and rivals and isinstance(fault, DiffersFromOurs | OursUnreadable):
                fault = CopiesDiffer(rivals[0])
            yield fault.at(file=copy.path)


def _bring(source: str, theirs: Record[Any], file: Store[Any], force: bool) -> Brought:
    facts = facts_of(theirs)
    if isinstance(facts, Event):
        waiting = len(ReportFile(Path(source)).pending(facts))
        known = Brought(
            ImportOutcome.KNOWN, source, file.path, True, facts.terms.name, reports=waiting
        )
    else:
        known = Brought(ImportOutcome.KNOWN, source, file.path, False, ", ".join(facts.players))
    disk.make_folder(file.path.parent)
    with locked(file.path):
        is_there = disk.exists(file.path)
        if is_there:
            kinship = _kinship(file, theirs, force)
            if kinship in (Kinship.SAME, Kinship.OURS_DESCENDS):
                return known._replace(is_older=kinship is Kinship.OURS_DESCENDS, reports=0)
        kept = file.replace_with(theirs)
        disk.set_saved_at(file.path, disk.saved_at(source))  # This orders the records of one day.
    return known._replace(
        outcome=ImportOutcome.REPLACED if is_there else ImportOutcome.ADDED, kept=kept
    )


def _kinship(file: Store[Any], theirs: Record[Any], force: bool) -> Kinship:
    """Return how the stored copy is related to theirs. If that is unknown, refuse unless forced."""
    try:
        ours = file.load()
    except Fault:
        if force:
            return Kinship.UNKNOWN
        raise OursUnreadable(file.path.stem) from None
    kinship = compare_copies(file.table_of(ours.state), file.table_of(theirs.state))
    if kinship is Kinship.UNKNOWN and not force:
        raise DiffersFromOurs(file.path.stem)
    return kinship


def _place_for(kind: _RecordKind, copy: Copy, facts: Match | Event) -> Path:
    """Return the path for a record that is not among the store's readable ones.

    It is named by its id if that is safe, since that is how a night and its tables find each other.
    A damaged file of that name is taken to be our copy of it.
    """
    name = night_mark(facts) if isinstance(facts, Event) and facts.id else facts.id or ""
    if not re.fullmatch(_SAFE_NAME, name) or len(name.encode()) > _LONGEST_NAME:
        name = f"{facts.date or '0000'}-{re.sub('[^0-9a-f]', '', copy.origin)[:8] or 'imported'}"

    def holds_another_record(path: Path) -> bool:
        return any(len(list(families([copy, one]))) > 1 for one in _copies(kind, [str(path)], []))

    first = home.path_of(name, kind.shelf)
    return next(path for path in chain([first], sequels(first)) if not holds_another_record(path))


def _copies(kind: _RecordKind, paths: Iterable[str], faults: list[Fault]) -> list[Copy]:
    """Return a copy for each readable file. Add any file's fault to `faults`."""
    return [copy for copy, _ in read_copies(paths, kind.skim, faults)]
