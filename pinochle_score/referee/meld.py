"""This module counts the meld in a hand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..base.faults import Illegal
from ..rules.cards import CARDS, Card, Cards, Suit
from ..rules.meld_names import MULTIPLES
from ..rules.rule_set import MeldRule, Rules
from .overlapping_melds import Contest, Rival

# A hand is held as an integer with six bits a card, one set for each copy held. So "holds these
# cards" is one `&`, and "the fewest cards that hold both" is one `|`.
_FIRST_COPY = {card: 1 << 6 * position for position, card in enumerate(CARDS)}
_ALL_COPIES = {card: bit * 0b111111 for card, bit in _FIRST_COPY.items()}


def as_bits(cards: Iterable[Card]) -> int:
    bits = 0
    for card in cards:
        bit = _FIRST_COPY[card]
        while bits & bit:
            bit <<= 1
        bits |= bit
    return bits


@lru_cache(maxsize=512)
def _all_copies(cards: Cards) -> int:
    return sum(_ALL_COPIES[card] for card in set(cards))


class Meld(NamedTuple):
    """A meld is a row of the meld table, held in one suit a number of times."""

    name: str
    suit: Suit | None  # None when its cards are fixed
    times: int
    cards: Cards
    points: int
    absorbs: tuple[str, ...]

    @classmethod
    def of(cls, rule: MeldRule, suit: Suit | None, times: int) -> "Meld":
        cards = tuple(card for card in rule.cards_in(suit) for _ in range(times))
        return cls(rule.name, suit, times, cards, rule.points_for(times), rule.absorbs)

    @property
    def title(self) -> str:
        """Return the meld's name as it would be declared, such as `double run in hearts`."""
        times = "" if self.times == 1 else f"{MULTIPLES.get(self.times, self.times)} "
        return f"{times}{self.name} in {self.suit}" if self.suit else times + self.name

    def cards_beside(self, others: Iterable["Meld"]) -> Counter[Card]:
        """Return this meld's cards, plus the copies of them that absorbing melds use up."""
        locked = [card for other in others if self.name in other.absorbs for card in other.cards]
        return Counter([*self.cards, *(card for card in locked if card in self.cards)])


def fewest_cards(melds: Sequence[Meld]) -> Counter[Card]:
    """Return the fewest cards that hold all these melds. A card serves in every meld it fits."""
    cards: Counter[Card] = Counter()
    for meld in melds:
        cards |= meld.cards_beside(melds)
    return cards


def total(melds: Iterable[Meld]) -> int:
    return sum([meld.points for meld in melds])


class Work:
    """This counts a search's steps. Each case counts once, whether or not it was already cached."""

    def __init__(self) -> None:
        self.steps = 0
        self._done: set[object] = set()

    def add_once(self, case: object, steps: int) -> None:
        if case not in self._done:
            self._done.add(case)
            self.steps += steps


class MeldTable:
    """A meld table lists every meld allowed under one trump (or none, in a conceded deal)."""

    def __init__(self, rules: Rules, trump: Suit | None) -> None:
        self.rules = rules
        self.trump = trump
        self.rows = {rule.name: rule for rule in rules.melds_in_play}
        # A ladder is one meld once, twice, ... for as long as the deck has the cards.
        self.ladders = [
            self._ladder(rule, suit) for rule in self.rows.values() for suit in self.suits_for(rule)
        ]
        self._first_rungs = [(ladder[0][0], ladder) for ladder in self.ladders]
        self._resolved: dict[tuple[int, tuple[Meld, ...]], tuple[list[Meld], int]] = {}

    def suits_for(self, rule: MeldRule) -> list[Suit | None]:
        if rule.scope == "fixed":
            return [None]
        return [suit for suit in Suit if (suit == self.trump) == (rule.scope == "trump")]

    def count(self, cards: Iterable[Card]) -> list[Meld]:
        """Return the melds in a possible hand, chosen to be worth the most."""
        return self.count_bits(as_bits(cards))

    def count_bits(self, hand: int, work: Work | None = None) -> list[Meld]:
        """Do what `count` does, for a hand in the form that `as_bits` returns."""
        melds = []
        absorbed: tuple[str, ...] = ()
        for least, ladder in self._first_rungs:
            if hand & least == least:
                for bits, meld in ladder:
                    if hand & bits != bits:
                        break
                    highest = meld
                if highest.points:
                    melds.append(highest)
                    absorbed += highest.absorbs
        if not absorbed:
            return melds
        rivals = []
        others = []
        contested = 0
        for meld in melds:
            if meld.absorbs or meld.name in absorbed:
                rivals.append(meld)
                contested |= _all_copies(meld.cards)
            else:
                others.append(meld)
        case = hand & contested, tuple(rivals)
        if not (known := self._resolved.get(case)):
            known = self._resolved[case] = self._resolve_overlaps(*case)
        chosen, steps = known
        if work:
            work.add_once(case, steps)
        return chosen + others

    def _resolve_overlaps(self, hand: int, melds: tuple[Meld, ...]) -> tuple[list[Meld], int]:
        """Return the best choice among these overlapping melds, and the steps taken to find it."""
        held = {
            card: (hand & _ALL_COPIES[card]).bit_count() for meld in melds for card in meld.cards
        }
        rows = [self.rows[meld.name] for meld in melds]
        rivals = [
            Rival(
                row.name,
                meld.cards[:: meld.times],
                tuple(map(row.points_for, range(meld.times + 1))),
                row.absorbs,
            )
            for row, meld in zip(rows, melds, strict=True)
        ]
        contest = Contest(rivals, held)
        best = zip(rows, melds, contest.best(), strict=True)
        chosen = [Meld.of(row, meld.suit, times) for row, meld, times in best if times]
        return chosen, contest.steps + len(held) * len(melds)

    def _ladder(self, rule: MeldRule, suit: Suit | None) -> list[tuple[int, Meld]]:
        most = rule.most_in(self.rules.copies)
        melds = [Meld.of(rule, suit, times) for times in range(1, most + 1)]
        return [(as_bits(meld.cards), meld) for meld in melds]


@lru_cache(maxsize=64)
def meld_table(rules: Rules, trump: Suit | None) -> MeldTable:
    return MeldTable(rules, trump)


def count_meld(cards: Sequence[Card], trump: Suit | None, rules: Rules) -> list[Meld]:
    """Return the melds in one player's cards, or refuse cards that nobody could hold."""
    rules.check_hand(cards, with_kitty=True)
    return meld_table(rules, trump).count(cards)


class DeckRunsOut(Illegal, rule="deck-runs-out"):
    card: str
    count: int
    copies: int
    holders: Sequence[tuple[str, int]]
    reason = "That takes {count} of the {card:face}, and the deck has {copies}: {shown:and}."
    advice = "Look at the cards again, and enter whichever meld is wrong anew."

    @property
    def shown(self) -> list[str]:
        *earlier, (last, count) = self.holders
        return [*(f"{who} has shown {n}" for who, n in earlier), f"{last} shows {count}"]


def check_deck_supplies(hands: Sequence[tuple[str, Cards]], copies: int) -> None:
    """Refuse hands, given as (holder, cards), that show a card more often than it exists."""
    taken: Counter[Card] = Counter()
    for count, (_, cards) in enumerate(hands, 1):
        taken.update(cards)
        if taken and max(taken.values()) > copies:
            ((card, times),) = taken.most_common(1)
            holders = tuple((who, held.count(card)) for who, held in hands[:count] if card in held)
            raise DeckRunsOut(card, times, copies, holders)
