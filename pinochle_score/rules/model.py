"""The rules of one table, as a value. `docs/house-rules.md` says what each key means."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import gcd
from typing import NamedTuple

from .cards import CARDS, RANKS, Card, Cards, Suit
from .faults import Illegal, NotUnderstood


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
    players: int
    copies: int
    nines: bool
    kitty: int
    last_trick: int
    min_bid: int
    stuck_bid: int
    bid_step: int
    big_bid: int
    big_step: int
    set_costs: str
    save_meld: str
    min_meld: int
    min_tricks: int
    trump_needs_marriage: bool
    concede: bool
    must_beat: str
    target: int
    win_on_bid: bool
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
        return (len(self.ranks) * len(Suit) * self.copies - self.kitty) // self.players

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
        if len(names) != self.players:
            raise NotUnderstood("player-count", count=len(names), players=self.players)

    def check_deck(self, cards: Sequence[Card]) -> None:
        """Refuse cards that one deck cannot supply."""
        for card, count in Counter(cards).items():
            if card.rank not in self.ranks:
                raise Illegal("not-in-deck", card=card)
            if count > self.copies:
                raise Illegal("too-many-copies", card=card, count=count, copies=self.copies)

    def check_hand(self, cards: Sequence[Card], with_kitty: bool = False) -> None:
        """Refuse cards that one player cannot hold."""
        self.check_deck(cards)
        most = self.hand_size + (self.kitty if with_kitty else 0)
        if len(cards) > most:
            raise Illegal("too-many-cards", count=len(cards), most=most)


@cache
def sides_of(players: int) -> tuple[tuple[int, ...], ...]:
    """The seats of each side. Those who sit opposite each other are partners."""
    sides = players if players % 2 else players // 2
    return tuple(tuple(range(first, players, sides)) for first in range(sides))
