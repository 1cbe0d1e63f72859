"""Whether the match is over, who won, and why."""

from enum import StrEnum
from typing import NamedTuple

from .deal import Judged
from .match import Column

Totals = tuple[int, ...]  # by column


class Ending(StrEnum):
    TARGET = "target"


class Outcome(NamedTuple):
    winners: tuple[Column, ...]  # none for a draw
    reason: Ending
    deal: int  # the last that counts


def outcome_after(number: int, deal: Judged, totals: Totals) -> Outcome | None:
    """The test for the end, made after each scored deal."""
    if winners := _at_the_target(deal, totals):
        return Outcome(winners, Ending.TARGET, number)
    return None


def _at_the_target(deal: Judged, totals: Totals) -> tuple[Column, ...]:
    rules, highest = deal.rules, max(totals)
    if highest < rules.target:
        return ()
    assert deal.auction.declarer is not None
    declarer = deal.lineup.column_of(deal.auction.declarer)
    if totals[declarer] >= rules.target and (deal.made or not rules.win_on_bid):
        return (declarer,)
    if rules.win_on_bid or totals.count(highest) > 1:
        return ()
    return (Column(totals.index(highest)),)
