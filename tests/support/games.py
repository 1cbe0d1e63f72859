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


ROUNDHOUSE = [
    "melds.roundhouse.cards=KS KH KD KC QS QH QD QC",
    "melds.roundhouse.points=[24,240]",
    "melds.roundhouse.absorbs=[kings around,queens around,marriage,royal marriage]",
]


def tangled_melds(rng, count):
    """A table's own melds, which absorb each other and the marriages at random."""
    names = ["one", "two", "three", "four", "five", "six"][:count]
    rows = {}
    for name in names:
        scope = rng.choice(["plain", "plain", "trump", "fixed"])
        cards = [rank + suit for rank in "KQA" for suit in ("SHDC" if scope == "fixed" else [""])]
        others = [other for other in (*names, "marriage", "royal marriage") if other != name]
        rows[f"own {name}"] = {
            "cards": " ".join(rng.sample(cards, rng.randint(1, min(len(cards) - 1, 5)))),
            "scope": scope,
            "points": sorted(rng.sample(range(1, 40), 4)),
            "absorbs": [
                other if "marriage" in other else f"own {other}"
                for other in rng.sample(others, rng.randint(0, len(others)))
            ],
        }
    return rows | {"run": {"absorbs": []}}
