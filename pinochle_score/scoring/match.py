"""The facts of a match: all that is entered, and nothing that is computed.

Players are seats, counted clockwise from 0.
"""

import datetime
from typing import NamedTuple, NewType

from ..rules.cards import Suit
from ..rules.model import Rules

Seats = tuple[int, ...]  # one player, or several in seat order
Side = NewType("Side", Seats)  # those who play one deal together
Column = NewType("Column", int)  # a running total, by its place on the sheet
BidOrPass = int | None  # None is a pass


class Deal(NamedTuple):
    dealer: int
    calls: tuple[BidOrPass, ...] = ()
    declarer: int | None = None  # with `bid`, the contract that stands in for the calls
    bid: int | None = None
    trump: Suit | None = None
    melds: tuple[tuple[Seats, str], ...] = ()  # in seat order
    tricks: tuple[tuple[Side, int], ...] = ()  # in seat order
    no_trick: tuple[Side, ...] | None = None  # None when nobody has said
    unasked: tuple[Side, ...] = ()  # Nobody has said it of these, though it was said of another.
    concede: bool = False
    renege: Side | None = None

    @property
    def is_blank(self) -> bool:
        return self == Deal(self.dealer)

    def unplayed(self) -> "Deal":
        """The deal without whatever ended it."""
        return self._replace(tricks=(), no_trick=None, unasked=(), concede=False, renege=None)


class Adjustment(NamedTuple):
    column: Column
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
