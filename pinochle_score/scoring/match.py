"""The facts of a match: all that is entered, and nothing that is computed.

Players are seats, counted clockwise from 0, and sides are positions in `sides_of`.
"""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from ..rules.cards import Suit
from ..rules.model import Rules

Seats = tuple[int, ...]  # one player, or a whole side
Call = int | None  # a bid, or None for a pass


class Deal(NamedTuple):
    dealer: int
    calls: tuple[Call, ...] = ()
    declarer: int | None = None  # with `bid`, the contract that stands in for the calls
    bid: int | None = None
    trump: Suit | None = None
    melds: tuple[tuple[Seats, str], ...] = ()  # in seat order
    tricks: tuple[tuple[int, int], ...] = ()  # a side and its points, in side order
    no_trick: tuple[int, ...] | None = None  # None when nobody has said
    concede: bool = False
    renege: int | None = None

    @property
    def is_blank(self) -> bool:
        return self == Deal(self.dealer)

    def unplayed(self) -> "Deal":
        """The deal without whatever ended it."""
        return self._replace(tricks=(), no_trick=None, concede=False, renege=None)


class Adjustment(NamedTuple):
    side: int
    points: int
    note: str
    deal: int
    within: bool  # counts before that deal's test for the end, and not after it


class Substitution(NamedTuple):
    seat: int
    name: str
    deal: int  # the newcomer's first


class Match(NamedTuple):
    players: tuple[str, ...]  # as they first sat down
    first_dealer: int
    rules: Rules
    deals: tuple[Deal, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    substitutions: tuple[Substitution, ...] = ()  # in the order of their deals
    id: str | None = None
    date: datetime.date | None = None

    def due_to_deal(self, number: int) -> int:
        """Whose turn it is to deal that deal, going by the one before."""
        if number == 1:
            return self.first_dealer
        return (self.deals[number - 2].dealer + 1) % len(self.players)

    def handovers(self) -> Iterator[tuple[str, Substitution]]:
        """Each substitution, after the name of the player who gave up the seat."""
        names = list(self.players)
        for change in self.substitutions:
            yield names[change.seat], change
            names[change.seat] = change.name

    def with_deal(self, number: int, deal: Deal) -> "Match":
        """The match with that deal replaced or added. A last deal with nothing to say goes."""
        deals = (*self.deals[: number - 1], deal, *self.deals[number:])
        if deals[-1].is_blank and deals[-1].dealer == self.due_to_deal(len(deals)):
            deals = deals[:-1]
        return self._replace(deals=deals)
