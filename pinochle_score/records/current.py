"""The match in use: the file that was named, or else the current one in the home folder."""

from itertools import count
from pathlib import Path

from ..base.faults.files import NoMatch
from ..scoring.match import Match
from ..scoring.replay import State
from . import disk, home
from .record import RecordFile


class Current:
    def __init__(self, named: Path | None = None) -> None:
        self.named = named
        self._stored: RecordFile | None = None
        self._named: RecordFile | None = None

    def find(self) -> RecordFile | None:
        """Once found it stays so, whatever another terminal starts."""
        if self.named:
            if not self._named or self._named.path != self.named:
                self._named = RecordFile(self.named)
            return self._named
        if not self._stored and (path := home.current()):
            self._stored = RecordFile(path)
        return self._stored

    @property
    def file(self) -> RecordFile:
        if file := self.find():
            return file
        raise NoMatch()

    def state(self) -> State:
        return self.file.load().state

    def state_if_any(self) -> State | None:
        """None if no match has been started. One that has been lost is a fault."""
        file = self.find()
        was_started = file and (disk.exists(file.path) or disk.exists(file.spare))
        return self.state() if was_started else None

    def start(self, match: Match) -> Path | None:
        """Where the good copy of a deleted match of that name has gone, if there was one."""
        if self.named:
            return self.file.start(match)
        self._stored = home.store(match)
        return None

    def move_on(self) -> Path | None:
        """If the named file is taken, name the next: `friday-2.toml` after `friday.toml`."""
        if not (path := self.named) or not (disk.exists(path) or disk.exists(self.file.spare)):
            return None
        self.named = disk.unused(path.with_name(f"{path.stem}-{n}{path.suffix}") for n in count(2))
        return self.named

    def resume(self, path: Path) -> State:
        file = RecordFile(path)
        state = file.load().state
        home.make_current(path)
        self._stored = file
        return state
