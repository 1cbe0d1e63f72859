"""This module finds the matches of one evening, so that its money can be settled."""

import datetime
import re
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..base.faults import Fault
from ..match.facts import evening_of
from ..match.replay import State
from ..store import disk, home
from .counting import Counted, count_matches
from .model.settling import Ledger
from .people_file import register


def ledger_beside(path: Path, state: State) -> Counted[Ledger]:
    """Return the ledger of this match's evening.

    It covers the stored matches if this one is stored, and otherwise the file and its rematches.
    """
    evening = evening_of(state.match)
    if evening is None:
        paths = [str(path)]
    else:
        is_stored = path.parent == home.path_of(path.stem).parent
        paths = stored_near([evening]) if is_stored else _with_its_rematches(path)
    return count_matches(
        paths, lambda one: evening_of(one.match) == evening, partial(Ledger, register()), iter
    )


def stored_near(evenings: Collection[datetime.date]) -> list[str]:
    """Return the paths of all the stored matches that may belong to these evenings."""
    days = {None, *(evening.toordinal() + late for evening in evenings for late in (0, 1))}
    return [str(path) for path in home.stored() if _day_of(path) in days]


def _with_its_rematches(path: Path) -> list[str]:
    first = re.sub(r"(-[0-9]+)+$", "", path.stem)
    if not disk.exists(path.with_name(first + path.suffix)):
        first = path.stem
    pattern = rf"{re.escape(first)}(-[0-9]+)*{re.escape(path.suffix)}"
    return [str(path.with_name(n)) for n in disk.names_in(path.parent) if re.fullmatch(pattern, n)]


def _day_of(path: Path) -> int | None:
    """Return a record's date as an ordinal, without parsing, if it is in the program's layout."""
    with suppress(Fault, ValueError):
        if found := re.search(rb"\ndate = ([-0-9]{10})\r?\n", disk.read_bytes(path)):
            return datetime.date.fromisoformat(found[1].decode()).toordinal()
    return None
