"""A printed plan is mended after a join or a leave so that byes stay fair and few places move."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import islice, permutations

from .event import Event, Round, Sitting, partnerships
from .plans.assigning import cheapest
from .staying import with_stays

_A_CHANGE = 100  # This is the price of a changed place. Two byes in a row cost 1, to break ties.
_NEVER = 10**6
_ORDERS = 120  # how many orders of those who need a seat are tried


def mended(event: Event, first: int) -> Event:
    """Return the event with its rounds from `first` on mended for those who are present now."""
    present = {*event.present}
    tables = len(present) // event.table_size
    together = partnerships(event.rounds)
    for number, byes in enumerate(_fair_byes(event, first), first):
        old = event.rounds[number - 1]
        together -= partnerships([old])
        seats = old.seated[: tables * event.table_size]
        new = _filled(event, seats, present - {*byes}, together)._replace(byes=tuple(sorted(byes)))
        together += partnerships([new])
        event = event.with_round(number, new)
    return with_stays(event, first)


def with_latecomers(event: Event, late: Sequence[int]) -> Event:
    """Return the event with a bye in this round for each latecomer, or a table if enough wait."""
    now = event.current
    byes = [*now.byes, *(entrant for entrant in late if entrant not in now.everyone)]
    waiting = [entrant for entrant in byes if entrant not in event.left]
    playing = waiting[: len(waiting) - len(waiting) % event.table_size]
    extra = _filled(event, [], {*playing}, partnerships(event.rounds)).tables
    new = Round(now.tables + extra, tuple(sorted({*byes} - {*playing})))
    return event.with_round(event.round, new)


def _fair_byes(event: Event, first: int) -> list[list[int]]:
    """Return the byes of each round from `first` on, shared out lap by lap at the least price."""
    earlier, ahead = event.rounds[: first - 1], event.rounds[first - 1 :]
    tables, due = divmod(len(event.present), event.table_size)
    counts = _byes_so_far(event.present, earlier)
    lead = event.byes_ahead
    latest = {entrant: at for at, one in enumerate(earlier, -len(earlier)) for entrant in one.byes}
    seated = [{*one.seated[: tables * event.table_size]} for one in ahead]
    found: list[list[int]] = [[] for _ in ahead]

    def price(at: int, entrant: int) -> int:
        if entrant in found[at]:
            return _NEVER
        cost = 1 if latest.get(entrant) == at - 1 else 0
        if entrant in seated[at]:
            cost += _A_CHANGE
        if entrant in ahead[at].byes:
            cost -= _A_CHANGE
        return cost

    while open_ := [at for at, byes in enumerate(found) for _ in range(due - len(byes))]:
        turns = {entrant: (count, lead[entrant]) for entrant, count in counts.items()}
        soonest = min(turns.values())
        lap = [entrant for entrant, turn in turns.items() if turn == soonest]
        slots = open_[: len(lap)]
        chosen = cheapest([list(map(partial(price, at), lap)) for at in slots])
        for at, entrant in zip(slots, map(lap.__getitem__, chosen), strict=True):
            counts[entrant] += 1
            if entrant not in found[at]:
                found[at].append(entrant)
                latest[entrant] = at
    return found


def _byes_so_far(present: Sequence[int], earlier: Sequence[Round]) -> dict[int, int]:
    """Return each entrant's count of byes.

    A latecomer counts as having had as many as the regulars, or one fewer until their first, so
    that they get no run of byes to catch up.
    """
    had = Counter(entrant for one in earlier for entrant in one.byes)
    regulars = set(present).intersection(*(one.everyone for one in earlier))
    usual = min((had[entrant] for entrant in regulars), default=0)
    return {one: max(had[one], usual if had[one] else usual - 1) for one in present}


def _filled(
    event: Event, seats: Sequence[int], playing: set[int], together: Counter[frozenset[int]]
) -> Round:
    """Return a round in which whoever plays keeps their seat.

    The rest take the empty seats, with new partners if they can.
    """
    size, half = event.table_size, event.table_size // 2
    kept = {at: entrant for at, entrant in enumerate(seats) if entrant in playing}
    empty = [at for at in range(len(playing)) if at not in kept]
    touched = {at // size for at in empty}

    def table(taken: dict[int, int], number: int) -> Sitting:
        there = tuple(taken[at] for at in range(number * size, (number + 1) * size))
        return Sitting((there[:half], there[half:]))

    def repeats(taken: dict[int, int]) -> int:
        return sum(together[couple] for at in touched for couple in table(taken, at).couples)

    orders = islice(permutations(sorted(playing.difference(kept.values()))), _ORDERS)
    best = min((kept | dict(zip(empty, order, strict=True)) for order in orders), key=repeats)
    return Round(tuple(table(best, number) for number in range(len(playing) // size)), ())
