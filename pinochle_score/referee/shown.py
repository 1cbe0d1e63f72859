"""What a player shows for meld (cards, names or a number), and how it is typed and stored."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..base import limits
from ..base.faults.meld import NegativeMeld
from ..base.faults.words import EmptyMeld, NumberAmongMelds, StraySuit, UnknownMeld
from ..base.text import fold, is_number, nearest, read_number
from ..rules.cards import CARDS, Card, Cards, Suit, as_cards, as_suit
from ..rules.meld_names import MULTIPLES, ROUNDHOUSE, ROUNDHOUSE_MELDS, vocabulary
from ..rules.model import Rules

_TIMES = {word: times for times, word in MULTIPLES.items()} | {"dbl": 2, "quad": 4, "ダブル": 2}
_COUNTS = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
_FILLERS = ("a", "and", "in", "of", "&")
_LONGEST_NAME = 6  # words


class Named(NamedTuple):
    """A meld as it was said: `double pinochle`, `marriage clubs`."""

    name: str
    times: int = 1
    suit: Suit | None = None

    @property
    def text(self) -> str:
        return " ".join(filter(None, (MULTIPLES.get(self.times), self.name, self.suit)))


class Shown(NamedTuple):
    """One hand's meld. It is a mixture once something has been added to it."""

    cards: Cards = ()
    names: tuple[Named, ...] = ()
    points: int = 0  # given as a bare number

    @property
    def is_number(self) -> bool:
        return not (self.cards or self.names)

    @property
    def text(self) -> str:
        """The one spelling that records use."""
        if self.is_number:
            return str(self.points)
        extra = [f"+{self.points}"] if self.points else []
        return " ".join([*(named.text for named in self.names), *self.cards, *extra])

    def plus(self, more: "Shown") -> "Shown":
        return Shown(self.cards + more.cards, self.names + more.names, self.points + more.points)


Hands = tuple[Shown, ...]


def hands_text(hands: Hands) -> str:
    return " / ".join(hand.text for hand in hands)


@lru_cache(maxsize=512)
def read_hands(text: str, rules: Rules) -> Hands:
    """One hand, or partners' hands parted by `/`."""
    return tuple(read_shown(part, rules) for part in fold(text).split("/"))


def read_shown(text: str, rules: Rules) -> Shown:
    if is_number(text):
        return Shown(points=_points(text))
    limits.check(len(text), limits.LINE, "characters", "meld[]")
    if fold(text) in ("none", "nothing"):
        return Shown()
    if not fold(text).strip("+, "):
        raise EmptyMeld()
    shown = Shown()
    for phrase in fold(text).split(","):
        shown = shown.plus(_read_phrase(phrase, _spoken(rules)))
    if shown.is_number and not shown.points:
        raise EmptyMeld()
    limits.check(len(shown.names), limits.MELD_NAMES, "names")
    return shown


def meld_names(rules: Rules) -> list[str]:
    """The melds that can be declared under these rules."""
    names = [rule.name for rule in rules.melds_in_play]
    if ROUNDHOUSE not in names and set(ROUNDHOUSE_MELDS) <= set(names):
        names.append(ROUNDHOUSE)
    return names


@lru_cache(maxsize=16)
def _spoken(rules: Rules) -> dict[str, str]:
    """Rows that are not in play are known too, so that a refusal can say why."""
    return vocabulary({*(rule.name for rule in rules.melds), *meld_names(rules)})


def _points(word: str) -> int:
    points = read_number(word, "meld")
    if points < 0:
        raise NegativeMeld(points=points)
    return points


def _read_phrase(phrase: str, spoken: dict[str, str]) -> Shown:
    words = re.findall(r"[-+]?[0-9]+(?![^\s+])|[^-_・+\s]+", phrase)
    cards: list[Card] = []
    names: list[Named] = []
    points = 0
    suit_ahead: Suit | None = None  # as in "clubs marriage"
    while words:
        said, length = _read_name(words, spoken)
        word, words = words[0], words[length:]
        if said:
            names += [named._replace(suit=suit_ahead) for named in said]
            suit_ahead = None
        elif found := as_cards(word):
            cards += found
        elif (suit := as_suit(word)) and names and names[-1].suit is None:
            names[-1] = names[-1]._replace(suit=suit)
        elif suit and not suit_ahead:
            suit_ahead = suit
        elif is_number(word):
            if not word.startswith("+"):
                raise NumberAmongMelds(word=word)
            points += _points(word)
        elif word not in _FILLERS:
            known = [*spoken.values(), *_TIMES, *Suit, *(CARDS if len(word) <= 3 else ())]
            raise UnknownMeld(word=word, nearest=_nearest(word, known, spoken))
    if suit_ahead:
        raise StraySuit(suit=suit_ahead)
    return Shown(tuple(cards), tuple(names), points)


def _read_name(words: list[str], spoken: dict[str, str]) -> tuple[list[Named], int]:
    """The melds that the first words name, and how many words that takes."""
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        said = "".join(words[:length])
        if said in spoken:
            return [Named(spoken[said])], length
        for prefix, times in _TIMES.items():
            if said.startswith(prefix) and (name := spoken.get(said.removeprefix(prefix))):
                return [Named(name, times)], length
        # "2 marriages" is a count, but "four aces" and "2 dix" could mean something else.
        name = spoken.get(said.removeprefix(words[0])) if words[0] in _COUNTS else None
        if name and not name.endswith(" around") and (said.endswith("s") or words[0].isalpha()):
            return [Named(name)] * _COUNTS[words[0]], length
    return [], 1


def _nearest(word: str, known: list[str], spoken: dict[str, str]) -> str:
    near = nearest(word, [*sorted(known), *sorted(spoken)])
    return spoken.get(near, near)
