"""The scorekeeping commands answer with what was recorded, and what comes next."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from ...base.english import listed, typed
from ...match.entries.corrections import Adjust, ChangeRules, End
from ...match.entries.dealing import Call
from ...match.entries.entry import Correction, Entered
from ...match.entries.waiting import PromptMode
from ...match.replay import State
from ...rules.presets import ChosenRules
from . import ending_lines, situation
from .blocks import Block, Prose, plain
from .chart_points import chart_of
from .deal_phrases import at_stake
from .explanations import explain_deal
from .receipts import changes_a_call, receipt_for
from .score_sheet import sheet_of
from .situation import needs, silent_partners


def opening(
    state: State,
    chosen: ChosenRules,
    mode: PromptMode,
    kept: Path | None,
    rules_shown: bool,
    last_stakes: str,
) -> Iterator[Block]:
    """Yield a new match's first lines. `rules_shown` is true if the prompt has shown the rules."""
    from .rule_lines import other_set_cost, set_cost
    from .rulebook import notes_on_lots, which_rules

    if kept:
        yield f"A match of that name was deleted. Its last good copy is kept as {kept}."
    first, *others = state.lineup.column_names
    sides = f"{first} against {others[0]}" if len(others) == 1 else listed([first, *others])
    yield f"New match: {sides}, {situation.goal(state.rules)}. {which_rules(chosen)}"
    if not state.rules.has_auction:
        yield "Enter each meld as it is laid, and the trick points as they are counted."
    elif chosen.source == "default":  # Nobody has chosen yet, and most tables differ from it.
        yield f"{set_cost(state.rules)} {other_set_cost(state.rules)}"
    elif not rules_shown:
        yield set_cost(state.rules)
    yield from notes_on_lots(state.rules)
    if stakes := at_stake(state.match):
        is_kept = state.match.stakes == last_stakes
        yield f"{stakes} They are kept from the last match." if is_kept else stakes
    elif last_stakes:
        yield f"This match has no stakes. For those of the last: `amend --stakes {last_stakes}`."
    yield from _next_step(state, mode)


def score_view(
    state: State, mode: PromptMode, chart: bool = False, fit: bool = False
) -> Iterator[Block]:
    yield chart_of(state) if chart else sheet_of(state, fit)
    yield from _ending(state)
    yield from situation.record_faults(state)
    yield from situation.open_deal(state)
    yield from needs(state, mode)
    yield from _next_step(state, mode)


def entry_answer(entered: list[Entered], mode: PromptMode) -> Iterator[Block]:
    yield from _receipts(entered)
    if _changes_the_sheet(entered):
        yield sheet_of(entered[-1].after, fit=True)
    yield from _consequences(entered, mode)
    yield from _next_step(entered[-1].after, mode)


def entry_data(entered: list[Entered], mode: PromptMode) -> dict[str, Any]:
    from . import match_json

    return match_json.match(entered[-1].after) | {
        "entered": [one.command for one in entered],
        "notes": [plain(note) for note in (*_receipts(entered), *_consequences(entered, mode))],
    }


def undo_answer(
    before: State, after: State, undone: list[str], mode: PromptMode
) -> Iterator[Block]:
    yield f"Taken back: {typed(undone)}."
    yield from _before_and_after(before, after)
    yield from situation.record_faults(after)
    yield from needs(after, mode)
    yield from _next_step(after, mode)


def _next_step(state: State, mode: PromptMode) -> list[Prose]:
    """Return the next step in the shell, and nothing at the table, where the prompt asks for it."""
    return [situation.next_step(state)] if mode == PromptMode.SHELL else []


def _changes_the_sheet(entered: list[Entered]) -> bool:
    before, after = entered[0].before, entered[-1].after
    return before.sheet != after.sheet or before.outcome != after.outcome


def _receipts(entered: list[Entered]) -> Iterator[Prose]:
    """Yield a receipt for each entry, with a run of calls in one paragraph."""
    if changes_a_call(entered):
        entered = entered[1:]
        yield "With that call changed:"
    for are_calls, group in groupby(entered, lambda one: isinstance(one.entry, Call)):
        said = [paragraph for one in group for paragraph in receipt_for(one)]
        if are_calls:
            yield " ".join(one for one in said if isinstance(one, str))
            yield from (one for one in said if not isinstance(one, str))
        else:
            yield from said


def _consequences(entered: list[Entered], mode: PromptMode) -> Iterator[Prose]:
    last = entered[-1]
    before, after = entered[0].before, last.after
    is_correction = isinstance(last.entry, Correction)
    if not is_correction and last.number < after.open_number:
        yield from explain_deal(after.deal(last.number))
        yield from silent_partners(after.deal(last.number), last.number)
    if isinstance(last.entry, ChangeRules):
        yield from _rescored(before, after)
    if (is_correction and not isinstance(last.entry, End)) or entered[0].asked:
        yield from _before_and_after(before, after)
    elif after.outcome:
        yield from _ending(after)
    elif len(after.scored) > len(before.scored):
        yield from ending_lines.why_play_goes_on(before, after)
    if isinstance(last.entry, Adjust):
        yield from ending_lines.past_the_target(last.entry, before, after)
    yield from situation.record_faults(after)
    yield from needs(after, mode)


def _before_and_after(before: State, after: State) -> Iterator[Prose]:
    # The number of sides can change only while a match is still blank.
    has_other_sides = len(before.totals) != len(after.totals)
    if has_other_sides or before.totals == after.totals:
        yield f"Totals: {situation.totals_of(after)}, as before."
    else:
        changes = zip(after.lineup.column_names, before.totals, after.totals, strict=True)
        sides = (
            f"{name} {new}" if old == new else f"{name} {new} (was {old})"
            for name, old, new in changes
        )
        yield f"Totals: {', '.join(sides)}."
    winners_now = after.outcome.winners if after.outcome else None
    if before.outcome and before.outcome.winners != winners_now:
        goes_on = "" if after.outcome else " The match goes on."
        lost = f"The win no longer goes to {before.winner}." if before.winner else ""
        if lost or goes_on:
            yield (lost + goes_on).strip()
    yield from _ending(after)


def _ending(state: State) -> Iterator[Prose]:
    yield from ending_lines.ending(state)
    if state.outcome and state.match.stakes:
        yield "`settle` says who pays whom."


def _rescored(before: State, after: State, most: int = 3) -> Iterator[Prose]:
    """Yield an explanation of the latest deals whose scores a change of rules has altered."""
    pairs = zip(before.closed, after.closed, strict=False)
    changed = [new for old, new in pairs if old.deal.points != new.deal.points]
    for row in changed[-most:]:
        yield from (f"Deal {row.number}: {why}" for why in explain_deal(row.deal))
