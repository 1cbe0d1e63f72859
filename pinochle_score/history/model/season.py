"""A club's season ranks its players by their results over many nights."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...base.text import unaccented
from ...night.model.event import Event
from ...night.model.standings import placed, shares_of_places, standings
from .register import PeopleSeen

WAYS = ("points", "average", "places", "wins")


class SeasonOptions(NamedTuple):
    """These options say how a club adds up its season."""

    by: str = WAYS[0]
    best: int | None = None
    min_nights: int = 0
    awards: Sequence[int] = ()  # for a night's places, from the first


class NightResult(NamedTuple):
    """This is one player's result on one night."""

    night: int  # its place in the season, from 0
    place: int  # in that night's standings
    figure: Fraction
    wins: int
    rounds: int  # the rounds played, without byes and void tables
    dropped: bool = False


class SeasonPlayer(NamedTuple):
    name: str
    results: list[NightResult]
    wins: int
    rounds: int  # the rounds played on the nights whose wins count

    @property
    def counted(self) -> list[Fraction]:
        return [one.figure for one in self.results if not one.dropped]

    @property
    def points(self) -> Fraction:
        return sum(self.counted, Fraction())

    @property
    def average(self) -> Fraction:
        return self.points / len(self.counted)


class Season(NamedTuple):
    nights: Sequence[Event]
    options: SeasonOptions
    table: list[tuple[int | None, SeasonPlayer]]  # with each place, or None for too few nights
    unreadable: int = 0  # how many records were left out for a fault


def season(
    nights: Sequence[Event], options: SeasonOptions, people: PeopleSeen, unreadable: int = 0
) -> Season:
    """Return the season's standings. They are by player, so fixed partners share a figure."""
    results = defaultdict(list)
    for number, event in enumerate(nights):
        who = people.meet(event.all_players)
        for entrant, result in _night_results(number, event, options):
            for name in event.entrants[entrant]:
                results[who[name]].append(result)
    players = [_player(name, results[name], options) for name in sorted(results, key=unaccented)]

    def merit(player: SeasonPlayer) -> tuple[object, ...]:
        if options.by == "wins":
            return player.wins, player.points
        figure = player.average if options.by == "average" else player.points
        dropped = sorted((one.figure for one in player.results if one.dropped), reverse=True)
        return figure, dropped, player.wins

    enough = [one for one in players if len(one.results) >= options.min_nights]
    others = [one for one in players if len(one.results) < options.min_nights]
    unplaced = ((None, one) for _, one in placed(others, merit))
    return Season(nights, options, [*placed(enough, merit), *unplaced], unreadable)


class NightPlayed(NamedTuple):
    player: str
    event: Event
    place: int
    points: int


def nights_played(whole: Season, players: Collection[str]) -> list[NightPlayed]:
    """Return these players' nights in a season that is ranked by points, player by player."""
    return [
        NightPlayed(player.name, whole.nights[result.night], result.place, int(result.figure))
        for _, player in whole.table
        if player.name in players
        for result in player.results
    ]


def _night_results(
    number: int, event: Event, options: SeasonOptions
) -> Iterator[tuple[int, NightResult]]:
    table = standings(event)
    awards = shares_of_places([place for place, _ in table], options.awards)
    for place, tally in table:
        if tally.scores or tally.adjustments:
            figure = awards[place] if options.by == "places" else Fraction(tally.points)
            yield tally.entrant, NightResult(number, place, figure, len(tally.won), tally.played)


def _player(name: str, results: list[NightResult], options: SeasonOptions) -> SeasonPlayer:
    """Return a player's season, with all but their best nights marked as dropped.

    Of two equal nights, the later is dropped. Its wins still count, unless wins are the ranking.
    """
    is_by_wins = options.by == "wins"
    best_first = sorted(results, key=lambda one: (-one.wins if is_by_wins else 0, -one.figure))
    kept = best_first[: options.best]
    kept_nights = {one.night for one in kept}
    marked = [one._replace(dropped=one.night not in kept_nights) for one in results]
    for_wins = kept if is_by_wins else results
    return SeasonPlayer(
        name, marked, sum(one.wins for one in for_wins), sum(one.rounds for one in for_wins)
    )
