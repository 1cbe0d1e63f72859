"""The players and sides that a record names."""

from collections.abc import Callable
from typing import TypeVar

from ..rules import values
from ..rules.faults import NotUnderstood
from ..rules.text import nearest
from ..scoring.match import Seats
from ..scoring.seating import Seating

_T = TypeVar("_T")


def _seats(value: object, key: str, seating: Seating) -> Seats:
    """A record spells names out, so a slip is never taken for somebody's prefix."""
    word = values.text(value, key)
    if seats := seating.exactly(word):
        return seats
    near = nearest(word, [*seating.names, *seating.side_names])
    raise NotUnderstood("unknown-player", word=word, nearest=near, players=seating.names)


def player(value: object, key: str, seating: Seating) -> int:
    seat, *partners = _seats(value, key, seating)
    if partners:
        raise values.wrong(key, value, "one player")
    return seat


def side(value: object, key: str, seating: Seating) -> int:
    return seating.side_of(_seats(value, key, seating)[0])


def by_name(value: object, key: str, seating: Seating) -> dict[Seats, object]:
    found: dict[Seats, object] = {}
    for name, item in values.table(value, key).items():
        if isinstance(item, dict):  # J.R = 4 is the key R in a table J.
            raise NotUnderstood("unquoted-name", name=".".join([name, *list(item)[:1]]))
        seats = _seats(name, key, seating)
        if seats in found:
            raise NotUnderstood("given-twice", key=f"{key} for {seating.name(seats)}")
        found[seats] = item
    return found


def by_side(
    value: object, key: str, seating: Seating, read: Callable[[object, str], _T]
) -> dict[int, _T]:
    named = by_name(value, key, seating)
    found = {seating.side_of(seats[0]): read(item, key) for seats, item in named.items()}
    if len(found) < len(named):
        raise NotUnderstood("given-twice", key=f"{key} for one side")
    return found
