"""Judging one deal: how far it has come, what it scores, and what is wrong with it."""

from collections.abc import Iterator
from functools import lru_cache

from ..base.faults.auction import NoContract, NoTrump, PassedOut
from ..base.faults.fault import Fault, Illegal
from ..base.faults.tricks import MeldMissing, NoConceding, TrickOrNone, TwoEndings
from ..rules.model import Rules
from .auction import run_auction
from .deal import Judged, Phase
from .hands import value_melds
from .lineup import Seating, line_up
from .match import Deal, Side
from .points import Score, forfeit, meld_alone
from .trick_points import settled_tricks, trick_faults


@lru_cache(maxsize=256)
def judge(facts: Deal, seating: Seating, rules: Rules) -> Judged:
    lineup = line_up(seating, rules.sides, facts.dealer)
    auction, bad_call = run_auction(facts, lineup, rules)
    declarers = None if auction.declarer is None else lineup.side_of(auction.declarer)
    hands, faults = value_melds(facts, lineup, rules)
    melds = {lineup.side_of(seats[0]): 0 for seats, _ in facts.melds}
    for hand in hands:
        melds[lineup.side_of(hand.seats[0])] += hand.points
    known = facts, lineup, rules, auction, declarers, hands, melds
    tricks = settled_tricks(facts, lineup, rules)
    deal = Judged(*known, tricks)
    phase = _phase(deal, melds_are_sound=not faults)
    faults = [bad_call, *faults] if bad_call else [*_out_of_order(deal), *faults]
    faults += _ending_faults(deal)
    has_scores = phase == Phase.OVER and not faults and not auction.passed_out
    return Judged(*known, tricks, phase, _scores(deal) if has_scores else None, tuple(faults))


def _phase(deal: Judged, melds_are_sound: bool) -> Phase:
    facts = deal.facts
    if deal.tricks is not None or deal.auction.passed_out:
        return Phase.OVER
    if facts.concede or facts.renege:
        return Phase.MELD if deal.yet_to_meld() else Phase.OVER
    if deal.auction.turn is not None:
        return Phase.AUCTION
    if facts.trump is None:
        return Phase.TRUMP
    if deal.yet_to_meld():
        return Phase.MELD
    # A set without play waits for every player, since a partner's meld may yet lift it.
    if melds_are_sound and deal.forfeiture() and not deal.silent_partners():
        return Phase.OVER
    return Phase.TRICKS


def _out_of_order(deal: Judged) -> Iterator[Illegal]:
    facts, declarer = deal.facts, deal.auction.declarer
    if declarer is None:
        if not facts._replace(calls=()).is_blank:
            yield PassedOut() if deal.auction.passed_out else NoContract()
    elif facts.trump is None and not facts.concede:
        if facts.melds or facts.tricks or facts.renege:
            yield NoTrump(deal.lineup.names[declarer])
    elif facts.tricks:
        for side in deal.yet_to_meld():
            yield MeldMissing(deal.lineup.name(side))


def _ending_faults(deal: Judged) -> Iterator[Fault]:
    facts, rules = deal.facts, deal.rules
    if facts.concede and not rules.concede:
        yield NoConceding()
    if bool(facts.tricks) + facts.concede + bool(facts.renege) > 1:
        yield TwoEndings()
    if wrong := list(trick_faults(facts, deal.declarers, deal.lineup, rules)):
        yield from wrong
    elif deal.tricks and (unsaid := list(filter(deal.is_unsaid, deal.trickless_candidates()))):
        for side in unsaid:
            if deal.auction.bid is not None and _trick_matters(deal, side, unsaid):
                yield TrickOrNone(deal.lineup.name(side), deal.tricks[side], side)


def _trick_matters(deal: Judged, side: Side, unsaid: list[Side]) -> bool:
    """Whether any score turns on it, be the others in doubt with a trick or without."""

    def points(*trickless: Side) -> list[int]:
        facts = deal.facts._replace(no_trick=(*(deal.facts.no_trick or ()), *trickless))
        return [score.points for score in _scores(deal._replace(facts=facts)).values()]

    others = [other for other in unsaid if other != side]
    return points() != points(side) or points(*others) != points(*unsaid)


def _scores(deal: Judged) -> dict[Side, Score]:
    assert deal.auction.bid is not None
    if forfeiture := deal.forfeiture():
        at_fault, why = forfeiture
        lost = forfeit(deal.auction.bid, why)
        return {
            side: lost if side == at_fault else meld_alone(deal.meld(side), deal.rules)
            for side in deal.lineup.sides
        }
    return {
        side: deal.score_with(side, points, took_trick=side not in (deal.facts.no_trick or ()))
        for side, points in (deal.tricks or {}).items()
    }
