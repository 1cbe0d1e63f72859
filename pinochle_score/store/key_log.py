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


class Fate(NamedTuple):
    stage: Literal["saving", "saved", "unsaved", "dropped"]
    found: str = ""  # the version that was there before the save
    mark: str = ""  # the version, or the id of the new match, that the save leaves


class KeyLog:
    def __init__(self, path: Path | None = None) -> None:
        """Read the log and cut it down to its last keys. With no path, it is only in memory."""
        self._path = path
        self._fates: dict[str, Fate] = {}
        if path is None:
            return
        with disk.reported(CannotRead, path):
            lines = path.read_bytes().splitlines() if disk.exists(path) else []
        for line in lines:
            with suppress(ValueError, TypeError):  # A power cut may have torn the last line.
                name, *fate = json.loads(line)
                self._remember(name, Fate(*fate))
        write_privately(path, "".join(_line(name, fate) for name, fate in self._fates.items()))

    def fate_of(self, key: str) -> Fate:
        return self._fates.get(_name(key), Fate("unsaved"))

    def note(self, key: str, fate: Fate) -> None:
        self._append(_name(key), fate)

    def settle(self, now: MatchSnapshot) -> None:
        """Find from the record whether a save that a kill cut short was made, if it still shows."""
        for name, fate in list(self._fates.items()):
            if fate.stage == "saving" and now.bears(fate.mark):
                self._append(name, Fate("saved"))
            elif fate.stage == "saving" and now.version == fate.found:
                self._append(name, Fate("unsaved"))

    def _append(self, name: str, fate: Fate) -> None:
        """Add a fate. A log that cannot be written must not hold up the entry itself."""
        self._remember(name, fate)
        if self._path:
            with suppress(OSError), self._path.open("a", encoding="utf-8") as log:
                log.write(_line(name, fate))

    def _remember(self, name: str, fate: Fate) -> None:
        self._fates[name] = fate
        if len(self._fates) > MOST_KEYS:
            del self._fates[next(iter(self._fates))]


def _name(key: str) -> str:
    return sha256(key.encode(errors="surrogatepass")).hexdigest()[:24]


def _line(name: str, fate: Fate) -> str:
    return json.dumps([name, *fate]) + "\n"
