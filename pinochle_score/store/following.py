"""A follower keeps up with a file that another program writes, without holding or locking it."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from ..base.faults import Fault, Replayed
from ..match.replay import State
from . import disk
from .current import Current, sequels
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
        return _Rematches(current).latest
    return lambda: (current if at_table else Current()).file.path


class _Rematches:
    """This follows a named record to its rematches: `friday.toml`, then `friday-2.toml`."""

    def __init__(self, current: Current) -> None:
        self._current = current
        self._lock = Lock()
        self._named = self._path = current.file.path
        self._others = set(self._sequels())  # They were there before, and so are no rematch.

    def latest(self) -> Path:
        """Return the latest match's path, however many rematches came since the last look."""
        with self._lock:
            if (named := self._current.file.path) != self._named and disk.exists(named):
                self._named = self._path = named
            for path in self._sequels():
                if path not in self._others and not self._is_unfinished():
                    self._path = path
                self._others.add(path)
            return self._path

    def _sequels(self) -> list[Path]:
        return list(takewhile(disk.exists, sequels(self._path)))

    def _is_unfinished(self) -> bool:
        with suppress(Fault):
            return not Current(self._path).state().outcome
        return False


def _stamp(path: Path) -> object:
    with suppress(OSError, ValueError):
        found = os.stat(path)
        return path, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return path
