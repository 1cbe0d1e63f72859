"""Counting meld."""

import random
import timeit
from pathlib import Path

from pinochle_score.referee.meld import meld_table, total
from pinochle_score.rules.cards import Card, Suit
from pinochle_score.rules.tables import preset
from tests.support import games, plain

from .harness import report


def meld_counting(folder: Path) -> None:
    """How many times as fast as the tests' plain counter, on 4,000 dealt hands."""
    rng = random.Random(3)
    hands = [[Card(card) for card in hand] for _ in range(1000) for hand in games.dealt(rng)]
    table = meld_table(preset(), Suit.HEARTS)
    ours, theirs = [], []
    for _ in range(15):
        ours.append(timeit.timeit(lambda: [total(table.count(hand)) for hand in hands], number=1))
        theirs.append(timeit.timeit(lambda: [plain.meld_points(h, "H") for h in hands], number=1))
    detail = f"{min(ours) / len(hands) * 1e6:.1f} microseconds a hand"
    report("speed-up", min(theirs) / min(ours), ">= 3", detail)
