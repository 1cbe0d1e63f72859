"""A movement decides who sits where in the rounds to come."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from .bracket import bracket_round
from .event import Event, Round, Sitting, partnerships
from .plans import round_plan as plans
from .staying import with_stays


def seated_from(event: Event, number: int) -> Event:
    """Return the event with round `number` seated afresh, and under `planned` every later one."""
    earlier = event.rounds[: number - 1]
    if event.is_playoff:
        new = [bracket_round(event, number)]
    elif event.terms.move == "planned":
        new = list(_planned(event, earlier, event.terms.rounds))
    elif earlier:
        new = [_filled(event, _seats_after_moving(event, number - 1), _byes(event, earlier))]
    else:
        new = list(_planned(event, (), 1))
    return with_stays(event._replace(rounds=(*earlier, *new)), number)


def reseated(event: Event) -> Event:
    """Return the event with this round reseated after a join or a leave.

    As few entrants move as a fair night allows.
    """
    earlier = event.rounds[: event.round - 1]
    due = len(event.present) % event.table_size
    had_one = {entrant for past in earlier for entrant in past.byes}
    standing = {*event.present} - {*event.current.seated}
    lead = event.byes_ahead
    byes = sorted(standing, key=lambda entrant: (entrant in had_one, lead[entrant], entrant))[:due]
    in_turn = _byes(event, earlier)
    is_out_of_turn = sum(lead[one] for one in byes) > sum(lead[one] for one in in_turn)
    if len(byes) < due or had_one.intersection(byes) or is_out_of_turn:
        byes = in_turn
    mended = event._replace(rounds=(*earlier, _filled(event, event.current.seated, byes)))
    mended = with_stays(mended, event.round)
    if event.terms.move == "planned":
        mended = seated_from(mended, event.round + 1)
    if not _repeated_partners(mended.rounds):
        return mended
    return min(mended, seated_from(event, event.round), key=lambda e: _repeated_partners(e.rounds))


def winning_side(event: Event, number: int, table: int) -> int:
    """Return which side of a table moves as its winners. The seed settles a level result."""
    first, second = event.rounds[number - 1].tables[table - 1].result or (0, 0)
    if first == second:
        return 1 if Random(f"{event.terms.seed} {number} {table}").random() < 0.5 else 0
    return 0 if first > second else 1


def _planned(event: Event, earlier: Sequence[Round], total: int) -> Iterator[Round]:
    from .plans.planner import plan

    if (count := total - len(earlier)) > 0:
        past = _as_plans(earlier)
        even = event.terms.plan == "even"
        for tables, byes in plan(
            event.present,
            count,
            event.terms.seed,
            pairs=event.in_pairs,
            earlier=past,
            even=even,
            lead=event.byes_ahead,
        ):
            yield Round(tuple(map(Sitting, tables)), byes)


def _as_plans(rounds: Sequence[Round]) -> list[plans.Layout]:
    return [plans.Layout(tuple(table.sides for table in one.tables), one.byes) for one in rounds]


def _byes(event: Event, earlier: Sequence[Round]) -> list[int]:
    draw = Random(f"{event.terms.seed} {len(earlier)}")
    count = len(event.present) % event.table_size
    return list(plans.next_byes(event.present, count, _as_plans(earlier), draw, event.byes_ahead))


def _seats_after_moving(event: Event, number: int) -> list[int]:
    """Return the entrants in seat order, table by table, once that round's winners have moved."""
    tables = event.rounds[number - 1].tables
    arrivals: list[list[tuple[int, ...]]] = [[] for _ in tables]
    for at, table in enumerate(tables):
        won = winning_side(event, number, at + 1)
        if event.terms.move == "winners":
            up, down = (at + 1) % len(tables), at
        else:
            up, down = max(at - 1, 0), min(at + 1, len(tables) - 1)
        arrivals[down].append(table.sides[1 - won])
        arrivals[up].append(table.sides[won])
    partners = partnerships(event.rounds[:number])
    seats = []
    for one, other in arrivals:
        seats += _with_new_partners(one, other, partners)
    return seats


def _with_new_partners(
    one: tuple[int, ...], other: tuple[int, ...], partners: Counter[frozenset[int]]
) -> list[int]:
    """Return the seats of two sides that meet at a table.

    Individuals each take a partner from the other side: a new one, if there is a choice.
    """
    if len(one) == 1:
        return [*one, *other]
    ways = [list(zip(one, order, strict=True)) for order in (other, other[::-1])]
    best = min(ways, key=lambda sides: sum(partners[frozenset(side)] for side in sides))
    return [entrant for side in best for entrant in side]


def _filled(event: Event, places: Sequence[int], byes: Sequence[int]) -> Round:
    """Return a round in which whoever had no place takes one that is given up, or a new table.

    Gaps are closed from the last table.
    """
    playing = [entrant for entrant in event.present if entrant not in byes]
    kept = [entrant if entrant in playing else None for entrant in places[: len(playing)]]
    entering = (entrant for entrant in playing if entrant not in kept)
    seats = [next(entering) if entrant is None else entrant for entrant in kept] + list(entering)
    half = event.table_size // 2
    sides = [tuple(seats[start : start + half]) for start in range(0, len(seats), half)]
    return Round(
        tuple(map(Sitting, zip(sides[::2], sides[1::2], strict=True))), tuple(sorted(byes))
    )


def _repeated_partners(rounds: Sequence[Round]) -> int:
    return sum(times - 1 for times in partnerships(rounds).values())
