"""Seeded deals and matches."""

import random

from . import plain

NAMES = ["Ann", "Bob", "Cy", "Dee"]


def dealt(rng, preset="basic"):
    players, size, _ = plain.TABLES[preset]
    cards = plain.deck(preset)
    rng.shuffle(cards)
    return [cards[seat * size : (seat + 1) * size] for seat in range(players)]


def ordinary_deal(rng: random.Random):
    """One deal under `basic` as lines for the table, an entry a line, with a full auction."""
    bid = rng.randint(18, 28)
    trump = rng.choice(list(plain.SUITS))
    named = rng.choice(["run dix", "aces pinochle", "kings marriage", "royal jacks"])
    other = plain.meld_points(dealt(rng)[0], trump)
    calls = ["15", "p", str(bid), "p", "p"]
    return [*calls, trump, f"{named} / {other}", str(rng.randint(2, 20)), str(rng.randint(5, 20))]
