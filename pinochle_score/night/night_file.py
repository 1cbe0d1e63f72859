"""This module opens and changes a night's file."""

from collections.abc import Callable
from pathlib import Path

from ..base.values import Table
from ..store import home
from ..store.following import Follower
from ..store.formats.versions import EVENT_MARK
from ..store.home import NoEvent
from ..store.record_file import Change, Record, Store
from ..store.undo_steps import read_steps
from .model.event import Event
from .model.night_replay import Night, replay
from .night_format import event_table, read_event


class EventFile(Store[Night]):
    def read(self, document: Table) -> Record[Night]:
        event, table = read_event(document)
        night = replay(event)
        return Record(night, read_steps(table.get("undo", {})), night.faults, table)

    def table_of(self, state: Night) -> Table:
        return event_table(state.event)

    def as_written(self, record: Record[Night]) -> Table:
        """Return the table with the file's own format number, so a save replaces an old one."""
        return self.table_of(record.state) | {EVENT_MARK: record.table[EVENT_MARK]}

    def facts_of(self, state: Night) -> object:
        return state.event.entrants, state.event.rounds

    def with_lineage(self, state: Night, lineage: str) -> Night:
        return state._replace(event=state.event._replace(lineage=lineage))

    def enter(self, make: Callable[[Event], tuple[Event, str]]) -> Change[Night]:
        """Save one change. `make` takes the latest facts and returns new ones and their command."""

        def replayed(night: Night) -> tuple[Night, list[str]]:
            event, command = make(night.event)
            return replay(event), [command]

        return self.change(replayed)


def event_in_use(named: Path | None) -> EventFile:
    if path := named or home.current(home.EVENTS):
        return EventFile(path)
    raise NoEvent()


def follow_event(named: Path | None) -> Follower[Night]:
    return Follower(lambda: event_in_use(named).path, EventFile)
