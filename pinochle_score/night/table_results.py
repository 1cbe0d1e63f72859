"""When a match that is one table of a night ends or is corrected, the night gets its result."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..base import values
from ..base.faults import Fault, Illegal, NotUnderstood
from ..keeper.views.blocks import Prose, warning
from ..keeper.views.notices import without_paths
from ..keeper.views.refusals import worded
from ..match.ending import Ending
from ..match.replay import State
from ..store import disk, home
from .model.bracket import PlayedOn
from .model.changes import cleared, with_result
from .model.event import Event, Result
from .model.reports import lost_by
from .night_file import EventFile
from .night_words import night_mark, sheet_id
from .report_file import ReportFile
from .views.night_replies import differs_from_the_event, result_reply
from .views.report_views import reports_overruled


class Reseated(Illegal, rule="reseated"):
    table: int
    reason = "Table {table} has been seated anew, so this match is not its result."
    advice = "See `event`, and enter the totals with `event result` if they should count."


class NightNotFound(NotUnderstood, rule="night-not-found"):
    id: str
    reason = "The event {id} cannot be read, or is no longer where it was."
    advice = "Enter the totals with `event result`."


class SidesChanged(Illegal, rule="sides-changed"):
    reason = "The sides in this match are no longer the table's, so its totals are not the result."
    advice = "Seat the players with `event swap`, and enter the totals with `event result`."


def result_of(state: State) -> Result | None:
    """Return the totals of a finished match, if they are those of the sides that it began with."""
    if not state.outcome or state.outcome.reason == Ending.ABANDONED:
        return None
    origins = state.lineup.seating.origins
    if not state.rules.has_two_pairs or any((at - was) % 2 for at, was in enumerate(origins)):
        raise SidesChanged()
    first, second = (values.number(points, "total") for points in state.totals)
    return first, second


def update_night_after_save(
    sheet: Path, before: State, after: State, is_for_a_phone: bool
) -> list[Prose]:
    """Pass a changed result on to the match's night, and return what to say about it.

    This is for a change made anywhere but at `table --event`.
    """
    if sheet.stem != after.match.id or not (place := place_of_sheet(sheet.stem)):
        return []  # A copy under another name is nobody's table.
    mark, number, table = place
    result = None
    try:
        last, result = result_of(before), result_of(after)
        if not (last or result):
            return []
        night = _night_of(sheet, mark)
        if last == result:
            return _any_difference(night.load().state.event, sheet.stem, result)
        return report(night, sheet.stem, last, result)
    except Fault as fault:
        why = " ".join(without_paths(fault) if is_for_a_phone else worded(fault))
        if result and isinstance(fault, PlayedOn):
            why += f" Then enter `event result {table} {result[0]} {result[1]} --round {number}`."
        return [warning(f"the night does not have this change. {why}")]


def _any_difference(event: Event, sheet: str, result: Result | None) -> list[Prose]:
    """Return a warning if the night has other totals than its table's match, as after a refusal."""
    _, number, table = place_of_sheet(sheet) or ("", 0, 0)
    if not is_seated(event, sheet):
        return []
    entered = event.rounds[number - 1].tables[table - 1].result
    if entered in (None, result):
        return []
    return [differs_from_the_event(event, number, table, result)]


def report(night: EventFile, sheet: str, last: Result | None, result: Result | None) -> list[Prose]:
    """Enter the result of the match with that id, or withdraw the `last` if it has reopened."""
    _, number, table = place_of_sheet(sheet) or ("", 0, 0)

    def make(event: Event) -> tuple[Event, str]:
        if not is_seated(event, sheet):
            raise Reseated(table)
        is_a_slip = event.rounds[number - 1].tables[table - 1].result != last
        if result:
            return with_result(event, number, table, result), f"table --event {table}"
        if is_a_slip or event.over or event.round > number:
            return event, ""  # It is not ours to withdraw, or the next round rests on it.
        return cleared(event, number, table), f"table --event {table}"

    before, after, command = night.enter(make)
    if result or after.event != before.event:
        reports = ReportFile(night.path)
        lost = lost_by(before.event, after.event, reports.read())
        reports.note_change(after.event, str(command), back=f"undo {command}")
        reply = result_reply(before.event, after, number, table, at_desk=False)
        return [*reply, *reports_overruled(lost, before.event)]
    if after.event.rounds[number - 1].tables[table - 1].result:
        return [differs_from_the_event(after.event, number, table, None)]
    return []


def is_seated(event: Event, sheet: str) -> bool:
    """Return whether the night has the players of the match with that id at that match's table."""
    _, number, table = place_of_sheet(sheet) or ("", 0, 0)
    tables = event.rounds[number - 1].tables if 0 < number <= event.round else ()
    return 0 < table <= len(tables) and sheet_id(event, number, table) == sheet


def place_of_sheet(sheet: str) -> tuple[str, int, int] | None:
    """Return the night's mark, the round and the table that a match's id names, if it does."""
    found = re.fullmatch(r"(.*)_r([1-9]\d?)t([1-9]\d{0,2})_[\d.]+", sheet)
    return (found[1], int(found[2]), int(found[3])) if found else None


def _night_of(sheet: Path, mark: str) -> EventFile:
    for path in _candidates(sheet, mark):
        with suppress(Fault):
            file = EventFile(path)
            if night_mark(file.load().state.event) == mark:
                return file
    raise NightNotFound(mark)


def _candidates(sheet: Path, mark: str) -> Iterator[Path]:
    """Yield the files that may hold a sheet's night, the likeliest first.

    A sheet lies beside a night that has a file of its own. Its exports may lie there too.
    """
    if disk.real(sheet) == disk.real(home.path_of(sheet.stem)):
        yield home.path_of(mark, home.EVENTS)
        return
    beside = [sheet.with_name(name) for name in disk.names_in(sheet.parent)]
    saved = [path for path in beside if disk.exists(EventFile(path).spare)]
    yield from sorted(saved, key=disk.saved_at, reverse=True)
