"""The rules of one match are an immutable value. `docs/house-rules.md` explains each key."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import gcd
from operator import eq
from typing import Annotated, NamedTuple

from ..base import limits
from ..base.faults import LOOK_AGAIN, Illegal, NotUnderstood
from ..base.values import flag
from .cards import CARDS, RANKS, Card, Cards, Suit
from .rule_keys import RuleKey, figures_and_multiples, from_to, one_of, short_name

SET_COSTS = ("meld", "bid", "both", "double", "nothing")
MOONS = ("off", "bonus", "flat", "game")
MOST_FOR_A_CARD = 100
_PAYS = one_of("meld", "nothing", "tricks")


class PlayerCount(NotUnderstood, rule="player-count"):
    count: int
    players: int
    reason = "These rules are for {players} players, not {count}."
    advice = "Give {players} names, clockwise."


class TooManyCopies(Illegal, rule="too-many-copies"):
    card: str
    count: int
    copies: int
    reason = "That takes {count} of the {card:face}, and the deck has {copies}."
    advice = LOOK_AGAIN


class NotInDeck(Illegal, rule="not-in-deck"):
    card: str
    reason = "This deck has no {card:face}."
    advice = LOOK_AGAIN


class TooManyCards(Illegal, rule="too-many-cards"):
    count: int
    most: int
    reason = "That takes {count} cards, and a hand has {most}."
    advice = LOOK_AGAIN


class MeldRule(NamedTuple):
    """A meld rule is one row of the meld table."""

    name: str
    scope: str  # "trump", "plain" (each other suit) or "fixed"
    cards: tuple[str, ...]  # ranks, or whole cards when the scope is fixed
    points: tuple[int, ...]  # for one, two, ...
    absorbs: tuple[str, ...]  # melds that may not share its cards

    def cards_in(self, suit: Suit | None) -> Cards:
        return tuple(Card(card) if suit is None else Card.of(card, suit) for card in self.cards)

    def most_in(self, copies: int) -> int:
        """Return how many of this meld a deck with so many copies of each card can make."""
        return copies // max(map(self.cards.count, self.cards))

    def points_for(self, times: int) -> int:
        """Return the points for so many of this meld.

        Past the end of the list, the melds count in lots: with `[4, 30]`, three are 34.
        """
        lots, rest = divmod(times, len(self.points))
        return lots * self.points[-1] + (self.points[rest - 1] if rest else 0)


class Rules(NamedTuple):
    """Each field is a key of the rules. Its `RuleKey` says how that key is read and explained."""

    name: Annotated[str, RuleKey("What these rules are called on the sheet.", short_name)]
    preset: Annotated[str, RuleKey("The preset that these rules started from.", short_name)]
    players: Annotated[int, RuleKey("How many take cards in a deal, from 2 to 6.", from_to(2, 6))]
    sides: Annotated[int, RuleKey("How many sides they make: 2 or 3.", from_to(2, 3), since=2)]
    partner: Annotated[
        str,
        RuleKey(
            'Partners are "fixed" by the seats, or "called" by the declarer in each deal.',
            one_of("fixed", "called"),
            since=2,
            before="fixed",
        ),
    ]
    sit_out: Annotated[
        bool,
        RuleKey(
            "Whether there is one player more, and the dealer takes no cards.",
            flag,
            since=2,
            before=False,
        ),
    ]
    copies: Annotated[int, RuleKey("How many of each card the deck has.", from_to(1, 6))]
    nines: Annotated[bool, RuleKey("Whether the deck has nines.", flag)]
    kitty: Annotated[
        int,
        RuleKey("Cards left over from the deal, which the declarer takes and buries.", from_to(0)),
    ]
    stock: Annotated[
        int,
        RuleKey(
            "Cards that two players draw from, while they lay down meld one at a time.",
            from_to(0),
            since=2,
            before=0,
        ),
    ]
    last_trick: Annotated[int, RuleKey("Points for the last trick.", from_to(0, MOST_FOR_A_CARD))]
    round_from: Annotated[
        int,
        RuleKey(
            "Trick points round to tens, up from this last digit. 0 turns that off.",
            from_to(0, 10),
            since=2,
            before=0,
        ),
    ]
    auction: Annotated[
        str,
        RuleKey(
            'Calls go in "rounds", or each player calls "once". Two players have "none".',
            one_of("rounds", "once", "none"),
            since=2,
            before="rounds",
        ),
    ]
    min_bid: Annotated[int, RuleKey("The lowest bid.", from_to(1))]
    stuck_bid: Annotated[
        int,
        RuleKey(
            "What the dealer must take when the others pass. With 0 the dealer may pass too.",
            from_to(0),
        ),
    ]
    bid_step: Annotated[int, RuleKey("Bids go up from min_bid by this much.", from_to(1))]
    big_bid: Annotated[
        int, RuleKey("Above this, bids are multiples of big_step. 0 turns that off.", from_to(0))
    ]
    big_step: Annotated[int, RuleKey("See big_bid.", from_to(1))]
    bid_steps: Annotated[
        tuple[tuple[int, int], ...],
        RuleKey(
            "Pairs of a figure and the multiple that bids above it must be: [[60, 5], [100, 10]].",
            figures_and_multiples,
            since=2,
            before=(),
        ),
    ]
    record_trump: Annotated[
        bool, RuleKey("Whether trump is written down.", flag, since=2, before=True)
    ]
    set_costs: Annotated[
        str,
        RuleKey(
            'A failed bid costs the "meld", the "bid", "both", "double" or "nothing".',
            one_of(*SET_COSTS),
        ),
    ]
    set_pays: Annotated[
        bool,
        RuleKey(
            "Whether the others also score the bid when the declarers are set in play.",
            flag,
            since=2,
            before=False,
        ),
    ]
    save_meld: Annotated[
        str,
        RuleKey(
            'Meld counts after a "trick", after a trick "point", or "always".',
            one_of("trick", "point", "always"),
        ),
    ]
    min_meld: Annotated[
        int,
        RuleKey("A side with less scores no meld, and declarers are set without play.", from_to(0)),
    ]
    min_tricks: Annotated[
        int,
        RuleKey(
            "A side with fewer trick points scores nothing, and declarers are set.", from_to(0)
        ),
    ]
    trump_needs_marriage: Annotated[
        bool, RuleKey("Whether a declarer with no trump marriage is set without play.", flag)
    ]
    concede: Annotated[
        bool, RuleKey("Whether the declarers may give up a deal, for the cost of the bid.", flag)
    ]
    concede_pays: Annotated[
        str,
        RuleKey(
            'After a concession the others score their "meld", "nothing", or "tricks" too.',
            _PAYS,
            since=2,
            before="meld",
        ),
    ]
    renege_pays: Annotated[str, RuleKey("The same, after a renege.", _PAYS, since=2, before="meld")]
    moon: Annotated[
        str,
        RuleKey(
            'The moon is "off", adds a "bonus", scores a "flat" sum, or wins the "game".',
            one_of(*MOONS),
            since=2,
            before="off",
        ),
    ]
    moon_made: Annotated[int, RuleKey("What a moon that is made is worth.", from_to(0), since=2)]
    moon_lost: Annotated[int, RuleKey("What a moon that is missed costs.", from_to(0), since=2)]
    must_beat: Annotated[
        str,
        RuleKey(
            'A player who can win the trick must: "always", or only when "trump" was led.',
            one_of("always", "trump"),
        ),
    ]
    target: Annotated[int, RuleKey("The total that ends the match. 0 turns that off.", from_to(0))]
    win_on_bid: Annotated[
        bool, RuleKey("Whether a side wins only on a deal in which it made its own bid.", flag)
    ]
    both_out: Annotated[
        str,
        RuleKey(
            'When several reach the target, the "declarer" wins, or the "higher" total.',
            one_of("declarer", "higher"),
            since=2,
            before="declarer",
        ),
    ]
    target_rise: Annotated[
        int,
        RuleKey(
            "When several reach the target, it rises by this much instead. 0 turns that off.",
            from_to(0),
            since=2,
            before=0,
        ),
    ]
    deals: Annotated[
        int,
        RuleKey(
            "The match ends after so many scored deals. 0 turns that off.",
            from_to(0, limits.DEALS),
            since=2,
            before=0,
        ),
    ]
    lead: Annotated[
        int,
        RuleKey(
            "A side this far ahead of all others wins. 0 turns that off.",
            from_to(0),
            since=2,
            before=0,
        ),
    ]
    floor: Annotated[
        int,
        RuleKey(
            "A total of minus this, or lower, ends the match. 0 turns that off.",
            from_to(0),
            since=2,
            before=0,
        ),
    ]
    # The points are in the order of RANKS.
    card_points: Annotated[
        tuple[int, ...], RuleKey("Trick points for each rank. T is the ten.", None)
    ]
    melds: Annotated[
        tuple[MeldRule, ...],
        RuleKey(
            "Each meld's points are for one, two, and so on; [0] takes it out of play.\n"
            'Its scope is "trump", "plain" (each other suit) or "fixed" (just these cards).\n'
            "It shares no card with a meld that it absorbs. Add a table for a meld of your own.",
            None,
        ),
    ]

    def __hash__(self) -> int:
        """Hash only a few fields. Many caches use rules as a key, and a full hash is slow."""
        return hash((self.name, self.target, self.min_bid, self.set_costs))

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
    def trick_count(self) -> int:
        """Return the number of tricks in a deal. A stock is played out, and a kitty is not."""
        return self.hand_size + self.stock // self.players

    @property
    def trick_points(self) -> int:
        """Return the total of the trick points in one deal."""
        return sum(self.card_points[: len(self.ranks)]) * len(Suit) * self.copies + self.last_trick

    @property
    def trick_step(self) -> int:
        """Return the number that every count of trick points is a multiple of."""
        return gcd(*self.card_points[: len(self.ranks)], self.last_trick)

    @property
    def melds_in_play(self) -> tuple[MeldRule, ...]:
        """Return the rows that are worth something and that this deck can make."""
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
        in_order = sorted(cards)  # Copies of a card come together, and nines come first.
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
        """Return the meld's name in trump, where a marriage is the royal marriage."""
        plain = [row.cards for row in self.melds if (row.name, row.scope) == (name, "plain")]
        twins = (
            row.name for row in self.melds_in_play if row.scope == "trump" and row.cards in plain
        )
        return next(twins, name)

    @property
    def seats(self) -> int:
        """Return how many people a match has, including a dealer who sits out."""
        return self.players + 1 if self.sit_out else self.players

    @property
    def has_own_totals(self) -> bool:
        """Return whether each player has a total, since partners change or there are none."""
        return self.sit_out or self.partner == "called" or self.sides == self.players

    @property
    def has_two_pairs(self) -> bool:
        """Return whether four players make two fixed pairs, as an event's tables do."""
        return self.seats == 4 and not self.has_own_totals

    @property
    def has_auction(self) -> bool:
        return self.auction != "none"

    @property
    def multiples(self) -> list[tuple[int, int]]:
        """Return pairs of a figure and the multiple that bids above it must be, lowest first."""
        big = {self.big_bid: self.big_step} if self.big_bid else {}
        return sorted((big | dict(self.bid_steps)).items())

    def rounded(self, trick_points: int) -> int:
        """Round trick points to tens, if the rules round them."""
        return (trick_points + 10 - self.round_from) // 10 * 10 if self.round_from else trick_points


DECLARED: dict[str, RuleKey] = {
    name: hint.__metadata__[0] for name, hint in Rules.__annotations__.items()
}
