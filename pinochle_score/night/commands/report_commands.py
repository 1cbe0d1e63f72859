"""With `event accept`, the desk takes what the tables have reported."""

from collections.abc import Iterator, Sequence

from ...base.faults import Doubt, Illegal
from ...base.text import fold
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...keeper.views.blocks import Prose, warning
from ...language.arguments import Words
from ..model.changes import with_result
from ..model.event import Event
from ..model.night_replay import Night
from ..model.reports import CLASH, PendingReport
from ..night_words import find_table, round_flag
from ..views.night_replies import after_a_result, result_entered
from ..views.night_views import result_in_words
from ..views.report_views import report_in_words
from .night_commands import HasAResult
from .organiser import Organiser, round_meant


class NoReport(Illegal, rule="no-report"):
    table: int
    round: int
    reason = "No report is waiting from table {table} in round {round}."
    advice = "`event` shows those that are. For a held table, add `--round N`."


class NoAgreedReports(Illegal, rule="no-agreed-reports"):
    reason = "No table without a result has a report that both sides agree on."
    advice = "`event` shows what has been reported."


class ReportsClash(Illegal, rule="reports-clash"):
    told: str
    table: int
    flag: str
    reason = "{told}"
    advice = "Ask the table, and enter `event result {table} A B{flag}`."


class TakeReports(Doubt, rule="take-reports"):
    told: Sequence[str]
    reason = "{told:sentences}"
    question = "Take these figures (y/n)?"
    tells_its_reason = True


def accept(session: Session, table: Words, round: str | None = None) -> Answer:
    """Enter reported results. A person is first asked about any that they have not been shown."""
    organiser = Organiser(session)
    word = " ".join(table)
    taken: list[PendingReport] = []

    def make(event: Event) -> tuple[Event, str]:
        reports = organiser.reports.pending(event)
        number = round_meant(round, event)
        if fold(word) == "all":
            agreed = [r for r in reports if r.is_routine and (round is None or r.round == number)]
            if not agreed:
                raise NoAgreedReports()
            taken[:] = agreed
            command = "event accept all"
        else:
            one = _reported(reports, event, word, number)
            taken[:] = [one]
            command = f"event accept {one.table}{round_flag(one.round, event)}"
        if seen := [one for one in taken if one in session.reports_shown]:
            taken[:] = seen
        elif organiser.can_ask:
            session.confirm(TakeReports([report_in_words(one, event) for one in taken]))
        for one in taken:
            if one.is_settled and seen:
                old = result_in_words(event, one.round, one.table)
                session.confirm(HasAResult(one.table, old, command))
            event = with_result(event, one.round, one.table, one.result)
        return event, command

    def describe(before: Event, night: Night) -> Iterator[Prose]:
        for one in taken:
            yield from result_entered(before, night.event, one.round, one.table)
            if one.is_one_device:
                yield warning(f"both sides' reports for table {one.table} came from one device.")
        yield from after_a_result(night, session.at_table)

    return organiser.enter(make, describe)


def _reported(reports: list[PendingReport], event: Event, word: str, number: int) -> PendingReport:
    table, _ = find_table(word, event, number)
    found = next((one for one in reports if one.place == (number, table)), None)
    if not found:
        raise NoReport(table, number)
    if found.status == CLASH:
        raise ReportsClash(report_in_words(found, event), table, round_flag(number, event))
    return found
