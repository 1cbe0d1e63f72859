"""What the commands for stored matches show."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...rules.faults import Fault
from ...scoring.replay import State
from .. import data
from ..screen import Block
from ..wording.phrases import Styled, counted, warning
from ..wording.refusals import mending, worded
from ..wording.standing import totals_of


class Verified(NamedTuple):
    path: str
    state: State | None  # None if it could not be read
    faults: list[Fault]


def listing(path: Path, found: State | Fault, is_current: bool) -> data.Json:
    """One line of `matches`, as data."""
    row: data.Json = {"id": path.stem, "file": str(path), "current": is_current}
    if isinstance(found, Fault):
        blank: data.Json = {"date": None, "sides": [], "deals": 0, "winner": None}
        return row | blank | {"error": worded(found).reason}
    match = data.match(found)
    return row | {
        "date": found.match.date and found.match.date.isoformat(),
        "sides": match["sides"],
        "deals": len(match["deals"]),
        "winner": match["winner"],
        "error": None,
    }


def matches_view(listed: list[data.Json], folder: Path) -> Iterator[Block]:
    from .tables import table

    if not listed:
        yield "No matches are stored yet. `table` or `new` starts one."
        return
    rows = [
        (
            f"{'*' if row['current'] else ' '} {row['id']}",
            ", ".join(f"{side['name']} {side['total']}" for side in row["sides"]) or "damaged",
            row["winner"],
            row["deals"],
        )
        for row in listed
    ]
    yield table(("  Id", "Totals", "Winner", "Deals"), rows, left=3)
    yield from (warning(row["error"]) for row in listed if row["error"])
    yield Styled(f"* is the current match; `resume ID` changes that. Folder: {folder}", "dim")


def verdict(found: Verified) -> Iterator[Block]:
    state = found.state
    if state and not found.faults:
        won = "" if state.winner is None else f", won by {state.seating.side_name(state.winner)}"
        yield f"{found.path}: OK. {counted(len(state.scored), 'deal')}, {totals_of(state)}{won}."
    for fault in found.faults:
        reason, step = worded(fault)
        yield Styled(f"{reason} {mending(fault) if state else step}".strip(), "red")


def report(found: Verified) -> data.Json:
    faults = [data.listed_fault(fault) for fault in found.faults]
    return {"file": found.path, "valid": not faults, "faults": faults}


def export_warnings(state: State) -> Iterator[Block]:
    if state.faults:
        yield warning(f"the record has {counted(len(state.faults), 'fault')}: see `verify`.")
