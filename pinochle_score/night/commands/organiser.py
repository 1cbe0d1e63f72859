"""An organiser makes one change to a night: it asks, enters it under the lock, and answers."""

from collections.abc import Callable, Iterable

from ...base.faults import Doubt
from ...base.fields import replace
from ...base.text import read_number
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...keeper.views.blocks import Block, Styled, plain, warning
from ...keeper.views.refusals import worded
from ..model.event import Event
from ..model.night_replay import Night
from ..night_file import event_in_use
from ..report_file import ReportFile
from ..views.night_json import event_data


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
        before, after, commands = self.file.enter(make)
        self.reports.drop_reseated(after.event)
        view = list(describe(before.event, after))
        notes = [plain(one) for one in (*view, *self._warnings) if isinstance(one, str | Styled)]
        answer = self.session.answer(
            lambda: event_data(after) | {"entered": commands, "notes": notes}, view
        )
        return replace(answer, warnings=self._warnings)


def round_meant(flag: str | None, event: Event) -> int:
    return event.round if flag is None else read_number(flag, "a round's number")


def round_flag(number: int, event: Event) -> str:
    return "" if number == event.round else f" --round {number}"
