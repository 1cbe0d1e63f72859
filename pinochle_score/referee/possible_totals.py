"""This module works out which meld totals a hand can hold under the rules in force.

A hand is worth as much as the cards in its melds, and more cards are never worth less. So the
search starts from no cards, adds one meld at a time, and turns back once it is past the total.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import gcd, inf

from .meld import Meld, MeldTable, Work, as_bits, total

# After so many hands are tried, a number gets the benefit of the doubt. The bound is a count, not
# a time, so a record verifies alike on every machine. Every proof in a single deck fits in it.
# Raising it could find fault with a number that a stored record holds.
# Both bounds are keyed by the deck's copies of each card.
_MOST_HANDS = {1: 8_000, 2: 8_000, 3: 1_000, 4: 1_000, 5: 800, 6: 800}
# Under a table's own melds a hand can take far longer to count, so the work is bounded too. A step
# is about a microsecond, and no preset comes to the bound.
_MOST_STEPS = {1: 60_000, 2: 60_000, 3: 20_000, 4: 20_000, 5: 20_000, 6: 20_000}
_LADDERS_A_STEP = 4
_STEPS_FOR_CARDS = 10


class Reach:
    """A reach remembers a meld table's possible totals, so that few searches are needed."""

    def __init__(self, table: MeldTable) -> None:
        self._table = table
        self._totals = {0}
        self._known_up_to: float = 0
        self._too_hard_from = inf

    def rules_out(self, points: int, hands: int) -> bool:
        """Return whether it is proved that so many hands together cannot hold this total."""
        is_unexplored = self._known_up_to < points < self._too_hard_from
        if is_unexplored and not self._is_known_possible(points, hands):
            self._explore(points, hands)
        if self._is_known_possible(points, hands):
            return False
        return points <= self._known_up_to or is_plainly_impossible(points, hands, self._table)

    def nearest(self, points: int, hands: int) -> tuple[int, ...]:
        """Return the possible totals on either side of one that was ruled out, if known."""
        sums = self._sums(hands)
        below = [n for n in sums if n < points]
        above = [n for n in sums if n > points]
        found = (max(below), min(above)) if above else (max(below),)
        if points <= self._known_up_to:
            return found
        gaps = {near: range(min(near, points) + 1, max(near, points)) for near in found}
        return tuple(
            near
            for near in found
            if all(is_plainly_impossible(n, hands, self._table) for n in gaps[near])
        )

    def _is_known_possible(self, points: int, hands: int) -> bool:
        partners = self._sums(hands - 1)
        return points in self._totals or any(points - part in self._totals for part in partners)

    def _sums(self, hands: int) -> set[int]:
        """Return the totals that so many hands are known to hold together."""
        if hands < 2:
            return self._totals if hands else {0}
        return {some + one for some in self._sums(hands - 1) for one in self._totals}

    def _explore(self, points: int, hands: int) -> None:
        work = Work()
        copies = self._table.rules.copies
        for tried, found in enumerate(_search(self._table, points, work)):
            if found not in self._totals:
                self._totals.add(found)
                if self._is_known_possible(points, hands):
                    return
            if tried == _MOST_HANDS[copies] or work.steps > _MOST_STEPS[copies]:
                self._too_hard_from = points
                return
        self._known_up_to = points if max(self._totals) > points else inf


@lru_cache(maxsize=64)
def reach(table: MeldTable) -> Reach:
    return Reach(table)


def is_plainly_impossible(points: int, hands: int, table: MeldTable) -> bool:
    """Return whether the total can be ruled out without a search.

    It can if it exceeds all the melds together, or is not a multiple of the greatest common
    divisor of the melds that could be part of it.
    """
    ladders = table.ladders
    step = gcd(*(meld.points for ladder in ladders for _, meld in ladder if meld.points <= points))
    ceiling = sum(ladder[-1][1].points for ladder in ladders)
    return points > ceiling * hands or not step or bool(points % step)


def _search(table: MeldTable, limit: int, work: Work) -> Iterator[int]:
    """Yield the total of every hand worth up to the limit, and of those one meld past it."""
    hand_size = table.rules.hand_size
    seen = {0}
    waiting: list[tuple[int, int, list[Meld]]] = [(0, 0, [])]
    while waiting:
        _, hand, melds = waiting.pop()
        within = []
        for larger in _one_meld_more(hand, melds, table, work):
            if larger not in seen and larger.bit_count() <= hand_size:
                seen.add(larger)
                held = table.count_bits(larger, work)
                work.steps += len(table.ladders) // _LADDERS_A_STEP + len(held) // 2
                points = total(held)
                yield points
                if points <= limit:
                    within.append((points, larger, held))
        waiting += sorted(within)  # the closest to the limit is tried first


def _one_meld_more(hand: int, melds: list[Meld], table: MeldTable, work: Work) -> Iterator[int]:
    absorbers = [meld for meld in melds if meld.absorbs]
    work.steps += len(table.ladders) // _LADDERS_A_STEP * (1 + len(absorbers))
    for ladder in table.ladders:
        over = (
            tuple(other for other in absorbers if ladder[0][1].name in other.absorbs)
            if absorbers
            else ()
        )
        for bits, meld in ladder:
            if over:
                work.add_once((meld, over), _STEPS_FOR_CARDS)
                yield hand | _bits_with_absorbers(meld, over, table.rules.copies)
            if hand & bits != bits:
                yield hand | bits
                break


@lru_cache(maxsize=4096)
def _bits_with_absorbers(meld: Meld, absorbers: tuple[Meld, ...], copies: int) -> int:
    """Return, as bits, the cards for both a meld and its absorbers, or 0 if the deck lacks them."""
    cards = meld.cards_beside(absorbers)
    return as_bits(cards.elements()) if max(cards.values()) <= copies else 0
