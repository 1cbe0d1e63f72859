"""A playoff's bracket follows from its seeds and its results.

The pairs are the event's entrants, in the order of their seeds. Its stored rounds are the seating
as it was announced, and `with_winners_seated` keeps them in step with the bracket.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...base.english import listed
from ...base.faults import Fault, Illegal, NotUnderstood
from .event import CLEARED, FORFEITS, Event, Result, Round, Sitting


class BracketPairing(NamedTuple):
    """A pairing is two places in the bracket, of which one goes through."""

    pairs: tuple[int | None, int | None]  # None for a place that is not yet won, or for a bye
    table: int | None  # None if the first pair has a bye
    sitting: Sitting | None = None  # once these two pairs are seated

    @property
    def winner(self) -> int | None:
        if self.table is None:
            return self.pairs[0]
        if self.sitting is None:
            return None
        _, result, mark = self.sitting
        if mark in FORFEITS:
            return self.pairs[1 - FORFEITS.index(mark)]
        if result is None or result[0] == result[1]:
            return None
        return self.pairs[result.index(max(result))]


def rounds_for(pairs: int) -> int:
    return max(pairs - 1, 1).bit_length()


def bracket(event: Event) -> list[list[BracketPairing]]:
    """Return the pairings of every round, from the top of the bracket down."""
    rounds = [_first_pairings(event)]
    while len(rounds[-1]) > 1:
        winners = [one.winner for one in rounds[-1]]
        meetings = enumerate(zip(winners[::2], winners[1::2], strict=True), 1)
        rounds.append([_pairing(event, len(rounds) + 1, at, pairs) for at, pairs in meetings])
    return rounds


def _first_pairings(event: Event) -> list[BracketPairing]:
    """Return the first round, in which the best seed meets the worst. A missing seed is a bye."""
    seeds = [0]
    for _ in range(rounds_for(len(event.entrants))):
        seeds = [one for seed in seeds for one in (seed, 2 * len(seeds) - 1 - seed)]
    pairings = []
    tables = 0
    for better, worse in zip(seeds[::2], seeds[1::2], strict=True):
        if worse < len(event.entrants):
            tables += 1
            pairings.append(_pairing(event, 1, tables, (better, worse)))
        else:
            pairings.append(BracketPairing((better, None), None))
    return pairings


def _pairing(
    event: Event, number: int, table: int, pairs: tuple[int | None, int | None]
) -> BracketPairing:
    seated = event.rounds[number - 1].tables if number <= len(event.rounds) else ()
    if table <= len(seated) and tuple(seated[table - 1].entrants) == pairs:
        return BracketPairing(pairs, table, seated[table - 1])
    return BracketPairing(pairs, table)


def rounds_lost(event: Event) -> dict[int, int]:
    """Return the round in which each pair that is out was beaten, or forfeited."""
    return {
        pair: number
        for number, pairings in enumerate(bracket(event), 1)
        for one in pairings
        for pair in one.pairs
        if pair is not None and one.winner not in (None, pair)
    }


def bracket_places(event: Event) -> list[int]:
    """Return each pair's place. The losers of one round share one, and the rest are first."""
    lost = rounds_lost(event)
    return [
        2 ** (event.terms.rounds - lost[pair]) + 1 if pair in lost else 1
        for pair in range(len(event.entrants))
    ]


def bracket_round(event: Event, number: int) -> Round:
    """Return the seating of a round whose pairs are all known."""
    pairings = bracket(event)[number - 1]
    known = [[pair for pair in one.pairs if pair is not None] for one in pairings]
    tables = tuple(_seated(pairs, event.left) for pairs in known if len(pairs) > 1)
    return Round(tables, tuple(sorted(pairs[0] for pairs in known if len(pairs) == 1)))


def _seated(pairs: Sequence[int], left: frozenset[int], mark: str = "") -> Sitting:
    """Return a table of two pairs. One that has left forfeits, or the worse seed if both have."""
    if gone := left.intersection(pairs):
        mark = FORFEITS[pairs.index(max(gone))]
    return Sitting(tuple((pair,) for pair in pairs), None, mark)


class PlayedOn(Illegal, rule="played-on"):
    places: Sequence[tuple[int, int]]  # each round and table, the latest first
    reason = "That changes who went through, and they have played on."

    @property
    def advice(self) -> str:
        commands = listed(f"`event clear {table} --round {n}`" for n, table in self.places)
        return f"First take away what came of it, with {commands}."


def with_winners_seated(event: Event) -> Event:
    """Return the event with its later rounds seated by who has now gone through.

    While a result is cleared, a pair from that table keeps the winner's seat. A change that would
    unseat a later result is refused.
    """
    unseated: list[tuple[int, int]] = []
    for number in range(2, len(event.rounds) + 1):
        earlier, pairings = bracket(event)[number - 2 : number]
        played = event.rounds[number - 1]
        for at, (pairing, old) in enumerate(zip(pairings, played.tables, strict=True), 1):
            if pairing.sitting:
                continue
            if old.result:
                unseated.insert(0, (number, at))
                continue
            feeders = zip(earlier[2 * at - 2 : 2 * at], old.entrants, strict=True)
            pairs = [_holder(event, number - 1, feeder, pair) for feeder, pair in feeders]
            if pairs != old.entrants:
                is_passed = number < event.round or event.over
                # A pair that was to play this round out before leaving still does.
                left = event.left if old.mark in FORFEITS else event.left - {*old.entrants}
                new = _seated(pairs, left, CLEARED if is_passed else "")
                played = played.with_table(at, new)
        event = event.with_round(number, played)
    if unseated:
        raise PlayedOn(unseated)
    return event


def _holder(event: Event, number: int, feeder: BracketPairing, seated: int) -> int:
    """Return the pair for the seat that `feeder` leads to. `seated` is the pair in it so far."""
    if feeder.winner is not None:
        return feeder.winner
    assert feeder.table
    candidates = event.rounds[number - 1].tables[feeder.table - 1].entrants
    return seated if seated in candidates else candidates[0]


class LevelResult(Illegal, rule="level-result"):
    points: int
    reason = "Both sides have {points}. A playoff needs a winner, so they play another deal."
    advice = "Give the totals when they differ."


class NotYetThrough(Illegal, rule="not-yet-through"):
    table: int
    round: int
    reason = "It is not settled who plays at table {table} in round {round}."
    advice = "Enter the earlier result first. `event` shows which is missing."


def check_result(event: Event, number: int, table: int, result: Result) -> None:
    """Refuse a result that a playoff cannot take. Any other night takes them all."""
    if not event.is_playoff:
        return
    if result[0] == result[1]:
        raise LevelResult(result[0])
    if not any(one.table == table and one.sitting for one in bracket(event)[number - 1]):
        raise NotYetThrough(table, number)


def forfeited(event: Event, pair: int) -> Event:
    """Return the event with a forfeit at this pair's table, unless that table is settled."""
    place = event.current.place_of(pair)
    if not place or place[0] not in event.current.missing:
        return event
    table, side = place
    new = event.current.tables[table - 1]._replace(mark=FORFEITS[side])
    return event.with_round(event.round, event.current.with_table(table, new))


class NotInABracket(Illegal, rule="not-in-a-bracket"):
    command: str
    instead: str
    reason = "`{command}` makes no sense in a playoff's bracket."
    advice = "{instead}"


def check_no_bracket(event: Event, command: str, instead: str) -> None:
    if event.is_playoff:
        raise NotInABracket(command, instead)


class BracketOfSingles(NotUnderstood, rule="bracket-of-singles"):
    reason = "A knockout is for fixed pairs, and these are single players."
    advice = "Give pairs such as `Ann+Cy`, or pair a night's leaders with `event playoff N`."


class BracketMisshapen(NotUnderstood, rule="bracket-misshapen"):
    pairs: int
    reason = "Its rounds and tables are not those of a bracket for {pairs} pairs."
    advice = "Put `players`, `rounds` and `seating` back as they were."


def check_shape(event: Event) -> None:
    """Refuse a playoff whose first round, or whose count of tables, is not what its seeds give."""
    if not event.in_pairs:
        raise BracketOfSingles()
    rounds = bracket(event)
    first, *later = rounds
    is_seeded = not event.rounds or all(one.sitting for one in first if one.table)
    tables = [sum(bool(one.table) for one in first), *map(len, later)][: event.round]
    is_whole = not event.rounds or [len(one.tables) for one in event.rounds] == tables
    is_cut_short = event.over and event.round < len(rounds)
    if event.terms.rounds != len(rounds) or is_cut_short or not (is_seeded and is_whole):
        raise BracketMisshapen(len(event.entrants))


class NotThrough(Illegal, rule="not-through"):
    table: int
    round: int
    reason = "Table {table} of round {round} does not have the pairs that went through to it."
    advice = "Enter the earlier round's result again, with `event result TABLE A B --round N`."


def bracket_faults(event: Event) -> Iterator[Fault]:
    """Yield what a hand edit can leave: level totals, or a table of pairs that did not win."""
    for number, (played, pairings) in enumerate(zip(event.rounds, bracket(event), strict=False), 1):
        at_tables = [one for one in pairings if one.table]
        for at, (table, pairing) in enumerate(zip(played.tables, at_tables, strict=True), 1):
            if table.result and table.result[0] == table.result[1]:
                yield LevelResult(table.result[0]).at(round=number)
            elif not pairing.sitting and (table.result or None not in pairing.pairs):
                yield NotThrough(at, number)
