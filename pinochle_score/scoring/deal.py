"""One deal, judged: how far it has come, what it scores, and what is wrong with it."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ..rules.faults import Fault, Illegal, NotUnderstood
from ..rules.model import Rules
from .auction import Auction, run_auction
from .match import Deal, Seats
from .melds import Hand, lacks_trump_marriage, value_melds
from .points import Score, Why, declarers_score, defenders_score, forfeit, meld_alone
from .seating import Seating
from .trick_points import most_without_a_trick, settled_tricks, trick_faults


class Phase(StrEnum):
    AUCTION = "auction"
    TRUMP = "trump"
    MELD = "meld"
    TRICKS = "tricks"
    OVER = "over"


class Judged(NamedTuple):
    facts: Deal
    seating: Seating
    rules: Rules
    auction: Auction
    hands: list[Hand]
    tricks: tuple[int, ...] | None
    phase: Phase = Phase.AUCTION
    scores: tuple[Score, ...] | None = None  # None while it is open, faulty or passed out
    faults: tuple[Fault, ...] = ()

    @property
    def declarers(self) -> int | None:
        declarer = self.auction.declarer
        return None if declarer is None else self.seating.side_of(declarer)

    @property
    def sides_in_turn(self) -> list[int]:
        """The declarers, then the others clockwise."""
        count = len(self.seating.sides)
        return [((self.declarers or 0) + step) % count for step in range(count)]

    @property
    def made(self) -> bool | None:
        """None when the bid was never put to the test, as after a defender's renege."""
        declarers = self.declarers
        if not self.scores or declarers is None or self.facts.renege not in (None, declarers):
            return None
        return self.scores[declarers].why is None

    @property
    def result(self) -> str:
        """How a scored deal went, in a word."""
        if self.facts.concede or self.facts.renege is not None:
            return Why.CONCEDED if self.facts.concede else Why.RENEGED
        return "made" if self.made else "set"

    def hands_at(self, seats: Seats) -> list[Hand]:
        return [hand for hand in self.hands if hand.seats[0] in seats]

    def meld_at(self, seats: Seats) -> int:
        return sum([hand.points for hand in self.hands_at(seats)])

    def meld(self, side: int) -> int:
        return self.meld_at(self.seating.sides[side])

    def has_melded(self, side: int) -> bool:
        return any(seats[0] in self.seating.sides[side] for seats, _ in self.facts.melds)

    def yet_to_meld(self) -> list[int]:
        """The sides whose meld is needed and has no entry."""
        at_fault = self.declarers if self.facts.concede else self.facts.renege
        return [s for s in self.sides_in_turn if s != at_fault and not self.has_melded(s)]

    def silent_partners(self) -> list[int]:
        """The players with no meld entry whose partners have one."""
        entered = {seat for seats, _ in self.facts.melds for seat in seats}
        sides = [seats for seats in self.seating.sides if entered.intersection(seats)]
        return [seat for seats in sides for seat in seats if seat not in entered]

    def score_with(self, side: int, tricks: int, took_trick: bool = True) -> Score:
        """What a side would score if the deal were played out so."""
        if side == self.declarers and self.auction.bid is not None:
            bid = self.auction.bid
            return declarers_score(bid, self.meld(side), tricks, took_trick, self.rules)
        return defenders_score(self.meld(side), tricks, took_trick, self.rules)

    def trickless_candidates(self) -> list[int]:
        """The sides whose points leave it open whether they took a trick."""
        return [
            side
            for side, points in enumerate(self.tricks or ())
            if points == 0
            or (
                points <= most_without_a_trick(side == self.declarers, self.rules)
                and self.score_with(side, points).points
                != self.score_with(side, points, took_trick=False).points
            )
        ]

    def forfeiture(self) -> tuple[int, Why] | None:
        """The side at fault and the reason, in a deal that does not score by its tricks."""
        declarer, declarers = self.auction.declarer, self.declarers
        if declarer is None or declarers is None:
            return None
        if self.facts.concede:
            return declarers, Why.CONCEDED
        if self.facts.renege is not None:
            return self.facts.renege, Why.RENEGED
        rules, trump = self.rules, self.facts.trump
        if trump is None or not self.has_melded(declarers):
            return None
        if self.meld(declarers) < rules.min_meld:
            return declarers, Why.MIN_MELD
        if rules.trump_needs_marriage and lacks_trump_marriage(self.hands, declarer, trump, rules):
            return declarers, Why.NO_MARRIAGE
        return None


@lru_cache(maxsize=256)
def judge(deal: Deal, seating: Seating, rules: Rules) -> Judged:
    auction, bad_call = run_auction(deal, seating, rules)
    hands, faults = value_melds(deal, seating, rules)
    judged = Judged(deal, seating, rules, auction, hands, settled_tricks(deal, seating, rules))
    judged = judged._replace(phase=_phase(judged, melds_are_sound=not faults))
    faults = [bad_call, *faults] if bad_call else [*_out_of_order(judged), *faults]
    faults += _ending_faults(judged)
    if faults or judged.phase != Phase.OVER or auction.passed_out:
        return judged._replace(faults=tuple(faults))
    return judged._replace(scores=_scores(judged))


def _phase(deal: Judged, melds_are_sound: bool) -> Phase:
    facts = deal.facts
    if deal.tricks is not None or deal.auction.passed_out:
        return Phase.OVER
    if facts.concede or facts.renege is not None:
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
    facts, names = deal.facts, deal.seating.names
    if deal.auction.declarer is None:
        if not facts._replace(calls=()).is_blank:
            yield Illegal("passed-out" if deal.auction.passed_out else "no-contract")
    elif facts.trump is None and not facts.concede:
        if facts.melds or facts.tricks or facts.renege is not None:
            yield Illegal("no-trump", player=names[deal.auction.declarer])
    elif facts.tricks:
        for side in deal.yet_to_meld():
            yield Illegal("meld-missing", side=deal.seating.side_name(side))


def _ending_faults(deal: Judged) -> Iterator[Fault]:
    facts, rules = deal.facts, deal.rules
    if facts.concede and not rules.concede:
        yield Illegal("no-conceding")
    if bool(facts.tricks) + facts.concede + (facts.renege is not None) > 1:
        yield Illegal("two-endings")
    wrong = list(trick_faults(facts, deal.declarers, deal.seating, rules))
    yield from wrong
    if facts.no_trick is None and not wrong and not deal.forfeiture():
        for side in deal.trickless_candidates():
            yield trick_or_none(deal, side)


def trick_or_none(deal: Judged, side: int) -> NotUnderstood:
    assert deal.tricks is not None
    name = deal.seating.side_name(side)
    return NotUnderstood("trick-or-none", side=name, points=deal.tricks[side])


def _scores(deal: Judged) -> tuple[Score, ...]:
    assert deal.auction.bid is not None
    if forfeiture := deal.forfeiture():
        at_fault, why = forfeiture
        lost = forfeit(deal.auction.bid, why)
        return tuple(
            lost if side == at_fault else meld_alone(deal.meld(side), deal.rules)
            for side in range(len(deal.seating.sides))
        )
    return tuple(
        deal.score_with(side, points, took_trick=side not in (deal.facts.no_trick or ()))
        for side, points in enumerate(deal.tricks or ())
    )
