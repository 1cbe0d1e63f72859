"""A device shares its owner's match, and may change it only if it has shown the latest version."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..base.faults import NotUnderstood
from ..match.replay import State
from .current import Current
from .home import NoMatch
from .match_file import MatchFile
from .record_file import Record
from .undo_steps import Step, commands_of, last_commands


class Stale(NotUnderstood, rule="stale"):
    changes: str
    advice = "Enter it again if it is still wanted."
    reason = "Not entered: another screen came first. {changes}"


class OneMatchHere(NotUnderstood, rule="one-match-here"):
    reason = "A table of an event plays one match."
    advice = "The next is started on the computer, when its round is seated."


class MatchSnapshot(NamedTuple):
    """A snapshot is the record as it was at one moment. Its version is a hash of the text."""

    version: str = "none"
    state: State | None = None
    steps: list[Step] = []  # noqa: RUF012
    path: Path | None = None

    def bears(self, mark: str) -> bool:
        """Return whether a mark given to `before_saving` is this version, or this match's id."""
        return mark == self.version or bool(self.state and mark == self.state.match.id)

    @property
    def entries(self) -> list[str]:
        return [line for step in self.steps if "entry" in step for line in commands_of([step])]

    @property
    def last_entry(self) -> list[str]:
        """Return the commands that `undo` would take back."""
        return last_commands(self.steps)


class DeviceMatch(Current):
    """A device follows the owner's match through a file object of its own, for its own thread."""

    def __init__(self, owner: Current, locate: Callable[[], Path], may_move: bool) -> None:
        super().__init__()
        self.expected: str | None = None  # the version that the next change must find
        # This is called just before a save, with the version or the id of what will be there.
        self.before_saving: Callable[[str], None] = lambda mark: None
        self._owner = owner
        self._locate = locate
        self._may_move = may_move
        self._held: _VersionedFile | None = None

    def find(self) -> "_VersionedFile | None":
        try:
            path = self._locate()
        except NoMatch:
            return None
        if not self._held or self._held.path != path:
            self._held = _VersionedFile(path, self)
        return self._held if self._held.was_started else None

    def start(self, state: State) -> None:
        """Start a new match, and move the owner on to it too."""
        if not self._may_move:
            raise OneMatchHere()
        self.before_saving(str(state.match.id))
        self._owner.move_on()
        self._owner.start(state)
        self.expected = None

    def now(self) -> MatchSnapshot:
        return snapshot_of(self.find())

    def last_seen(self) -> MatchSnapshot:
        """Return the record as last read or written here, whatever has been entered since."""
        if self._held and self._held.last:
            return _snapshot(self._held.last)
        return MatchSnapshot()


class _VersionedFile(MatchFile):
    def __init__(self, path: Path, current: DeviceMatch) -> None:
        super().__init__(path)
        self._current = current

    @property
    def last(self) -> Record[State] | None:
        return self._last[1] if self._last else None

    @contextmanager
    def _changing(self) -> Iterator[Record[State]]:
        """Refuse a stale version. It is compared under the lock, so no entry can come between."""
        with super()._changing() as record:
            if self._current.expected not in (None, _snapshot(record).version):
                raise Stale("")
            yield record
            self._current.expected = None  # The line's next change follows from this one.

    def _save(self, record: Record[State]) -> None:
        self._current.before_saving(_snapshot(record).version)
        super()._save(record)


def snapshot_of(file: MatchFile | None) -> MatchSnapshot:
    if file and file.was_started:
        return _snapshot(file.load())._replace(path=file.path)
    return MatchSnapshot()


def _snapshot(record: Record[State]) -> MatchSnapshot:
    return MatchSnapshot(sha256(record.text.encode()).hexdigest()[:16], record.state, record.steps)
