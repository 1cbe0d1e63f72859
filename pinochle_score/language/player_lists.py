"""The players of a new match are read here, in the ways that people list them."""

import re
from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from ..base import limits
from ..base.faults import NotUnderstood
from ..base.text import fold
from ..match.player_names import as_partners, checked_names
from ..rules.rule_set import Rules
from .arguments import Words

COMMAS = "[,、，]"
_AND = ("and", "&", "+", "と")
_AGAINST = ("vs", "vs.", "v", "v.", "versus", "against", "対")
_DEALS = r"(?i) (deals|does|will deal|is dealing|is (the )?dealer)( first)?[.!]?$"


class OtherSides(NotUnderstood, rule="other-sides"):
    given: int
    sides: int | None  # None if partners change

    @property
    def reason(self) -> str:
        if self.sides is None:
            return "Partners change from deal to deal under these rules."
        return "Those are {given} sides, and these rules have {sides}."

    @property
    def advice(self) -> str:
        if self.sides is None:
            return "Give the names clockwise, with no sides."
        return "Add `--set sides={given}`, or give the names clockwise."


class Listed(NamedTuple):
    names: tuple[str, ...]  # clockwise
    sides: int | None = None  # if they were given as sides


def read_players(words: Words, rules: Rules | None = None) -> Listed:
    """Read each word as a name if that fills the seats, and otherwise go by the punctuation."""
    by_word, by_marks = _by_word(words), _by_marks(words)
    fits = rules and len(by_word.names) == rules.seats
    listed = by_marks or by_word
    if fits and not any(map(as_partners, by_word.names)):
        listed = by_word
    if rules:
        check_seats(listed, rules)
    limits.check(len(listed.names), limits.SEATS, "items", "players")
    return listed._replace(names=checked_names(listed.names))


def check_seats(listed: Listed, rules: Rules) -> None:
    """Refuse sides that were given, unless they are those that the rules make of the seats."""
    rules.check_players(listed.names)
    if listed.sides and listed.sides < len(listed.names):
        if rules.sit_out or rules.partner == "called":
            raise OtherSides(listed.sides, None)
        if listed.sides != rules.sides:
            raise OtherSides(listed.sides, rules.sides)


def dealer_named(words: Words) -> str:
    """Return the name in a reply to “Who deals first?”, such as `Ann` or `Ann deals`."""
    return re.sub(_DEALS, "", " ".join(words))


def _by_word(words: Words) -> Listed:
    """Read each word as a name. Two of `and` make sides, as in `Ann and Cy, Bob and Dee`."""
    names = []
    for word in words:
        name = word.strip().rstrip(",、")
        if name or not word:  # A lone comma is dropped. An empty word stays, to be refused.
            names.append(name)
    if len(names) == 1:
        names = re.split(COMMAS, names[0])
    joints = [at for at, name in enumerate(names) if fold(name) in ("and", "&")]
    if joints == [1, 4] and len(names) == 6:
        return seated([names[0:3:2], names[3:6:2]])
    if len(joints) == 1:
        del names[joints[0]]
    sides = [_partners(name) for name in names]
    return seated(sides) if _are_sides(sides) else Listed(tuple(names))


def _by_marks(words: Words) -> Listed | None:
    """Read names that are parted by commas, "and" or "against", and so may be several words."""
    marked = [part for word in words for part in re.split(f"({COMMAS})", word) if part.strip()]
    groups = _parted(marked, _AGAINST)
    if len(groups) > 1:
        sides = [_names(group) for group in groups]
        by_word = [[name for word in group for name in _partners(word)] for group in groups]
        if all(len(side) == 1 for side in sides) and _are_sides(by_word):
            sides = by_word
        return seated(sides) if len({len(side) for side in sides}) == 1 else None
    if len(groups := _parted(marked, (",",))) < 2:
        names = [word for word in words if fold(word) not in _AND]
        return _by_word(names) if len(words) - len(names) > 1 and len(words) % 2 else None
    sides = [_names(group) for group in groups]
    return seated(sides) if _are_sides(sides) else Listed(tuple(_names(marked)))


def _parted(words: Words, marks: Collection[str]) -> list[list[str]]:
    runs = groupby(words, lambda word: fold(word) in marks)
    return [list(run) for is_mark, run in runs if not is_mark]


def _names(words: Words) -> list[str]:
    return [name for run in _parted(words, (",", *_AND)) for name in _partners(" ".join(run))]


def _partners(text: str) -> list[str]:
    pair = as_partners(text.replace("&", "+"))
    return [pair[0], *_partners(pair[1])] if pair else [text]


def _are_sides(sides: list[list[str]]) -> bool:
    return len(sides) > 1 and len(sides[0]) > 1 and len({len(side) for side in sides}) == 1


def seated(sides: list[list[str]]) -> Listed:
    """Return the players clockwise, with the sides sitting alternately."""
    return Listed(tuple(name for row in zip(*sides, strict=True) for name in row), len(sides))
