"""The rules once more, written plainly from the manual, to check the real ones against."""

from collections import Counter

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANKS = "ATKQJ9"
SINGLE = {
    "run": [15, 150],
    "royal": [4, 8],
    "marriage": [2, 4],
    "A": [10, 100],
    "K": [8, 80],
    "Q": [6, 60],
    "J": [4, 40],
    "pinochle": [4, 30],
    "dix": [1, 2],
}
DOUBLE = {
    "run": [15, 150, 225, 300],
    "royal": [4, 8, 12, 16],
    "marriage": [2, 4, 6, 8],
    "A": [10, 100, 150, 200],
    "K": [8, 80, 120, 160],
    "Q": [6, 60, 90, 120],
    "J": [4, 40, 60, 80],
    "pinochle": [4, 30, 60, 90],
    "dix": [],
}
# preset: players, cards in a hand, trick points in a deal
TABLES = {
    "basic": (4, 12, 25),
    "american": (4, 12, 25),
    "racehorse": (4, 12, 250),
    "double-deck": (4, 20, 50),
    "cutthroat": (3, 15, 25),
}


def deck(preset="basic"):
    if preset == "double-deck":
        return [rank + suit for rank in "ATKQJ" for suit in SUITS] * 4
    return [rank + suit for rank in RANKS for suit in SUITS] * 2


def meld_points(cards, trump, preset="basic"):
    """`trump` is a suit's letter."""
    values = DOUBLE if preset == "double-deck" else SINGLE
    held = Counter(cards)

    def worth(name, times):
        return values[name][times - 1] if times else 0

    runs = min(held[rank + trump] for rank in "ATKQJ")
    points = worth("run", runs)
    for suit in SUITS:
        couples = min(held["K" + suit], held["Q" + suit])
        points += worth("royal", couples - runs) if suit == trump else worth("marriage", couples)
    for rank in "AKQJ":
        points += worth(rank, min(held[rank + suit] for suit in SUITS))
    points += worth("pinochle", min(held["QS"], held["JD"]))
    points += worth("dix", held["9" + trump])
    if preset != "racehorse":
        return points
    # A spare king or queen is 40 each. With both, the marriage above has given the first 40.
    has_spare = runs == 1 and 2 in (held["K" + trump], held["Q" + trump])
    return points * 10 + (40 if has_spare else 0)


def strength(card, led, trump):
    return (card[1] == trump, card[1] == led, -RANKS.index(card[0]))


def winner(trick, trump):
    """`max` keeps the first of equals."""
    return max(range(len(trick)), key=lambda n: strength(trick[n], trick[0][1], trump))


def legal(hand, trick, trump):
    if not trick:
        return set(hand)
    owed = [c for c in hand if c[1] == trick[0][1]] or [c for c in hand if c[1] == trump]
    winning = [card for card in owed if winner([*trick, card], trump) == len(trick)]
    return set(winning or owed or hand)
