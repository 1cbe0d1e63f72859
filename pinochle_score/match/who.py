"""These functions find the player, side or column that a typed word means."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations, product

from ..base.faults import Fault, NotUnderstood
from ..base.text import fold, nearest
from .facts import Column, Seats, Side
from .lineup import Lineup, Seating
from .name_matching import best_matches

_MOST_NAMED = 12


class UnknownPlayer(NotUnderstood, rule="unknown-player"):
    word: str
    nearest: str
    names: Sequence[str]
    advice = "Give the name as it was entered."

    @property
    def reason(self) -> str:
        here = " The players are {names:and}." if len(self.names) <= _MOST_NAMED else ""
        return "Nobody here is called “{word}”." + here


class NoSuchPlayer(NotUnderstood, rule="no-such-player"):
    word: str
    nearest: str
    reason = "Nobody called “{word}” played these matches."
    advice = "`stats` lists those who did."


class AmbiguousPlayer(NotUnderstood, rule="ambiguous-player"):
    word: str
    names: Sequence[str]
    reason = "“{word}” could be {some:or}."
    advice = "Type more of the name."

    @property
    def some(self) -> Sequence[str]:
        return self.names[:_MOST_NAMED]


class NotASide(NotUnderstood, rule="not-a-side"):
    word: str
    sides: Sequence[str]
    reason = "“{word}” is not a side."
    advice = "The sides are {sides:and}."


class NotAPlayer(NotUnderstood, rule="not-a-player"):
    word: str
    player: str
    reason = "“{word}” is a side, and this takes one player."
    advice = "Try `{player:quoted}`."


@lru_cache(maxsize=256)
def exactly(word: str, lineup: Lineup) -> Seats | None:
    """Return the player or side with exactly this name, in any letter case or order."""
    return _labels(lineup.seating, lineup.sides + lineup.pools).get(label(word))


def find(word: str, lineup: Lineup) -> Seats:
    """Return the player or side that a word means: by exact name, or else by part of one."""
    if seats := exactly(word, lineup):
        return seats
    parts = re.split("[+&]", label(word))
    if len(parts) == 1 or not all(parts) or best_matches(word, lineup.names):
        return (one_named(word, lineup.names),)
    seats = tuple(sorted(seat for part in parts for seat in find(part, lineup)))
    if seats not in lineup.sides:
        raise NotASide(word, [lineup.name(one) for one in lineup.sides])
    return seats


def player(word: str, lineup: Lineup) -> int:
    seat, *partners = find(word, lineup)
    if partners:
        raise NotAPlayer(word, lineup.names[seat])
    return seat


def side(word: str, lineup: Lineup) -> Side:
    """Return the side that a word means. Any of its players may stand for it."""
    return lineup.side_of(find(word, lineup)[0])


def column(word: str, lineup: Lineup) -> Column:
    """Return the column that a word means. A side is refused if its players have own totals."""
    seat, *partners = find(word, lineup)
    if any(lineup.column_of(other) != lineup.column_of(seat) for other in partners):
        raise NotAPlayer(word, lineup.names[seat])
    return lineup.column_of(seat)


def is_somebody(word: str, lineup: Lineup) -> bool:
    """Return whether the word means a player or a side, even if it is not clear which."""
    try:
        find(word, lineup)
    except Fault as fault:
        return not isinstance(fault, UnknownPlayer)
    return True


@lru_cache(maxsize=256)
def label(word: str) -> str:
    """Return the form in which the names of players and sides are compared."""
    return re.sub(" ?([+&]) ?", r"\1", fold(word))


@lru_cache(maxsize=32)
def _labels(seating: Seating, sides: tuple[Side, ...]) -> dict[str, Seats]:
    """Map each exact name of a player or a side to its seats. Former players' names count too."""
    seated = [*seating.others, *((name, seat) for seat, name in enumerate(seating.names))]
    labels: dict[str, Seats] = {}
    for seats in dict.fromkeys(sides):
        holders = ([name for name, held in dict(seated).items() if held == seat] for seat in seats)
        # Four or more need not be said in every order, since `find` also reads them one by one.
        orders = permutations if len(seats) < 4 else lambda group: [group]
        for names in (order for group in product(*holders) for order in orders(group)):
            labels |= {label(joint.join(names)): seats for joint in ("+", "&", " and ")}
    return labels | {label(name): (seat,) for name, seat in seated}


def one_named(word: str, names: tuple[str, ...]) -> int:
    """Return the place of the only name that the word fits, or refuse the word."""
    seats = best_matches(word, names)
    if not seats:
        raise UnknownPlayer(word, nearest(word, names), names)
    if len(seats) > 1:
        raise AmbiguousPlayer(word, [names[seat] for seat in seats])
    return seats[0]
