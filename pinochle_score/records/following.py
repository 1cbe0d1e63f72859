"""Keeping up with a file that another program writes, without holding or locking it."""

import os
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Generic, TypeVar

from ..base.faults.fault import Fault
from ..base.faults.files import CannotRead
from ..scoring.replay import State
from . import disk
from .current import Current
from .record import RecordFile

_T = TypeVar("_T")


class Follower(Generic[_T]):
    """The last that could be read of a file. It is read again only when it has changed."""

    def __init__(self, locate: Callable[[], Path], read: Callable[[Path], _T]) -> None:
        self.good: _T | None = None
        self.fault: Fault | None = None  # why `good` is missing, or out of date
        self._locate, self._read = locate, read
        self._stamp: object = None
        self.has_changed()

    def has_changed(self) -> bool:
        """Look again, and say whether there is anything new to show."""
        before = self.fault and self.fault.identity
        try:
            path = self._locate()
        except Fault as fault:
            self.fault, self._stamp = fault, None
            return fault.identity != before
        stamp = _stamp(path)
        # A file that could not be opened may only have been busy.
        if stamp == self._stamp and not isinstance(self.fault, CannotRead):
            return False
        self._stamp = stamp
        try:
            self.good, self.fault = self._read(path), None
        except Fault as fault:
            self.fault = fault
            return fault.identity != before
        return True


def follow_match(current: Current, at_table: bool) -> Follower[State]:
    """The match in use, and each that takes its place. A table's is the one that it keeps."""
    if current.named:
        return Follower(_Rematches(current.named).latest, _state_in)
    return Follower(lambda: _stored(current if at_table else Current()), _state_in)


class _Rematches:
    """A named record, until a table moves on from it: `friday.toml`, then `friday-2.toml`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._next: Path | None = None

    def latest(self) -> Path:
        if self._next and disk.exists(self._next):
            if not self._goes_on():
                self._path = self._next
            self._next = None
        self._next = self._next or Current(self._path).move_on()
        return self._path

    def _goes_on(self) -> bool:
        with suppress(Fault):
            return not _state_in(self._path).outcome
        return False


def _stored(current: Current) -> Path:
    """A copy is asked: the table may be in the middle of a command that names another file."""
    own = copy(current)
    own.named = None
    return own.file.path


def _state_in(path: Path) -> State:
    return RecordFile(path).load().state


def _stamp(path: Path) -> object:
    with suppress(OSError, ValueError):
        found = os.stat(path)
        return path, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return path
