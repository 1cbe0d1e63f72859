"""An event holds the facts of a night: who came, who sat where, and the results.

An entrant is a player or a fixed pair, and is known by its place in `entrants`.
"""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...base.faults import Illegal
from ...rules.rule_set import Rules

Entrant = tuple[str, ...]
Result = tuple[int, int]
When = tuple[datetime.date, float]
MOVES = ("planned", "winners", "ladder")  # of an ordinary night
KNOCKOUT = "knockout"
RANKINGS = ("points", "wins")
BYES = ("mean", "winners")
PLANS = ("classic", "even")
VOID, HELD, CLEARED = "void", "held", "cleared"
MARKS = (VOID, HELD, CLEARED)
FORFEITS = ("a-forfeits", "b-forfeits")  # the marks of a playoff's table, by the side that left


class Sitting(NamedTuple):
    """A sitting is one table in one round."""

    sides: tuple[tuple[int, ...], ...]
    result: Result | None = None
    mark: str = ""  # why it has no result, if the organiser has said

    @property
    def entrants(self) -> list[int]:
        return [entrant for side in self.sides for entrant in side]

    @property
    def couples(self) -> list[frozenset[int]]:
        """Return what should not repeat: individuals' partnerships, or fixed pairs' meetings."""
        if len(self.sides[0]) > 1:
            return [frozenset(side) for side in self.sides]
        return [frozenset(self.entrants)]

    @property
    def is_settled(self) -> bool:
        return self.result is not None or self.mark in (VOID, *FORFEITS)


class Round(NamedTuple):
    tables: tuple[Sitting, ...]
    byes: tuple[int, ...]

    @property
    def seated(self) -> list[int]:
        return [entrant for table in self.tables for side in table.sides for entrant in side]

    @property
    def everyone(self) -> set[int]:
        return {*self.seated, *self.byes}

    @property
    def missing(self) -> list[int]:
        """Return the numbers of the tables whose result is still to come."""
        return [number for number, table in enumerate(self.tables, 1) if not table.is_settled]

    @property
    def places(self) -> dict[int, tuple[int, int] | None]:
        """Return each entrant's table and side, or None for a bye."""
        return dict.fromkeys(self.byes) | {
            entrant: (number, position)
            for number, table in enumerate(self.tables, 1)
            for position, side in enumerate(table.sides)
            for entrant in side
        }

    def with_table(self, number: int, table: Sitting) -> "Round":
        return self._replace(tables=(*self.tables[: number - 1], table, *self.tables[number:]))

    def exchanged(self, one: int, other: int) -> "Round":
        """Return the round with two entrants' places exchanged. Results stay with the seats."""
        swap = {one: other, other: one}

        def moved(entrants: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(swap.get(entrant, entrant) for entrant in entrants)

        tables = tuple(
            table._replace(sides=tuple(map(moved, table.sides)))
            if swap.keys() & table.entrants
            else table
            for table in self.tables
        )
        return Round(tables, tuple(sorted(moved(self.byes))))

    def place_of(self, entrant: int) -> tuple[int, int] | None:
        """Return the entrant's table number and side, or None if they are at no table."""
        return self.places.get(entrant)


class Terms(NamedTuple):
    """The terms are what the organiser settled at the start."""

    name: str
    rounds: int
    deals: int
    move: str
    rank: str
    bye: str | int
    seed: int
    rules: Rules
    plan: str = "even"
    fee: str = ""  # This and `prizes` are spelled as `prizes.read_money` returns them.
    prizes: str = ""


class NightAdjustment(NamedTuple):
    entrant: int
    points: int
    round: int  # the round in which it was made
    note: str = ""


def when_played(date: datetime.date | None, created: datetime.datetime | None) -> When:
    """Return a key that puts nights in order. One that does not say when it was comes first."""
    return date or datetime.date.min, created.timestamp() if created else 0


class Event(NamedTuple):
    terms: Terms
    entrants: tuple[Entrant, ...]
    left: frozenset[int] = frozenset()
    rounds: tuple[Round, ...] = ()  # as they were announced; under `planned`, those to come too
    round: int = 1
    over: bool = False
    id: str | None = None
    date: datetime.date | None = None
    created: datetime.datetime | None = None  # in UTC. It orders the nights of one date.
    adjustments: tuple[NightAdjustment, ...] = ()
    stays: tuple[tuple[int, int], ...] = ()  # an entrant who cannot move, and their table
    clock: datetime.datetime | None = None  # when this round's time is up
    lineage: str = ""  # as it was last saved; `store.lineage` explains it
    planned_rounds: int | None = None  # if the night was ended before it had played them all
    earlier_byes: tuple[tuple[str, int], ...] = ()  # a player, and how many ahead they started

    @property
    def when(self) -> When:
        return when_played(self.date, self.created)

    @property
    def is_playoff(self) -> bool:
        return self.terms.move == KNOCKOUT

    @property
    def byes_ahead(self) -> Counter[int]:
        """Return how many byes each entrant started ahead. Whoever is behind sits out first."""
        had = dict(self.earlier_byes)
        most = (max(had.get(name, 0) for name in entrant) for entrant in self.entrants)
        return Counter({entrant: count for entrant, count in enumerate(most) if count > 0})

    @property
    def in_pairs(self) -> bool:
        return len(self.entrants[0]) > 1

    @property
    def title(self) -> str:
        """Return the night's name, or what stands for it if it has none."""
        return self.terms.name or ("Pinochle playoff" if self.is_playoff else "Pinochle night")

    @property
    def table_size(self) -> int:
        """Return how many entrants fill a table."""
        return 2 if self.in_pairs else 4

    @property
    def all_players(self) -> list[str]:
        """Return every player's name, including those who have left."""
        return self.players(range(len(self.entrants)))

    @property
    def present(self) -> list[int]:
        return [entrant for entrant in range(len(self.entrants)) if entrant not in self.left]

    @property
    def current(self) -> Round:
        return self.rounds[self.round - 1]

    @property
    def last_closed_round(self) -> int:
        return self.round if self.over else self.round - 1

    @property
    def first_open_round(self) -> int:
        """Return the number of the first round that a join or a leave can still change."""
        tables = self.current.tables
        # Whoever joined after a result is still due in the next round, if that result is cleared.
        is_awaited = any(t.mark for t in tables) and not self.current.everyone >= {*self.present}
        if is_awaited or any(table.is_settled for table in tables):
            return self.round + 1
        return self.round

    @property
    def outstanding(self) -> list[tuple[int, int]]:
        """Return the round and table of each held or cleared result that the night has passed."""
        return [
            (number, at)
            for number, one in enumerate(self.rounds[: self.last_closed_round], 1)
            for at, table in enumerate(one.tables, 1)
            if table.mark in (HELD, CLEARED)
        ]

    @property
    def results(self) -> int:
        """Return how many results have been entered."""
        return sum(bool(table.result) for one in self.rounds for table in one.tables)

    def with_round(self, number: int, new: Round) -> "Event":
        return self._replace(rounds=(*self.rounds[: number - 1], new, *self.rounds[number:]))

    def players(self, entrants: Iterable[int]) -> list[str]:
        return [name for entrant in entrants for name in self.entrants[entrant]]

    def name(self, *entrants: int) -> str:
        return "+".join(self.players(entrants))


def partnerships(rounds: Iterable[Round]) -> Counter[frozenset[int]]:
    return Counter(couple for one in rounds for table in one.tables for couple in table.couples)


class ResultsMissing(Illegal, rule="results-missing"):
    round: int
    tables: Sequence[int]
    flag: str = ""
    may_hold: bool = False
    in_playoff: bool = False
    reason = "Round {round} has no result yet from {tables:tables}."

    @property
    def advice(self) -> str:
        if self.in_playoff:
            return "Enter it with `event result TABLE A B{flag}`. A pair that leaves forfeits."
        enter = "Enter it with `event result TABLE A B{flag}`, or `event void TABLE{flag}`"
        hold = " To go on without it: `event next --hold`." if self.may_hold else ""
        return f"{enter} if it did not play.{hold}"
