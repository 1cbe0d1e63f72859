"""Annealing all the rounds of a small night at once spreads its repeated meetings evenly."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Sequence
from math import exp
from random import Random

from .meetings import couples, tally
from .round_plan import Layout

STEPS = 40_000  # at most. A night of few seats needs far fewer.
HOT, COLD = 0.4, 0.2  # in the price of a meeting
PARTNERS, BYES = 0.3, 0.1  # the weights of partnerships and of shared byes, beside meetings
STEEP = 2  # how much more each meeting past an even share costs than the one before

RoundSeats = list[int]  # a round: its tables four by four, and then its byes
SeatSwap = tuple[int, int, int]  # a round, and two of its seats


def balanced(
    played: Sequence[Layout], ahead: list[Layout], rng: Random, lead: Counter[int]
) -> list[Layout]:
    """Return better rounds for those `ahead`. Byes stay as fair, and partners repeat no more."""
    everyone = _seats(ahead[0])
    night = _Annealer(everyone, played, ahead, rng, lead)
    return [_layout([everyone[at] for at in seats]) for seats in night.annealed()]


class _Relation:
    """A relation counts and prices how often each two are together in one way, as partners are."""

    def __init__(self, groups: Iterable[Sequence[int]], beside: list[list[int]], most: int) -> None:
        self.beside = beside  # for each seat, the seats that have this relation to it
        self.counts = tally(len(beside), groups)
        every = [count for a, row in enumerate(self.counts) for count in row[:a]]
        each, more = divmod(sum(every), len(every))
        share = each + 1 if more else each
        self.rise = [n + STEEP * max(n + 1 - share, 0) for n in range(most + 1)]  # from n to n + 1
        least = sum(self.rise[:each]) * len(every) + self.rise[each] * more
        self.excess = sum(sum(self.rise[:count]) for count in every) - least

    def change(self, seats: RoundSeats, i: int, j: int) -> int:
        """Return the change in price if seats `i` and `j` swapped. This is the hot spot."""
        of_a, of_b, rise, change = self.counts[seats[i]], self.counts[seats[j]], self.rise, 0
        for at in self.beside[i]:
            change += rise[of_b[seats[at]]] - rise[of_a[seats[at]] - 1]
        for at in self.beside[j]:
            change += rise[of_a[seats[at]]] - rise[of_b[seats[at]] - 1]
        return change

    def swap(self, seats: RoundSeats, i: int, j: int) -> None:
        self.excess += self.change(seats, i, j)
        counts = self.counts
        for here, there in (i, j), (j, i):
            leaver, comer = seats[here], seats[there]
            for at in self.beside[here]:
                other = seats[at]
                counts[leaver][other] = counts[other][leaver] = counts[leaver][other] - 1
                counts[comer][other] = counts[other][comer] = counts[comer][other] + 1


class _Annealer:
    def __init__(
        self,
        everyone: RoundSeats,
        played: Sequence[Layout],
        ahead: list[Layout],
        rng: Random,
        lead: Counter[int],
    ) -> None:
        self.size = len(everyone)
        self.random = rng.random
        self.lead = [lead[entrant] for entrant in everyone]
        self.first = len(played)
        self.playing = self.size - self.size % 4
        places = {entrant: at for at, entrant in enumerate(everyone)}
        night = [*played, *ahead]
        tables = [[places.get(e, self.size) for e in a + b] for one in night for a, b in one.tables]
        byes = [[places[e] for e in one.byes if e in places] for one in night]
        self.byes = [[r for r, out in enumerate(byes) if at in out] for at in range(self.size)]
        self.rounds = [[places[entrant] for entrant in _seats(one)] for one in ahead]
        seats, bench = range(self.playing), range(self.playing, self.size)
        nobody: list[list[int]] = [[]]
        partner = [[at ^ 1] for at in seats] + nobody * len(bench)
        company = [[at ^ 1, at ^ 2, at ^ 3] for at in seats] + nobody * len(bench)
        resting = nobody * len(seats) + [[n for n in bench if n != at] for at in bench]
        self.relations = [
            (_Relation(couples(tables), partner, len(night)), PARTNERS),
            (_Relation(tables, company, len(night)), 1),
            (_Relation(byes, resting, len(night)), BYES),
        ]

    def annealed(self) -> list[RoundSeats]:
        """Return the best rounds found, judged by partners, then meetings, then shared byes."""
        least = self._excess()
        best = [list(seats) for seats in self.rounds]
        steps = min(STEPS, 4 * (self.size * len(self.rounds)) ** 2)
        for step in range(steps):
            if not any(least):
                break
            if not (swaps := self._proposal()):
                continue
            *made, last = swaps
            price = 0.0
            for swap in made:
                price += self._price(*swap)
                self._swap(*swap)
            price += self._price(*last)
            if price > 0 and self.random() > exp(-price / (HOT + (COLD - HOT) * step / steps)):
                for r, i, j in made:
                    self._swap(r, i, j)
                continue
            self._swap(*last)
            if (now := self._excess()) < least:
                least, best = now, [list(seats) for seats in self.rounds]
        return best

    def _excess(self) -> list[int]:
        return [relation.excess for relation, _ in self.relations]

    def _proposal(self) -> list[SeatSwap]:
        """Return the swaps of one random move, or none if the move is not allowed.

        Two players swap seats, or they trade their first byes (or their second). That is fair if
        they have had as many on earlier nights.
        """
        r = int(self.random() * len(self.rounds))
        i, j = int(self.random() * self.size), int(self.random() * self.playing)
        if i < self.playing:
            return [(r, i, j)] if i // 2 != j // 2 else []
        a, b = self.rounds[r][i], self.rounds[r][j]
        ours, theirs = self.byes[a], self.byes[b]
        at = self.first + r
        nth = ours.index(at)
        if self.lead[a] != self.lead[b] or len(theirs) < nth or not _fits(at, theirs, nth):
            return []
        if len(theirs) == nth:
            return [(r, i, j)] if len(ours) == nth + 1 else []
        if (other := theirs[nth] - self.first) < 0 or not _fits(theirs[nth], ours, nth):
            return []
        return [(r, i, j), (other, self.rounds[other].index(b), self.rounds[other].index(a))]

    def _price(self, r: int, i: int, j: int) -> float:
        price = 0.0
        for relation, weight in self._changed_by(i, j):
            price += weight * relation.change(self.rounds[r], i, j)
        return price

    def _swap(self, r: int, i: int, j: int) -> None:
        seats = self.rounds[r]
        for relation, _ in self._changed_by(i, j):
            relation.swap(seats, i, j)
        if i >= self.playing:
            self.byes[seats[i]].remove(self.first + r)
            insort(self.byes[seats[j]], self.first + r)
        seats[i], seats[j] = seats[j], seats[i]

    def _changed_by(self, i: int, j: int) -> list[tuple[_Relation, float]]:
        if i // 4 == j // 4:  # At one table, only partners change.
            return self.relations[:1]
        if i < self.playing:  # Between tables, the byes stay as they are.
            return self.relations[:2]
        return self.relations


def _fits(at: int, byes: list[int], nth: int) -> bool:
    """Return whether round `at` can be the nth of these byes, with play before and after it."""
    return (not nth or byes[nth - 1] < at - 1) and (nth + 1 >= len(byes) or at + 1 < byes[nth + 1])


def _seats(layout: Layout) -> RoundSeats:
    return [*(e for table in layout.tables for side in table for e in side), *layout.byes]


def _layout(seats: RoundSeats) -> Layout:
    playing = len(seats) - len(seats) % 4
    sides = [tuple(seats[at : at + 2]) for at in range(0, playing, 2)]
    return Layout(tuple(zip(sides[::2], sides[1::2], strict=True)), tuple(sorted(seats[playing:])))
