"""The mixer searches for tables at which players meet again as seldom as possible."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from .meetings import REPEAT, MeetingCounts, add, couples, price
from .round_plan import Seated

NEARBY = 12  # tables with which a player tries to swap, in one step
SLIP = 0.1  # the chance that a step may add a repeat. It falls to nothing by the last.


class Mixer:
    """A mixer swaps players between tables, but never so that partners are less varied.

    Its tallies count the rounds that it is to mix, as well as those before them.
    """

    def __init__(self, met: MeetingCounts, coupled: MeetingCounts, rng: Random) -> None:
        self.met = met
        self.coupled = coupled
        self.rng = rng
        # For each two players, keep the price of their latest meeting and the price of one more.
        prices = [price(count) for count in range(max(map(max, met)) + 2)]
        self.latest = [list(map(prices.__getitem__, row)) for row in met]
        self.another = [list(map(prices[1:].__getitem__, row)) for row in met]

    def mixed(self, start: Sequence[list[Seated]], steps: int) -> list[list[Seated]]:
        """Return the best rounds found in about `steps` steps."""
        rounds, best = list(start), list(start)
        above_best = 0
        places = [(r, t) for r, tables in enumerate(rounds) for t in range(len(tables))]
        left = steps
        while left > 0:
            stale = [(r, t) for r, t in places if self._repeaters(rounds[r][t])]
            if not stale:
                break
            left -= len(stale) + len(places) // 12  # a look takes a twelfth as long as a step
            for r, t in stale:
                slack = REPEAT + 2 if self.rng.random() < SLIP * left / steps else 0
                change, rounds[r] = self._step(rounds[r], t, slack)
                above_best += change
                if above_best < 0:
                    best, above_best = list(rounds), 0
        return best

    def _repeaters(self, table: Seated) -> list[int]:
        a, b, c, d = table
        return [e for e in table if (row := self.latest[e])[a] or row[b] or row[c] or row[d]]

    def _step(self, tables: list[Seated], t: int, slack: int) -> tuple[int, list[Seated]]:
        """Make the best swap for someone at table `t`. Return the price change and the round."""
        a = self.rng.choice(self._repeaters(tables[t]) or tables[t])
        for change, _, u, b in sorted(self._swaps(tables, t, a, slack))[:3]:
            swap = {a: b, b: a}
            old = [tables[t], tables[u]]
            if new := self._reseated(old, [tuple(swap.get(e, e) for e in one) for one in old]):
                tables = list(tables)
                tables[t], tables[u] = new
                return change, tables
        return 0, tables

    def _swaps(
        self, tables: list[Seated], t: int, a: int, slack: int
    ) -> Iterator[tuple[int, float, int, int]]:
        """Yield (price change, tie-break, table, player) for each swap of `a` within the slack.

        Most of a search is spent here, so the sums are written out.
        """
        saved = sum(self.latest[a][e] for e in tables[t])
        with_a = self.another[a]
        with_x, with_y, with_z = (self.another[e] for e in tables[t] if e != a)
        first = self.rng.randrange(len(tables))
        for u in range(first - min(NEARBY, len(tables)), first):
            if tables[u] is tables[t]:
                continue
            p, q, r, s = tables[u]
            arriving = with_a[p] + with_a[q] + with_a[r] + with_a[s] - saved
            for b in tables[u]:
                was = self.latest[b]
                change = arriving - with_a[b] + with_x[b] + with_y[b] + with_z[b]
                change -= was[p] + was[q] + was[r] + was[s]
                if change <= slack:
                    yield change, self.rng.random(), u, b

    def _reseated(self, old: list[Seated], fours: list[Seated]) -> list[Seated] | None:
        """Replace the old tables with the new fours in the tallies, and return the new tables.

        Return None and change nothing if partners would repeat more.
        """
        add(self.coupled, couples(old), -1)
        new: list[Seated] = [
            min((a, b, c, d), (a, c, b, d), (a, d, b, c), key=self._times_partnered)
            for a, b, c, d in fours
        ]
        if sum(map(self._times_partnered, new)) > sum(map(self._times_partnered, old)):
            add(self.coupled, couples(old))
            return None
        add(self.coupled, couples(new))
        add(self.met, old, -1)
        add(self.met, new)
        for table in old + new:
            for a, b in combinations(table, 2):
                self.latest[a][b] = self.latest[b][a] = price(self.met[a][b])
                self.another[a][b] = self.another[b][a] = price(self.met[a][b] + 1)
        return new

    def _times_partnered(self, table: Seated) -> int:
        a, b, c, d = table
        return self.coupled[a][b] + self.coupled[c][d]
