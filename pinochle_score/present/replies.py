"""What the scorekeeping commands answer: what was recorded, and what comes next."""

from collections.abc import Iterator
from itertools import groupby

from ..entries.dealing import Call
from ..entries.entry import Correction, Entered, Undone
from ..rules.chosen import Chosen
from ..scoring.replay import DealRow, State
from . import data, outcomes, situation
from .blocks import Block, Prose, plain
from .chart import chart_of
from .data import Json
from .needs import needs, silent_partners
from .phrases import listed
from .recorded import told
from .rulebook import other_set_cost, set_cost, which_rules
from .sheet import sheet_of


def opening(state: State, chosen: Chosen, at_table: bool) -> Iterator[Block]:
    first, *others = state.lineup.column_names
    sides = f"{first} against {others[0]}" if len(others) == 1 else listed([first, *others])
    yield f"New match: {sides}, {situation.goal(state.rules)}. {which_rules(chosen)}"
    yield f"{set_cost(state.rules)} {other_set_cost(state.rules)}"
    yield from _next(state, at_table)


def score_view(
    state: State, at_table: bool, chart: bool = False, fit: bool = False
) -> Iterator[Block]:
    yield chart_of(state) if chart else sheet_of(state, fit)
    yield from outcomes.ending(state)
    yield from situation.record_faults(state)
    yield from situation.open_deal(state)
    yield from needs(state)
    yield from _next(state, at_table)


def entry_answer(entered: list[Entered], at_table: bool) -> Iterator[Block]:
    yield from _recorded(entered)
    if _changes_the_sheet(entered):
        yield sheet_of(entered[-1].after, fit=True)
    yield from _consequences(entered)
    yield from _next(entered[-1].after, at_table)


def entry_data(entered: list[Entered]) -> Json:
    return data.match(entered[-1].after) | {
        "entered": [one.command for one in entered],
        "notes": [plain(note) for note in (*_recorded(entered), *_consequences(entered))],
    }


def undo_answer(undone: Undone, at_table: bool) -> Iterator[Block]:
    yield f"Taken back: {', '.join(f'`{command}`' for command in undone.commands)}."
    yield from _before_and_after(undone.before, undone.after)
    yield from situation.record_faults(undone.after)
    yield from needs(undone.after)
    yield from _next(undone.after, at_table)


def _next(state: State, at_table: bool) -> list[Prose]:
    """At the table, the prompt asks for it."""
    return [] if at_table else [situation.next_step(state)]


def _changes_the_sheet(entered: list[Entered]) -> bool:
    return entered[0].before.sheet != entered[-1].after.sheet


def _recorded(entered: list[Entered]) -> Iterator[Prose]:
    """A run of calls is told in one paragraph."""
    for are_calls, group in groupby(entered, lambda one: isinstance(one.entry, Call)):
        said = [paragraph for one in group for paragraph in told(one)]
        if are_calls:
            yield " ".join(one for one in said if isinstance(one, str))
        yield from (one for one in said if not (are_calls and isinstance(one, str)))


def _consequences(entered: list[Entered]) -> Iterator[Prose]:
    before, last, after = entered[0].before, entered[-1], entered[-1].after
    is_correction = isinstance(last.entry, Correction)
    if not is_correction and last.number < after.open_number:
        yield from _result(after.closed[last.number - 1], before)
    if is_correction or last.asked:
        yield from _before_and_after(before, after)
    elif after.outcome:
        yield from outcomes.ending(after)
    yield from situation.record_faults(after)
    yield from needs(after)


def _result(row: DealRow, before: State) -> Iterator[Prose]:
    deal = row.deal
    yield from outcomes.why_so(deal)
    yield from silent_partners(deal, row.number)
    sets = (one for one in (*before.scored, row) if one.deal.made is False and one.deal.tricks)
    if next(sets, None) is row:  # The first set is when a table finds that it disagrees.
        yield other_set_cost(deal.rules)


def _before_and_after(before: State, after: State) -> Iterator[Prose]:
    if before.totals == after.totals:
        yield f"Totals: {situation.totals_of(after)}, as before."
    else:
        changes = zip(after.lineup.column_names, before.totals, after.totals, strict=True)
        sides = (f"{name} {new}" + (f" (was {old})" * (old != new)) for name, old, new in changes)
        yield f"Totals: {', '.join(sides)}."
    if before.outcome and before.outcome.winners != (after.outcome and after.outcome.winners):
        goes_on = "" if after.outcome else " The match goes on."
        yield f"The win no longer goes to {before.winner}.{goes_on}"
    yield from outcomes.ending(after)
