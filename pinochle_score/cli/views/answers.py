"""What the scorekeeping commands answer: what was recorded, and what comes next."""

from collections.abc import Iterator
from itertools import groupby

from ...entries.corrections import Adjust, ChangeDealer, ChangeRules, Redeal, Rename, Substitute
from ...entries.entry import Entered, deal_asked
from ...entries.play import Call
from ...records.record import Undone
from ...scoring.replay import DealRow, State
from ..screen import Block, Screen, wrapped
from ..wording import outcomes, standing
from ..wording.entries import told
from ..wording.needs import needs, silent_partners
from ..wording.phrases import Prose, listed
from ..wording.rules import other_set_cost, set_cost
from .sheet import sheet

_CORRECTIONS = (Adjust, ChangeDealer, ChangeRules, Redeal, Rename, Substitute)
_AROUND_THE_ROWS = 10  # lines: the sheet's own frame, the command, and the next prompt


def opening(state: State, rules: str, at_table: bool) -> Iterator[Block]:
    first, *others = state.seating.side_names
    sides = f"{first} against {others[0]}" if len(others) == 1 else listed([first, *others])
    yield f"New match: {sides}, to {state.rules.target}. {rules}"
    yield f"{set_cost(state.rules)} {other_set_cost(state.rules)}"
    yield from _next(state, at_table)


def score_view(
    state: State, screen: Screen, at_table: bool, chart: bool = False, fit: bool = False
) -> Iterator[Block]:
    """With `fit`, the sheet's first rows give way so that all the rest is on the screen."""
    after = [*outcomes.ending(state), *standing.record_faults(state), *standing.open_deal(state)]
    after += [*needs(state), *_next(state, at_table)]
    if chart:
        from .chart import race

        yield from race(state, screen.width)
    else:
        yield from sheet(state, screen.width, _rows_left(screen, after) if fit else None)
    yield from after


def entry_answer(entered: list[Entered], screen: Screen, at_table: bool) -> Iterator[Block]:
    said = list(_recorded(entered))
    after = [*_consequences(entered), *_next(entered[-1].after, at_table)]
    yield from said
    if _changes_the_sheet(entered):
        yield from sheet(entered[-1].after, screen.width, _rows_left(screen, said + after))
    yield from after


def notes(entered: list[Entered]) -> list[Prose]:
    return [*_recorded(entered), *_consequences(entered)]


def undo_answer(undone: Undone, at_table: bool) -> Iterator[Block]:
    yield f"Taken back: {', '.join(f'`{command}`' for command in undone.commands)}."
    yield from _before_and_after(undone.before, undone.after)
    yield from standing.record_faults(undone.after)
    yield from needs(undone.after)
    yield from _next(undone.after, at_table)


def _next(state: State, at_table: bool) -> list[Prose]:
    """At the table, the prompt asks for it."""
    return [] if at_table else [standing.next_step(state)]


def _rows_left(screen: Screen, prose: list[Prose]) -> int | None:
    if screen.height is None:
        return None
    width = screen.width
    return screen.height - _AROUND_THE_ROWS - sum(len(wrapped(one, width)) for one in prose)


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
    is_correction = isinstance(last.entry, _CORRECTIONS)
    if not is_correction and last.number < after.open_number:
        yield from _result(after.closed[last.number - 1], before)
    if is_correction or deal_asked(last.entry):
        yield from _before_and_after(before, after)
    elif after.winner is not None:
        yield from outcomes.ending(after)
    yield from standing.record_faults(after)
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
        yield f"Totals: {standing.totals_of(after)}, as before."
    else:
        changes = zip(after.seating.side_names, before.totals, after.totals, strict=True)
        sides = (f"{name} {new}" + (f" (was {old})" * (old != new)) for name, old, new in changes)
        yield f"Totals: {', '.join(sides)}."
    if before.winner not in (None, after.winner):
        assert before.winner is not None
        goes_on = " The match goes on." if after.winner is None else ""
        yield f"The win no longer goes to {after.seating.side_name(before.winner)}.{goes_on}"
    yield from outcomes.ending(after)
