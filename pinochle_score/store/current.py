"""The match in use is the file that was named, or else the current one in the home folder."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path

from ..base.faults import Fault
from ..match.replay import State
from . import disk, home
from .home import NoMatch
from .match_file import MatchFile

_ENDS_IN_A_DATE = r"(?<![0-9])[0-9]{4}-[01][0-9]-[0-3][0-9]$"


class Current:
    def __init__(self, named: Path | None = None) -> None:
        self.named = named
        self._file = MatchFile(named) if named else None
        self._rematch_of: str | None = None  # for the match that `move_on` has made way for

    def find(self) -> MatchFile | None:
        """Return the match's file, if any. It stays the same if another terminal starts a match."""
        if not self._file and (path := home.current()):
            self._file = MatchFile(path)
        return self._file

    @property
    def file(self) -> MatchFile:
        if file := self.find():
            return file
        raise NoMatch()

    def state(self) -> State:
        return self.file.load().state

    def state_if_any(self) -> State | None:
        """Return the state, or None if no match was started. A match that is lost is a fault."""
        file = self.find()
        return self.state() if file and file.was_started else None

    def latest_first(self) -> Iterator[State]:
        """Yield the match in use and then those before it. Each is read only when it is needed."""
        with suppress(Fault):
            path = self.file.path
            yield self.state()
            first, number = numbered(path)
            is_stored = path == home.path_of(path.stem)
            series = home.stored() if is_stored else islice(chain([first], sequels(first)), number)
            for other in reversed([one for one in series if one != path]):
                with suppress(Fault):  # A damaged match does not stop the next.
                    yield MatchFile(other).load().state

    def start(self, state: State) -> Path | None:
        """Start a match. If a deleted one of that name left a good copy, return its new path."""
        if self.named:
            match = state.match._replace(rematch_of=self._rematch_of)
            return self.file.start(state._replace(match=match))
        file = MatchFile(home.path_of(str(state.match.id)))
        home.store_as_current(file, state, home.MATCHES)
        self._file = file
        return None

    def move_on(self) -> Path | None:
        """If the named file is taken, switch to its first free sequel and return that path."""
        if not self.named or not self.file.was_started:
            return None
        with suppress(Fault):  # A damaged match does not stop the next.
            last = self.state().match
            self._rematch_of = last.rematch_of or last.id
        named = disk.unused(sequels(self.named))
        self.named, self._file = named, MatchFile(named)
        return named

    def resume(self, path: Path) -> State:
        file = MatchFile(path)
        state = file.load().state
        home.make_current(path)
        self._file = file
        return state


def sequels(path: Path) -> Iterator[Path]:
    """Yield the paths for rematches: `friday-2.toml`, `friday-3.toml` and so on."""
    first, number = numbered(path)
    return (first.with_name(f"{first.stem}-{n}{first.suffix}") for n in count(number + 1))


def numbered(path: Path) -> tuple[Path, int]:
    """Return `friday.toml` and 3 for `friday-3.toml`, or else the path itself and 1.

    A number counts only if `friday.toml` is there too, and never if it is the end of a date.
    """
    found = re.fullmatch(r"(.+)-([1-9][0-9]*)", path.stem)
    if found and not re.search(_ENDS_IN_A_DATE, path.stem):
        first = path.with_name(found[1] + path.suffix)
        if disk.exists(first):
            return first, int(found[2])
    return path, 1
