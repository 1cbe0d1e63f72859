"""Who sits where, which names are fit to use, and whom a typed word means."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ..rules import limits
from ..rules.faults import NotUnderstood
from ..rules.model import sides_of
from ..rules.text import fold, has_controls, is_number, nearest, tidy
from .match import Match, Seats

_RESERVED = ("pass", "none")


class Seating(NamedTuple):
    names: tuple[str, ...]
    others: tuple[tuple[str, int], ...] = ()  # those who hold a seat in other deals

    @property
    def sides(self) -> tuple[Seats, ...]:
        return sides_of(len(self.names))

    @property
    def side_names(self) -> list[str]:
        return [self.name(seats) for seats in self.sides]

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def name(self, seats: Seats) -> str:
        return "+".join(self.names[seat] for seat in seats)

    def side_name(self, side: int) -> str:
        return self.name(self.sides[side])

    def exactly(self, word: str) -> Seats | None:
        """The player or side of just this name, in any letter case or order."""
        return _labels(self).get(_label(word))

    def find(self, word: str) -> Seats:
        """The player or side that a word means: by exact name, else by a unique prefix."""
        if seats := self.exactly(word):
            return seats
        parts = re.split("[+&]", _label(word))
        if len(parts) == 1 or not all(parts) or self._starting(word):
            return (self._by_prefix(word),)
        seats = tuple(sorted(seat for part in parts for seat in self.find(part)))
        if seats not in self.sides:
            raise NotUnderstood("not-a-side", word=word, sides=self.side_names)
        return seats

    def player(self, word: str) -> int:
        seat, *partners = self.find(word)
        if partners:
            raise NotUnderstood("not-a-player", word=word, player=self.names[seat])
        return seat

    def side(self, word: str) -> int:
        """A side, for which either of its players may stand."""
        return self.side_of(self.find(word)[0])

    def _starting(self, word: str) -> list[int]:
        for form in (fold, _without_accents):
            seats = [
                seat for seat, name in enumerate(self.names) if form(name).startswith(form(word))
            ]
            if seats and form(word):
                return seats
        return []

    def _by_prefix(self, word: str) -> int:
        seats = self._starting(word)
        if not seats:
            raise NotUnderstood(
                "unknown-player", word=word, nearest=nearest(word, self.names), players=self.names
            )
        if len(seats) > 1:
            players = [self.names[seat] for seat in seats]
            raise NotUnderstood("ambiguous-player", word=word, players=players)
        return seats[0]


def seating_at(match: Match, number: int) -> Seating:
    """Who played that deal."""
    if not match.substitutions:
        return Seating(match.players)
    names = list(match.players)
    for change in match.substitutions:
        if change.deal <= number:
            names[change.seat] = change.name
    everyone = [(name, seat) for seat, name in enumerate(match.players)]
    everyone += [(change.name, change.seat) for change in match.substitutions]
    return Seating(tuple(names), tuple(entry for entry in everyone if entry[0] not in names))


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    """The names as they are stored, if no entry could mistake one for something else."""
    tidied = tuple(_checked_name(name) for name in names)
    for position, name in enumerate(tidied):
        if _label(name) in map(_label, tidied[:position]):
            raise NotUnderstood("same-name", name=name, suggestion=f"{name[: limits.NAME - 2]} B")
        if len(Seating(tidied).exactly(name) or ()) > 1:
            raise NotUnderstood("bad-name", name=name, why="reads as a side", suggestion="Team")
    return tidied


def as_partners(word: str) -> tuple[str, str] | None:
    """The two names in `Ann+Cy`. A plus sign beside a number, as in `=1+1`, joins nobody."""
    for plus in re.finditer("[+＋]", word):
        halves = tidy(word[: plus.start()]), tidy(word[plus.end() :])
        if all(half and not is_number(half) for half in halves):
            return halves
    return None


def _checked_name(typed: str) -> str:
    limits.check(len(tidy(typed)), limits.NAME, "characters in a name")
    name, folded = tidy(typed), fold(typed)
    letters = tidy(re.sub(r"[\W_]+", " ", name))
    if not folded:
        why = "is empty"
    elif has_controls(name):
        why = "holds a control character"
    elif is_number(name):
        why = "would read as a number"
    elif folded in _RESERVED:
        why = "is a word that entries use"
    elif folded[0] in "-#":
        why = "would read as a flag or a comment"
    elif "+" in (folded[0], folded[-1]) or as_partners(name):
        why = "has a +, which joins partners"
    else:
        return name
    usable = letters and not is_number(letters) and fold(letters) not in _RESERVED
    suggestion = letters if usable else f"Player {letters}".strip()
    raise NotUnderstood("bad-name", name=name, why=why, suggestion=suggestion)


@lru_cache(maxsize=256)
def _label(word: str) -> str:
    return re.sub(" ?([+&]) ?", r"\1", fold(word))


@lru_cache(maxsize=32)
def _labels(seating: Seating) -> dict[str, Seats]:
    seated = [*seating.others, *((name, seat) for seat, name in enumerate(seating.names))]
    labels: dict[str, Seats] = {_label(name): (seat,) for name, seat in seated}
    for (one, seat), (other, partner) in permutations(dict(seated).items(), 2):
        if (seats := tuple(sorted((seat, partner)))) in seating.sides:
            for joint in ("+", "&", " and "):
                labels[_label(one + joint + other)] = seats
    return labels


def _without_accents(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", fold(word)))
