"""One deck serves the whole table."""

from collections import Counter
from collections.abc import Sequence

from ..base.faults.fault import Illegal
from ..base.faults.meld import DeckRunsOut
from ..rules.cards import Card
from .declared import Reading


def share_deck(hands: Sequence[tuple[str, Sequence[Reading]]], copies: int) -> list[Reading]:
    """A reading of each player's hand such that the deck supplies them all."""
    ways: list[tuple[Counter[Card], list[Reading]]] = [(Counter(), [])]
    for _, options in hands:
        grown: dict[frozenset[tuple[Card, int]], tuple[Counter[Card], list[Reading]]] = {}
        for taken, chosen in ways:
            for reading in options:
                cards = taken + Counter(reading.cards)
                if max(cards.values(), default=0) <= copies:
                    grown.setdefault(frozenset(cards.items()), (cards, [*chosen, reading]))
        if not grown:
            raise _shortage([who for who, _ in hands], [*ways[0][1], options[0]], copies)
        ways = list(grown.values())
    return ways[0][1]


def _shortage(names: list[str], chosen: list[Reading], copies: int) -> Illegal:
    card, count = Counter(card for reading in chosen for card in reading.cards).most_common(1)[0]
    holders = tuple(
        (who, reading.cards.count(card))
        for who, reading in zip(names, chosen, strict=False)
        if card in reading.cards
    )
    return DeckRunsOut(card=card, count=count, copies=copies, holders=holders)
