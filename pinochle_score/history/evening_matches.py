"""The matches of one evening, for its money."""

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
    """Of that match's evening: among the stored matches, or else the file and its rematches."""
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
    """All that may be of those evenings."""
    days = {None, *(evening.toordinal() + late for evening in evenings for late in (0, 1))}
    return [str(path) for path in home.stored() if _day_of(path) in days]


def _with_its_rematches(path: Path) -> list[str]:
    first = re.sub(r"(-[0-9]+)+$", "", path.stem)
    first = first if disk.exists(path.with_name(first + path.suffix)) else path.stem
    kin = rf"{re.escape(first)}(-[0-9]+)*{re.escape(path.suffix)}"
    return [str(path.with_name(n)) for n in disk.names_in(path.parent) if re.fullmatch(kin, n)]


def _day_of(path: Path) -> int | None:
    """At a glance, if it is as the program writes it."""
    with suppress(Fault, ValueError):
        if found := re.search(rb"\ndate = ([-0-9]{10})\r?\n", disk.read_bytes(path)):
            return datetime.date.fromisoformat(found[1].decode()).toordinal()
    return None
