"""What a side needs from the play of the open deal is found by trying every outcome."""

from collections.abc import Callable

from .deal import Judged
from .facts import Side
from .points import Score
from .replay import State


def to_make(deal: Judged) -> int | None:
    """Return the fewest trick points that make the bid, given a trick, or None if none do."""
    assert deal.declarers is not None
    return _fewest(deal, deal.declarers, lambda score: score.why is None)


def to_go_out(state: State, side: Side) -> int | None:
    """Return the fewest trick points that bring a side to the target, if this deal can."""
    deal = state.open
    declares = side == deal.declarers
    if not state.target or (state.rules.win_on_bid and not declares):
        return None
    lacking = state.target - max(state.totals[deal.lineup.column_of(seat)] for seat in side)
    return _fewest(
        deal, side, lambda score: score.points >= lacking and not (declares and score.why)
    )


def _fewest(deal: Judged, side: Side, enough: Callable[[Score], bool]) -> int | None:
    outcomes = range(0, deal.rules.trick_points + 1, deal.rules.trick_step)
    return next((points for points in outcomes if enough(deal.score_with(side, points))), None)


def to_claim(state: State, player: Side) -> int | None:
    """Return the unrounded trick points on which a player could claim the game in this deal."""
    deal = state.open
    lacking = state.target - state.totals[deal.lineup.column_of(player[0])] - deal.meld(player)
    return max(lacking, 0) if state.target and lacking <= deal.rules.trick_points else None
