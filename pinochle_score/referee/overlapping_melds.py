"""A contest picks the best of melds that may not share cards, such as a run and its marriage.

Only melds that really share a card are weighed against each other. The search tries each possible
count of one meld, then of the next, and stops once the remaining melds no longer clash.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..rules.cards import Card, Cards

_Times = dict[int, int]  # how many times each rival is counted, by its position


class Rival(NamedTuple):
    name: str
    cards: Cards  # the cards of a single one
    points: tuple[int, ...]  # for none, one, and so on, as far as the hand goes
    absorbs: tuple[str, ...]


class Contest:
    def __init__(self, rivals: Sequence[Rival], held: Mapping[Card, int]) -> None:
        self.steps = 0  # a measure of the work done
        self._rivals = rivals
        # For each rival, its contested cards: how many copies are held, and who claims them.
        self._needs = [
            {
                (held[card], tuple(claims))
                for card in rival.cards
                if len(claims := self._claims(position, card)) > 1
            }
            for position, rival in enumerate(rivals)
        ]
        # For each rival, all who claim those cards.
        self._parties = [
            {other for _, claims in needs for other, _ in claims} for needs in self._needs
        ]
        # For each rival, those whose contested cards it claims.
        self._concerns = [
            [one for one, parties in enumerate(self._parties) if position in parties]
            for position in range(len(rivals))
        ]

    def best(self) -> list[int]:
        """Return how many of each rival to count. A tie goes to more of the earlier melds."""
        times = self._best({}, range(len(self._rivals)))
        return [times.get(position, 0) for position in range(len(self._rivals))]

    def _claims(self, position: int, card: Card) -> list[tuple[int, int]]:
        """Return the rival and its absorbers that use the card, each with the copies it takes."""
        name = self._rivals[position].name
        return [
            (other, rival.cards.count(card))
            for other, rival in enumerate(self._rivals)
            if (other == position or name in rival.absorbs) and card in rival.cards
        ]

    def _best(self, settled: _Times, free: Iterable[int], to_beat: int = -1) -> _Times:
        """Return the best counts for the free rivals, or none if they cannot exceed `to_beat`."""
        most = {one: times for one in free if (times := self._most(one, settled))}
        if self._worth(most) <= to_beat:
            return {}
        together = settled | most
        clashes = [
            self._parties[one] & most.keys() for one in together if not self._fits(one, together)
        ]
        for group in _merge_overlapping(clashes):
            pivot = max(
                sorted(group),
                key=lambda one: sum(len(c) for c in clashes if one in c) + len(self._parties[one]),
            )
            best: _Times = {}
            for times in range(most[pivot], -1, -1):
                choice = {pivot: times} if times else {}
                short = self._worth(best) - self._worth(choice)
                choice |= self._best(settled | choice, group - {pivot}, short)
                best = max(best, choice, key=self._worth)
            most = {one: times for one, times in most.items() if one not in group} | best
        return most

    def _most(self, one: int, settled: _Times) -> int:
        """Return the most times that a rival can be counted beside the settled ones."""
        for times in range(len(self._rivals[one].points) - 1, 0, -1):
            trial = settled | {one: times}
            if all(self._fits(other, trial) for other in self._concerns[one] if other in trial):
                return times
        return 0

    def _fits(self, one: int, times: _Times) -> bool:
        self.steps += 1
        for held, claims in self._needs[one]:
            for other, each in claims:
                held -= times.get(other, 0) * each
            if held < 0:
                return False
        return True

    def _worth(self, times: _Times) -> int:
        """Return the points, followed by an octal digit for each meld's count to settle ties."""
        count = len(self._rivals)
        return sum(
            (self._rivals[one].points[n] << 3 * count) + (n << 3 * (count - 1 - one))
            for one, n in times.items()
        )


def _merge_overlapping(sets: Iterable[set[int]]) -> list[set[int]]:
    groups: list[set[int]] = []
    for one in sets:
        merged = one.union(*(group for group in groups if group & one))
        groups = [*(group for group in groups if not group & one), merged]
    return groups
