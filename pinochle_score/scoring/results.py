"""Results that are written in a record. They are claims, to compare with the replay."""

from collections.abc import Iterator
from typing import NamedTuple

from ..rules.faults import Illegal
from .replay import State


class Results(NamedTuple):
    figures: dict[tuple[int, str], dict[int, int]]  # (deal, "scores" or "totals"), then by side
    winner: int | None


def results_of(state: State) -> Results:
    figures = {}
    for row in state.scored:
        scores = [score.points for score in row.deal.scores or ()]
        figures[row.number, "scores"] = dict(enumerate(scores))
        figures[row.number, "totals"] = dict(enumerate(row.totals))
    return Results(figures, state.winner)


def disagreements(written: Results, state: State) -> Iterator[Illegal]:
    true = results_of(state)
    # From a faulty deal on, every total is off, and that says nothing new.
    first_faulty = min((fault.where.get("deal", 0) for fault in state.faults), default=None)
    name = state.seating.side_name
    for (number, key), figures in written.figures.items():
        if first_faulty is not None and number >= first_faulty:
            continue
        for side, points in figures.items():
            right = true.figures.get((number, key), {}).get(side)
            if points != right:
                fault = Illegal(
                    "wrong-result", what=key[:-1], side=name(side), written=points, right=right
                )
                yield fault.at(deal=number)
    if written.winner not in (None, true.winner) and not state.faults:
        assert written.winner is not None
        right_name = "nobody" if true.winner is None else name(true.winner)
        yield Illegal("wrong-winner", written=name(written.winner), right=right_name)
