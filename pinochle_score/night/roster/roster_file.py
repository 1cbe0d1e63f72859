"""This module opens the list of players that starts a night."""

from collections.abc import Mapping
from pathlib import Path

from ...base.faults import located
from ...store.text_files import list_text
from .roster_reader import Roster, read_roster


def roster_in(path: Path, encoding: str, replies: Mapping[str, str]) -> Roster:
    with located(file=path):
        return read_roster(list_text(path, encoding, _names_in, replies))


def _names_in(text: str) -> list[str]:
    return [name for entrant in read_roster(text).entrants for name in entrant]
