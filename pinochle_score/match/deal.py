"""A judged deal holds one deal's facts and all that follows from them. `judging` makes it."""

from enum import StrEnum
from typing import NamedTuple

from ..base.faults import Fault
from ..rules.rule_set import Rules
from .auction import Auction
from .facts import Deal, Seats, Side
from .hands import Hand, lacks_trump_marriage
from .lineup import Lineup
from .points import Play, Score, Why, declarers_score, defenders_score, forfeit_pays
from .trick_points import most_without_a_trick


class Phase(StrEnum):
    AUCTION = "auction"
    TRUMP = "trump"
    PARTNER = "partner"
    MELD = "meld"
    TRICKS = "tricks"
    OVER = "over"


class Share(NamedTuple):
    """A share is one column's part of a deal. Each figure is None until it is known."""

    meld: int | None
    tricks: int | None
    score: Score | None


class Judged(NamedTuple):
    facts: Deal
    lineup: Lineup
    rules: Rules
    auction: Auction
    declarers: Side | None
    hands: list[Hand]
    melds: dict[Side, int]  # for the pools that have an entry
    tricks: dict[Side, int] | None  # None until every side's are settled
    phase: Phase = Phase.AUCTION
    scores: dict[Side, Score] | None = None  # by pool; None while open, faulty or passed out
    faults: tuple[Fault, ...] = ()

    @property
    def leader(self) -> int:
        """Return the declarer's seat or, if there is none, the seat on the dealer's left."""
        return self.lineup.order[0] if self.auction.declarer is None else self.auction.declarer

    @property
    def pools_in_turn(self) -> list[Side]:
        """Return the declarers' pool and then the others, clockwise."""
        seats = self.lineup.clockwise_from(self.leader)
        return list(dict.fromkeys(map(self.lineup.pool_of, seats)))

    @property
    def sides_in_turn(self) -> list[Side]:
        """Return the declarers' side and then the others, clockwise."""
        return self.lineup.sides_from(self.leader)

    @property
    def made(self) -> bool | None:
        """Return whether the bid was made, or None if untested, as after a defender's renege."""
        declarers = self.declarers
        if not self.scores or declarers is None or self.facts.renege not in (None, declarers):
            return None
        return self.scores[declarers].why is None

    @property
    def result(self) -> str:
        """Return one word for how a scored deal went, such as "made" or "set"."""
        if self.facts.concede or self.facts.renege:
            return Why.CONCEDED if self.facts.concede else Why.RENEGED
        if not self.auction.is_held:
            return "played"
        return "made" if self.made else "set"

    @property
    def shares(self) -> list[Share]:
        """Return each column's meld, trick points and score."""
        tricks = self.tricks or dict(self.facts.tricks)
        scores = self.scores or {}
        lineup = self.lineup
        shares = []
        if self.facts.claim:
            claimer, claimed = self.facts.claim
            tricks = {lineup.side_of(claimer): claimed}
        for seat, *_ in lineup.columns:
            if seat in lineup.order:
                pool, side = lineup.pool_of(seat), lineup.side_of(seat)
                shares.append(Share(self.melds.get(pool), tricks.get(side), scores.get(pool)))
            else:
                shares.append(Share(None, None, None))
        return shares

    @property
    def points(self) -> list[int]:
        """Return the points that the deal adds to each column."""
        scores = (self.scores or {}).items()
        by_seat = {seat: score.points for pool, score in scores for seat in pool}
        return [by_seat.get(seats[0], 0) for seats in self.lineup.columns]

    @property
    def hands_in_turn(self) -> list[Hand]:
        """Return the hands in order, from the declarer clockwise."""
        order = self.lineup.clockwise_from(self.leader)
        return sorted(self.hands, key=lambda hand: min(map(order.index, hand.seats)))

    def hands_at(self, seats: Seats) -> list[Hand]:
        return [hand for hand in self.hands if hand.seats[0] in seats]

    def meld(self, seats: Seats) -> int:
        return sum([hand.points for hand in self.hands if hand.seats[0] in seats])

    def yet_to_meld(self) -> list[Side]:
        """Return the pools whose meld is needed and has not been entered."""
        if len(self.melds) == len(self.lineup.pools):
            return []
        return [side for side in self._pools_that_meld() if side not in self.melds]

    def players_yet_to_meld(self) -> list[int]:
        """Return the players whose meld is still needed, from the declarer clockwise."""
        if self.auction.declarer is None or self.facts.tricks:
            return []
        spoken = {seat for seats, _ in self.facts.melds for seat in seats}
        due = {seat for side in self._pools_that_meld() for seat in side} - spoken
        return [seat for seat in self.lineup.clockwise_from(self.auction.declarer) if seat in due]

    def _pools_that_meld(self) -> list[Side]:
        facts = self.facts
        at_fault = (self.declarers if facts.concede else facts.renege) or ()
        pays = forfeit_pays(Why.CONCEDED if facts.concede else Why.RENEGED, self.rules)
        if self.rules.stock or (at_fault and pays == "nothing"):
            return []
        return [pool for pool in self.pools_in_turn if pool[0] not in at_fault]

    def is_unsaid(self, side: Side) -> bool:
        """Return whether nobody has said if the side took a trick."""
        return self.facts.no_trick is None or side in self.facts.unasked

    def silent_partners(self) -> list[int]:
        """Return the players who have no meld entry although a partner has one."""
        entered = {seat for seats, _ in self.facts.melds for seat in seats}
        pools = (pool for pool in sorted(self.melds) if len(pool) > 1)
        return [seat for pool in pools for seat in pool if seat not in entered]

    def score_with(self, side: Side, tricks: int, took_trick: bool = True) -> Score:
        """Return what a pool would score with these trick points, leaving any moon aside."""
        return self.score_of(side, Play(self.melds.get(side, 0), tricks, took_trick))

    def score_of(self, side: Side, play: Play) -> Score:
        if side == self.declarers and self.auction.bid is not None:
            return declarers_score(self.auction.bid, play, self.rules)
        return defenders_score(play, self.rules)

    def trickless_candidates(self) -> list[Side]:
        """Return the sides whose points leave it open whether they took a trick."""
        return [
            side
            for side, points in (self.tricks or {}).items()
            if points == 0
            or (
                points <= most_without_a_trick(side == self.declarers, self.rules)
                and self.score_with(side, points).points
                != self.score_with(side, points, took_trick=False).points
            )
        ]

    def forfeiture(self) -> tuple[Side, Why] | None:
        """Return the side at fault and the reason, if the deal does not score by its tricks."""
        declarer, declarers = self.auction.declarer, self.declarers
        if declarer is None or declarers is None:
            return None
        if self.facts.concede:
            return declarers, Why.CONCEDED
        if self.facts.renege:
            return self.facts.renege, Why.RENEGED
        rules, trump = self.rules, self.facts.trump
        if (trump is None and rules.record_trump) or declarers not in self.melds:
            return None
        if self.melds[declarers] < rules.min_meld:
            return declarers, Why.MIN_MELD
        if rules.trump_needs_marriage and lacks_trump_marriage(self.hands, declarer, trump, rules):
            return declarers, Why.NO_MARRIAGE
        return None
