"""The match in use is the file that was named, or else the current one in the home folder."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from ..match.replay import State
from . import disk, home
from .home import NoMatch
from .match_file import MatchFile


class Current:
    def __init__(self, named: Path | None = None) -> None:
        self.named = named
        self._file = MatchFile(named) if named else None

    def find(self) -> MatchFile | None:
        """Return the match's file, if any.

        Once found it is kept, whatever another terminal starts.
        """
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

    def start(self, state: State) -> Path | None:
        """Start a match, and return where a deleted namesake's good copy was set aside, if any."""
        if self.named:
            return self.file.start(state)
        file = MatchFile(home.path_of(str(state.match.id)))
        home.store_as_current(file, state, home.MATCHES)
        self._file = file
        return None

    def move_on(self) -> Path | None:
        """If the named file is taken, switch to its first free sequel and return that path."""
        if not self.named or not self.file.was_started:
            return None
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
    """Yield the paths for rematches: `friday-2.toml`, `friday-3.toml` and so on.

    A number already in the name is counted on from only if `friday.toml` is there too.
    """
    stem, _, number = path.stem.rpartition("-")
    is_counted = stem and number.isdecimal() and not number.startswith("0")
    if not (is_counted and disk.exists(path.with_name(stem + path.suffix))):
        stem, number = path.stem, "1"
    return (path.with_name(f"{stem}-{n}{path.suffix}") for n in count(int(number) + 1))
