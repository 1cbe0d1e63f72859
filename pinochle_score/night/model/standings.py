"""The standings rank a night's entrants by their points and wins."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from ...base.text import unaccented
from .bracket import bracket_places
from .event import KNOCKOUT, VOID, Event, NightAdjustment, Round, Terms

_T = TypeVar("_T")


class Tally(NamedTuple):
    entrant: int
    scores: dict[int, int]  # by round, byes included
    byes: set[int]  # This and the next two hold the numbers of rounds.
    won: set[int]
    voids: set[int]
    adjustments: list[NightAdjustment]

    @property
    def adjusted(self) -> int:
        return sum(one.points for one in self.adjustments)

    @property
    def points(self) -> int:
        return sum(self.scores.values()) + self.adjusted

    @property
    def played(self) -> int:
        return len(self.scores.keys() - self.byes - self.voids)

    def after(self, number: int) -> tuple[int, int]:
        """Return the points and the wins at the end of round `number`."""
        points = sum(score for at, score in self.scores.items() if at <= number)
        points += sum(one.points for one in self.adjustments if one.round <= number)
        return points, sum(at <= number for at in self.won)


class BestRound(NamedTuple):
    points: int
    round: int
    side: tuple[int, ...]


def empty_tally(entrant: int) -> Tally:
    return Tally(entrant, scores={}, byes=set(), won=set(), voids=set(), adjustments=[])


def standings(event: Event) -> list[tuple[int, Tally]]:
    """Return each place and tally, best first. Whoever left before playing is not listed."""
    tallies = [empty_tally(entrant) for entrant in range(len(event.entrants))]
    for adjustment in event.adjustments:
        tallies[adjustment.entrant].adjustments.append(adjustment)
    for number, played in enumerate(event.rounds[: event.round], 1):
        for table in played.tables:
            for side, points in zip(table.sides, table.result or (), strict=False):
                for entrant in side:
                    tallies[entrant].scores[number] = points
                    if points > min(table.result or ()):
                        tallies[entrant].won.add(number)
        if (points_for_a_bye := bye_score(played, event.terms)) is not None:
            for entrant in played.byes:
                tallies[entrant].scores[number] = points_for_a_bye
                tallies[entrant].byes.add(number)
            void_tables = [table for table in played.tables if table.mark == VOID]
            for entrant in (one for table in void_tables for one in table.entrants):
                tallies[entrant].scores[number] = points_for_a_bye
                tallies[entrant].voids.add(number)
    if event.is_playoff:
        for entrant in event.rounds[0].byes:
            tallies[entrant].byes.add(1)
        return sorted(zip(bracket_places(event), tallies, strict=True), key=lambda row: row[0])
    here = {*event.present, *event.current.seated}
    counted = [one for one in tallies if one.scores or one.adjustments or one.entrant in here]
    counted.sort(key=lambda tally: unaccented(event.name(tally.entrant)))
    return placed(counted, lambda tally: merit(event.terms, tally.points, len(tally.won)))


def merit(terms: Terms, points: int, wins: int) -> tuple[int, int]:
    return (points, wins) if terms.rank == "points" else (wins, points)


def bye_score(played: Round, terms: Terms) -> int | None:
    """Return what a bye scores, or None until all the round's results are in. Halves round up.

    A bye in a playoff has no score.
    """
    if played.missing or terms.move == KNOCKOUT:
        return None
    if isinstance(terms.bye, int):
        return terms.bye
    if not (results := [table.result for table in played.tables if table.result]):
        return 0
    if terms.bye == "winners":
        totals = [max(result) for result in results]
    else:
        totals = [total for result in results for total in result]
    return (2 * sum(totals) + len(totals)) // (2 * len(totals))


def best_rounds(event: Event) -> list[BestRound]:
    """Return the highest total at any table, and any that equal it."""
    every = [
        BestRound(points, number, side)
        for number, played in enumerate(event.rounds[: event.round], 1)
        for table in played.tables
        for side, points in zip(table.sides, table.result or (), strict=False)
    ]
    most = max((one.points for one in every), default=0)
    return [one for one in every if one.points == most]


def placed(rows: Iterable[_T], merit: Callable[[_T], tuple[Any, ...]]) -> list[tuple[int, _T]]:
    """Return each row with its place, best first. Those who are level share one: 1, 2, 2, 4."""
    places: list[tuple[int, _T]] = []
    for _, level in groupby(sorted(rows, key=merit, reverse=True), merit):
        place = len(places) + 1
        places += [(place, row) for row in level]
    return places


def shares_of_places(
    places: Sequence[int], awards: Sequence[int | Fraction]
) -> dict[int, Fraction]:
    """Return the award for each holder of a place. Those who tie pool the places they cover."""
    shares = {}
    above = 0
    for place, level in sorted(Counter(places).items()):
        shares[place] = Fraction(sum(awards[above : above + level]), level)
        above += level
    return shares
