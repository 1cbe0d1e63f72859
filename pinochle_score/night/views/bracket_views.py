"""These views show a playoff's bracket as a block, as JSON and in words."""

from collections.abc import Iterator

from ...keeper.views.bracket_block import Bracket, BracketColumn, Contender
from ...keeper.views.match_json import Json
from ..model.bracket import BracketPairing, bracket, bracket_places, rounds_lost
from ..model.event import FORFEITS, Event, Sitting

_LAST_ROUNDS = ("final", "semi-finals", "quarter-finals")
_ROUNDS_ON_A_SHEET = 4  # which is 16 pairs


def round_name(event: Event, number: int) -> str:
    """Return what a playoff's round is called, such as `the final` or `round 1`."""
    to_come = event.terms.rounds - number
    return f"the {_LAST_ROUNDS[to_come]}" if to_come < len(_LAST_ROUNDS) else f"round {number}"


def bracket_of(event: Event) -> Iterator[Bracket]:
    """Yield the bracket of a playoff, and nothing for any other night."""
    if event.is_playoff:
        yield Bracket([_column(event, *numbered) for numbered in enumerate(bracket(event), 1)])


def bracket_sheets(event: Event) -> Iterator[tuple[str, Bracket]]:
    """Yield a playoff's bracket in parts that each fit a sheet of paper, with their titles."""
    for (columns,) in bracket_of(event):
        for first in range(0, len(columns), _ROUNDS_ON_A_SHEET):
            rounds = columns[first : first + _ROUNDS_ON_A_SHEET]
            parts = len(rounds[-1].pairings)
            for part in range(parts):
                title = "The last rounds" if first else "Bracket"
                if parts > 1:
                    title += f", part {part + 1} of {parts}"
                yield title, Bracket([_part_of(column, part, parts) for column in rounds])


def _part_of(column: BracketColumn, part: int, parts: int) -> BracketColumn:
    size = len(column.pairings) // parts
    return column._replace(pairings=column.pairings[part * size : (part + 1) * size])


def _column(event: Event, number: int, pairings: list[BracketPairing]) -> BracketColumn:
    return BracketColumn(
        round_name(event, number).removeprefix("the ").capitalize(),
        [(_contender(event, one, 0), _contender(event, one, 1)) for one in pairings],
    )


def _contender(event: Event, pairing: BracketPairing, side: int) -> Contender:
    if (pair := pairing.pairs[side]) is None:
        return Contender() if pairing.table else Contender("(bye)", is_out=True)
    score = table_scores(pairing.sitting)[side] if pairing.sitting else ""
    return Contender(event.name(pair), pair + 1, score, pairing.winner not in (None, pair))


def table_scores(table: Sitting) -> list[str]:
    """Return what stands beside each side of a table: its total, a word instead, or nothing."""
    if table.result:
        return list(map(str, table.result))
    if table.mark in FORFEITS:
        return ["forfeit" if table.mark == mark else "" for mark in FORFEITS]
    return [table.mark if table.is_settled else ""] * 2


def bracket_data(event: Event) -> list[Json]:
    def name(pair: int | None) -> str | None:
        return None if pair is None else event.name(pair)

    return [
        {
            "round": number,
            "table": one.table,
            "pairs": list(map(name, one.pairs)),
            "seeds": [None if pair is None else pair + 1 for pair in one.pairs],
            "result": one.sitting and one.sitting.result and [*one.sitting.result],
            "winner": name(one.winner),
        }
        for number, pairings in enumerate(bracket(event), 1)
        for one in pairings
    ]


def how_far(event: Event) -> list[str]:
    """Return a sentence for each pair, on how far it has come."""
    lost, places = rounds_lost(event), bracket_places(event)
    through = {one.winner for one in bracket(event)[event.round - 1]}

    def sentence(pair: int) -> str:
        if pair in lost:
            return f"Out in {round_name(event, lost[pair])}, in place {places[pair]}."
        if pair not in through:
            return f"Playing in {round_name(event, event.round)}."
        if event.round == event.terms.rounds:
            return "Winners of the playoff."
        return f"Through to {round_name(event, event.round + 1)}."

    return [sentence(pair) for pair in range(len(event.entrants))]


def who_goes_through(before: Event, after: Event, number: int, table: int) -> Iterator[str]:
    """Yield who has won at that table, and each later table that is seated anew because of it."""
    (winner,) = (one.winner for one in bracket(after)[number - 1] if one.table == table)
    if winner is not None and number < after.terms.rounds:
        yield f"{after.name(winner)} go through to {round_name(after, number + 1)}."
    for later in range(number + 1, after.round + 1):
        tables = zip(before.rounds[later - 1].tables, bracket(after)[later - 1], strict=True)
        for old, (_, at, new) in tables:
            if new and new.sides != old.sides:
                first, second = map(after.name, new.entrants)
                yield f"Round {later}, table {at} is now {first} against {second}."
