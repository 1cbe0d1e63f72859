"""Counting meld."""

import random
import timeit
from pathlib import Path

from pinochle_score import count_meld
from tests.support import games, plain

from .harness import report


def meld_counting(folder: Path) -> None:
    """The public `count_meld` on 4,000 dealt hands as text, against the tests' plain counter."""
    rng = random.Random(3)
    hands = [hand for _ in range(1000) for hand in games.dealt(rng)]
    texts = [" ".join(hand) for hand in hands]
    ours, theirs = [], []
    for _ in range(15):
        ours.append(
            timeit.timeit(lambda: [count_meld(t, "hearts")["points"] for t in texts], number=1)
        )
        theirs.append(timeit.timeit(lambda: [plain.meld_points(h, "H") for h in hands], number=1))
    detail = f"{min(ours) / len(hands) * 1e6:.1f} microseconds a hand"
    report("count_meld", min(ours) / min(theirs), "<= 2", detail)
