"""These views show what the commands for stored matches have found or done."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...base.english import counted, listed
from ...base.faults import Fault
from ...keeper.views import match_json
from ...keeper.views.blocks import Block, Grid, Styled, warning
from ...keeper.views.match_json import Json
from ...keeper.views.refusals import mending, worded
from ...keeper.views.situation import totals_of
from ...match.replay import State
from ...match.written_results import Verified
from ...store.formats.versions import NotAMatch
from ..copies import in_doubt

_MOST_SHOWN = 10
REDIRECTED = warning("PowerShell's `>` can garble names. `export --output FILE` is safe.")


def listing(found: Verified, is_current: bool) -> Json:
    """Return one row of `matches` as data."""
    row: Json = {"id": Path(found.path).stem, "file": found.path, "current": is_current}
    if not (state := found.state):
        blank: Json = {"date": None, "sides": [], "deals": 0, "winner": None, "ending": None}
        return row | blank | {"error": worded(next(iter(found.faults), NotAMatch())).reason}
    return row | {
        "date": state.match.date and state.match.date.isoformat(),
        "sides": match_json.sides(state),
        "deals": len(state.scored),
        "winner": state.winner,
        "ending": state.outcome and state.outcome.reason.value,
        "error": None,
    }


def restored(kept: Path | None) -> str:
    where_kept = f" What it replaced is kept as {kept}." if kept else ""
    return f"The last good state is back.{where_kept}"


def matches_view(matches: list[Json], folder: Path) -> Iterator[Block]:
    if not matches:
        yield "No matches are stored yet. `table` or `new` starts one."
        return
    rows = [
        (
            f"{'*' if row['current'] else ' '} {row['id']}",
            ", ".join(f"{side['name']} {side['total']}" for side in row["sides"]) or "damaged",
            _winner_cell(row),
            row["deals"],
        )
        for row in matches
    ]
    yield Grid(("  Id", "Totals", "Winner", "Deals"), rows, left=3)
    yield from (warning(row["error"]) for row in matches if row["error"])
    yield Styled(f"* is the current match; `resume ID` changes that. Folder: {folder}", "dim")


def _winner_cell(row: Json) -> str | None:
    if row["winner"]:
        return str(row["winner"])
    if not row["ending"]:
        return None
    return "abandoned" if row["ending"] == "abandoned" else "draw"


def elsewhere(folders: list[Path]) -> list[Block]:
    how = "`PINOCHLE_HOME` chooses that folder, or move them into this one."
    return [warning(f"there are more records in {folder}. {how}") for folder in folders]


def verdict(found: Verified) -> Iterator[Block]:
    state = found.state
    if state and not found.faults:
        won = f", won by {state.winner}" if state.winner else ""
        yield f"{found.path}: OK. {counted(len(state.scored), 'deal')}, {totals_of(state)}{won}."
    elif not found.faults:
        yield f"{found.path}: OK. {found.event}"
    for fault in found.faults:
        reason, step = worded(fault)
        yield Styled(f"{reason} {mending(fault) if state else step}".strip(), "red")


def report(found: Verified) -> Json:
    faults = [match_json.listed_fault(fault) for fault in found.faults]
    return {"file": found.path, "valid": not faults, "faults": faults}


def skipped_files(faults: Sequence[Fault]) -> Iterator[Block]:
    yield from (warning(f"skipped {worded(fault).reason}") for fault in faults)
    yield from dict.fromkeys(worded(fault).next for fault in in_doubt(faults))


def paper_added(added: list[State], known: int, skipped: list[str]) -> Iterator[Block]:
    if skipped:
        yield f"Passed over: {listed(f'“{one}”' for one in skipped)}."
    yield from map(_in_brief, added[:_MOST_SHOWN])
    if len(added) == 1:
        yield f"It is stored. `paper --remove {added[0].match.id}` takes it out again."
    elif added or not known:
        yield f"Stored {counted(len(added), 'match', 'matches')}. `matches` lists them."
    if undated := sum(not one.match.date for one in added[_MOST_SHOWN:]):
        yield f"With no date, and not shown above: {counted(undated, 'match', 'matches')}."
    if known:
        yield f"Stored already, and not counted twice: {counted(known, 'match', 'matches')}."
        yield "To correct the winner, the rules or the stakes, add `--force`."


def off_the_scale(added: list[State]) -> Iterator[Block]:
    """Yield a warning if a total is over three times its target, which suggests other rules."""
    if far := next((one for one in added if 0 < 3 * one.target < max(one.totals)), None):
        over = f"{max(far.totals)} is far past the target of {far.rules.name}, {far.target}"
        yield warning(
            f"{over}. If the rules were others, enter it again with `--rules` and `--force`."
        )


def removed(state: State) -> str:
    return f"Removed. {_in_brief(state)}"


def _in_brief(state: State) -> str:
    result = f"Won by {state.winner}" if state.winner else "A draw"
    return f"{state.match.date or 'No date'}: {totals_of(state)}. {result.removesuffix('.')}."
