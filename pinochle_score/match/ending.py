"""After each deal, these tests decide whether the match is over, who won, and why."""

from enum import StrEnum
from typing import NamedTuple

from .deal import Judged
from .facts import Column, Final, Seats, Stop
from .lineup import Lineup

Totals = tuple[int, ...]  # by column
_Winners = tuple[Column, ...]


class Ending(StrEnum):
    MOON = "moon"
    CLAIM = "claim"
    TARGET = "target"
    LEAD = "lead"
    FLOOR = "floor"
    DEALS = "deals"
    CALLED = "called"
    ABANDONED = "abandoned"
    PAPER = "paper"


class Outcome(NamedTuple):
    winners: _Winners  # none for a draw
    reason: Ending
    deal: int  # the last that counts


def ending_after(
    deal: Judged, totals: Totals, scored: int, target: int
) -> tuple[_Winners, Ending] | None:
    """Return the winners and the reason if this deal ends the match.

    The tests are made in order, and `scored` is the number of deals scored so far.
    """
    rules, facts = deal.rules, deal.facts
    if facts.moon and rules.moon == "game" and deal.declarers and not deal.forfeiture():
        return _winning_columns(deal.declarers, bool(deal.made), deal.lineup), Ending.MOON
    if facts.claim:
        is_true = totals[deal.lineup.column_of(facts.claim[0])] >= target
        return _winning_columns(facts.claim[:1], is_true, deal.lineup), Ending.CLAIM
    if 0 < target <= max(totals) and (winners := _winners_at_target(deal, totals, target)):
        return winners, Ending.TARGET
    if rules.lead and max(totals) - sorted(totals)[-2] >= rules.lead:
        return leader(totals), Ending.LEAD
    if rules.floor and min(totals) <= -rules.floor:
        return leader(totals), Ending.FLOOR
    if rules.deals and scored >= rules.deals:
        return leader(totals), Ending.DEALS
    return None


def stopped(stop: Stop, totals: Totals, deal: int) -> Outcome:
    """Return the outcome of a match that the players ended themselves."""
    return Outcome(leader(totals) if stop == Stop.CALLED else (), Ending(stop), deal)


def on_paper(final: Final) -> Outcome:
    winners = leader(final.totals) if final.winner is None else (final.winner,)
    return Outcome(winners, Ending.PAPER, 0)


def raised_target(target: int, deal: Judged, totals: Totals) -> int:
    """Return the target, raised until at most one total reaches it if the rules say so."""
    rise = deal.rules.target_rise
    second = sorted(totals)[-2]
    if not rise or not 0 < target <= second or deal.facts.claim:
        return target
    return target + ((second - target) // rise + 1) * rise


def leader(totals: Totals) -> _Winners:
    """Return the column with the highest total, or no column if there is a tie."""
    highest = max(totals)
    return (Column(totals.index(highest)),) if totals.count(highest) == 1 else ()


def _winners_at_target(deal: Judged, totals: Totals, target: int) -> _Winners:
    rules = deal.rules
    declarer = None if deal.auction.declarer is None else deal.lineup.column_of(deal.leader)
    is_out = declarer is not None and totals[declarer] >= target
    if rules.win_on_bid and not deal.made:
        return ()
    if declarer is not None and is_out and (rules.both_out == "declarer" or rules.win_on_bid):
        return (declarer,)
    if rules.win_on_bid:  # With totals of their own, the declarer's partner made the bid too.
        partners = _winning_columns(deal.declarers or (), True, deal.lineup)
        theirs = tuple(n if column in partners else target - 1 for column, n in enumerate(totals))
        return leader(theirs) if max(theirs) >= target else ()
    return leader(totals)


def _winning_columns(seats: Seats, wins: bool, lineup: Lineup) -> _Winners:
    """Return those players' columns if they win, or else those of the others in the deal."""
    winners = [seat for seat in lineup.order if (seat in seats) == wins]
    return tuple(sorted({lineup.column_of(seat) for seat in winners}))
