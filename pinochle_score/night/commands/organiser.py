"""An organiser makes one change to a night: it asks, enters it under the lock, and answers."""

from collections.abc import Callable, Iterable, Sequence

from ...base.faults import YES_OR_NO, Doubt
from ...base.fields import replace
from ...base.text import read_number
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...keeper.views.blocks import Block, Styled, plain, warning
from ...keeper.views.refusals import spare_stuck, worded
from ..model.event import Event
from ..model.night_replay import Night
from ..model.reports import lost_by
from ..night_file import event_in_use
from ..report_file import ReportFile
from ..views.night_json import event_data
from ..views.night_replies import undo_reply
from ..views.report_views import report_in_words, tables_of

_MOST_SHOWN = 6  # reports, in one question


class DropsReports(Doubt, rule="drops-reports"):
    tables: str
    told: Sequence[str]
    way_back: str
    question = "Go on, and drop the reports (y/n)?"
    choices = YES_OR_NO | {"": False}
    tells_its_reason = True

    @property
    def reason(self) -> str:
        shown = "{told:sentences} " if len(self.told) <= _MOST_SHOWN else ""
        return "This drops the reports from {tables}. " + shown + "{way_back} brings them back."


class Organiser:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.file = event_in_use(session.file_flag)
        self.can_ask = session.can_ask and (session.at_table or not session.json)
        self.reports = ReportFile(self.file.path)
        self._warnings: list[Styled] = []

    def query(self, doubt: Doubt) -> None:
        """Ask a person, who may call the entry off. A script gets what it typed, and a warning."""
        if self.can_ask:
            self.session.confirm(doubt)
        else:
            self.warn(doubt)

    def chooses(self, doubt: Doubt) -> bool:
        """Return whether a person can be asked, and says yes."""
        return self.can_ask and doubt.is_affirmed(self.session.exchange.replies)

    def warn(self, doubt: Doubt) -> None:
        self._warnings.append(warning(worded(doubt).reason))

    def enter(
        self,
        make: Callable[[Event], tuple[Event, str]],
        describe: Callable[[Event, Night], Iterable[Block]],
    ) -> Answer:
        """Save one change and return its answer.

        `make` returns the new facts and their command. `describe` is given the event before the
        change and the night after it.
        """
        way_back = "`undo`" if self.session.at_table else "`event undo`"

        def checked(event: Event) -> tuple[Event, str]:
            changed, command = make(event)
            self._query_lost_reports(event, changed, way_back)
            return changed, command

        before, after, commands = self.file.enter(checked)
        self.reports.note_change(after.event, str(commands), back=f"undo {commands}")
        view = list(describe(before.event, after))
        notes = [plain(one) for one in (*view, *self._warnings) if isinstance(one, str | Styled)]
        answer = self.session.answer(
            lambda: event_data(after) | {"entered": commands, "notes": notes}, view
        )
        return self._with_warnings(answer)

    def undo(self) -> Answer:
        """Take back the last change, and with it bring back any reports that it dropped."""
        now = self.file.load().state.event
        waiting = {one.place for one in self.reports.pending(now)}
        if waiting and (earlier := self.file.before_last_entry()):
            self._query_lost_reports(now, earlier.event, "Making the change again")
        _, after, commands = self.file.undo()
        self.reports.note_change(after.event, f"undo {commands}", back=str(commands))
        view = list(undo_reply(commands, after, self.session.at_table))
        if back := [one for one in self.reports.pending(after.event) if one.place not in waiting]:
            view.append(f"The reports from {tables_of(back, after.event)} are waiting again.")
        notes = [plain(one) for one in self._warnings]
        answer = self.session.answer(
            lambda: event_data(after) | {"undone": commands, "notes": notes}, view
        )
        return self._with_warnings(answer)

    def _with_warnings(self, answer: Answer) -> Answer:
        stuck = [spare_stuck(self.file.spare.name)] if self.file.is_spare_stuck else []
        return replace(answer, warnings=[*self._warnings, *stuck])

    def _query_lost_reports(self, before: Event, after: Event, way_back: str) -> None:
        if lost := lost_by(before, after, self.reports.read()):
            told = [report_in_words(one, before) for one in lost]
            self.query(DropsReports(tables_of(lost, before), told, way_back))


def round_meant(flag: str | None, event: Event) -> int:
    return event.round if flag is None else read_number(flag, "a round's number")
