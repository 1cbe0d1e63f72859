"""These views show the tables' reports to the desk."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...base.english import listed, tables_called
from ...keeper.views.blocks import Prose, Styled, warning
from ...keeper.views.match_json import Json
from ..model.event import Event, Result
from ..model.reports import AGREED, CLASH, PendingReport
from .night_views import result_in_words

TAKE_KEY = "a"


def reports_view(reports: Sequence[PendingReport], event: Event, at_desk: bool) -> Iterator[Prose]:
    if reports:
        yield Styled("Reported from the tables:", "bold")
        yield from report_lines(reports, event, at_desk)


def report_lines(reports: Sequence[PendingReport], event: Event, at_desk: bool) -> Iterator[Prose]:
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
        said = "; ".join(f"{who.name(event)} has {totals(result)}" for who, result in one.figures)
        text = f"{where} {one.table} clashes: {said}."
    elif one.status == AGREED:
        how = "agreed, but from one device" if one.is_one_device else "agreed"
        text = f"{where} {one.table}: {totals(one.result)} ({how})."
    else:
        who = listed(who.name(event) for who, _ in one.figures)
        text = f"{where} {one.table}: {totals(one.result)} (only from {who})."
    if one.is_settled:
        text += f" Entered already: {result_in_words(event, one.round, one.table)}."
    return text


def reports_overruled(lost: Sequence[PendingReport], event: Event) -> Iterator[Prose]:
    """Yield a warning for each waiting report that a table's own match has dropped."""
    for one in lost:
        yield warning(
            f"this drops a report from the phones. {report_in_words(one, event)} "
            "If that is right, correct this match, or use `event undo` to bring it back."
        )


def report_data(one: PendingReport, event: Event) -> Json:
    return {
        "round": one.round,
        "table": one.table,
        "status": one.status,
        "result": None if one.status == CLASH else list(one.result),
        "one_device": one.is_one_device,
        "from": [
            {"name": event.name(who.entrant), "player": who.name(event), "result": [*result]}
            for who, result in one.figures
        ],
    }


def tables_of(reports: Sequence[PendingReport], event: Event) -> str:
    """Return in words the tables that sent these reports, with the round of any that is held."""
    parts = []
    for number, theirs in groupby(reports, lambda one: one.round):
        tables = tables_called([one.table for one in theirs])
        parts.append(tables if number == event.round else f"{tables} of round {number}")
    return listed(parts)


def report_arrived(one: PendingReport, at_desk: bool) -> Styled:
    how = "has an agreed report" if one.status == AGREED else "has reports that clash"
    hint = "" if at_desk else " `event` shows it."
    return Styled(f"Table {one.table} {how}.{hint}", "dim")
