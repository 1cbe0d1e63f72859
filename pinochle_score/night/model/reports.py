"""Tables report their totals, which count for nothing until the desk takes them.

A report records what one player sent, and is never deleted by a change to the night. Whether it
still waits is worked out from the night as it stands.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ...base.faults import Illegal
from .bracket import check_result
from .changes import EventOver, HasNoTable, played_round
from .event import HELD, Event, Result, Sitting
from .player_cards import seats_in

AGREED, ONE_SIDE, CLASH = "agreed", "one-side", "clash"
ENTERED, OVERRULED, DROPPED = "entered", "overruled", "dropped"


class RoundClosed(Illegal, rule="round-closed"):
    round: int
    current: int
    reason = "Round {round} is closed, and this is round {current}."
    advice = "Take any correction to the desk."


class Sender(NamedTuple):
    entrant: int
    member: int | None = 0  # which of the entrant's names, or None for a pair as a whole

    def name(self, event: Event) -> str:
        if self.member is None:
            return event.name(self.entrant)
        return event.entrants[self.entrant][self.member]


class Report(NamedTuple):
    round: int
    table: int
    entrant: int
    result: Result  # in the order of the seating
    device: str
    seating: str  # who sat there when it was made
    outcome: str  # what the desk had for the table then. If that changes, the report is stale.
    member: int | None = 0
    restored_by: str = ""  # if a change has unseated it, the one command that brings it back

    @property
    def side(self) -> int:
        """Return the sender's side, from the seats that end the report's `seating_mark`."""
        seats = re.findall(r"\d+", self.seating.rpartition("[")[2])
        return 0 if str(self.entrant) in seats[: len(seats) // 2] else 1

    @property
    def sender(self) -> Sender:
        return Sender(self.entrant, self.member)

    @property
    def place(self) -> tuple[int, int]:
        return self.round, self.table


class PendingReport(NamedTuple):
    """A pending report gathers what one table has sent and the desk has not yet taken."""

    round: int
    table: int
    status: str
    figures: tuple[tuple[Sender, Result], ...]
    is_one_device: bool  # Both sides agree, but one person could have spoken for both.
    is_settled: bool  # The desk has something else for it already.

    @property
    def place(self) -> tuple[int, int]:
        return self.round, self.table

    @property
    def result(self) -> Result:
        return self.figures[0][1]

    @property
    def is_routine(self) -> bool:
        return self.status == AGREED and not self.is_settled


class Fate(NamedTuple):
    """A fate is what has become of one report."""

    report: Report
    status: str
    figures: tuple[tuple[Sender, Result], ...] = ()  # all that its table has waiting


def report_of(event: Event, sender: Sender, number: int, totals: Result, device: str) -> Report:
    """Return a player's report of their table. `totals` has the sender's side first."""
    if not (seat := seats_in(played_round(event, number)).get(sender.entrant)):
        raise HasNoTable(event.name(sender.entrant), number)
    if not _is_open(event, number, seat.table):
        raise EventOver() if event.over else RoundClosed(number, event.round)
    check_result(event, number, seat.table, totals)
    return Report(
        number,
        seat.table,
        sender.entrant,
        seen_from(seat.side, totals),
        device,
        seating_mark(event, seat.sitting),
        _outcome(seat.sitting),
        sender.member,
    )


def seen_from(side: int, totals: Result) -> Result:
    """Return the totals with that side's first. Doing this twice restores the seating's order."""
    return (totals[1], totals[0]) if side else totals


def seating_mark(event: Event, table: Sitting) -> str:
    """Return text that is the same only for the same seats on the same night."""
    return f"{event.id} {table.entrants}"


def latest(event: Event, reports: Iterable[Report]) -> list[Report]:
    """Return what each sender last said of each table that they had tonight.

    Those who send under a pair's name are told apart by their devices.
    """
    found: dict[object, Report] = {}
    for one in reports:
        if _is_from_tonight(event, one):
            key = (one.place, one.seating, one.sender, one.device if one.member is None else "")
            found.pop(key, None)
            found[key] = one
    return list(found.values())


def after_change(event: Event, reports: Iterable[Report], change: str, back: str) -> list[Report]:
    """Return the reports after the command `change`, which made this event. `back` reverses it.

    A report that the change unseats is restored only by `back`, and not by a later seating that
    happens to be the same.
    """

    def updated(one: Report) -> Report:
        if not _is_seated(event, one):
            return one._replace(restored_by=one.restored_by or back)
        return one._replace(restored_by="") if one.restored_by == change else one

    return [updated(one) for one in latest(event, reports)]


def pending(event: Event, reports: Iterable[Report]) -> list[PendingReport]:
    standing = [one for one in latest(event, reports) if _stands(event, one)]
    standing.sort(key=lambda one: (one.place, one.entrant, one.member or 0))
    found = []
    for (number, at), theirs in groupby(standing, lambda one: one.place):
        table = event.rounds[number - 1].tables[at - 1]
        fresh = [one for one in theirs if one.outcome == _outcome(table)]
        results = {one.result for one in fresh}
        if results <= {table.result} or not _is_open(event, number, at):
            continue
        sides = {one.entrant in table.sides[0] for one in fresh}
        if len(results) > 1:
            status = CLASH
        elif len(sides) > 1:
            status = AGREED
        else:
            status = ONE_SIDE
        is_one_device = status == AGREED and len({one.device for one in fresh}) == 1
        figures = tuple((one.sender, one.result) for one in fresh)
        found.append(PendingReport(number, at, status, figures, is_one_device, table.is_settled))
    return found


def lost_by(before: Event, after: Event, reports: Sequence[Report]) -> list[PendingReport]:
    """Return the waiting reports that a change would drop.

    A report is not lost when its own figures are entered, nor a clash when any are.
    """
    still_waiting = {one.place for one in pending(after, reports)}

    def is_answered(one: PendingReport) -> bool:
        old, new = _table(before, one.place), _table(after, one.place)
        if not (old and new and new.result) or old.sides != new.sides or old.result == new.result:
            return False
        return one.status == CLASH or one.result == new.result

    waiting = pending(before, reports)
    return [one for one in waiting if one.place not in still_waiting and not is_answered(one)]


def fates(event: Event, reports: Sequence[Report]) -> list[Fate]:
    """Return what has become of each sender's report for each round."""
    waiting = {one.place: one for one in pending(event, reports)}
    found: dict[tuple[int, Sender], Fate] = {}
    for one in latest(event, reports):
        key = (one.round, one.sender)
        if (table := _table(event, one.place)) is None or not _stands(event, one):
            if key not in found or found[key].status == DROPPED:
                found[key] = Fate(one, DROPPED)
        elif one.outcome == _outcome(table) and (theirs := waiting.get(one.place)):
            found[key] = Fate(one, theirs.status, theirs.figures)
        else:
            found[key] = Fate(one, ENTERED if table.result == one.result else OVERRULED)
    return list(found.values())


def _is_open(event: Event, number: int, table: int) -> bool:
    return (number == event.round and not event.over) or (number, table) in event.outstanding


def _is_from_tonight(event: Event, report: Report) -> bool:
    return (
        report.seating.startswith(f"{event.id} ")
        and 0 <= report.entrant < len(event.entrants)
        and 0 <= (report.member or 0) < len(event.entrants[report.entrant])
    )


def _stands(event: Event, report: Report) -> bool:
    return not report.restored_by and _is_seated(event, report)


def _is_seated(event: Event, report: Report) -> bool:
    table = _table(event, report.place)
    return table is not None and seating_mark(event, table) == report.seating


def _table(event: Event, place: tuple[int, int]) -> Sitting | None:
    number, at = place
    tables = event.rounds[number - 1].tables if 0 < number <= event.round else ()
    return tables[at - 1] if 0 < at <= len(tables) else None


def _outcome(table: Sitting) -> str:
    return str(table.result or table.mark.replace(HELD, ""))
