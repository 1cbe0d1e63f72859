"""This module reads matches and nights in bulk, and notes the files that cannot be counted."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

from ..base.faults import Fault, Replayed
from ..base.values import Table
from ..match.replay import State
from ..night.model.event import Event
from ..store import toml_text
from ..store.formats.versions import NotAnEvent
from ..store.match_file import MatchFile
from ..store.record_file import Record
from .copies import Copy, copy_of, families, later_but_unreadable, latest
from .remains import remains_of

_State = TypeVar("_State", bound=Replayed)


class _SkimmedMatchFile(MatchFile):
    """This read-only match file skips the undo steps, and parses shared rules only once.

    Those two parts are most of a record.
    """

    def parse(self, data: bytes) -> Record[State]:
        facts, _, steps = data.partition(b"\n[undo]\n")
        is_last = steps.startswith(b"steps = [\n") and steps.find(b"\n]") == len(steps) - 3
        text = toml_text.decode(facts if is_last else data)
        has_long_strings = '"""' in text or "'''" in text  # in which a heading is no heading
        start, end = text.find("\n[rules]\n"), text.find("\n[[deals]]\n")
        if 0 < start < end and not has_long_strings:
            with suppress(Fault):  # The fault is found again below, with its right line.
                rest = toml_text.parse(text[:start] + text[end:])
                shared = _parsed_once(text[start:end])
                if rest.keys().isdisjoint(shared):
                    return self.read(rest | shared)
        return self.read(toml_text.parse(text))


_parsed_once = lru_cache(maxsize=64)(toml_text.parse)


def match_in(path: Path) -> Record[State]:
    return _SkimmedMatchFile(path).load()


def readable(
    paths: Iterable[str], load: Callable[[Path], Record[_State]], faults: list[Fault]
) -> Iterator[tuple[str, Record[_State]]]:
    """Yield each record that can be read, with its path. Add any file's fault to `faults`."""
    for path in paths:
        try:
            record = load(Path(path))
        except Fault as fault:  # Keep a copy, without the traceback that holds the file's text.
            faults.append(fault.at())
            continue
        if record.faults:
            faults.append(record.faults[0].at(file=path))
        yield path, record


class Nights:
    """This holds the nights in some files, and the fault of each other file but a match."""

    def __init__(self, paths: Iterable[str], wanted: Callable[[Event], bool]) -> None:
        from ..night.night_file import EventFile

        self.events: dict[str, Event] = {}  # by path
        self.copies: list[Copy] = []
        faults: list[Fault] = []
        for path, record in readable(paths, lambda path: EventFile(path).load(), faults):
            event = self.events[path] = record.state.event
            table = partial(self.table_at, path)
            self.copies.append(copy_of(path, event, table, wanted(event), bool(record.faults)))
        self.skipped = [fault for fault in faults if not isinstance(fault, NotAnEvent)]
        self.unreadable = remains_of(self.skipped, self.events)

    def table_at(self, path: str) -> Table:
        from ..night.night_format import event_table

        return event_table(self.events[path])


def latest_nights(paths: Iterable[str]) -> Iterator[Event]:
    """Yield the latest copy of each night, or several where that cannot be told.

    A copy is left out if a file that cannot be read may be later.
    """
    nights = Nights(paths, lambda _: True)
    for family in families(nights.copies):
        for copy in latest(family, nights.table_at):
            if not later_but_unreadable(copy, nights.table_at, nights.unreadable):
                yield nights.events[copy.path]
