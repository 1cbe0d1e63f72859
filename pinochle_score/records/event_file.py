"""An event's file: where it is, changing it, and taking a change back."""

import datetime
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import tomli_w

from ..base.faults.events import NoEvent, NotAMatch, NotAnEvent
from ..base.faults.fault import Fault, located
from ..base.faults.files import WrongEncoding
from ..base.faults.sheet import EditedSince, NothingToUndo
from ..base.values import Table
from ..entries.roster import Roster, read_roster
from ..events.event import Event
from ..scoring.replay import State
from . import disk, home, syntax
from .comments import rewritten
from .following import Follower
from .formats.events import event_table, read_event
from .record import RecordFile
from .steps import Step, changes, commands_of, last_entry, read_steps, reverted, with_entry
from .store import Store


class EventRecord(NamedTuple):
    event: Event
    steps: list[Step]
    text: str


class Changed(NamedTuple):
    before: Event
    after: Event
    command: str


class EventFile(Store[EventRecord]):
    def parse(self, text: str) -> EventRecord:
        event, table = read_event(syntax.parse(text))
        return EventRecord(event, read_steps(table.get("undo", {})), text)

    def change(self, make: Callable[[Event], tuple[Event, str]]) -> Changed:
        """`make` gives the new facts from the latest, with the command that does so."""
        with self.changing() as record:
            after, command = make(record.event)
            if after != record.event:
                old, new = event_table(record.event), event_table(after)
                self._write(after, with_entry(record.steps, [command], changes(old, new)), record)
        return Changed(record.event, after, command)

    def undo(self) -> Changed:
        with self.changing() as record:
            if not record.steps:
                raise NothingToUndo()
            start = last_entry(record.steps)
            entry = record.steps[start:]
            commands = commands_of(entry)
            try:
                earlier, _ = read_event(reverted(entry, event_table(record.event)))
            except Fault:
                raise EditedSince(commands) from None
            self._write(earlier, record.steps[:start], record)
        return Changed(record.event, earlier, commands[0])

    def _write(self, event: Event, steps: list[Step], replacing: EventRecord) -> None:
        table = event_table(event) | ({"undo": {"steps": steps}} if steps else {})

        def is_right(found: Table) -> bool:
            return read_event(found)[0] == event and found.get("undo") == table.get("undo")

        text = rewritten(replacing.text, table, lambda: event_table(replacing.event), is_right)
        self.save(text, EventRecord(event, steps, text))


def event_in_use(named: Path | None) -> EventFile:
    if path := named or home.current(home.EVENTS):
        return EventFile(path)
    raise NoEvent()


def start_event(event: Event, named: Path | None) -> Path | None:
    """Where the good copy of a deleted file of that name has gone, if there was one."""
    text = tomli_w.dumps(event_table(event))
    if named:
        return EventFile(named).create(text)
    home.shelve(EventFile(home.path_of(str(event.id), home.EVENTS)), text, home.EVENTS)
    return None


def event_under_way() -> tuple[Event, Path] | None:
    """The current event, if it has results and is not over."""
    with suppress(Fault):
        file = event_in_use(None)
        event = file.load().event
        return (event, file.path) if event.results and not event.over else None
    return None


def follow_event(named: Path | None) -> Follower[Event]:
    return Follower(lambda: event_in_use(named).path, lambda path: EventFile(path).load().event)


def restore_any(path: Path) -> tuple[State | Event, Path | None]:
    """A match or an event, as its good copy turns out to be."""
    with suppress(NotAMatch):
        match = RecordFile(path)
        kept = match.restore()
        return match.load().state, kept
    event = EventFile(path)
    kept = event.restore()
    return event.load().event, kept


def read_events(
    paths: Iterable[str], since: datetime.date | None
) -> tuple[list[Event], list[Fault]]:
    """Each night once, by its fullest copy, and why any file but a match was skipped."""
    nights: dict[object, tuple[int, float, Event]] = {}
    skipped = []
    for path in paths:
        try:
            event = EventFile(Path(path)).load().event
        except Fault as fault:
            skipped += [] if isinstance(fault, NotAnEvent) else [fault.at()]
            continue
        if event.results and not (since and (event.date is None or event.date < since)):
            night, copy = (
                (event.id or event, event.date),
                (event.results, disk.saved_at(path), event),
            )
            nights[night] = max(copy, nights.get(night, copy), key=lambda one: one[:2])
    return [event for *_, event in nights.values()], skipped


def roster_in(path: Path) -> Roster:
    """A spreadsheet on Windows saves its CSV in the local code page, and not in UTF-8."""
    with located(file=path):
        data = disk.read_bytes(path)
        try:
            return read_roster(syntax.decode(data))
        except WrongEncoding:
            text = data.decode("cp1252", errors="replace")
            if "\ufffd" in text or re.search("[^\x00-\x7f]{3}", text):  # some other code page
                raise
            return read_roster(text.replace("\r\n", "\n").replace("\r", "\n"))
