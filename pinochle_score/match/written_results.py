"""Results that are written in a record are only claims, to be compared with the replay."""

from collections.abc import Iterator
from typing import NamedTuple

from ..base.faults import EDIT, Fault, Illegal
from .facts import Column
from .replay import State


class WrongResult(Illegal, rule="wrong-result"):
    what: str
    side: str
    written: int
    right: int | None
    advice = EDIT

    @property
    def reason(self) -> str:
        right = "left out, since the deal does not score" if self.right is None else "{right}"
        return "The {what} of {side} is written as {written}, and should be " + right + "."


class WrongWinner(Illegal, rule="wrong-winner"):
    claimed: str
    winner: str
    reason = "The winner is written as {claimed}, and should be {winner}."
    advice = EDIT


class Results(NamedTuple):
    figures: dict[tuple[int, str], dict[Column, int]]  # by deal, and "scores" or "totals"
    winners: tuple[Column, ...]


NO_RESULTS = Results({}, ())


class Verified(NamedTuple):
    path: str
    state: State | None  # None if it could not be read
    faults: list[Fault]
    event: str = ""  # what the file holds, if it is an event and not a match


def results_of(state: State) -> Results:
    figures = {
        (row.number, key): {Column(column): points for column, points in enumerate(listed)}
        for row in state.scored
        for key, listed in (("scores", row.deal.points), ("totals", row.totals))
    }
    return Results(figures, state.outcome.winners if state.outcome else ())


def disagreements(written: Results, state: State) -> Iterator[Illegal]:
    if written == NO_RESULTS:
        return
    true = results_of(state)
    names = state.lineup.column_names
    # From a faulty deal on, every total is off, and that says nothing new.
    first_faulty = min((fault.where.get("deal", 0) for fault in state.faults), default=None)
    for (number, key), figures in written.figures.items():
        if first_faulty is not None and number >= first_faulty:
            continue
        for column, points in figures.items():
            right = true.figures.get((number, key), {}).get(column)
            if points != right:
                what = key.removesuffix("s")
                yield WrongResult(what, names[column], points, right).at(deal=number)
    if written.winners not in ((), true.winners) and not state.faults:
        yield WrongWinner(
            "+".join(names[column] for column in written.winners), state.winner or "nobody"
        )
