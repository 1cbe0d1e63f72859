"""One deal as it stands: its facts, and what follows from them. `judging` makes it."""

from enum import StrEnum
from typing import NamedTuple

from ..base.faults.fault import Fault
from ..rules.model import Rules
from .auction import Auction
from .hands import Hand, lacks_trump_marriage
from .lineup import Lineup
from .match import Deal, Seats, Side
from .points import Score, Why, declarers_score, defenders_score
from .trick_points import most_without_a_trick


class Phase(StrEnum):
    AUCTION = "auction"
    TRUMP = "trump"
    MELD = "meld"
    TRICKS = "tricks"
    OVER = "over"


class Share(NamedTuple):
    """What a deal holds for one column. Each figure is None until it is known."""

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
    melds: dict[Side, int]  # for the sides that have an entry
    tricks: dict[Side, int] | None  # None until every side's are settled
    phase: Phase = Phase.AUCTION
    scores: dict[Side, Score] | None = None  # None while it is open, faulty or passed out
    faults: tuple[Fault, ...] = ()

    @property
    def sides_in_turn(self) -> list[Side]:
        """The declarers, then the others clockwise."""
        return self.lineup.sides_from(self.auction.declarer or 0)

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
        if self.facts.concede or self.facts.renege:
            return Why.CONCEDED if self.facts.concede else Why.RENEGED
        return "made" if self.made else "set"

    @property
    def shares(self) -> list[Share]:
        """By column."""
        tricks, scores = self.tricks or dict(self.facts.tricks), self.scores or {}
        sides = [self.lineup.side_of(seats[0]) for seats in self.lineup.columns]
        return [Share(self.melds.get(side), tricks.get(side), scores.get(side)) for side in sides]

    @property
    def points(self) -> list[int]:
        """What it adds to each column."""
        return [share.score.points if share.score else 0 for share in self.shares]

    @property
    def hands_in_turn(self) -> list[Hand]:
        """From the declarer clockwise."""
        order = self.lineup.clockwise_from(self.auction.declarer or 0)
        return sorted(self.hands, key=lambda hand: min(map(order.index, hand.seats)))

    def hands_at(self, seats: Seats) -> list[Hand]:
        return [hand for hand in self.hands if hand.seats[0] in seats]

    def meld(self, seats: Seats) -> int:
        return sum([hand.points for hand in self.hands if hand.seats[0] in seats])

    def yet_to_meld(self) -> list[Side]:
        """The sides whose meld is needed and has no entry."""
        if len(self.melds) == len(self.lineup.sides):
            return []
        return [side for side in self._melding() if side not in self.melds]

    def yet_to_speak(self) -> list[int]:
        """The players whose meld is needed and has no entry, from the declarer clockwise."""
        if self.auction.declarer is None or self.facts.tricks:
            return []
        spoken = {seat for seats, _ in self.facts.melds for seat in seats}
        due = {seat for side in self._melding() for seat in side} - spoken
        return [seat for seat in self.lineup.clockwise_from(self.auction.declarer) if seat in due]

    def _melding(self) -> list[Side]:
        at_fault = self.declarers if self.facts.concede else self.facts.renege
        return [side for side in self.sides_in_turn if side != at_fault]

    def is_unsaid(self, side: Side) -> bool:
        """Whether nobody has said if the side took a trick."""
        return self.facts.no_trick is None or side in self.facts.unasked

    def silent_partners(self) -> list[int]:
        """The players with no meld entry whose partners have one."""
        entered = {seat for seats, _ in self.facts.melds for seat in seats}
        return [seat for side in sorted(self.melds) for seat in side if seat not in entered]

    def score_with(self, side: Side, tricks: int, took_trick: bool = True) -> Score:
        """What a side would score if the deal were played out so."""
        meld = self.melds.get(side, 0)
        if side == self.declarers and self.auction.bid is not None:
            return declarers_score(self.auction.bid, meld, tricks, took_trick, self.rules)
        return defenders_score(meld, tricks, took_trick, self.rules)

    def trickless_candidates(self) -> list[Side]:
        """The sides whose points leave it open whether they took a trick."""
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
        """The side at fault and the reason, in a deal that does not score by its tricks."""
        declarer, declarers = self.auction.declarer, self.declarers
        if declarer is None or declarers is None:
            return None
        if self.facts.concede:
            return declarers, Why.CONCEDED
        if self.facts.renege:
            return self.facts.renege, Why.RENEGED
        rules, trump = self.rules, self.facts.trump
        if trump is None or declarers not in self.melds:
            return None
        if self.melds[declarers] < rules.min_meld:
            return declarers, Why.MIN_MELD
        if rules.trump_needs_marriage and lacks_trump_marriage(self.hands, declarer, trump, rules):
            return declarers, Why.NO_MARRIAGE
        return None
