"""A club's season: each player's nights, those that count, and the places."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...base.text import unaccented
from ...night.model.event import Event
from ...night.model.standings import placed, shares_of_places, standings
from .register import Crowd

WAYS = ("points", "average", "places")


class Reckoning(NamedTuple):
    """How a club adds up its season."""

    by: str = WAYS[0]
    best: int | None = None
    min_nights: int = 0
    awards: Sequence[int] = ()  # for a night's places, from the first


class Showing(NamedTuple):
    """One player's night."""

    night: int  # its place in the season, from 0
    figure: Fraction
    wins: int
    dropped: bool = False


class Regular(NamedTuple):
    name: str
    showings: list[Showing]

    @property
    def counted(self) -> list[Fraction]:
        return [one.figure for one in self.showings if not one.dropped]

    @property
    def points(self) -> Fraction:
        return sum(self.counted, Fraction())

    @property
    def average(self) -> Fraction:
        return self.points / len(self.counted)

    @property
    def wins(self) -> int:
        return sum(one.wins for one in self.showings)


class Season(NamedTuple):
    nights: Sequence[Event]
    reckoning: Reckoning
    table: list[tuple[int | None, Regular]]  # with each place, or None for too few nights


def season(nights: Sequence[Event], reckoning: Reckoning, crowd: Crowd) -> Season:
    """By player, so each of a fixed pair has the pair's figure."""
    showings = defaultdict(list)
    for number, event in enumerate(nights):
        who = crowd.meet(event.players(range(len(event.entrants))))
        for entrant, showing in _showings(number, event, reckoning):
            for name in event.entrants[entrant]:
                showings[who[name]].append(showing)
    regulars = [
        Regular(name, _with_drops(showings[name], reckoning.best))
        for name in sorted(showings, key=unaccented)
    ]

    def merit(regular: Regular) -> tuple[object, ...]:
        spare = sorted((one.figure for one in regular.showings if one.dropped), reverse=True)
        return regular.average if reckoning.by == "average" else regular.points, spare, regular.wins

    enough = [one for one in regulars if len(one.showings) >= reckoning.min_nights]
    others = [one for one in regulars if len(one.showings) < reckoning.min_nights]
    unplaced = ((None, one) for _, one in placed(others, merit))
    return Season(nights, reckoning, [*placed(enough, merit), *unplaced])


def _showings(number: int, event: Event, reckoning: Reckoning) -> Iterator[tuple[int, Showing]]:
    table = standings(event)
    awards = shares_of_places([place for place, _ in table], reckoning.awards)
    for place, tally in table:
        if tally.scores or tally.adjustments:
            figure = awards[place] if reckoning.by == "places" else Fraction(tally.points)
            yield tally.entrant, Showing(number, figure, len(tally.won))


def _with_drops(showings: list[Showing], best: int | None) -> list[Showing]:
    """Of two equal nights, the later is dropped."""
    kept = {one.night for one in sorted(showings, key=lambda one: -one.figure)[:best]}
    return [one._replace(dropped=one.night not in kept) for one in showings]
