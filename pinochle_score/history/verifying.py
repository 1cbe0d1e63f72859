"""This module finds the records that a user names, and checks or restores them."""

import errno
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..base.faults import Fault, NotUnderstood
from ..match.replay import State
from ..match.written_results import Verified
from ..night.model.night_replay import Night
from ..night.night_file import EventFile
from ..store import disk, home
from ..store.disk import CannotRead
from ..store.formats.versions import NotAMatch
from ..store.match_file import MatchFile


class NoRecords(NotUnderstood, rule="no-records"):
    reason = "There is no record in this folder."
    advice = "Name a record, or another folder."


def verified(path: str) -> Verified:
    try:
        if os.path.isdir(path):
            disk.names_in(path)
            raise NoRecords().at(file=path)
        record = MatchFile(Path(path)).load()
    except NotAMatch:
        return _event_verified(path)
    except Fault as fault:
        others = [other.at(file=path) for other in fault.where.get("others", ())]
        # Keep a copy, without the traceback that holds the file's text.
        return Verified(path, None, [fault.at(), *others])
    return Verified(path, record.state, [fault.at(file=path) for fault in record.faults])


def _event_verified(path: str) -> Verified:
    from ..night.views.night_views import about_event

    try:
        night = EventFile(Path(path)).load().state
    except Fault as fault:
        return Verified(path, None, [fault.at()], event="damaged")
    faults = [fault.at(file=path) for fault in night.faults]
    return Verified(path, None, faults, about_event(night.event))


def to_verify(named: Iterable[str]) -> list[str]:
    """Return the paths to verify. An empty folder stands for itself, so that it is reported."""
    return [found for path in named for found in list(home.records_in([path])) or [path]]


def to_count(named: Sequence[str], shelf: home.Shelf = home.MATCHES) -> list[str]:
    """Return the paths of the named records, or of the stored ones if none is named."""
    if named and not any(map(os.path.exists, home.expanded(named))):
        disk.surely_exists(home.typed_path(named[0]))  # This reports any other cause.
        raise CannotRead(os.strerror(errno.ENOENT)).at(file=named[0])
    if len(named) == 1 and os.path.isdir(named[0]):
        disk.names_in(named[0])
    return list(home.records_in(named)) if named else [str(path) for path in home.stored(shelf)]


def restore_any(path: Path) -> tuple[State | Night, Path | None]:
    """Restore a match or a night, and return its state and where the replaced file is kept."""
    file: MatchFile | EventFile = MatchFile(path)
    try:
        kept = file.restore()
    except NotAMatch:
        file = EventFile(path)
        kept = file.restore()
    return file.load().state, kept
