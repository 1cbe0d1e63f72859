"""Judging a deal finds how far it has come, what it scores, and what is wrong with it."""

from collections.abc import Iterator
from functools import lru_cache

from ..base.faults import EDIT, Doubt, Fault, Illegal
from ..rules.rule_set import Rules
from .auction import Auction, NoAuction, PassedOut, run_auction
from .deal import Judged, Phase
from .facts import Deal, Side
from .hands import value_melds
from .lineup import Lineup, Seating, SitsOut, line_up
from .points import Play, Score, Why, after_a_forfeit, forfeit, moon_score
from .trick_points import settled_tricks, trick_faults
from .who import NotASide


class MeldMissing(Illegal, rule="meld-missing"):
    side: str
    reason = "There is no meld entry for {side}."
    advice = "Enter it first, even if there was none: `meld {side:quoted} 0`."


class TrickOrNone(Doubt, rule="trick-or-none"):
    side: str
    points: int
    seats: tuple[int, ...]
    reason = "{side}: {points} trick points does not say whether a trick was taken."
    advice = "Add `--no-trick`, or `--took-trick` for a trick that was worth nothing."

    @property
    def question(self) -> str:
        when = f" in deal {self.where['deal']}" if self.where else ""
        return f"Did {{side}} take a trick{when} (y/n)?"


class NoConceding(Illegal, rule="no-conceding"):
    reason = "These rules have no conceding."
    advice = "Play the deal out, or allow it with `amend --set concede=true`."


class TwoEndings(Illegal, rule="two-endings"):
    reason = "A deal ends in just one of tricks, concede, renege and out."
    advice = EDIT


class MeldsApart(Illegal, rule="melds-apart"):
    side: str
    reason = "One meld entry for {side} needs them to be partners in this deal."
    advice = "Enter each player's own, after `undo` if the joint one is in."


class NoContract(Illegal, rule="no-contract"):
    reason = "The auction is not over, so there is no declarer yet."
    advice = "Finish it with `bid` and `pass`, or enter its result: `contract PLAYER N SUIT`."


class NoPartner(Illegal, rule="no-partner"):
    player: str
    reason = "It is not known who plays with {player}."
    advice = "Enter that first: `partner NAME`, or `partner none`."


class PartnersAreFixed(Illegal, rule="partners-are-fixed"):
    reason = "No partner is called under these rules."
    advice = "`amend --swap A B` changes the seats."


class OwnPartner(Illegal, rule="own-partner"):
    player: str
    reason = "{player} is the declarer."
    advice = "To play alone: `partner none`."


class NoMoon(Illegal, rule="no-moon"):
    reason = "These rules have no shooting the moon."
    advice = "Allow it with `amend --set moon=bonus`, or with `flat` or `game`."


class NoClaiming(Illegal, rule="no-claiming"):
    reason = "The game is claimed during play only in `two-handed`, when it has a target."
    advice = "Enter the trick points with `tricks WHO N`."


class NoTurnedCard(Illegal, rule="no-turned-card"):
    reason = "No card is turned for trump under these rules."
    advice = "Name the suit: `trump SUIT`."


class NoTrump(Illegal, rule="no-trump"):
    player: str
    reason = "{player} has not named trump yet."
    advice = "Enter it first: `trump SUIT`."


@lru_cache(maxsize=256)
def judge(facts: Deal, seating: Seating, rules: Rules) -> Judged:
    lineup = line_up(seating, rules, facts.dealer)
    auction, bad_call = run_auction(facts, lineup, rules)
    if rules.partner == "called":
        lineup = lineup_of(facts, auction, seating, rules)
    bad_seats = tuple(_seating_faults(facts, lineup))
    if bad_seats:  # Nothing else can be judged in such a deal.
        return Judged(
            facts, lineup, rules, auction, None, [], {}, None, Phase.OVER, None, bad_seats
        )
    declarers = None if auction.declarer is None else lineup.side_of(auction.declarer)
    hands, faults = value_melds(facts, lineup, rules)
    melds = {lineup.pool_of(seats[0]): 0 for seats, _ in facts.melds}
    for hand in hands:
        pool = lineup.pool_of(hand.seats[0])
        melds[pool] = melds.get(pool, 0) + hand.points
    known = facts, lineup, rules, auction, declarers, hands, melds
    tricks = settled_tricks(facts, lineup, rules)
    deal = Judged(*known, tricks)
    phase = _phase(deal, melds_are_sound=not faults)
    faults = [bad_call, *faults] if bad_call else [*_out_of_order(deal), *faults]
    faults += [*_not_in_these_rules(deal), *_ending_faults(deal)]
    has_scores = phase == Phase.OVER and not faults and not auction.passed_out
    return Judged(*known, tricks, phase, _scores_of(deal) if has_scores else None, tuple(faults))


def lineup_of(facts: Deal, auction: Auction, seating: Seating, rules: Rules) -> Lineup:
    """Return the deal's lineup. Until a called partner is known, the declarer stands alone."""
    declarers = () if auction.declarer is None else (auction.declarer, *(facts.partner or ()))
    return line_up(seating, rules, facts.dealer, declarers)


def _seating_faults(facts: Deal, lineup: Lineup) -> Iterator[Fault]:
    """Yield a fault if the facts name a player who sits out, or a side not in this deal."""
    melders = [seats for seats, _ in facts.melds]
    sides = [*dict(facts.tricks), *(facts.no_trick or ())]
    if facts.renege:
        sides.append(facts.renege)
    named = [*melders, *sides, facts.partner or ()]
    dealer_sits_out = len(lineup.order) < len(lineup.names)
    if dealer_sits_out and any(facts.dealer in seats for seats in named):
        yield SitsOut(lineup.names[facts.dealer])
    elif apart := [seats for seats in melders if len(seats) > 1 and seats not in lineup.pools]:
        yield MeldsApart(lineup.name(apart[0]))
    elif strangers := [seats for seats in sides if seats not in lineup.sides]:
        yield NotASide(lineup.name(strangers[0]), [lineup.name(side) for side in lineup.sides])


def _phase(deal: Judged, melds_are_sound: bool) -> Phase:
    facts = deal.facts
    if deal.tricks is not None or facts.claim or deal.auction.passed_out:
        return Phase.OVER
    if facts.concede or facts.renege:
        return Phase.MELD if deal.yet_to_meld() else Phase.OVER
    if deal.auction.turn is not None:
        return Phase.AUCTION
    if facts.trump is None and deal.rules.record_trump:
        return Phase.TRUMP
    if facts.partner is None and deal.rules.partner == "called":
        return Phase.PARTNER
    if deal.yet_to_meld():
        return Phase.MELD
    # A set without play waits for every player, since a partner's meld may yet lift it.
    if melds_are_sound and deal.forfeiture() and not deal.silent_partners():
        return Phase.OVER
    return Phase.TRICKS


def _out_of_order(deal: Judged) -> Iterator[Illegal]:
    facts, declarer = deal.facts, deal.auction.declarer
    is_played = facts.tricks or facts.renege or facts.claim
    if declarer is None and deal.auction.is_held:
        if not facts._replace(calls=()).is_blank:
            yield PassedOut() if deal.auction.passed_out else NoContract()
    elif facts.trump is None and deal.rules.record_trump and not facts.concede:
        if facts.melds or is_played:
            yield NoTrump(deal.lineup.names[facts.dealer if declarer is None else declarer])
    elif is_played and facts.partner is None and deal.rules.partner == "called":
        yield NoPartner(deal.lineup.names[deal.leader])
    elif facts.tricks:
        for side in deal.yet_to_meld():
            yield MeldMissing(deal.lineup.name(side))


def _not_in_these_rules(deal: Judged) -> Iterator[Illegal]:
    facts, rules = deal.facts, deal.rules
    if not rules.has_auction and (facts.concede or facts.renege or facts.moon):
        yield NoAuction()
    elif facts.concede and not rules.concede:
        yield NoConceding()
    elif facts.moon and rules.moon == "off":
        yield NoMoon()
    if facts.partner is not None and rules.partner != "called":
        yield PartnersAreFixed()
    elif facts.partner == (deal.auction.declarer,):
        yield OwnPartner(deal.lineup.names[deal.leader])
    if facts.claim and not (rules.stock and rules.target):
        yield NoClaiming()
    if facts.turned and not rules.stock:
        yield NoTurnedCard()


def _ending_faults(deal: Judged) -> Iterator[Fault]:
    facts, rules = deal.facts, deal.rules
    endings = (facts.tricks, facts.concede, facts.renege, facts.claim)
    if sum(1 for ending in endings if ending) > 1:
        yield TwoEndings()
    if wrong := list(trick_faults(facts, deal.declarers, deal.lineup, rules)):
        yield from wrong
    elif deal.tricks:
        unsaid = [side for side in deal.trickless_candidates() if deal.is_unsaid(side)]
        for side in unsaid:
            if (deal.declarers or not deal.auction.is_held) and _trick_matters(deal, side, unsaid):
                yield TrickOrNone(deal.lineup.name(side), deal.tricks[side], side)


def _trick_matters(deal: Judged, side: Side, unsaid: list[Side]) -> bool:
    """Return whether any score depends on whether this side took a trick.

    It is tried both ways: with the other sides in doubt taking a trick, and with them taking none.
    """

    def points(*trickless: Side) -> list[tuple[int, bool]]:
        facts = deal.facts._replace(no_trick=(*(deal.facts.no_trick or ()), *trickless))
        scores = _scores_of(deal._replace(facts=facts)).values()
        return [(points, why == Why.MOON_LOST) for points, why in scores]

    others = [other for other in unsaid if other != side]
    return points() != points(side) or points(*others) != points(*unsaid)


def _scores_of(deal: Judged) -> dict[Side, Score]:
    if deal.facts.claim:
        seat, tricks = deal.facts.claim
        return {
            pool: Score(deal.meld(pool) + (tricks if seat in pool else 0))
            for pool in deal.lineup.pools
        }
    if forfeiture := deal.forfeiture():
        return _forfeited(deal, *forfeiture)
    assert deal.tricks is not None
    plays, scores = {}, {}
    for pool in deal.lineup.pools:
        side = deal.lineup.side_of(pool[0])
        took_trick = side not in (deal.facts.no_trick or ())
        plays[pool] = Play(deal.melds.get(pool, 0), deal.tricks[side], took_trick)
        scores[pool] = deal.score_of(pool, plays[pool])
    declarers, bid, rules = deal.declarers, deal.auction.bid, deal.rules
    if declarers is None or bid is None:
        return scores
    others = [pool for pool in scores if pool != declarers]
    if deal.facts.moon:
        made = not any(plays[pool].took_trick for pool in others)
        scores[declarers] = moon_score(bid, plays[declarers], made, rules)
        if rules.moon == "flat":
            scores |= dict.fromkeys(others, Score(0))
    elif rules.set_pays and scores[declarers].why:
        scores |= {pool: Score(scores[pool].points + bid, scores[pool].why) for pool in others}
    return scores


def _forfeited(deal: Judged, at_fault: Side, why: Why) -> dict[Side, Score]:
    assert deal.auction.bid is not None
    lost = forfeit(deal.auction.bid, why, deal.rules)
    return {
        pool: lost if pool[0] in at_fault else after_a_forfeit(deal.meld(pool), why, deal.rules)
        for pool in deal.lineup.pools
    }
