"""What one side scores in a deal, and why."""

from enum import StrEnum
from typing import NamedTuple

from ..rules.model import Rules


class Why(StrEnum):
    """Why a side was set, or scored less than its meld and trick points."""

    SHORT = "short"
    NO_TRICK = "no-trick"
    NO_POINT = "no-point"
    MIN_TRICKS = "min-tricks"
    MIN_MELD = "min-meld"
    NO_MARRIAGE = "no-marriage"
    CONCEDED = "concede"
    RENEGED = "renege"


class Score(NamedTuple):
    points: int
    why: Why | None = None


def declarers_score(bid: int, meld: int, tricks: int, took_trick: bool, rules: Rules) -> Score:
    why = _void(tricks, took_trick, rules) or (Why.SHORT if meld + tricks < bid else None)
    if why is None:
        return Score(meld + tricks)
    cost = {"meld": meld, "bid": bid, "both": bid + meld}[rules.set_costs]
    if not took_trick and rules.set_costs == "meld":
        return Score(-bid, Why.NO_TRICK)
    return Score(-cost, why)


def defenders_score(meld: int, tricks: int, took_trick: bool, rules: Rules) -> Score:
    if why := _void(tricks, took_trick, rules):
        return Score(0, why)
    kept = meld_alone(meld, rules)
    return kept._replace(points=kept.points + tricks)


def meld_alone(meld: int, rules: Rules) -> Score:
    """The score of a side that is not at fault in a deal that was not played out."""
    return Score(0, Why.MIN_MELD) if 0 < meld < rules.min_meld else Score(meld)


def forfeit(bid: int, why: Why) -> Score:
    """The score of the side that is at fault in such a deal."""
    return Score(-bid, why)


def _void(tricks: int, took_trick: bool, rules: Rules) -> Why | None:
    """Why a side's play does not let it score, if it does not."""
    if rules.save_meld != "always" and not took_trick:
        return Why.NO_TRICK
    if rules.save_meld == "point" and not tricks:
        return Why.NO_POINT
    return Why.MIN_TRICKS if tricks < rules.min_tricks else None
