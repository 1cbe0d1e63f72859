"""Tables report their totals, which count for nothing until the desk takes them."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from ...base.faults import Illegal
from .changes import EventOver, HasNoTable, played_round
from .event import HELD, Event, Result, Sitting
from .player_cards import seats_in

AGREED, ONE_SIDE, CLASH = "agreed", "one-side", "clash"


class RoundClosed(Illegal, rule="round-closed"):
    round: int
    current: int
    reason = "Round {round} is closed, and this is round {current}."
    advice = "Take any correction to the desk."


class Report(NamedTuple):
    round: int
    table: int
    entrant: int
    result: Result  # in the order of the seating
    device: str
    seating: str  # who sat there when it was made
    outcome: str  # what the desk had for the table. A later entry puts the report out of date.


class PendingReport(NamedTuple):
    """A pending report gathers what one table has sent and the desk has not yet taken."""

    round: int
    table: int
    status: str
    figures: tuple[tuple[int, Result], ...]  # each entrant's
    is_one_device: bool  # Both sides agree, but one person could have spoken for both.
    is_settled: bool  # The desk has something else for it already.

    @property
    def result(self) -> Result:
        return self.figures[0][1]

    @property
    def is_routine(self) -> bool:
        return self.status == AGREED and not self.is_settled


def report_of(event: Event, entrant: int, number: int, totals: Result, device: str) -> Report:
    """Return an entrant's report of their table. `totals` has the reporter's side first."""
    if not (seat := seats_in(played_round(event, number)).get(entrant)):
        raise HasNoTable(event.name(entrant), number)
    if not _is_open(event, number, seat.table):
        raise EventOver() if event.over else RoundClosed(number, event.round)
    result = (totals[1], totals[0]) if seat.side else totals
    table = seat.sitting
    return Report(
        number, seat.table, entrant, result, device, _seating(event, table), _outcome(table)
    )


def still_valid(event: Event, reports: Iterable[Report]) -> list[Report]:
    """Return each player's latest report for each round, at tables still seated as they were."""
    latest = {(one.round, one.entrant): one for one in reports}
    return [
        one
        for one in latest.values()
        if (table := _table(event, one)) and _seating(event, table) == one.seating
    ]


def pending(event: Event, reports: Iterable[Report]) -> list[PendingReport]:
    found = []
    for (number, at), theirs in groupby(sorted(still_valid(event, reports)), lambda one: one[:2]):
        table = event.rounds[number - 1].tables[at - 1]
        fresh = [one for one in theirs if one.outcome == _outcome(table)]
        results = {one.result for one in fresh}
        if not results - {table.result} or not _is_open(event, number, at):
            continue
        sides = {one.entrant in table.sides[0] for one in fresh}
        if len(results) > 1:
            status = CLASH
        elif len(sides) > 1:
            status = AGREED
        else:
            status = ONE_SIDE
        is_one_device = status == AGREED and len({one.device for one in fresh}) == 1
        figures = tuple((one.entrant, one.result) for one in fresh)
        found.append(PendingReport(number, at, status, figures, is_one_device, table.is_settled))
    return found


def _is_open(event: Event, number: int, table: int) -> bool:
    return (number == event.round and not event.over) or (number, table) in event.outstanding


def _table(event: Event, report: Report) -> Sitting | None:
    tables = event.rounds[report.round - 1].tables if 0 < report.round <= event.round else ()
    return tables[report.table - 1] if 0 < report.table <= len(tables) else None


def _seating(event: Event, table: Sitting) -> str:
    return f"{event.id} {table.entrants}"


def _outcome(table: Sitting) -> str:
    return str(table.result or table.mark.replace(HELD, ""))
