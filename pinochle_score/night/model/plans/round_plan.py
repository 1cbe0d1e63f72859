"""A layout is one round's seating. This module also decides whose turn it is to sit out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

# The entrants at a table, one side after the other: four individuals, or two fixed pairs.
Seated = tuple[int, ...]


class Layout(NamedTuple):
    # Each table's two sides. A side is two entrants, or one if entrants are fixed pairs.
    tables: tuple[tuple[tuple[int, ...], ...], ...]
    byes: tuple[int, ...]


def seated(tables: Iterable[Seated], drawn: Sequence[int], rng: Random) -> Layout:
    """Return a round from tables of places in the draw, with the tables numbered at random."""
    named = [tuple(drawn[place] for place in table) for table in tables]
    rng.shuffle(named)
    sides = tuple((table[: len(table) // 2], table[len(table) // 2 :]) for table in named)
    return Layout(sides, tuple(sorted(set(drawn).difference(*named))))


def next_byes(
    entrants: Sequence[int], count: int, earlier: Sequence[Layout], rng: Random, lead: Counter[int]
) -> tuple[int, ...]:
    """Return who sits out next: whoever has had no bye, then whoever has played longest unbroken.

    So a newcomer plays unless all the others have had a bye, and never has a run of byes to catch
    up with them. A tie goes to the least `lead`, which is a count of byes from earlier nights.
    """
    if not count:
        return ()
    byes = Counter(entrant for past in earlier for entrant in past.byes)
    unbroken: dict[int, int] = {}
    for past in earlier:
        unbroken = {e: unbroken.get(e, 0) + 1 for t in past.tables for side in t for e in side}
    queue = rng.sample(entrants, len(entrants))
    queue.sort(key=lambda e: (byes[e] > 0, -unbroken.get(e, 0), byes[e], lead[e]))
    return tuple(sorted(queue[:count]))
