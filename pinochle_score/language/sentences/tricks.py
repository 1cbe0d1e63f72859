"""The ways to take a clause that gives trick points."""

from functools import partial

from ...base.faults.tricks import SideTwice
from ...base.faults.words import WordsLeftOver
from ...base.fields import replace
from ...base.text import fold
from ...entries.dealing import Tricks
from ...scoring.deal import Judged
from ...scoring.match import Seats, Side
from ..arguments import split_trick_flags, tricks_for
from .clauses import MENDING, Clause
from .counts import counts_tricks
from .draft import Draft, Ways


def trick_ways(clause: Clause, draft: Draft, number: int) -> Ways:
    deal = draft.state.deal(number)
    seats = draft.people(clause, deal)
    is_one_side = not seats or {*seats} <= {*deal.lineup.side_of(seats[0])}
    is_vague = clause.who and not seats and clause.who.sense not in ("he", "they")
    stray = clause.suit or clause.shown or "meld" in clause.cues or "each" in clause.cues
    draft = draft.doubting(clause.text, unless=is_one_side and not is_vague and not stray)
    draft = draft.doubting(unless=not (draft.hearing.awaited and deal == draft.state.open))
    is_a_second_verb = draft.entries and not clause.who and clause.cues & {"took", "got"}
    draft = draft.doubting(
        unless=not (is_a_second_verb and isinstance(draft.entries[-1], Tricks) and clause.numbers)
    )
    figures = [str(points) for points in _without_repeats(clause.numbers, deal, seats)]
    if draft.is_spoken and (count := _count_of_tricks(clause, deal)):
        draft = draft.doubting()
        if count == deal.rules.trick_count:
            yield partial(_tricks, clause, draft, number, seats, ["all"])
    if "all" in clause.cues and clause.numbers[:1] in ([], [deal.rules.trick_points]):
        figures = ["all"]
    is_bare_last = "last_trick" in clause.cues and not clause.cues & {"including", "fix"}
    if is_bare_last and clause.numbers[1:] == [sum(clause.numbers[:1]) + deal.rules.last_trick]:
        figures = figures[1:]
    elif is_bare_last and clause.numbers:
        with_it = str(clause.numbers[0] + deal.rules.last_trick)
        yield partial(_tricks, clause, draft, number, seats, [with_it, *figures[1:]])
        if "plus" in clause.cues:
            return
    yield partial(_tricks, clause, draft, number, seats, figures or ["none"])


def _count_of_tricks(clause: Clause, deal: Judged) -> int | None:
    """`11 tricks` may be points or a count. `14 tricks` are more than a deal has."""
    counts = (one.value for at, one in enumerate(clause.tokens) if counts_tricks(clause.tokens, at))
    return next((count for count in counts if count and count <= deal.rules.trick_count), None)


def _without_repeats(numbers: list[int], deal: Judged, seats: Seats | None) -> list[int]:
    """`16 of 25`, `so that's 16`, and `16, which makes 30 with the meld` each give one figure."""
    whole = deal.rules.trick_points
    if not numbers or sum(numbers) == whole or len(deal.lineup.sides) > 2:
        return numbers
    first, side = numbers[0], deal.lineup.side_of(seats[0]) if seats else deal.sides_in_turn[0]
    repeats = (first, whole, first + deal.meld(side), deal.auction.bid)
    return [first, *(points for points in numbers[1:] if points not in repeats)]


def _tricks(
    clause: Clause, draft: Draft, number: int, seats: Seats | None, figures: list[str]
) -> Draft:
    """Figures in one line are one entry, so that they are checked against each other."""
    earlier = draft.entries[-1] if draft.entries else None
    given: dict[Side, str] = {}
    if isinstance(earlier, Tricks) and figures == ["all"] and not clause.who:
        side, points = earlier.points[0]
        if draft.earlier and points == draft.state.rules.trick_points:  # `all 25, every trick`
            return _tricks(
                clause, draft.earlier._replace(doubts=draft.doubts), number, side, figures
            )
        return draft.doubting(unless=False in earlier.took_trick.values())  # It is said again.
    if isinstance(earlier, Tricks) and draft.earlier and not clause.cues & MENDING - {"fix"}:
        none = {side for side, took in earlier.took_trick.items() if not took}
        given = {side: "none" if side in none else str(n) for side, n in earlier.points}
        draft = draft.earlier._replace(doubts=draft.doubts)
    deal = draft.state.deal(number)
    sides = [side for side in deal.sides_in_turn if side not in {*given, *dict(deal.facts.tricks)}]
    first = deal.lineup.side_of(seats[0]) if seats else next(iter(sides), deal.sides_in_turn[0])
    if not seats and deal.tricks and not given:
        first = deal.sides_in_turn[0]
    order = [first, *(side for side in deal.sides_in_turn if side != first and side not in given)]
    if len(figures) > len(order):
        raise WordsLeftOver(" ".join(figures[len(order) :]))
    if first in given and "fix" not in clause.cues:
        is_a_pile = draft.is_spoken and seats and len(seats) < len(first)
        both = sum(int(one) for one in (given[first], figures[0]) if one.isdecimal())
        if is_a_pile and both <= deal.rules.trick_points:  # Partners may each count their own.
            figures, draft = [str(both), *figures[1:]], draft.doubting()
        elif given[first] != figures[0]:
            raise SideTwice(deal.lineup.name(first))
    given |= zip(order, figures, strict=False)
    took, _ = split_trick_flags([one.text for one in clause.tokens])
    entry = replace(tricks_for(given, took, deal), in_parts=True, deal=draft.flag(number))
    after = draft.then(entry)
    is_of_the_bid = "bid" in fold(clause.text) and not clause.cues & {"tricks", "took", "got"}
    is_the_bid = "made" in clause.cues and (
        clause.numbers[:1] == [deal.auction.bid] or (is_of_the_bid and deal.tricks)
    )
    is_sure = went_as_said(clause, after.state.deal(number)) and not is_the_bid
    return after.doubting(clause.text, unless=is_sure)


def went_as_said(clause: Clause, deal: Judged) -> bool:
    """Whether the deal bears out `set`, `made it` or `one short`."""
    if deal.made is None or not deal.declarers:
        return True
    if clause.margin is not None and deal.tricks:
        points = deal.meld(deal.declarers) + deal.rules.rounded(deal.tricks[deal.declarers])
        return points - (deal.auction.bid or 0) == clause.margin
    is_said_made = "made" in clause.cues and any(
        " " in one.text or not one.text.isascii() for one in clause.tokens if one.sense == "made"
    )
    return not ("set" in clause.cues and deal.made) and not (is_said_made and not deal.made)
