"""A follower keeps up with a file that another program writes, without holding or locking it."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from ..base.faults import Fault, Replayed
from ..base.text import fold
from ..match.facts import evening_of
from ..match.replay import State
from . import disk
from .current import Current, numbered, sequels
from .disk import CannotRead
from .home import NoMatch
from .match_file import MatchFile
from .record_file import Store

_State = TypeVar("_State", bound=Replayed)


class Follower(Generic[_State]):
    """A follower holds a file's last readable state, and reads it again only when it changes."""

    def __init__(self, locate: Callable[[], Path], kind: Callable[[Path], Store[_State]]) -> None:
        self.good: _State | None = None
        self.fault: Fault | None = None  # why `good` is missing, or out of date
        self.is_awaited = False  # The fault is only that nothing has been started yet.
        self._locate = locate
        self._kind = kind
        self._stamp: object = None
        self.has_changed()

    def has_changed(self) -> bool:
        """Look again, and say whether there is anything new to show."""
        before = self.fault and self.fault.identity
        try:
            path = self._locate()
        except Fault as fault:
            self.fault = fault
            self._stamp = None
            self.is_awaited = isinstance(fault, NoMatch)
            return fault.identity != before
        stamp = _stamp(path)
        # A file that could not be opened may only have been busy.
        if stamp == self._stamp and not isinstance(self.fault, CannotRead):
            return False
        self._stamp = stamp
        file = self._kind(path)
        was_awaited = self.is_awaited
        self.is_awaited = self.good is None and not file.was_started
        try:
            self.good = file.load().state
        except Fault as fault:
            self.fault = fault
            return (fault.identity, self.is_awaited) != (before, was_awaited)
        self.fault = None
        self.is_awaited = False
        return True


def follow_match(current: Current, at_table: bool) -> Follower[State]:
    return Follower(match_locator(current, at_table), MatchFile)


def match_locator(current: Current, at_table: bool) -> Callable[[], Path]:
    """Return a function that gives the path of the match in use, or of its successor.

    At a table, that is the match which the table itself is keeping.
    """
    if current.named:
        return _Rematches(current, at_table).latest
    return lambda: (current if at_table else Current()).file.path


def first_of(path: Path) -> Path:
    """Return the record that this one is a rematch of, or else this one."""
    first, _ = numbered(path)
    return path if first == path or _are_strangers(_state_of(first), _state_of(path)) else first


class _Rematches:
    """This follows a named record and its rematches: `friday.toml`, then `friday-2.toml`.

    Of those, the one in use is the one that was last saved. But a correction to a finished match
    does not take over from one that is being played.
    """

    def __init__(self, current: Current, at_table: bool) -> None:
        self._current = current
        self._lock = Lock()
        self._named = self._path = current.file.path
        self._others = set(self._sequels())  # They were there before, and so are no rematch.
        self._stamps: dict[Path, object] = {self._named: _stamp(self._named)}
        if not at_table:  # A table's prompt stays with the file that it was given.
            self._stamps |= dict.fromkeys(self._played_since())

    def latest(self) -> Path:
        """Return the path of the match in use, however much has happened since the last look."""
        with self._lock:
            stamps = {path: _stamp(path) for path in self._stamps}
            saved = [path for path in stamps if stamps[path] != self._stamps[path]]
            for path in sorted(saved, key=disk.saved_at):
                if path != self._path and self._takes_over(path):
                    self._path = path
            if (named := self._current.file.path) != self._named and disk.exists(named):
                self._named = self._path = named
                stamps[named] = _stamp(named)
            for path in self._sequels():
                if path not in self._others and self._is_next(path):
                    self._path = path
                    stamps[path] = _stamp(path)
                self._others.add(path)
            self._stamps = stamps
            return self._path

    def _sequels(self) -> list[Path]:
        return list(takewhile(disk.exists, sequels(self._path)))

    def _is_next(self, path: Path) -> bool:
        """Return whether a file that has just appeared is a rematch of the match in use."""
        last = _state_of(self._path)
        return not (_is_unfinished(last) or _are_strangers(last, _state_of(path)))

    def _played_since(self) -> Iterator[Path]:
        """Yield the rematches that followed the named match before this began."""
        first = _state_of(self._named)
        for path in self._sequels():
            state = _state_of(path)
            if not (first and state and _follows(first, state)):
                continue
            is_later = disk.saved_at(path) >= disk.saved_at(self._named)
            if is_later or (first.outcome and _is_being_played(state)):
                yield path

    def _takes_over(self, path: Path) -> bool:
        state = _state_of(path)
        if state is None:
            return False
        return not (state.outcome and _is_being_played(_state_of(self._path)))


def _state_of(path: Path) -> State | None:
    with suppress(Fault):
        return Current(path).state()
    return None


def _are_one_series(one: State, other: State) -> bool:
    series = one.match.rematch_of or one.match.id
    return bool(series) and series == (other.match.rematch_of or other.match.id)


def _are_strangers(one: State | None, other: State | None) -> bool:
    """Return whether two matches are known to have neither a series nor a player in common."""
    if not (one and other) or _are_one_series(one, other):
        return False
    return set(map(fold, one.match.players)).isdisjoint(map(fold, other.match.players))


def _follows(first: State, other: State) -> bool:
    """Return whether a match in a numbered file is a rematch of the first.

    A rematch names its series. An older or hand-written one is known by its evening and players.
    """
    if _are_one_series(first, other):
        return True
    is_that_evening = evening_of(other.match) == evening_of(first.match)
    return bool(first.outcome) and is_that_evening and not _are_strangers(first, other)


def _is_unfinished(state: State | None) -> bool:
    return bool(state and not state.outcome)


def _is_being_played(state: State | None) -> bool:
    return bool(state and state.match.deals and not state.outcome)


def _stamp(path: Path) -> object:
    """Return a value that changes whenever the file does."""
    with suppress(OSError, ValueError):
        found = os.stat(path)
        return path, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return path
