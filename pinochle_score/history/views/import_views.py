"""These views show what an import has brought in, passed over and refused."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ...base.english import counted, listed
from ...base.faults import Fault
from ...base.quoting import quote
from ...keeper.views.blocks import Block, Styled, warning
from ...keeper.views.match_json import Json, skipped_file
from ...keeper.views.refusals import worded
from ..importing import Brought, ImportOutcome

_MOST_SHOWN = 10


class Imported(NamedTuple):
    brought: list[Brought]
    refused: list[Fault]
    merged: dict[str, str]  # the merges that are new here
    rules: bool | None  # whether the default rules were taken, if any were offered

    def with_outcome(self, outcome: ImportOutcome) -> list[Brought]:
        return [one for one in self.brought if one.outcome is outcome]


def import_data(done: Imported) -> Json:
    lists = {
        outcome.value: list(map(_item, done.with_outcome(outcome))) for outcome in ImportOutcome
    }
    return {
        **lists,
        "refused": [skipped_file(fault) | {"next": worded(fault).next} for fault in done.refused],
        "merged": done.merged,
        "default_rules": bool(done.rules),
    }


def _item(one: Brought) -> Json:
    return {
        "file": one.file,
        "kind": "event" if one.is_a_night else "match",
        "id": one.stored.stem,
        "stored": str(one.stored),
        "kept": one.kept and str(one.kept),
    }


def import_view(done: Imported, folder: Path) -> Iterator[Block]:
    added, replaced, known = map(done.with_outcome, ImportOutcome)
    if added:
        yield from _what_was_done("Added", added)
    if replaced:
        yield from _what_was_done("Replaced", replaced)
    if kept := [one.kept for one in done.brought if one.kept]:
        where = kept[0] if len(kept) == 1 else f"{kept[0].name} and so on, in {folder}"
        yield f"What was here before is kept as {where}."
    if same := [one for one in known if not one.is_older]:
        yield f"Stored already: {_how_many(same)}."
    if older := [one for one in known if one.is_older]:
        yield f"Skipped, since the stored copy is later: {_how_many(older)}."
    if done.merged:
        yield f"Merged {counted(len(done.merged), 'name')}, which `people` shows."
    if done.rules is not None:
        yield "Saved the default rules." if done.rules else "The default rules saved here stay."
    yield from _how_to_open(added)
    if done.refused:
        yield from _refusals(done.refused)
    elif not (done.brought or done.merged) and done.rules is None:
        yield "There was nothing new to bring in."


def import_warnings(done: Imported) -> Iterator[Block]:
    for one in done.brought:
        if one.reports:
            yield warning(
                f"{one.file} has reports waiting from {counted(one.reports, 'table')}, which stay "
                "behind. Accept them there and import it again, or enter the results here."
            )


def _refusals(faults: Sequence[Fault]) -> Iterator[Block]:
    """Yield each reason, with each next step once, after the reasons that it answers."""
    by_step: dict[str, list[str]] = {}
    for reason, step in map(worded, faults):
        by_step.setdefault(step, []).append(reason)
    for step, reasons in by_step.items():
        yield from (Styled(f"Refused {reason}", "red") for reason in reasons)
        yield step


def _how_to_open(added: Sequence[Brought]) -> Iterator[Block]:
    ways = []
    for is_a_night, listing, resume in (
        (False, "matches", "resume"),
        (True, "event list", "event resume"),
    ):
        ids = [one.stored.stem for one in added if one.is_a_night == is_a_night]
        if len(ids) == 1:
            ways.append(f"`{resume} {quote(ids[0])}`")
        elif ids:
            ways.append(f"`{resume} ID` (see `{listing}`)")
    if ways:
        yield Styled(f"To go on with one, type {listed(ways, joint='or')}.", "dim")


def _what_was_done(verb: str, records: Sequence[Brought]) -> list[Block]:
    if len(records) > _MOST_SHOWN:
        return [f"{verb} {_how_many(records)}."]
    return [f"{verb} {_how_many(records)}:", *map(_in_brief, records)]


def _how_many(records: Sequence[Brought]) -> str:
    nights = sum(one.is_a_night for one in records)
    counts = [(len(records) - nights, "match", "matches"), (nights, "night", "nights")]
    return listed(counted(*count) for count in counts if count[0])


def _in_brief(one: Brought) -> str:
    return f"{one.stored.stem} ({one.about})" if one.about else one.stored.stem
