"""Files that are whole after a crash: as they were before, or as they are after."""

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..base import limits
from ..base.faults.fault import located
from ..base.faults.files import CannotRead, CannotWrite


def read_bytes(path: Path) -> bytes:
    with reported(CannotRead, path), located(file=path), open(path, "rb") as file:
        data = file.read(limits.FILE_BYTES + 1)
        limits.check(len(data), limits.FILE_BYTES, "bytes")
    return data


def exists(path: Path) -> bool:
    return os.path.exists(path)


def saved_at(path: str | Path) -> float:
    """0 for a file that has gone."""
    with suppress(OSError):
        return os.path.getmtime(path)
    return 0


def holds(path: Path, data: bytes) -> bool:
    with reported(CannotRead, path), open(path, "rb") as file:
        return file.read(len(data) + 1) == data


def copy(source: Path, target: Path) -> None:
    import shutil

    with reported(CannotWrite, target):
        shutil.copy2(source, target)


def real(path: Path) -> Path:
    """Where a link leads. That file is the one to replace, so the link stays a link."""
    return Path(os.path.realpath(path))


def beside(path: Path, ending: str) -> Path:
    """A hidden companion of the file."""
    target = real(path)
    return target.parent / f".{target.name}.{ending}"


def unused(paths: Iterable[Path]) -> Path:
    return next(path for path in paths if not exists(path))


def make_folder(path: Path) -> None:
    with reported(CannotWrite, path):
        path.mkdir(parents=True, exist_ok=True)


def write(path: Path, data: bytes, spare: Path | None = None) -> None:
    """Write, fsync, rename. A spare copy is written first, so a full disk changes neither."""
    target = real(path)
    draft, spare_draft = beside(target, "draft"), beside(target, "spare-draft")
    with reported(CannotWrite, path):
        like = _replaceable(target)
        try:
            if spare:
                _write_draft(spare_draft, data, like, sync=False)
            _write_draft(draft, data, like, sync=True)
            os.replace(draft, target)
        except BaseException:
            for leftover in (draft, spare_draft):
                with suppress(OSError):
                    leftover.unlink()
            raise
    # The entry is in. What follows can fail (Windows syncs no folder) without undoing that.
    with suppress(OSError):
        if spare:
            os.replace(spare_draft, spare)
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _replaceable(target: Path) -> os.stat_result | None:
    """The file that is there, if any. A rename would get round its protection, so that is tried."""
    if not target.exists():
        return None
    if not target.is_file():
        raise OSError(errno.EISDIR if target.is_dir() else errno.ENOTSUP, "")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "")
    return target.stat()


def _write_draft(draft: Path, data: bytes, like: os.stat_result | None, sync: bool) -> None:
    draft.unlink(missing_ok=True)  # A killed writer may have left one.
    with open(draft, "xb") as file:
        if like:
            with suppress(OSError, AttributeError):  # Not every system or user may set an owner.
                os.chown(draft, like.st_uid, like.st_gid)
            os.chmod(draft, stat.S_IMODE(like.st_mode))
        file.write(data)
        file.flush()
        if sync:
            os.fsync(file.fileno())


@contextmanager
def reported(fault: type[CannotRead | CannotWrite], path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = os.strerror(number) if (number := getattr(error, "errno", 0)) else str(error)
        raise fault(cause).at(file=path) from None
