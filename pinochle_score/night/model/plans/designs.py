"""A design is a plan from algebra: one round, the starter, turned by each element of a group."""

from itertools import product
from math import gcd, prod
from typing import NamedTuple

from .round_plan import Seated
from .starters import MEET_ONCE, SYMBOLS, WHIST


class Design(NamedTuple):
    """Entrants stand in rings, each a copy of the group. Any beyond the rings keep their seats."""

    group: tuple[int, ...]  # the orders of the cyclic groups whose product it is
    rings: int
    starter: list[Seated]

    @property
    def length(self) -> int:
        return prod(self.group)

    def round(self, number: int) -> list[Seated]:
        """Return the tables of any round. After `length` rounds they start over."""
        elements = list(product(*map(range, self.group)))
        step = elements[number % self.length]
        place = {element: at for at, element in enumerate(elements)}
        turn = [
            place[tuple((a + b) % n for a, b, n in zip(element, step, self.group, strict=True))]
            for element in elements
        ]
        moved = dict(enumerate(r * self.length + at for r in range(self.rings) for at in turn))
        return [tuple(moved.get(entrant, entrant) for entrant in table) for table in self.starter]


def round_robin(size: int) -> Design:
    """Return a design in which each fixed pair meets each other pair once."""
    ring = size if size % 2 else size - 1
    starter: list[Seated] = [(at, ring - at) for at in range(1, ring // 2 + 1)]
    return Design((ring,), 1, starter if size % 2 else [*starter, (0, ring)])


def whist(size: int) -> Design | None:
    """Return a design in which each two players are partners once and opponents twice, if known."""
    return _listed(WHIST, size)


def meet_once(size: int) -> Design | None:
    """Return a design in which no two players share a table twice, if one is known."""
    return _listed(MEET_ONCE, size) or _transversal(size)


def _transversal(size: int) -> Design | None:
    """Return a design whose table t takes places t, 2t, 3t and 4t of the four rings, if it can.

    Two rings are then differently aligned at every table, provided that 2 and 3 have inverses.
    Each spare player keeps one seat, whose turn becomes a bye.
    """
    tables, spare = divmod(size, 4)
    if gcd(tables, 6) > 1 or tables == 1:
        return None
    starter = [[r * tables + (r + 1) * t % tables for r in range(4)] for t in range(tables)]
    for at in range(spare):
        starter[at][at] = 4 * tables + at
    return Design((tables,), 4, [tuple(table) for table in starter])


def _listed(starters: dict[int, str], size: int) -> Design | None:
    if size not in starters:
        return None
    group, rings, *tables = starters[size].split()
    starter = [tuple(map(SYMBOLS.index, table)) for table in tables]
    return Design(tuple(map(int, group.split("x"))), int(rings), starter)
