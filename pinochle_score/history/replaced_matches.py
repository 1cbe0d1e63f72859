"""A match that was kept for a table of a night counts only while that table stands."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ..base.faults import Fault
from ..night.model.event import VOID, Event
from ..night.night_words import night_mark
from ..night.table_results import is_seated, place_of_sheet
from ..store import disk, home
from ..store.formats.versions import EVENT_MARK, NotAnEvent
from .copies import Copy, InDoubt, families, later_but_unreadable, latest, read_copies
from .damaged_records import damaged_records
from .skimming import night_in


class SeatingUnknown(InDoubt, rule="seating-unknown"):
    table: int
    round: int
    reason = (
        "Table {table} of round {round} was seated twice, "
        "and whether this match stands cannot be told."
    )
    advice = "Put the night's latest record beside it, and move any other copy of the night away."


def not_replaced(matches: Sequence[Copy], paths: Sequence[str]) -> tuple[list[Copy], list[Fault]]:
    """Return the matches that stand, and a fault for each one that is in doubt.

    `paths` are other files that may hold their nights. Where the night is not found, a match
    stands if it is the only one of its table.
    """
    by_place = defaultdict(list)
    standing = []
    for match in matches:
        if place := place_of_sheet(str(match.id)):
            by_place[place].append(match)
        else:
            standing.append(match)
    sheets = [sheet for rivals in by_place.values() for sheet in rivals]
    nights = _nights({mark for mark, _, _ in by_place}, sheets, paths)
    doubts: list[Fault] = []
    for (mark, number, table), rivals in by_place.items():
        for sheet in rivals:
            verdicts = {_stands(night, sheet, number, table) for night in nights[mark]}
            if len(verdicts) > 1 or (not verdicts and len(rivals) > 1):
                doubts.append(SeatingUnknown(table, number).at(file=sheet.path))
            elif all(verdicts):
                standing.append(sheet)
    return standing, doubts


def _stands(night: Event, sheet: Copy, number: int, table: int) -> bool:
    """Return whether the night seats that match's players at its table, which is not void."""
    if not is_seated(night, str(sheet.id)):
        return False
    return night.rounds[number - 1].tables[table - 1].mark != VOID


def _nights(
    marks: set[str], sheets: Sequence[Copy], paths: Sequence[str]
) -> dict[str, list[Event]]:
    """Return the latest copies of the nights in `paths`, in the store and beside the matches."""
    files = {Path(path) for path in paths}
    for folder in {Path(sheet.path).parent for sheet in sheets}:
        if folder.name == home.MATCHES.folder:  # It is the store, or a copy of it.
            files.update(folder.with_name(home.EVENTS.folder) / f"{mark}.toml" for mark in marks)
        if folder != home.folder() / home.MATCHES.folder:
            files.update(disk.files_holding(folder, EVENT_MARK.encode()))
    files.update(home.path_of(mark, home.EVENTS) for mark in marks)
    faults: list[Fault] = []
    events = {
        copy: record.state.event
        for copy, record in read_copies(sorted(map(str, files)), night_in, faults)
    }
    skipped = [fault for fault in faults if not isinstance(fault, NotAnEvent)]
    unreadable = damaged_records(skipped, (copy.path for copy in events))
    nights = defaultdict(list)
    for family in families(list(events)):
        for copy in latest(family):  # Rivals may still agree about a table.
            if not later_but_unreadable(copy, unreadable):
                nights[night_mark(events[copy])].append(events[copy])
    return nights
