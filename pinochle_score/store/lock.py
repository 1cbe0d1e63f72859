"""A lock admits one writer at a time.

The system lifts it when its holder dies. Only on a disk that has no locks can one go stale.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..base.faults import NotUnderstood
from . import disk
from .disk import CannotWrite

_WAIT = 30  # seconds
_STALE = 10  # seconds, for a disk that has no locks. An entry holds one for a hundredth of that.
_POLL = 0.01


class Busy(NotUnderstood, rule="busy"):
    seconds: int
    reason = "Another command has held it for {seconds} seconds."
    advice = "End that one, and try again."


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a record's lock. It is a file beside the record, since a rename replaces the record."""
    lock = disk.beside(path, "lock")
    with ExitStack() as held:
        with disk.reported(CannotWrite, path):
            os.stat(lock.parent)  # A folder that is not there is a slip, and is never made.
            try:
                held.enter_context(_any_lock(lock))
            except TimeoutError:
                raise Busy(_WAIT).at(file=path) from None
        yield


@contextmanager
def _any_lock(lock: Path) -> Iterator[None]:
    with ExitStack() as held:
        try:
            held.enter_context(_exclusive(lock))
        except OSError as error:
            if error.errno not in disk.NOT_SUPPORTED:
                raise
            held.enter_context(_folder_lock(lock.with_suffix(".locked")))
        yield


def _attempts() -> Iterator[None]:
    deadline = time.monotonic() + _WAIT
    while time.monotonic() < deadline:
        yield
        time.sleep(_POLL)
    raise TimeoutError


@contextmanager
def _folder_lock(folder: Path) -> Iterator[None]:
    """Lock by making a folder, which only one writer can do on any disk.

    A folder that lingers is a dead writer's, and is removed.
    """
    first_seen: dict[float, float] = {}  # by this machine's clock, since a server's may differ
    for _ in _attempts():
        with suppress(FileExistsError):
            folder.mkdir()
            break
        now = time.monotonic()
        if now - first_seen.setdefault(disk.saved_at(folder), now) > _STALE:
            with suppress(FileNotFoundError):
                folder.rmdir()
    try:
        yield
    finally:
        with suppress(OSError):
            folder.rmdir()


if sys.platform == "win32":
    from contextlib import AbstractContextManager

    def _exclusive(path: Path) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(path, timeout=_WAIT)

else:
    # filelock would make this same call, and importing it takes a sixth of a whole command.
    import fcntl

    @contextmanager
    def _exclusive(path: Path) -> Iterator[None]:
        try:  # NFS locks only what is open for writing.
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        except PermissionError:  # It is another account's, and reading is enough.
            if not disk.exists(path):
                raise
            descriptor = os.open(path, os.O_RDONLY)
        try:
            for _ in _attempts():
                with suppress(BlockingIOError, PermissionError):  # The second is SMB's "held".
                    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
            yield
        finally:
            os.close(descriptor)
