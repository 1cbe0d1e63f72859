"""These functions say what one side scores in a deal, and why."""

from enum import StrEnum
from typing import NamedTuple

from ..rules.rule_set import Rules


class Why(StrEnum):
    """This is the reason why a side was set, or scored less than its meld and trick points."""

    SHORT = "short"
    NO_TRICK = "no-trick"
    NO_POINT = "no-point"
    MIN_TRICKS = "min-tricks"
    MIN_MELD = "min-meld"
    NO_MARRIAGE = "no-marriage"
    CONCEDED = "concede"
    RENEGED = "renege"
    MOON_LOST = "moon-lost"


class Score(NamedTuple):
    points: int
    why: Why | None = None


class Play(NamedTuple):
    """A play holds what a side's score is worked out from."""

    meld: int
    tricks: int
    took_trick: bool = True


def declarers_score(bid: int, play: Play, rules: Rules) -> Score:
    points = play.meld + rules.rounded(play.tricks)
    why = _why_no_score(play, rules) or (Why.SHORT if points < bid else None)
    if why is None:
        return Score(points)
    if not play.took_trick and rules.set_costs == "meld":
        return Score(-bid, Why.NO_TRICK)
    costs = {
        "meld": play.meld,
        "bid": bid,
        "both": bid + play.meld,
        "double": 2 * bid,
        "nothing": 0,
    }
    return Score(-costs[rules.set_costs], why)


def defenders_score(play: Play, rules: Rules) -> Score:
    if why := _why_no_score(play, rules):
        return Score(0, why)
    kept = _meld_score(play.meld, rules)
    return Score(kept.points + rules.rounded(play.tricks), kept.why)


def moon_score(bid: int, play: Play, made: bool, rules: Rules) -> Score:
    """Return the declarers' score for a moon. If it decides the game, the deal scores as usual."""
    why = None if made else Why.MOON_LOST
    if rules.moon == "game":
        return Score(declarers_score(bid, play, rules).points, why)
    if not made:
        return Score(-rules.moon_lost, why)
    if rules.moon == "bonus":
        return Score(rules.moon_made + play.meld + rules.rounded(play.tricks))
    return Score(rules.moon_made)


def forfeit(bid: int, why: Why, rules: Rules) -> Score:
    """Return the score of the side at fault in a deal that was not played out."""
    return Score(0 if rules.set_costs == "nothing" and why != Why.RENEGED else -bid, why)


def forfeit_pays(why: Why, rules: Rules) -> str:
    """Return the rule for what the others get. A set without play counts as a concession."""
    return rules.renege_pays if why == Why.RENEGED else rules.concede_pays


def after_a_forfeit(meld: int, why: Why, rules: Rules) -> Score:
    """Return the score of a side that was not at fault in a deal that was not played out."""
    if (pays := forfeit_pays(why, rules)) == "nothing":
        return Score(0)
    kept = _meld_score(meld, rules)
    if pays == "tricks":
        return Score(kept.points + rules.rounded(rules.trick_points), kept.why)
    return kept


def _meld_score(meld: int, rules: Rules) -> Score:
    return Score(0, Why.MIN_MELD) if 0 < meld < rules.min_meld else Score(meld)


def _why_no_score(play: Play, rules: Rules) -> Why | None:
    """Return the reason why a side's play does not let it score, or None if it may score."""
    if rules.save_meld != "always" and not play.took_trick:
        return Why.NO_TRICK
    if rules.save_meld == "point" and not play.tricks:
        return Why.NO_POINT
    return Why.MIN_TRICKS if play.tricks < rules.min_tricks else None
