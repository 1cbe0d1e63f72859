"""A lineup says who plays a deal, with whom, in what order, and whose total gets each score.

A side plays one deal together, and a column holds a total for the whole match. They are the same
players only where partners never change. A pool is the players whose meld counts together, and who
get the same score. It is a side, except that where a partner is called, each defender is a pool.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..base.faults import Illegal
from ..rules.rule_set import Rules
from .facts import Column, Deal, Match, Seats, Side, Substitution


class SitsOut(Illegal, rule="sits-out"):
    player: str
    reason = "{player} deals, and sits this deal out."
    advice = "Name another player, or correct the dealer with `amend --dealer NAME`."


class Seating(NamedTuple):
    """A seating says who is in each seat for one deal."""

    names: tuple[str, ...]
    others: tuple[tuple[str, int], ...] = ()  # those who hold a seat in other deals
    origins: Seats = ()  # each player's first seat; a substitute inherits that of the leaver


class Lineup(NamedTuple):
    seating: Seating
    order: Seats  # those who take cards, from the dealer's left
    sides: tuple[Side, ...]
    pools: tuple[Side, ...]
    columns: tuple[Seats, ...]  # whose total each is

    @property
    def names(self) -> tuple[str, ...]:
        return self.seating.names

    @property
    def column_names(self) -> list[str]:
        return [self.name(seats) for seats in self.columns]

    def name(self, seats: Seats) -> str:
        return "+".join([self.seating.names[seat] for seat in seats])

    def check_plays(self, seat: int) -> None:
        if seat not in self.order:
            raise SitsOut(self.names[seat])

    def side_of(self, seat: int) -> Side:
        return self._group_with(seat, self.sides)

    def pool_of(self, seat: int) -> Side:
        return self._group_with(seat, self.pools)

    def column_of(self, seat: int) -> Column:
        return next(Column(n) for n, seats in enumerate(self.columns) if seat in seats)

    def clockwise_from(self, seat: int) -> Seats:
        """Return those who take cards, starting at `seat`, or at the first if it sits out."""
        start = self.order.index(seat) if seat in self.order else 0
        return self.order[start:] + self.order[:start]

    def sides_from(self, seat: int) -> list[Side]:
        """Return that player's side, and then the others as they are met clockwise."""
        return list(dict.fromkeys(map(self.side_of, self.clockwise_from(seat))))

    def _group_with(self, seat: int, groups: tuple[Side, ...]) -> Side:
        for group in groups:
            if seat in group:
                return group
        raise SitsOut(self.names[seat])


def line_up(seating: Seating, rules: Rules, dealer: int = 0, declarers: Seats = ()) -> Lineup:
    """Return a deal's lineup.

    Sides sit alternately, so that a pair is opposite. Only a called partner sits anywhere.
    """
    called = declarers if rules.partner == "called" else None
    return _line_up(seating, dealer, rules.sides, rules.sit_out, rules.has_own_totals, called)


@lru_cache(maxsize=256)
def _line_up(
    seating: Seating,
    dealer: int,
    side_count: int,
    sit_out: bool,
    own_totals: bool,
    called: Seats | None,
) -> Lineup:
    seats = tuple(range(len(seating.names)))
    order = seats[dealer + 1 :] + seats[:dealer]
    if not sit_out:
        order += (dealer,)
    if called is None:
        sides = pools = alternating(order, side_count)
    else:
        others = [seat for seat in sorted(order) if seat not in called]
        declaring = [Side(tuple(sorted(set(called))))] if called else []
        sides = tuple(sorted([*declaring, Side(tuple(others))]))
        pools = tuple(sorted([*declaring, *(Side((seat,)) for seat in others)]))
    origins = seating.origins or seats
    columns = tuple((origins.index(origin),) for origin in seats) if own_totals else sides
    return Lineup(seating, order, sides, pools, columns)


def alternating(seats: Iterable[int], sides: int) -> tuple[Side, ...]:
    """Return the sides that these seats make when so many sides sit alternately."""
    seats = tuple(seats)
    return tuple(sorted(Side(tuple(sorted(seats[first::sides]))) for first in range(sides)))


def lineup_at(match: Match, number: int) -> Lineup:
    """Return a lineup that names a deal's seats and columns.

    Its sides may not be the deal's, since those can depend on the deal's facts.
    """
    return line_up(seating_at(match, number), match.rules)


def seating_at(match: Match, number: int) -> Seating:
    if not match.substitutions:
        return Seating(match.players)
    names, origins = match.players, tuple(range(len(match.players)))
    everyone = dict(zip(names, origins, strict=True))
    for change, _, after, origins_after in _changes(match):
        everyone[change.name] = origins_after[change.seat]
        if change.deal <= number:
            names, origins = after, origins_after
    others = ((name, origins.index(origin)) for name, origin in everyone.items())
    return Seating(names, tuple(other for other in others if other[0] not in names), origins)


def _changes(match: Match) -> Iterator[tuple[Substitution, str, tuple[str, ...], Seats]]:
    """Yield each change of seats, who gave up the seat, and the names and origins after it."""
    names, origins = list(match.players), list(range(len(match.players)))
    for change in match.substitutions:
        seat, leaver = change.seat, names[change.seat]
        if change.swap:
            other = names.index(change.name)
            names[other] = leaver
            origins[seat], origins[other] = origins[other], origins[seat]
        names[seat] = change.name
        yield change, leaver, tuple(names), tuple(origins)


def handovers(match: Match) -> Iterator[tuple[str, Substitution]]:
    """Yield the name of each player who gave up a seat, with the change that was made."""
    return ((leaver, change) for change, leaver, *_ in _changes(match))


def next_dealer(match: Match, earlier: Sequence[Deal]) -> int:
    """Return the seat whose turn it is to deal after the `earlier` deals."""
    return (earlier[-1].dealer + 1) % len(match.players) if earlier else match.first_dealer
