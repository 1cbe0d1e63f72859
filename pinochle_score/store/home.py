"""The home folder holds the matches and events, and says which of each is current."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ..base.faults import Fault, NotUnderstood, Replayed
from ..base.fields import Value
from ..base.text import fold, nearest
from ..match.entries.waiting import PromptMode
from . import disk
from .record_file import Store

_State = TypeVar("_State", bound=Replayed)


class NoMatch(NotUnderstood, rule="no-match"):
    reason = "There is no match yet."
    advice = "Start one with `pinochle-score table`, or `pinochle-score new Ann Bob Cy Dee`."


class UnknownMatch(NotUnderstood, rule="unknown-match"):
    word: str
    nearest: str
    reason = "No match has the id “{word}”."
    advice = "`matches` lists them."


class AmbiguousMatch(NotUnderstood, rule="ambiguous-match"):
    word: str
    count: int
    reason = "{count} matches have “{word}” in their ids."
    advice = "Type more of it."


class NoEvent(NotUnderstood, rule="no-event"):
    reason = "There is no event yet."
    advice = (
        "Start one with `event new NAMES`, or `event new --players FILE`. "
        "For one that was imported, see `event list` and `event resume`."
    )


class UnknownEvent(NotUnderstood, rule="unknown-event"):
    word: str
    nearest: str
    reason = "No event has the id “{word}”."
    advice = "`event list` lists them."


class AmbiguousEvent(NotUnderstood, rule="ambiguous-event"):
    word: str
    count: int
    reason = "{count} events have “{word}” in their ids."
    advice = "Type more of it."


class Shelf(Value):
    folder: str
    pointer: str  # the file that names the current one


MATCHES = Shelf("matches", "current")
EVENTS = Shelf("events", "current-event")


def typed_path(word: str) -> Path:
    """Return a typed path with `~` expanded.

    A `~` that is nobody's home is part of the name, as in Office's `~$players.csv`.
    """
    return Path(os.path.expanduser(word))


def folder() -> Path:
    return _folders()[0]


def others() -> list[Path]:
    """Return the folders, not now in use, in which an earlier installation kept records."""
    return [one for one in _folders()[1:] if _holdings(one)[0]]


def _folders() -> list[Path]:
    if named := os.environ.get("PINOCHLE_HOME"):
        return [typed_path(named)]
    folders = disk.data_folders("pinochle-score")
    return sorted(folders, key=_holdings, reverse=True) if len(folders) > 1 else folders


def _holdings(folder: Path) -> tuple[bool, bool]:
    """Return whether the folder has records, and whether it has settings."""
    return any(folder.glob("*/*.toml")), any(folder.glob("*.toml"))


def named_match() -> Path | None:
    named = os.environ.get("PINOCHLE_FILE")
    return typed_path(named) if named else None


def path_of(record_id: str, shelf: Shelf = MATCHES) -> Path:
    return folder() / shelf.folder / f"{record_id}.toml"


def current(shelf: Shelf = MATCHES) -> Path | None:
    pointer = folder() / shelf.pointer
    if not disk.surely_exists(pointer):
        return None
    name = disk.read_bytes(pointer).decode(errors="replace").strip()
    return path_of(name, shelf) if name.isprintable() and name else None


def make_current(path: Path, shelf: Shelf = MATCHES) -> None:
    disk.write(folder() / shelf.pointer, os.fsencode(path.stem) + b"\n")


def store_as_current(file: Store[_State], state: _State, shelf: Shelf) -> None:
    """Keep a new record and make it the current one, or do neither."""
    disk.make_folder(file.path.parent)
    file.start(state)
    try:
        make_current(file.path, shelf)
    except Fault:
        with suppress(Fault):  # The first fault is the one to report.
            _remove(file)
        raise


def discard(file: Store[_State]) -> None:
    """Delete a record, its good copy, its lock file and any note that it is the current match."""
    is_current = current() == file.path
    _remove(file)
    if is_current:
        disk.remove(folder() / MATCHES.pointer)


def _remove(file: Store[_State]) -> None:
    disk.remove(file.path, file.good_copy, file.spare, disk.beside(file.path, "lock"))


def stored(shelf: Shelf = MATCHES) -> list[Path]:
    """Return the stored records, sorted by the day in their ids and then by their last save."""
    records = folder() / shelf.folder
    names = disk.names_in(records) if disk.surely_exists(records) else ()
    paths = map(Path, records_in([str(records)])) if names else ()
    return sorted(paths, key=lambda path: (path.stem.rpartition("-")[0], disk.saved_at(path)))


def find(word: str, shelf: Shelf = MATCHES) -> Path:
    """Return the stored record with this id, or with the only id that contains the word."""
    ids = {path.stem: path for path in stored(shelf)}
    found = [word] if word in ids else [name for name in ids if fold(word) in fold(name)]
    if len(found) == 1:
        return ids[found[0]]
    if found:
        raise (AmbiguousEvent if shelf is EVENTS else AmbiguousMatch)(word, len(found))
    if not ids:
        raise NoEvent() if shelf is EVENTS else NoMatch()
    raise (UnknownEvent if shelf is EVENTS else UnknownMatch)(word, nearest(word, ids))


def records_in(paths: Iterable[str]) -> Iterator[str]:
    """Yield the given files, and every TOML file in the given folders but for hidden ones.

    A folder that cannot be read is yielded itself, so that the caller reports it.
    """
    for path in expanded(paths):
        if not os.path.isdir(path):
            yield path
            continue
        unreadable: list[OSError] = []
        for parent, folders, names in os.walk(path, onerror=unreadable.append):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(names):
                if name.lower().endswith(".toml") and not name.startswith("."):
                    yield os.path.join(parent, name)
        yield from (error.filename for error in unreadable)


def expanded(paths: Iterable[str]) -> Iterator[str]:
    """Yield the paths with `*.toml` expanded, which no Windows shell or table prompt does."""
    for path in map(os.path.expanduser, paths):
        if set("*?") & set(path) and not os.path.exists(path):
            import glob

            yield from sorted(glob.glob(path)) or [path]
        else:
            yield path


def remembered_mode() -> PromptMode:
    """Return how this user last chose to be asked for meld."""
    with suppress(Fault):
        if disk.read_bytes(folder() / "meld").strip() == PromptMode.SIDE.encode():
            return PromptMode.SIDE
    return PromptMode.PLAYER


def remember_mode(mode: PromptMode) -> None:
    disk.make_folder(folder())
    disk.write(folder() / "meld", mode.encode() + b"\n")
