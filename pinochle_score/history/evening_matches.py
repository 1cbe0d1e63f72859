"""This module finds the matches of one evening, so that its money can be settled."""

import datetime
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..base.faults import Fault
from ..base.text import fold
from ..match.facts import Match, evening_of
from ..match.replay import State
from ..store import disk, home
from ..store.current import numbered
from .counting import Counted, count_matches
from .model.register import names_in
from .model.settling import Ledger
from .people_file import register
from .skimming import match_in

_ID_AND_DATE = rb'\nid = "(.*)"\r?\ndate = ([-0-9]{10})\r?\n'

_Ledger = TypeVar("_Ledger", bound=Ledger)


def ledger_beside(path: Path, state: State) -> Counted[Ledger]:
    """Return the ledger of this match's evening."""
    return tally_beside(path, state, partial(Ledger, register()))


def tally_beside(path: Path, state: State, new: Callable[[], _Ledger]) -> Counted[_Ledger]:
    """Return a tally of this match's evening.

    It covers the stored matches if this one is stored, and otherwise the file and its rematches.
    """
    evening = evening_of(state.match)
    if evening is None:
        paths = [str(path)]
    else:
        is_stored = path.parent == home.path_of(path.stem).parent
        paths = stored_near([evening]) if is_stored else with_its_rematches(path, state.match)
    return count_matches(paths, lambda one: evening_of(one.match) == evening, new, iter)


def stored_near(evenings: Collection[datetime.date]) -> list[str]:
    """Return the paths of the stored matches that may belong to these evenings.

    Their other copies come too, since a date may have been corrected in one of those.
    """
    days = {None, *(evening.toordinal() + late for evening in evenings for late in (0, 1))}
    heads = {path: _id_and_day(path) for path in home.stored()}
    ids = {its_id for its_id, day in heads.values() if day in days}
    return [str(path) for path, (its_id, _) in heads.items() if its_id in ids]


def with_its_rematches(path: Path, match: Match) -> list[str]:
    """Return the path of this match, and of each other match of its series in the same folder.

    A rematch names the first match of its series. Older and hand-written ones do not, so a file
    also belongs if it is numbered as a rematch would be and has a player in common.
    """
    first_id = match.rematch_of or match.id
    first_path = _first_path(path)
    beside = (path.with_name(name) for name in disk.names_in(path.parent))
    by_name = {one for one in beside if _first_path(one) == first_path}
    endings = (".toml", path.suffix.lower())
    by_id = disk.files_holding(path.parent, f'"{first_id}"'.encode(), endings) if first_id else []

    def belongs(other_path: Path) -> bool:
        try:
            other = match_in(other_path).state.match
        except Fault:
            return True  # It may belong, so its fault must be reported.
        if match.id and other.id == match.id:
            return False  # Of this match's copies, the user has named one.
        if first_id and first_id in (other.id, other.rematch_of):
            return True
        return other_path in by_name and not _people(match).isdisjoint(_people(other))

    return [str(path), *map(str, filter(belongs, sorted({*by_name, *by_id} - {path})))]


def _first_path(path: Path) -> Path:
    first, _ = numbered(path)
    return path if first == path else _first_path(first)


def _people(match: Match) -> set[str]:
    return set(map(fold, names_in(match)))


def _id_and_day(path: Path) -> tuple[bytes | None, int | None]:
    """Return a record's id and its date's ordinal without parsing it, or None for each.

    They are found only in the layout that the program itself writes.
    """
    with suppress(Fault, ValueError):
        if found := re.search(_ID_AND_DATE, disk.read_bytes(path)):
            return found[1], datetime.date.fromisoformat(found[2].decode()).toordinal()
    return None, None
