"""A tally counts how often each two entrants have been together."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

MeetingCounts = list[list[int]]

REPEAT = 8  # the price of a second meeting


def price(meeting: int) -> int:
    """Return the price of an nth meeting. The first is free, and each repeat costs more."""
    return REPEAT + meeting - 2 if meeting > 1 else 0


def tally(size: int, groups: Iterable[Sequence[int]]) -> MeetingCounts:
    """Return a count for each two places in a draw. Leavers, at `size` or above, are skipped."""
    counts = [[0] * size for _ in range(size)]
    add(counts, ([place for place in group if place < size] for group in groups))
    return counts


def add(counts: MeetingCounts, groups: Iterable[Sequence[int]], times: int = 1) -> None:
    for group in groups:
        for a, b in combinations(group, 2):
            counts[a][b] += times
            counts[b][a] += times


def couples(tables: Iterable[Sequence[int]]) -> Iterator[Sequence[int]]:
    """Yield the twos that most need to vary: individuals' partners, or fixed pairs' opponents."""
    return (table[seat : seat + 2] for table in tables for seat in range(0, len(table), 2))
