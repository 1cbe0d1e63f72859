"""Files are written so that a crash leaves them whole: as they were before, or as they are after.

In the store, only this module and `lock` depend on the operating system.
"""

import errno
import itertools
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from ..base import limits
from ..base.faults import NotUnderstood, located

_T = TypeVar("_T")
_BUSY_FOR = 2.0  # seconds that a reader may keep a file from being replaced, as on Windows
_USUAL = 64 * 1024  # bytes, which few files exceed
_POLL = 0.01
NOT_SUPPORTED = {errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOLCK}


class CannotRead(NotUnderstood, rule="cannot-read"):
    cause: str
    reason = "It cannot be read: {cause}."
    advice = "Check the path and its permissions."


class CannotWrite(NotUnderstood, rule="cannot-write"):
    cause: str
    reason = "It cannot be written: {cause}. Nothing was changed."
    advice = "Check the folder, its permissions and the free space, and try again."


class CannotRemove(NotUnderstood, rule="cannot-remove"):
    cause: str
    reason = "It cannot be removed: {cause}."
    advice = "Check the folder and its permissions, and try again."


def data_folders(program: str) -> list[Path]:
    """Return the folders where a program's data may be, the usual one first.

    On macOS, platformdirs follows `XDG_DATA_HOME` only from its 4.6 on, so there may be two.
    """
    import platformdirs

    folders = [platformdirs.user_data_dir(program, appauthor=False)]
    if sys.platform == "darwin" and os.path.isabs(xdg := os.environ.get("XDG_DATA_HOME", "")):
        library = os.path.expanduser("~/Library/Application Support")
        folders += [os.path.join(parent, program) for parent in (xdg, library)]
    return list(dict.fromkeys(map(Path, folders)))


def read_bytes(path: Path, most: Callable[[bytes], int] = lambda _: limits.FILE_BYTES) -> bytes:
    """Return a file's bytes. `most` gives the size limit for a file with the given start."""

    def read() -> bytes:
        with open(path, "rb") as file:
            start = file.read(_USUAL)  # A buffer as large as the limit is slow to make.
            if len(start) < _USUAL:
                return start
            start += file.read(limits.FILE_BYTES - _USUAL)
            return start + file.read(most(start) + 1 - len(start))

    with reported(CannotRead, path), located(file=path):
        is_being_replaced = sys.platform == "win32" and os.path.isfile(path)
        data = _with_retries(read) if is_being_replaced else read()
        limits.check(len(data), most(data), "bytes in a file")
    return data


def read_large(path: Path) -> bytes:
    """Return the bytes of a file that may be as large as a night's record."""
    return read_bytes(path, lambda _: limits.EVENT_BYTES)


def exists(path: Path) -> bool:
    return os.path.exists(path)


def surely_exists(path: Path) -> bool:
    """Return whether the path exists, but raise a fault if its folder cannot be searched."""
    with reported(CannotRead, path), suppress(FileNotFoundError, NotADirectoryError):
        os.stat(path)
        return True
    return False


def names_in(folder: str | Path) -> list[str]:
    with reported(CannotRead, Path(folder)):
        return sorted(os.listdir(folder))


def files_holding(folder: Path, text: bytes, endings: tuple[str, ...] = (".toml",)) -> list[Path]:
    """Return the folder's visible, readable files that have this text near their start."""
    found = []
    for name in names_in(folder):
        path = folder / name
        if path.suffix.lower() in endings and not name.startswith(".") and os.path.isfile(path):
            with suppress(OSError), open(path, "rb") as file:
                if text in file.read(_USUAL):
                    found.append(path)
    return found


def saved_at(path: str | Path) -> float:
    """Return the time at which a file was last changed, or 0 if it has gone."""
    with suppress(OSError):
        return os.path.getmtime(path)
    return 0


def set_saved_at(path: Path, seconds: float) -> None:
    with suppress(OSError):  # Not every disk allows it.
        os.utime(path, (seconds, seconds))


def holds(path: Path, data: bytes) -> bool:
    with reported(CannotRead, path), open(path, "rb") as file:
        return file.read(len(data) + 1) == data


def set_aside(source: Path, like: Path, label: str) -> Path:
    """Copy a file to the first free name such as `friday.toml.damaged-1`."""
    target = real(like)
    kept = unused(target.with_name(f"{target.name}.{label}-{n}") for n in itertools.count(1))
    with reported(CannotWrite, kept):
        _write_drafts([kept], source.read_bytes(), source.stat())
    return kept


def real(path: Path) -> Path:
    """Return where a link leads. That file is the one to replace, so the link stays a link."""
    with reported(CannotRead, path):
        return Path(os.path.realpath(path))


def beside(path: Path, ending: str) -> Path:
    """Return the path of a hidden companion of the file, such as `.friday.toml.lock`."""
    return _hidden(real(path), ending)


def _hidden(target: Path, ending: str) -> Path:
    return target.parent / f".{target.name}.{ending}"


def unused(paths: Iterable[Path]) -> Path:
    return next(path for path in paths if not exists(path))


def make_folder(path: Path) -> None:
    with reported(CannotWrite, path):
        path.mkdir(parents=True, exist_ok=True)


def remove(*paths: Path) -> None:
    for path in paths:
        with reported(CannotRemove, path):
            path.unlink(missing_ok=True)


def write(path: Path, data: bytes, spare: Path | None = None) -> None:
    """Replace a file, and any spare copy of it, by writing a draft and renaming it.

    Both drafts are written before either is renamed, so a full disk changes neither file. A file
    with a spare is written under its lock. Any other may have several writers at once.
    """
    target = real(path)
    draft = _hidden(target, "draft" if spare else f"{os.urandom(4).hex()}.draft")
    spare_draft = _hidden(target, "spare-draft")
    with reported(CannotWrite, path):
        like = _replaceable(target)
        try:
            _write_drafts([draft, spare_draft] if spare else [draft], data, like)
            _with_retries(lambda: os.replace(draft, target))
        except BaseException:
            with suppress(CannotRemove):  # The first error is the one to report.
                remove(spare_draft, draft)
            raise
    # The entry is in. What follows can fail (Windows syncs no folder) without undoing that.
    with suppress(OSError):
        if spare:  # If this fails, `stranded_spare` finds the draft.
            os.replace(spare_draft, spare)
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def stranded_spare(path: Path) -> Path | None:
    """Return the spare's draft, if the file's last save went in and its spare was not replaced.

    The file's own draft is made before the spare's and removed after it. The spare's is therefore
    alone only when both were whole, and the other has become the file.
    """
    spare_draft = beside(path, "spare-draft")
    return spare_draft if exists(spare_draft) and not exists(beside(path, "draft")) else None


def _replaceable(target: Path) -> os.stat_result | None:
    """Return the status of the file to be replaced, or None if there is none.

    A rename would get round the file's protection, so that is checked here.
    """
    if not target.exists():
        return None
    if not target.is_file():
        raise OSError(errno.EISDIR if target.is_dir() else errno.EINVAL, "")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "")
    return target.stat()


def _write_drafts(drafts: list[Path], data: bytes, like: os.stat_result | None) -> None:
    """Write all the drafts before syncing any, so that the disk can take them in one go."""
    for draft in reversed(drafts):
        draft.unlink(missing_ok=True)  # A killed writer may have left one.
    with ExitStack() as held:
        files = []
        for draft in drafts:
            file = held.enter_context(open(draft, "xb"))
            files.append(file)
            if like:  # Not every system, user or disk can set each of these.
                for owner in (-1, like.st_uid):
                    with suppress(OSError, AttributeError):
                        os.chown(draft, owner, like.st_gid)
                with suppress(OSError):
                    os.chmod(draft, stat.S_IMODE(like.st_mode))
            file.write(data)
            file.flush()
        for file in files:
            _sync(file.fileno())


def _sync(descriptor: int) -> None:
    """Flush a file to the disk itself. On macOS, `fsync` stops at the drive's own cache."""
    with suppress(ImportError, AttributeError, OSError):
        import fcntl

        fcntl.fcntl(descriptor, getattr(fcntl, "F_FULLFSYNC"))  # noqa: B009
        return
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in NOT_SUPPORTED:
            raise


def _with_retries(action: Callable[[], _T]) -> _T:
    deadline = time.monotonic() + _BUSY_FOR
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return action()
        time.sleep(_POLL)
    return action()


@contextmanager
def reported(fault: type[CannotRead | CannotWrite | CannotRemove], path: Path) -> Iterator[None]:
    """Turn a system error in the block into that fault about the path."""
    try:
        yield
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", 0)
        cause = os.strerror(number) if number else str(error)
        raise fault(cause).at(file=path) from None
