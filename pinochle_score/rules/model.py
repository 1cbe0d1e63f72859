"""The rules of one match, as a value. `docs/house-rules.md` says what each key means."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import gcd
from operator import eq
from typing import NamedTuple

from ..base.faults.meld import NotInDeck, TooManyCards, TooManyCopies
from ..base.faults.names import PlayerCount
from .cards import CARDS, RANKS, Card, Cards, Suit


class MeldRule(NamedTuple):
    """One row of the meld table."""

    name: str
    scope: str  # "trump", "plain" (each other suit) or "fixed"
    cards: tuple[str, ...]  # ranks, or whole cards when the scope is fixed
    points: tuple[int, ...]  # for one, two, ...
    absorbs: tuple[str, ...]  # melds that may not share its cards

    def cards_in(self, suit: Suit | None) -> Cards:
        return tuple(Card(card) if suit is None else Card.of(card, suit) for card in self.cards)

    def most_in(self, copies: int) -> int:
        """How many of it a deck with so many copies of each card can make."""
        return copies // max(map(self.cards.count, self.cards))

    def points_for(self, times: int) -> int:
        """Past the end of the list, the melds count in lots: with `[4, 30]`, three are 34."""
        lots, rest = divmod(times, len(self.points))
        return lots * self.points[-1] + (self.points[rest - 1] if rest else 0)


class Rules(NamedTuple):
    name: str
    preset: str  # the preset that these rules started from
    players: int  # who take cards in a deal
    sides: int  # in a deal
    partner: str  # "fixed" by the seats, or "called" in each deal
    sit_out: bool
    copies: int
    nines: bool
    kitty: int
    stock: int
    last_trick: int
    round_from: int
    auction: str
    min_bid: int
    stuck_bid: int
    bid_step: int
    big_bid: int
    big_step: int
    bid_steps: tuple[tuple[int, int], ...]
    record_trump: bool
    set_costs: str
    set_pays: bool
    save_meld: str
    min_meld: int
    min_tricks: int
    trump_needs_marriage: bool
    concede: bool
    concede_pays: str
    renege_pays: str
    moon: str
    moon_made: int
    moon_lost: int
    must_beat: str
    target: int
    win_on_bid: bool
    both_out: str
    target_rise: int
    deals: int
    lead: int
    floor: int
    card_points: tuple[int, ...]  # in the order of RANKS
    melds: tuple[MeldRule, ...]

    @property
    def ranks(self) -> str:
        return RANKS if self.nines else RANKS.removesuffix("9")

    @property
    def deck(self) -> Cards:
        return tuple(card for card in CARDS if card.rank in self.ranks) * self.copies

    @property
    def hand_size(self) -> int:
        return (len(self.ranks) * len(Suit) * self.copies - self.kitty - self.stock) // self.players

    @property
    def trick_points(self) -> int:
        """All that one deal holds."""
        return sum(self.card_points[: len(self.ranks)]) * len(Suit) * self.copies + self.last_trick

    @property
    def trick_step(self) -> int:
        """Every count of trick points is a multiple of this."""
        return gcd(*self.card_points[: len(self.ranks)], self.last_trick)

    @property
    def melds_in_play(self) -> tuple[MeldRule, ...]:
        """The rows that are worth something and that this deck can make."""
        return tuple(
            meld
            for meld in self.melds
            if any(meld.points) and all(card[0] in self.ranks for card in meld.cards)
        )

    def points_of(self, cards: Iterable[Card]) -> int:
        return sum(self.card_points[RANKS.index(card.rank)] for card in cards)

    def check_players(self, names: Sequence[str]) -> None:
        if len(names) != self.seats:
            raise PlayerCount(count=len(names), players=self.seats)

    def check_deck(self, cards: Sequence[Card]) -> None:
        """Refuse cards that one deck cannot supply."""
        in_order = sorted(cards)
        has_surplus = any(map(eq, in_order, in_order[self.copies :]))
        if not has_surplus and (self.nines or not in_order or in_order[0].rank != "9"):
            return  # This is the usual answer, and much quicker than counting.
        for card, count in Counter(cards).items():
            if card.rank not in self.ranks:
                raise NotInDeck(card=card)
            if count > self.copies:
                raise TooManyCopies(card=card, count=count, copies=self.copies)

    def check_hand(self, cards: Sequence[Card], with_kitty: bool = False) -> None:
        """Refuse cards that one player cannot hold."""
        self.check_deck(cards)
        most = self.hand_size + (self.kitty if with_kitty else 0)
        if len(cards) > most:
            raise TooManyCards(count=len(cards), most=most)

    def in_trump(self, name: str) -> str:
        """What a meld is called in trump: a marriage there is the royal marriage."""
        plain = [row.cards for row in self.melds if (row.name, row.scope) == (name, "plain")]
        twins = (
            row.name for row in self.melds_in_play if row.scope == "trump" and row.cards in plain
        )
        return next(twins, name)

    @property
    def seats(self) -> int:
        """How many names a match has."""
        return self.players + self.sit_out

    @property
    def has_own_totals(self) -> bool:
        """Whether each player has a total, since partners change or there are none."""
        return self.sit_out or self.partner == "called" or self.sides == self.players

    @property
    def has_two_pairs(self) -> bool:
        """Whether four players make two fixed pairs, as an event's tables do."""
        return self.seats == 4 and not self.has_own_totals

    @property
    def has_auction(self) -> bool:
        return self.auction != "none"

    @property
    def multiples(self) -> list[tuple[int, int]]:
        """Each figure above which bids are multiples of something, and of what, from the lowest."""
        big = {self.big_bid: self.big_step} if self.big_bid else {}
        return sorted((big | dict(self.bid_steps)).items())

    def rounded(self, trick_points: int) -> int:
        """To tens, where the rules round."""
        return (trick_points + 10 - self.round_from) // 10 * 10 if self.round_from else trick_points
