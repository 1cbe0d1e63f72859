"""One deck serves the whole table."""

from collections import Counter
from collections.abc import Sequence

from ..base.faults.meld import DeckRunsOut
from ..rules.cards import Card, Cards


def check_deck_supplies(hands: Sequence[tuple[str, Cards]], copies: int) -> None:
    """Refuse hands, each after its holder's name, that show a card more often than it exists."""
    taken: Counter[Card] = Counter()
    for count, (_, cards) in enumerate(hands, 1):
        taken.update(cards)
        if taken and max(taken.values()) > copies:
            ((card, times),) = taken.most_common(1)
            holders = tuple((who, held.count(card)) for who, held in hands[:count] if card in held)
            raise DeckRunsOut(card, times, copies, holders)
