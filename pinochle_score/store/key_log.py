"""The key log says what became of each line that was sent with a key, even after a restart.

A line is noted just before its save and again just after. A kill can come between the two, and
the first note then says what to look for in the record.
"""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from . import disk
from .address_file import write_privately
from .device_match import MatchSnapshot
from .disk import CannotRead

MOST_KEYS = 1_000


class LineStatus(NamedTuple):
    """A status says how far the saving of one line has come."""

    stage: Literal["saving", "saved", "unsaved", "dropped"]
    found: str = ""  # the version that was there before the save
    mark: str = ""  # the version, or the id of the new match, that the save leaves


class KeyLog:
    def __init__(self, path: Path | None = None) -> None:
        """Read the log and cut it down to its last keys. With no path, it is only in memory."""
        self._path = path
        self._statuses: dict[str, LineStatus] = {}
        if path is None:
            return
        with disk.reported(CannotRead, path):
            lines = path.read_bytes().splitlines() if disk.exists(path) else []
        for line in lines:
            with suppress(ValueError, TypeError):  # A power cut may have torn the last line.
                name, *status = json.loads(line)
                self._remember(name, LineStatus(*status))
        write_privately(
            path, "".join(_line(name, status) for name, status in self._statuses.items())
        )

    def status_of(self, key: str) -> LineStatus:
        return self._statuses.get(_name(key), LineStatus("unsaved"))

    def note(self, key: str, status: LineStatus) -> None:
        self._append(_name(key), status)

    def settle(self, now: MatchSnapshot) -> None:
        """Mark each interrupted save as saved or unsaved, where the record shows which it was."""
        for name, status in list(self._statuses.items()):
            if status.stage == "saving" and now.bears(status.mark):
                self._append(name, LineStatus("saved"))
            elif status.stage == "saving" and now.version == status.found:
                self._append(name, LineStatus("unsaved"))

    def _append(self, name: str, status: LineStatus) -> None:
        """Add a status. A log that cannot be written must not hold up the entry itself."""
        self._remember(name, status)
        if self._path:
            with suppress(OSError), self._path.open("a", encoding="utf-8") as log:
                log.write(_line(name, status))

    def _remember(self, name: str, status: LineStatus) -> None:
        self._statuses[name] = status
        if len(self._statuses) > MOST_KEYS:
            del self._statuses[next(iter(self._statuses))]


def _name(key: str) -> str:
    return sha256(key.encode(errors="surrogatepass")).hexdigest()[:24]


def _line(name: str, status: LineStatus) -> str:
    return json.dumps([name, *status]) + "\n"
