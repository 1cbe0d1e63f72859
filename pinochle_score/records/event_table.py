"""One table of an event, kept deal by deal. Its finished match is that table's result."""

from pathlib import Path

from ..base import values
from ..base.faults.events import Reseated
from ..entries.event_words import find_table, table_match
from ..events.changes import sitting, with_result
from ..events.event import Event, Result
from ..scoring.ending import Ending
from ..scoring.replay import State
from . import disk, home
from .event_file import Changed, event_in_use
from .record import RecordFile


class EventTable:
    def __init__(self, named: Path | None, word: str) -> None:
        self._file = event_in_use(named)
        event = self._file.load().event
        self.round, (self.number, _) = event.round, find_table(word, event, event.round)
        self._sitting = sitting(event, self.round, self.number)
        self._match = table_match(event, self.number)
        name = f"{self._match.id}.toml"
        self.path = self._file.path.with_name(name) if named else home.path_of(str(self._match.id))
        self._reported: Result | None = None

    def open(self) -> State:
        """The match as it was left, or a new one. A result that was entered by slip stands."""
        record = RecordFile(self.path)
        if not disk.exists(self.path) and not disk.exists(record.spare):
            disk.make_folder(self.path.parent)
            record.start(self._match)
        state = record.load().state
        self._reported = _result(state) if self._sitting.result else None
        return state

    def disputed(self) -> tuple[Event, int, int, Result] | None:
        """The finished match's totals, if the event had others when this table was opened."""
        if self._reported and self._reported != self._sitting.result:
            return self._file.load().event, self.round, self.number, self._reported
        return None

    def report(self, state: State) -> Changed | None:
        """Enter the result when the match ends or is corrected, and withdraw it if that reopens."""
        if (result := _result(state)) == self._reported:
            return None
        last, self._reported = self._reported, result

        def make(event: Event) -> tuple[Event, str]:
            is_there = self.round <= event.round and self.number <= len(
                event.rounds[self.round - 1].tables
            )
            if not is_there or sitting(event, self.round, self.number).sides != self._sitting.sides:
                raise Reseated(self.number)
            is_a_slip = sitting(event, self.round, self.number).result != last
            if result is None and (is_a_slip or event.over or event.round > self.round):
                return event, ""  # It is not ours to withdraw, or the next round rests on it.
            return with_result(
                event, self.round, self.number, result
            ), f"table --event {self.number}"

        return self._file.change(make)


def _result(state: State) -> Result | None:
    if not state.outcome or state.outcome.reason == Ending.ABANDONED:
        return None
    first, second = (values.number(points, "total") for points in state.totals)
    return first, second
