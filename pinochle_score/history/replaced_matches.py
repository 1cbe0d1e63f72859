"""A match that was kept for a table of a night counts only while the night still seats it."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ..base.faults import Fault
from ..night.model.event import Event
from ..night.night_words import night_mark
from ..night.table_results import is_seated, place_of_sheet
from ..store import disk, home
from ..store.formats.versions import EVENT_MARK
from .copies import Copy, InDoubt
from .reading import latest_nights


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
            verdicts = {is_seated(night, str(sheet.id)) for night in nights[mark]}
            if len(verdicts) > 1 or (not verdicts and len(rivals) > 1):
                doubts.append(SeatingUnknown(table, number).at(file=sheet.path))
            elif all(verdicts):
                standing.append(sheet)
    return standing, doubts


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
    nights = defaultdict(list)
    for night in latest_nights(sorted(map(str, files))):
        nights[night_mark(night)].append(night)
    return nights
