"""Who sits where, and whom a typed word means."""

import re
import unicodedata
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from ..rules.faults import NotUnderstood
from ..rules.model import sides_of
from ..rules.text import fold, nearest
from .match import Match, Seats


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
        return _labels(self).get(label(word))

    def find(self, word: str) -> Seats:
        """The player or side that a word means: by exact name, else by a unique prefix."""
        if seats := self.exactly(word):
            return seats
        parts = re.split("[+&]", label(word))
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


@lru_cache(maxsize=256)
def label(word: str) -> str:
    """The form in which the names of players and sides are compared."""
    return re.sub(" ?([+&]) ?", r"\1", fold(word))


@lru_cache(maxsize=32)
def _labels(seating: Seating) -> dict[str, Seats]:
    seated = [*seating.others, *((name, seat) for seat, name in enumerate(seating.names))]
    labels: dict[str, Seats] = {label(name): (seat,) for name, seat in seated}
    for (one, seat), (other, partner) in permutations(dict(seated).items(), 2):
        if (seats := tuple(sorted((seat, partner)))) in seating.sides:
            for joint in ("+", "&", " and "):
                labels[label(one + joint + other)] = seats
    return labels


def _without_accents(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", fold(word)))
