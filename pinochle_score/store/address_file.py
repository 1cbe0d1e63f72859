"""The address at which something was last shared is kept, so that a bookmark goes on working.

Its tokens are secrets. They are in a folder of their own, which only its owner can read.
"""

import json
import re
import secrets
from contextlib import suppress
from enum import StrEnum
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..base.faults import Fault
from . import disk, home
from .disk import CannotWrite

_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # A token may be typed on a television.
_TOKEN_LENGTH = 16  # 80 bits
_PORTS = range(1, 65_536)


class AddressChange(StrEnum):
    """This says how an address compares with the one that phones were last given."""

    NEW = "new"
    SAME = "same"
    RENEWED = "renewed"
    PORT_TAKEN = "port-taken"
    OTHER_PORT = "other-port"
    OTHER_HOST = "other-host"
    NOT_KEPT = "not-kept"


class KeptAddress(NamedTuple):
    host: str
    port: int
    watcher_token: str
    scorer_token: str


class AddressFile:
    def __init__(self, subject: str) -> None:
        """Find the file for `subject`, which is the name of what is shared."""
        name = sha256(subject.encode(errors="replace")).hexdigest()[:16]
        self.path = home.folder() / "sharing" / f"{name}.json"

    def load(self) -> KeptAddress | None:
        """Return the address, or None if there is none or it is damaged."""
        with suppress(Fault, ValueError, TypeError):
            kept = KeptAddress(**json.loads(disk.read_bytes(self.path)))
            if (
                kept.port in _PORTS
                and _is_token(kept.watcher_token)
                and _is_token(kept.scorer_token)
            ):
                return kept
        return None

    def save(self, address: KeptAddress) -> None:
        write_privately(self.path, json.dumps(address._asdict()) + "\n")


def new_token() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_TOKEN_LENGTH))


def write_privately(path: Path, text: str) -> None:
    """Write a file that only its owner can read. `disk.write` keeps the mode that it finds."""
    disk.make_folder(path.parent.parent)
    with disk.reported(CannotWrite, path):
        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.touch()
        path.chmod(0o600)
    disk.write(path, text.encode())


def _is_token(word: str) -> bool:
    return bool(re.fullmatch(f"[{_LETTERS}]{{{_TOKEN_LENGTH}}}", word))
