"""A deal's reason gives each side's sum, and the rule that decided what it scored.

Every score here is read from the judged deal. Nothing is scored again.
"""

from collections.abc import Iterator

from ...match.deal import Judged
from ...match.facts import Seats, Side
from ...match.points import Score, Why
from ...match.replay import AdjustmentRow, State
from .deal_phrases import each_if_own_totals, side_does, trick_points
from .ending_lines import victory
from .explanations import explain_deal
from .rule_lines import stated, to_save_meld

# Each of these reasons comes from one key of the rules.
_KEYS = {
    Why.MIN_TRICKS: "min_tricks",
    Why.MIN_MELD: "min_meld",
    Why.NO_MARRIAGE: "trump_needs_marriage",
}


def deal_lines(state: State, number: int) -> list[str]:
    """Return the paragraphs that explain a deal, which may be the open one."""
    deal = state.deal(number)
    if deal.scores:
        lines = [_heading(deal, number), *_sums(deal), *_verdicts(deal)]
    else:
        lines = [f"Deal {number} has no score: {_why_unscored(deal)}."]
    lines += _adjustments(state, number)
    if state.outcome and state.outcome.deal == number:
        lines.append(victory(state))
    elif state.outcome and state.outcome.deal < number:
        lines.append("It does not count, since the match had ended.")
    elif deal.scores and 0 < state.target <= max(state.closed[number - 1].totals):
        lines.append(f"Nobody won with this deal. {stated(state.rules, 'target')}")
    return lines


def last_deal_scoring(points: int, state: State, seats: Seats) -> int | None:
    """Return the last deal that gave those players that score. No seats means anyone."""
    found = (number for number, score in _scores_of(seats, state) if score.points == points)
    return next(found, None)


def last_loss(state: State, seats: Seats) -> int | None:
    """Return the last deal that cost those players points, or failing that, their meld."""
    scores = list(_scores_of(seats, state))
    losses = [number for number, score in scores if score.points < 0 or score.why == Why.SHORT]
    return next(iter(losses or [number for number, score in scores if score.why]), None)


def _scores_of(seats: Seats, state: State) -> Iterator[tuple[int, Score]]:
    """Yield each of those players' scores and adjustments with its deal, the latest first."""
    columns = {state.lineup.column_of(seat) for seat in seats or range(state.rules.seats)}
    for row in reversed(state.sheet):
        if isinstance(row, AdjustmentRow):
            column, points, _, number, _ = row.adjustment
            if column in columns and number:
                yield number, Score(points)
        else:
            scores = (row.deal.shares[column].score for column in columns)
            yield from ((row.number, score) for score in scores if score)


def _why_unscored(deal: Judged) -> str:
    if deal.faults:
        return "its record has a fault, which `score` shows"
    return "everyone passed" if deal.auction.passed_out else "it is not finished"


def _heading(deal: Judged, number: int) -> str:
    trump, declarer = deal.facts.trump, deal.auction.declarer
    if declarer is None:
        return f"Deal {number}: {trump} were trump." if trump else f"Deal {number}:"
    suit = f" in {trump}" if trump else ""
    return f"Deal {number}: {deal.lineup.names[declarer]} had the bid at {deal.auction.bid}{suit}."


def _sums(deal: Judged) -> Iterator[str]:
    assert deal.scores
    for pool in deal.pools_in_turn:
        score = f"{deal.scores[pool].points}{each_if_own_totals(deal, pool)}"
        yield f"{deal.lineup.name(pool)}: {_sum(deal, pool)}. Score: {score}."
    if deal.rules.sit_out:
        yield f"{deal.lineup.names[deal.facts.dealer]} dealt, and sat out. Score: 0."


def _sum(deal: Judged, pool: Side) -> str:
    meld, rules, claim = deal.meld(pool), deal.rules, deal.facts.claim
    if claim and claim[0] in pool:
        return f"{meld} meld + {claim[1]} trick points = {meld + claim[1]}"
    if not deal.tricks or deal.forfeiture():
        return f"{meld} meld, and no trick points are counted"
    tricks = deal.tricks[deal.lineup.side_of(pool[0])]
    return f"{meld} meld + {trick_points(tricks, rules)} = {meld + rules.rounded(tricks)}"


def _verdicts(deal: Judged) -> Iterator[str]:
    """Yield what came of the sums, and then the rules that made it so."""
    if deal.facts.claim:
        yield "A claim ends the deal, and the claimer's trick points count as they stand."
    elif not deal.declarers:
        yield "Nobody bids, so each player scores meld and trick points."
    elif deal.made and not deal.facts.moon:
        yield (
            f"{side_does(deal, deal.declarers, 'reach', 'reaches')} the bid of {deal.auction.bid}, "
            "so all of that sum counts."
        )
    yield from explain_deal(deal)
    yield from _deciding_rules(deal)


def _deciding_rules(deal: Judged) -> Iterator[str]:
    assert deal.scores
    whys = {why for _, why in deal.scores.values()}
    keys = [key for why, key in _KEYS.items() if why in whys]
    if not (deal.forfeiture() or deal.facts.claim):
        keys.append("round_from")
        if deal.facts.moon:
            keys.append("moon")
        elif deal.made is False:
            keys.append("set_costs")
    said = [stated(deal.rules, *keys)]
    if whys & {Why.NO_TRICK, Why.NO_POINT}:
        said.insert(0, to_save_meld(deal.rules))
    is_trickless = deal.declarers and deal.scores[deal.declarers].why == Why.NO_TRICK
    if is_trickless and deal.rules.set_costs == "meld":
        said.append("With no trick, it costs the bid.")
    if any(said):
        yield f"The rule: {' '.join(filter(None, said))}"


def _adjustments(state: State, number: int) -> Iterator[str]:
    for row in state.sheet:
        if isinstance(row, AdjustmentRow) and row.adjustment.deal == number:
            column, points, note, _, within = row.adjustment
            name = state.lineup.column_names[column]
            why = f" ({note})" if note else ""
            yield f"Adjusted {'in' if within else 'after'} this deal: {name} {points:+}{why}."
