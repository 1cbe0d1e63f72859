"""The names in a record are read as players, sides and columns."""

from collections.abc import Callable
from typing import TypeVar

from ...base import values
from ...base.text import nearest
from ...base.values import GivenTwice, WrongValue
from ...match import who
from ...match.facts import Column, Seats, Side
from ...match.lineup import Lineup
from ...match.who import UnknownPlayer
from ..toml_text import UnquotedName

_T = TypeVar("_T")
_LARGEST_TOTAL = 10**15  # more than the most deals can score


def _seats(value: object, key: str, lineup: Lineup) -> Seats:
    """Return the seats that a name means. It must be whole, since a prefix may be a slip."""
    if isinstance(value, str) and (seats := who.exactly(value, lineup)):
        return seats
    word = values.text(value, key)
    if len(lineup.names) > 4 and all(who.exactly(part, lineup) for part in word.split("+")):
        return tuple(sorted(who.player(part, lineup) for part in word.split("+")))
    near = nearest(word, [*lineup.names, *map(lineup.name, lineup.sides)])
    raise UnknownPlayer(word, near, lineup.names)


def player(value: object, key: str, lineup: Lineup) -> int:
    seat, *partners = _seats(value, key, lineup)
    if partners:
        raise WrongValue(key, value, "one player")
    return seat


def side(value: object, key: str, lineup: Lineup) -> Side:
    return lineup.side_of(_seats(value, key, lineup)[0])


def column(value: object, key: str, lineup: Lineup) -> Column:
    return lineup.column_of(_seats(value, key, lineup)[0])


def columns(value: object, key: str, lineup: Lineup) -> tuple[Column, ...]:
    """Return the one column named, or those of several players with totals of their own."""
    text = values.text(value, key)
    names = [text] if who.exactly(text, lineup) or len(lineup.columns[0]) > 1 else text.split("+")
    return tuple(
        sorted({lineup.column_of(seat) for name in names for seat in _seats(name, key, lineup)})
    )


def by_name(value: object, key: str, lineup: Lineup) -> dict[Seats, object]:
    found: dict[Seats, object] = {}
    for name, item in values.table(value, key).items():
        if isinstance(item, dict):  # J.R = 4 is the key R in a table J.
            raise UnquotedName(name=".".join([name, *list(item)[:1]]))
        seats = _seats(name, key, lineup)
        if seats in found:
            raise GivenTwice(key, lineup.name(seats))
        found[seats] = item
    return found


def by_side(
    value: object, key: str, lineup: Lineup, read: Callable[[object, str], _T]
) -> dict[Side, _T]:
    given = _once_each(value, key, lineup, lineup.side_of)
    return {side: read(item, key) for side, item in given.items()}


def by_column(value: object, key: str, lineup: Lineup) -> dict[Column, int]:
    given = _once_each(value, key, lineup, lineup.column_of)
    return {
        column: values.number(item, key, -_LARGEST_TOTAL, _LARGEST_TOTAL)
        for column, item in given.items()
    }


def _once_each(
    value: object, key: str, lineup: Lineup, group_of: Callable[[int], _T]
) -> dict[_T, object]:
    found: dict[_T, object] = {}
    for seats, item in by_name(value, key, lineup).items():
        if (group := group_of(seats[0])) in found:
            raise GivenTwice(key, lineup.name(lineup.side_of(seats[0])))
        found[group] = item
    return found
