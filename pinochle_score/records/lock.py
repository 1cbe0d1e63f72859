"""One writer at a time. The system lifts a lock when its holder dies, so none goes stale."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..base.faults.files import Busy, CannotWrite
from . import disk

_WAIT = 30  # seconds
_POLL = 0.01


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The lock is a file beside the record, since a rename replaces the record itself."""
    with ExitStack() as held:
        with disk.reported(CannotWrite, path):
            try:
                held.enter_context(_exclusive(disk.beside(path, "lock")))
            except TimeoutError:
                raise Busy(seconds=_WAIT).at(file=path) from None
        yield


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
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        deadline = time.monotonic() + _WAIT
        try:
            while True:
                try:
                    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    if time.monotonic() > deadline:
                        raise TimeoutError from None
                    time.sleep(_POLL)
            yield
        finally:
            os.close(descriptor)
