"""Spreading a small night's repeats evenly, by annealing all its rounds at once."""

from bisect import insort
from collections.abc import Iterable, Sequence
from math import exp
from random import Random

from .meetings import add, couples, tally
from .round_plan import Layout

STEPS = 40_000  # at most. A night of few seats needs far fewer.
HOT, COLD = 0.4, 0.2  # in the price of a meeting
PARTNERS, BYES = 0.3, 0.1  # the weights of partnerships and of shared byes, beside meetings
STEEP = 2  # what each occasion past an even share costs more than the last

Seats = list[int]  # a round: its tables four by four, and then its byes
Swap = tuple[int, int, int]  # a round, and two of its seats


def balanced(played: Sequence[Layout], ahead: list[Layout], rng: Random) -> list[Layout]:
    """Rounds in place of those ahead. Byes are as fair, and partners repeat no more."""
    everyone = _seats(ahead[0])
    night = _Night(everyone, played, ahead, rng)
    return [_layout([everyone[at] for at in seats]) for seats in night.annealed()]


class _Tie:
    """How often each two are together in one way, such as partners, and the price of that."""

    def __init__(self, groups: Iterable[Sequence[int]], beside: list[list[int]], most: int) -> None:
        self.beside = beside  # for each seat, those that it is with in this way
        self.counts = tally(len(beside), groups)
        every = [count for a, row in enumerate(self.counts) for count in row[:a]]
        each, more = divmod(sum(every), len(every))
        share = each + bool(more)
        self.rise = [n + STEEP * max(n + 1 - share, 0) for n in range(most + 1)]  # from n to n + 1
        least = sum(self.rise[:each]) * len(every) + self.rise[each] * more
        self.excess = sum(sum(self.rise[:count]) for count in every) - least

    def change(self, seats: Seats, i: int, j: int) -> int:
        """Of the price, if those two seats were swapped. Most of a search is spent here."""
        of_a, of_b, rise, change = self.counts[seats[i]], self.counts[seats[j]], self.rise, 0
        for at in self.beside[i]:
            change += rise[of_b[seats[at]]] - rise[of_a[seats[at]] - 1]
        for at in self.beside[j]:
            change += rise[of_a[seats[at]]] - rise[of_b[seats[at]] - 1]
        return change

    def swap(self, seats: Seats, i: int, j: int) -> None:
        self.excess += self.change(seats, i, j)
        for here, there in (i, j), (j, i):
            add(self.counts, [(seats[here], seats[at]) for at in self.beside[here]], -1)
            add(self.counts, [(seats[there], seats[at]) for at in self.beside[here]])


class _Night:
    def __init__(
        self, everyone: Seats, played: Sequence[Layout], ahead: list[Layout], rng: Random
    ) -> None:
        self.size, self.random, self.first = len(everyone), rng.random, len(played)
        self.playing = self.size - self.size % 4
        places, night = {entrant: at for at, entrant in enumerate(everyone)}, [*played, *ahead]
        tables = [[places.get(e, self.size) for e in a + b] for one in night for a, b in one.tables]
        byes = [[places[e] for e in one.byes if e in places] for one in night]
        self.byes = [[r for r, out in enumerate(byes) if at in out] for at in range(self.size)]
        self.rounds = [[places[entrant] for entrant in _seats(one)] for one in ahead]
        seats, bench = range(self.playing), range(self.playing, self.size)
        nobody: list[list[int]] = [[]]
        partner = [[at ^ 1] for at in seats] + nobody * len(bench)
        company = [[at ^ 1, at ^ 2, at ^ 3] for at in seats] + nobody * len(bench)
        resting = nobody * len(seats) + [[n for n in bench if n != at] for at in bench]
        self.ties = [
            (_Tie(couples(tables), partner, len(night)), PARTNERS),
            (_Tie(tables, company, len(night)), 1),
            (_Tie(byes, resting, len(night)), BYES),
        ]

    def annealed(self) -> list[Seats]:
        """The best seen: by partners first, then by meetings, then by shared byes."""
        least, best = self._excess(), [list(seats) for seats in self.rounds]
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
        return [tie.excess for tie, _ in self.ties]

    def _proposal(self) -> list[Swap]:
        """Two swap seats. Or two trade their first byes, or their second, which is fair."""
        r = int(self.random() * len(self.rounds))
        i, j = int(self.random() * self.size), int(self.random() * self.playing)
        if i < self.playing:
            return [(r, i, j)] if i // 2 != j // 2 else []
        a, b = self.rounds[r][i], self.rounds[r][j]
        ours, theirs, at = self.byes[a], self.byes[b], self.first + r
        nth = ours.index(at)
        if len(theirs) < nth or not _fits(at, theirs, nth):
            return []
        if len(theirs) == nth:
            return [(r, i, j)] if len(ours) == nth + 1 else []
        if (other := theirs[nth] - self.first) < 0 or not _fits(theirs[nth], ours, nth):
            return []
        return [(r, i, j), (other, self.rounds[other].index(b), self.rounds[other].index(a))]

    def _price(self, r: int, i: int, j: int) -> float:
        price = 0.0
        for tie, weight in self._changed_by(i, j):
            price += weight * tie.change(self.rounds[r], i, j)
        return price

    def _swap(self, r: int, i: int, j: int) -> None:
        seats = self.rounds[r]
        for tie, _ in self._changed_by(i, j):
            tie.swap(seats, i, j)
        if i >= self.playing:
            self.byes[seats[i]].remove(self.first + r)
            insort(self.byes[seats[j]], self.first + r)
        seats[i], seats[j] = seats[j], seats[i]

    def _changed_by(self, i: int, j: int) -> list[tuple[_Tie, float]]:
        return self.ties[: 1 if i // 4 == j // 4 else 2 if i < self.playing else 3]


def _fits(at: int, byes: list[int], nth: int) -> bool:
    """Whether that round can be the nth of these byes, with play on both sides of it."""
    return (not nth or byes[nth - 1] < at - 1) and (nth + 1 >= len(byes) or at + 1 < byes[nth + 1])


def _seats(layout: Layout) -> Seats:
    return [*(e for table in layout.tables for side in table for e in side), *layout.byes]


def _layout(seats: Seats) -> Layout:
    playing = len(seats) - len(seats) % 4
    sides = [tuple(seats[at : at + 2]) for at in range(0, playing, 2)]
    return Layout(tuple(zip(sides[::2], sides[1::2], strict=True)), tuple(sorted(seats[playing:])))
