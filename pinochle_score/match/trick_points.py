"""A deal's trick points are completed from the figures entered, and checked."""

from collections.abc import Iterator, Sequence

from ..base.faults import Illegal
from ..rules.rule_set import Rules
from .facts import Deal, Side
from .lineup import Lineup

_COUNT_AGAIN = "Count the trick points again, and enter them with `tricks WHO N`."


class TricksOutOfRange(Illegal, rule="tricks-out-of-range"):
    points: int
    whole: int
    reason = "Trick points run from 0 to {whole}, so not {points}."
    advice = _COUNT_AGAIN


class TricksOffStep(Illegal, rule="tricks-off-step"):
    points: int
    step: int
    whole: int
    reason = "Trick points (of {whole}) come in {step}s, so not {points}."
    advice = _COUNT_AGAIN


class TricksDoNotAddUp(Illegal, rule="tricks-do-not-add-up"):
    figures: Sequence[int]
    whole: int
    reason = "{figures:and} make {total}, and a deal has {whole} trick points."
    advice = _COUNT_AGAIN

    @property
    def total(self) -> int:
        return sum(self.figures)


class PointsWithoutTrick(Illegal, rule="points-without-trick"):
    side: str
    points: int
    reason = "{side} cannot have {points} trick points and no trick."
    advice = _COUNT_AGAIN


def settled_tricks(deal: Deal, lineup: Lineup, rules: Rules) -> dict[Side, int] | None:
    """Return every side's trick points, or None if the figures so far do not settle them."""
    given = dict(deal.tricks)
    rest = rules.trick_points - sum(given.values())
    if not given or (len(lineup.sides) - len(given) > 1 and rest > 0):
        return None
    return {side: given.get(side, rest) for side in lineup.sides}


def most_without_a_trick(declares: bool, rules: Rules) -> int:
    """Return the most that a side can count with no trick: only a declarer's buried cards."""
    return max(rules.card_points) * rules.kitty if declares else 0


def trick_faults(
    deal: Deal, declarers: Side | None, lineup: Lineup, rules: Rules
) -> Iterator[Illegal]:
    whole, step = rules.trick_points, rules.trick_step
    figures = [points for _, points in deal.tricks]
    claimed = [deal.claim[1]] if deal.claim else []
    if wrong := [points for points in figures + claimed if not 0 <= points <= whole]:
        yield TricksOutOfRange(points=wrong[0], whole=whole)
    elif wrong := [points for points in figures if points % step]:
        yield TricksOffStep(wrong[0], step, whole)
    elif sum(figures) > whole or (len(figures) == len(lineup.sides) and sum(figures) < whole):
        yield TricksDoNotAddUp(figures, whole)
    elif deal.no_trick and (tricks := settled_tricks(deal, lineup, rules)):
        for side in deal.no_trick:
            if tricks[side] > most_without_a_trick(side == declarers, rules):
                name = lineup.name(side)
                yield PointsWithoutTrick(side=name, points=tricks[side])
