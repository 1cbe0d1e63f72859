"""The trick points of one deal: what the figures entered settle, and whether they can be."""

from collections.abc import Iterator

from ..rules.faults import Illegal
from ..rules.model import Rules
from .match import Deal
from .seating import Seating


def settled_tricks(deal: Deal, seating: Seating, rules: Rules) -> tuple[int, ...] | None:
    """Every side's points, if at most one is left to infer or nothing is left to share."""
    given = dict(deal.tricks)
    rest = rules.trick_points - sum(given.values())
    if not given or (len(seating.sides) - len(given) > 1 and rest > 0):
        return None
    return tuple(given.get(side, rest) for side in range(len(seating.sides)))


def most_without_a_trick(declares: bool, rules: Rules) -> int:
    """Only the cards that a declarer buried can count for a side that took no trick."""
    return max(rules.card_points) * rules.kitty if declares else 0


def trick_faults(
    deal: Deal, declarers: int | None, seating: Seating, rules: Rules
) -> Iterator[Illegal]:
    whole = rules.trick_points
    figures = [points for _, points in deal.tricks]
    if wrong := [points for points in figures if not 0 <= points <= whole]:
        yield Illegal("tricks-out-of-range", points=wrong[0], whole=whole)
    elif wrong := [points for points in figures if points % rules.trick_step]:
        yield Illegal("tricks-off-step", points=wrong[0], step=rules.trick_step, whole=whole)
    elif sum(figures) > whole or (len(figures) == len(seating.sides) and sum(figures) < whole):
        yield Illegal("tricks-do-not-add-up", figures=figures, sum=sum(figures), whole=whole)
    elif tricks := settled_tricks(deal, seating, rules):
        for side in deal.no_trick or ():
            if tricks[side] > most_without_a_trick(side == declarers, rules):
                name = seating.side_name(side)
                yield Illegal("points-without-trick", side=name, points=tricks[side])
