"""Reports from the tables, for the desk and for the player who sent one."""

from collections.abc import Iterator, Sequence

from ...base.english import listed
from ...keeper.views.blocks import Prose, Styled
from ...keeper.views.match_json import Json
from ..model.event import Event, Result
from ..model.reports import AGREED, CLASH, Pending, Report
from .night_views import result_in_words

TAKE_KEY = "a"


def reports_view(reports: Sequence[Pending], event: Event, at_desk: bool) -> Iterator[Prose]:
    if not reports:
        return
    yield Styled("Reported from the tables:", "bold")
    for one in reports:
        is_sure = one.is_routine and not one.is_one_device
        style = "green" if is_sure else "red" if one.status == CLASH else "yellow"
        yield Styled(report_in_words(one, event), style)
    key, command = (TAKE_KEY, "accept") if at_desk else ("event accept all", "event accept")
    hints = (
        f"`{key}` takes those that are agreed."
        if one.is_routine
        else "Type the result of a clash."
        if one.status == CLASH
        else f"`{command} TABLE` takes one."
        for one in reports
    )
    yield Styled(" ".join(dict.fromkeys(hints)), "dim")


def report_in_words(one: Pending, event: Event) -> str:
    sides = event.rounds[one.round - 1].tables[one.table - 1].sides
    where = "Table" if one.round == event.round else f"Round {one.round}, table"

    def totals(result: Result) -> str:
        return ", ".join(f"{event.name(*side)} {n}" for side, n in zip(sides, result, strict=True))

    if one.status == CLASH:
        said = "; ".join(f"{event.name(who)} has {totals(result)}" for who, result in one.figures)
        told = f"{where} {one.table} clashes: {said}."
    elif one.status == AGREED:
        how = "agreed, but from one device" if one.is_one_device else "agreed"
        told = f"{where} {one.table}: {totals(one.result)} ({how})."
    else:
        who = listed(event.name(entrant) for entrant, _ in one.figures)
        told = f"{where} {one.table}: {totals(one.result)} (only from {who})."
    entered = result_in_words(event, one.round, one.table)
    return told + f" Entered already: {entered}." * one.is_settled


def report_data(one: Pending, event: Event) -> Json:
    return {
        "round": one.round,
        "table": one.table,
        "status": one.status,
        "result": None if one.status == CLASH else list(one.result),
        "one_device": one.is_one_device,
        "from": [{"name": event.name(who), "result": [*result]} for who, result in one.figures],
    }


def receipt(report: Report, totals: Result, now: Sequence[Pending]) -> Json:
    """`now` is what its table has reported, unless the desk has just those figures."""
    status = now[0].status if now else "entered"
    rest = {
        AGREED: "Both sides agree. It counts when the desk takes it.",
        CLASH: "Somebody at your table sent other figures. Check them, and send again.",
        "entered": "The desk has that result already.",
    }.get(status, "Ask the other side to send theirs too.")
    note = f"Sent: ours {totals[0]}, theirs {totals[1]}. {rest}"
    return {"round": report.round, "table": report.table, "status": status, "note": note}


def report_arrived(one: Pending, at_desk: bool) -> Styled:
    how = "has an agreed report" if one.status == AGREED else "has reports that clash"
    return Styled(f"Table {one.table} {how}." + " `event` shows it." * (not at_desk), "dim")
