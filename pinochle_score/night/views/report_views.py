"""These views show the tables' reports to the desk, and to the player who sent one."""

from collections.abc import Iterator, Sequence

from ...base.english import listed
from ...keeper.views.blocks import Prose, Styled
from ...keeper.views.match_json import Json
from ..model.event import Event, Result
from ..model.reports import AGREED, CLASH, PendingReport, Report
from .night_views import result_in_words

TAKE_KEY = "a"


def reports_view(reports: Sequence[PendingReport], event: Event, at_desk: bool) -> Iterator[Prose]:
    if not reports:
        return
    yield Styled("Reported from the tables:", "bold")
    for one in reports:
        yield Styled(report_in_words(one, event), _colour(one))
    hints = dict.fromkeys(_hint(one, at_desk) for one in reports)
    yield Styled(" ".join(hints), "dim")


def _colour(report: PendingReport) -> str:
    if report.is_routine and not report.is_one_device:
        return "green"
    return "red" if report.status == CLASH else "yellow"


def _hint(report: PendingReport, at_desk: bool) -> str:
    if report.is_routine:
        key = TAKE_KEY if at_desk else "event accept all"
        return f"`{key}` takes those that are agreed."
    if report.status == CLASH:
        return "Type the result of a clash."
    command = "accept" if at_desk else "event accept"
    return f"`{command} TABLE` takes one."


def report_in_words(one: PendingReport, event: Event) -> str:
    sides = event.rounds[one.round - 1].tables[one.table - 1].sides
    where = "Table" if one.round == event.round else f"Round {one.round}, table"

    def totals(result: Result) -> str:
        return ", ".join(f"{event.name(*side)} {n}" for side, n in zip(sides, result, strict=True))

    if one.status == CLASH:
        said = "; ".join(f"{event.name(who)} has {totals(result)}" for who, result in one.figures)
        text = f"{where} {one.table} clashes: {said}."
    elif one.status == AGREED:
        how = "agreed, but from one device" if one.is_one_device else "agreed"
        text = f"{where} {one.table}: {totals(one.result)} ({how})."
    else:
        who = listed(event.name(entrant) for entrant, _ in one.figures)
        text = f"{where} {one.table}: {totals(one.result)} (only from {who})."
    if one.is_settled:
        text += f" Entered already: {result_in_words(event, one.round, one.table)}."
    return text


def report_data(one: PendingReport, event: Event) -> Json:
    return {
        "round": one.round,
        "table": one.table,
        "status": one.status,
        "result": None if one.status == CLASH else list(one.result),
        "one_device": one.is_one_device,
        "from": [{"name": event.name(who), "result": [*result]} for who, result in one.figures],
    }


def receipt(report: Report, totals: Result, now: Sequence[PendingReport]) -> Json:
    """Return the answer to the player who sent a report.

    `now` holds what their table has reported, and is empty if the desk has just those figures.
    """
    status = now[0].status if now else "entered"
    rest = {
        AGREED: "Both sides agree. It counts when the desk takes it.",
        CLASH: "Somebody at your table sent other figures. Check them, and send again.",
        "entered": "The desk has that result already.",
    }.get(status, "Ask the other side to send theirs too.")
    note = f"Sent: ours {totals[0]}, theirs {totals[1]}. {rest}"
    return {"round": report.round, "table": report.table, "status": status, "note": note}


def report_arrived(one: PendingReport, at_desk: bool) -> Styled:
    how = "has an agreed report" if one.status == AGREED else "has reports that clash"
    hint = "" if at_desk else " `event` shows it."
    return Styled(f"Table {one.table} {how}.{hint}", "dim")
