"""Who plays a deal, with whom, in what order, and whose total each score goes to.

A side plays one deal together, and a column holds a total for the whole match. They are the same
players only where partners never change.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from .match import Column, Deal, Match, Seats, Side, Substitution


class Seating(NamedTuple):
    """Who is in each seat for one deal."""

    names: tuple[str, ...]
    others: tuple[tuple[str, int], ...] = ()  # those who hold a seat in other deals


class Lineup(NamedTuple):
    seating: Seating
    order: Seats  # those who take cards, from the dealer's left
    sides: tuple[Side, ...]
    columns: tuple[Seats, ...]  # whose total each is

    @property
    def names(self) -> tuple[str, ...]:
        return self.seating.names

    @property
    def column_names(self) -> list[str]:
        return [self.name(seats) for seats in self.columns]

    def name(self, seats: Seats) -> str:
        return "+".join([self.seating.names[seat] for seat in seats])

    def side_of(self, seat: int) -> Side:
        for side in self.sides:
            if seat in side:
                return side
        raise LookupError(seat)

    def column_of(self, seat: int) -> Column:
        return next(Column(n) for n, seats in enumerate(self.columns) if seat in seats)

    def clockwise_from(self, seat: int) -> Seats:
        start = self.order.index(seat)
        return self.order[start:] + self.order[:start]

    def sides_from(self, seat: int) -> list[Side]:
        """That player's side, and then the others as they are met clockwise."""
        return list(dict.fromkeys(map(self.side_of, self.clockwise_from(seat))))


@lru_cache(maxsize=256)
def line_up(seating: Seating, sides: int, dealer: int = 0) -> Lineup:
    """Sides sit alternately, so that a pair's players are opposite each other."""
    seats = tuple(range(len(seating.names)))
    partners = alternating(seats, sides)
    return Lineup(seating, seats[dealer + 1 :] + seats[: dealer + 1], partners, partners)


def alternating(seats: Iterable[int], sides: int) -> tuple[Side, ...]:
    seats = tuple(seats)
    return tuple(Side(seats[first::sides]) for first in range(sides))


def lineup_at(match: Match, number: int) -> Lineup:
    return line_up(seating_at(match, number), match.rules.sides)


def seating_at(match: Match, number: int) -> Seating:
    if not match.substitutions:
        return Seating(match.players)
    names = list(match.players)
    for change in match.substitutions:
        if change.deal <= number:
            names[change.seat] = change.name
    everyone = [(name, seat) for seat, name in enumerate(match.players)]
    everyone += [(change.name, change.seat) for change in match.substitutions]
    return Seating(tuple(names), tuple(entry for entry in everyone if entry[0] not in names))


def handovers(match: Match) -> Iterator[tuple[str, Substitution]]:
    """Each substitution, after the name of the player who gave up the seat."""
    names = list(match.players)
    for change in match.substitutions:
        yield names[change.seat], change
        names[change.seat] = change.name


def next_dealer(match: Match, earlier: Sequence[Deal]) -> int:
    """Whose turn it is to deal after those deals."""
    return (earlier[-1].dealer + 1) % len(match.players) if earlier else match.first_dealer
