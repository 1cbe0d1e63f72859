"""These views tell a player what has become of the totals that they sent."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...keeper.views.match_json import Json
from ..model.event import VOID, Event, Result
from ..model.reports import (
    AGREED,
    CLASH,
    DROPPED,
    ENTERED,
    ONE_SIDE,
    OVERRULED,
    Fate,
    Report,
    Sender,
    fates,
    seen_from,
)

_HEADINGS = {
    ONE_SIDE: "waiting for the other side",
    AGREED: "both sides agree",
    CLASH: "the totals clash",
    ENTERED: "entered at the desk",
    OVERRULED: "not used",
    DROPPED: "report dropped",
}
_NEXT_STEPS = {
    ONE_SIDE: "Ask the other side to send theirs too.",
    AGREED: "It counts when the desk takes it.",
    ENTERED: "The desk has that result.",
}


class FateLine(NamedTuple):
    status: str
    heading: str
    text: str
    mark: str  # the round, the seating and the figures, by which a phone recognises its report
    is_past: bool  # The night has gone on, and nothing is left for the sender to do.


def fate_lines(event: Event, reports: Sequence[Report]) -> dict[Sender, list[FateLine]]:
    """Return the lines for each sender's page, the latest round first.

    They cover this round and the last, any report that still waits, and the sender's latest round.
    """
    lines: dict[Sender, list[FateLine]] = defaultdict(list)
    for one in sorted(fates(event, reports), key=lambda fate: -fate.report.round):
        sender = one.report.sender
        if one.report.round >= event.round - 1 or one.figures or not lines[sender]:
            lines[sender].append(_line(one, event))
    return lines


def receipt(fate: Fate, event: Event) -> Json:
    """Return the answer to the player who has just sent a report."""
    report, line = fate.report, _line(fate, event)
    note = f"{line.heading} {line.text}"
    return {"round": report.round, "table": report.table, "status": fate.status, "note": note}


def _line(fate: Fate, event: Event) -> FateLine:
    report = fate.report
    ours, theirs = seen_from(report.side, report.result)
    return FateLine(
        fate.status,
        f"Round {report.round}, table {report.table}: {_HEADINGS[fate.status]}.",
        f"You sent {_totals(report, report.result)}. {_sequel(fate, event)}",
        f"{report.round} {report.seating} {ours} {theirs}",
        report.round < event.round and report.place not in event.outstanding,
    )


def _sequel(fate: Fate, event: Event) -> str:
    """Return what has happened since the report was sent, and what its sender should do."""
    report = fate.report
    if fate.status == CLASH:
        others = [
            _other_figures(who.name(event), seen_from(report.side, result))
            for who, result in fate.figures
            if result != report.result
        ]
        return f"{' '.join(others)} Whoever is wrong should send again."
    if fate.status == DROPPED:
        if report.round > event.round:
            return "The desk has taken that round back."
        seat = event.rounds[report.round - 1].place_of(report.entrant)
        may_send = seat and seat[0] in event.rounds[report.round - 1].missing
        again = " Send your totals again." if may_send else ""
        return f"The desk has changed the seating since.{again}"
    if fate.status == OVERRULED:
        table = event.rounds[report.round - 1].tables[report.table - 1]
        if table.result:
            return f"The desk has {_totals(report, table.result)}. Tell them if that is wrong."
        if table.mark == VOID:
            return "The desk has made the table void."
        if table.is_settled:
            return "The desk has entered a forfeit."
        return "The desk has taken the table's result away. Send yours again."
    return _NEXT_STEPS[fate.status]


def _other_figures(name: str, totals: Result) -> str:
    return f"{name} has {totals[0]} for your side, and {totals[1]} for the other."


def _totals(report: Report, result: Result) -> str:
    """Return a result in words, as the report's sender sees it."""
    ours, theirs = seen_from(report.side, result)
    return f"ours {ours}, theirs {theirs}"
