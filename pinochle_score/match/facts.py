"""The facts of a match are all that is entered, and nothing that is computed.

Players are seats, counted clockwise from 0.
"""

import datetime
import os
from enum import StrEnum
from typing import NamedTuple, NewType

from ..base.fields import Value
from ..rules.cards import Card, Suit
from ..rules.rule_set import Rules

Seats = tuple[int, ...]  # one player, or several in seat order
Side = NewType("Side", Seats)  # those who play one deal together
Column = NewType("Column", int)  # a running total, by its place on the sheet
BidOrPass = int | None  # None is a pass

_DAWN = 6  # o'clock


class Deal(NamedTuple):
    dealer: int
    calls: tuple[BidOrPass, ...] = ()
    declarer: int | None = None  # with `bid`, the contract that stands in for the calls
    bid: int | None = None
    trump: Suit | None = None
    turned: Card | None = None  # the card that made trump, where one is turned
    partner: Seats | None = None  # where one is called: that player, or nobody
    moon: bool = False
    melds: tuple[tuple[Seats, str], ...] = ()  # in seat order
    tricks: tuple[tuple[Side, int], ...] = ()  # in seat order
    no_trick: tuple[Side, ...] | None = None  # None when nobody has said
    unasked: tuple[Side, ...] = ()  # sides still in doubt, when `no_trick` settles only some
    concede: bool = False
    renege: Side | None = None
    claim: tuple[int, int] | None = None  # who claimed the game in play, on what trick points

    @property
    def is_blank(self) -> bool:
        return self == Deal(self.dealer)

    def unplayed(self) -> "Deal":
        """Return the deal without the trick points, concession, renege or claim that ended it."""
        return self._replace(
            tricks=(), no_trick=None, unasked=(), concede=False, renege=None, claim=None
        )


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
    swap: bool = False  # True if `name` is already seated, and the two players change seats.


class Stop(StrEnum):
    """A stop is the way in which the players ended a match before its rules did."""

    CALLED = "called"
    ABANDONED = "abandoned"


class Final(Value):
    """A final result is all that an old paper sheet tells of a match."""

    totals: tuple[int, ...]  # by column
    winner: Column | None = None  # if that is not simply the highest


class Match(NamedTuple):
    players: tuple[str, ...]  # as they first sat down
    first_dealer: int
    rules: Rules
    deals: tuple[Deal, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    substitutions: tuple[Substitution, ...] = ()  # in the order of their deals
    stop: Stop | None = None
    id: str | None = None
    date: datetime.date | None = None
    time: datetime.time | None = None  # at which it began, by the local clock
    stakes: str = ""  # as `stakes.Stakes.text` spells them
    paper: Final | None = None
    rematch_of: str | None = None  # the id of the first match, where each has a file of its own
    no_draw: bool = False  # Level totals end nothing, as at a playoff's table.
    lineage: str = ""  # as it was last saved; `store.lineage` explains it


def new_id(date: datetime.date | None) -> str:
    """Return a unique id for a match or a night. It starts with the date, so ids sort by day."""
    return f"{date or datetime.date.today()}-{os.urandom(3).hex()}"


def evening_of(match: Match) -> datetime.date | None:
    """Return the match's date, or the day before if it started in the small hours."""
    is_late = match.time is not None and match.time.hour < _DAWN
    if is_late and match.date and match.date > datetime.date.min:
        return match.date - datetime.timedelta(1)
    return match.date
