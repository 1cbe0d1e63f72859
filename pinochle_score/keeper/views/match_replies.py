"""What the scorekeeping commands answer: what was recorded, and what comes next."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from ...base.english import listed, typed
from ...match.entries.corrections import Adjust, ChangeRules, End
from ...match.entries.dealing import Call
from ...match.entries.entry import Correction, Entered
from ...match.entries.waiting import PromptMode
from ...match.replay import State
from ...rules.presets import Chosen
from . import ending_lines, match_json, situation
from .blocks import Block, Prose, plain
from .chart_points import chart_of
from .deal_phrases import at_stake
from .explanations import explain_deal
from .match_json import Json
from .receipts import changes_a_call, told
from .rule_lines import other_set_cost, set_cost
from .rulebook import in_lots, which_rules
from .score_sheet import sheet_of
from .situation import needs, silent_partners


def opening(
    state: State, chosen: Chosen, mode: PromptMode, kept: Path | None, is_told: bool
) -> Iterator[Block]:
    """Yield a new match's first lines. `is_told` means that the prompt has given the rules."""
    if kept:
        yield f"A match of that name was deleted. Its last good copy is kept as {kept}."
    first, *others = state.lineup.column_names
    sides = f"{first} against {others[0]}" if len(others) == 1 else listed([first, *others])
    yield f"New match: {sides}, {situation.goal(state.rules)}. {which_rules(chosen)}"
    if not state.rules.has_auction:
        yield "Enter each meld as it is laid, and the trick points as they are counted."
    elif chosen.source == "default":  # Nobody has chosen yet, and most tables differ from it.
        yield f"{set_cost(state.rules)} {other_set_cost(state.rules)}"
    elif not is_told:
        yield set_cost(state.rules)
    yield from in_lots(state.rules)
    yield from filter(None, [at_stake(state.match)])
    yield from _next(state, mode)


def score_view(
    state: State, mode: PromptMode, chart: bool = False, fit: bool = False
) -> Iterator[Block]:
    yield chart_of(state) if chart else sheet_of(state, fit)
    yield from _ending(state)
    yield from situation.record_faults(state)
    yield from situation.open_deal(state)
    yield from needs(state, mode)
    yield from _next(state, mode)


def entry_answer(entered: list[Entered], mode: PromptMode) -> Iterator[Block]:
    yield from _recorded(entered)
    if _changes_the_sheet(entered):
        yield sheet_of(entered[-1].after, fit=True)
    yield from _consequences(entered, mode)
    yield from _next(entered[-1].after, mode)


def entry_data(entered: list[Entered], mode: PromptMode) -> Json:
    return match_json.match(entered[-1].after) | {
        "entered": [one.command for one in entered],
        "notes": [plain(note) for note in (*_recorded(entered), *_consequences(entered, mode))],
    }


def undo_answer(
    before: State, after: State, undone: list[str], mode: PromptMode
) -> Iterator[Block]:
    yield f"Taken back: {typed(undone)}."
    yield from _before_and_after(before, after)
    yield from situation.record_faults(after)
    yield from needs(after, mode)
    yield from _next(after, mode)


def _next(state: State, mode: PromptMode) -> list[Prose]:
    """At the table, the prompt asks for it."""
    return [situation.next_step(state)] if mode == PromptMode.SHELL else []


def _changes_the_sheet(entered: list[Entered]) -> bool:
    before, after = entered[0].before, entered[-1].after
    return before.sheet != after.sheet or before.outcome != after.outcome


def _recorded(entered: list[Entered]) -> Iterator[Prose]:
    """A run of calls is told in one paragraph."""
    if changes_a_call(entered):
        entered = entered[1:]
        yield "With that call changed:"
    for are_calls, group in groupby(entered, lambda one: isinstance(one.entry, Call)):
        said = [paragraph for one in group for paragraph in told(one)]
        if are_calls:
            yield " ".join(one for one in said if isinstance(one, str))
        yield from (one for one in said if not (are_calls and isinstance(one, str)))


def _consequences(entered: list[Entered], mode: PromptMode) -> Iterator[Prose]:
    before, last, after = entered[0].before, entered[-1], entered[-1].after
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
        yield from ending_lines.not_yet(before, after)
    if isinstance(last.entry, Adjust):
        yield from ending_lines.past_the_target(last.entry, before, after)
    yield from situation.record_faults(after)
    yield from needs(after, mode)


def _before_and_after(before: State, after: State) -> Iterator[Prose]:
    if before.totals == after.totals:
        yield f"Totals: {situation.totals_of(after)}, as before."
    else:
        changes = zip(after.lineup.column_names, before.totals, after.totals, strict=True)
        sides = (f"{name} {new}" + (f" (was {old})" * (old != new)) for name, old, new in changes)
        yield f"Totals: {', '.join(sides)}."
    if before.outcome and before.outcome.winners != (after.outcome and after.outcome.winners):
        goes_on = "" if after.outcome else " The match goes on."
        lost = f"The win no longer goes to {before.winner}." if before.winner else ""
        yield from filter(None, [(lost + goes_on).strip()])
    yield from _ending(after)


def _ending(state: State) -> Iterator[Prose]:
    yield from ending_lines.ending(state)
    if state.outcome and state.match.stakes:
        yield "`settle` says who pays whom."


def _rescored(before: State, after: State, most: int = 3) -> Iterator[Prose]:
    """Why the latest deals that other rules have changed now score as they do."""
    pairs = zip(before.closed, after.closed, strict=False)
    changed = [new for old, new in pairs if old.deal.points != new.deal.points]
    for row in changed[-most:]:
        yield from (f"Deal {row.number}: {why}" for why in explain_deal(row.deal))
