"""A club's season ranks its players by their results over many nights."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...base.text import unaccented
from ...night.model.event import Event
from ...night.model.standings import placed, shares_of_places, standings
from .register import PeopleSeen

WAYS = ("points", "average", "places")


class SeasonOptions(NamedTuple):
    """These options say how a club adds up its season."""

    by: str = WAYS[0]
    best: int | None = None
    min_nights: int = 0
    awards: Sequence[int] = ()  # for a night's places, from the first


class NightResult(NamedTuple):
    """This is one player's result on one night."""

    night: int  # its place in the season, from 0
    figure: Fraction
    wins: int
    dropped: bool = False


class SeasonPlayer(NamedTuple):
    name: str
    results: list[NightResult]

    @property
    def counted(self) -> list[Fraction]:
        return [one.figure for one in self.results if not one.dropped]

    @property
    def points(self) -> Fraction:
        return sum(self.counted, Fraction())

    @property
    def average(self) -> Fraction:
        return self.points / len(self.counted)

    @property
    def wins(self) -> int:
        return sum(one.wins for one in self.results)


class Season(NamedTuple):
    nights: Sequence[Event]
    options: SeasonOptions
    table: list[tuple[int | None, SeasonPlayer]]  # with each place, or None for too few nights


def season(nights: Sequence[Event], options: SeasonOptions, roster: PeopleSeen) -> Season:
    """Return the season's standings. They are by player, so fixed partners share a figure."""
    results = defaultdict(list)
    for number, event in enumerate(nights):
        who = roster.meet(event.players(range(len(event.entrants))))
        for entrant, result in _night_results(number, event, options):
            for name in event.entrants[entrant]:
                results[who[name]].append(result)
    players = [
        SeasonPlayer(name, _with_drops(results[name], options.best))
        for name in sorted(results, key=unaccented)
    ]

    def merit(player: SeasonPlayer) -> tuple[object, ...]:
        figure = player.average if options.by == "average" else player.points
        dropped = sorted((one.figure for one in player.results if one.dropped), reverse=True)
        return figure, dropped, player.wins

    enough = [one for one in players if len(one.results) >= options.min_nights]
    others = [one for one in players if len(one.results) < options.min_nights]
    unplaced = ((None, one) for _, one in placed(others, merit))
    return Season(nights, options, [*placed(enough, merit), *unplaced])


def _night_results(
    number: int, event: Event, options: SeasonOptions
) -> Iterator[tuple[int, NightResult]]:
    table = standings(event)
    awards = shares_of_places([place for place, _ in table], options.awards)
    for place, tally in table:
        if tally.scores or tally.adjustments:
            figure = awards[place] if options.by == "places" else Fraction(tally.points)
            yield tally.entrant, NightResult(number, figure, len(tally.won))


def _with_drops(results: list[NightResult], best: int | None) -> list[NightResult]:
    """Mark all but the best nights as dropped. Of two equal nights, the later is dropped."""
    kept = {one.night for one in sorted(results, key=lambda one: -one.figure)[:best]}
    return [one._replace(dropped=one.night not in kept) for one in results]
