"""Meld is read as people say it: `the run, a pinochle and the 9 of trump`, `100 aces + 4`.

meld   = item, ...
item   = [COUNT] NAME [SUIT | trump] [POINTS], in almost any order | cards | ranks of trump | POINTS

Points add only after `+` or "and". Beside a name they restate what it is worth.
"""

import re
from collections import Counter
from contextlib import suppress
from functools import lru_cache

from ..base import limits
from ..base.faults import Fault, Illegal, NotUnderstood
from ..base.text import as_number, fold, is_number, nearest, read_number
from ..rules.card_words import in_one_word, leading_cards, leading_ranks, nearest_card, spaced
from ..rules.cards import Cards, Suit, as_suit
from ..rules.meld_names import (
    MULTIPLES,
    ROUNDHOUSE,
    ROUNDHOUSE_MELDS,
    nicknames,
    traditional,
    vocabulary,
)
from ..rules.rule_set import MeldRule, Rules
from .shown_meld import Hands, Named, Shown, meld_names

_TIMES = {word: times for times, word in MULTIPLES.items()} | {"dbl": 2, "quad": 4, "ダブル": 2}
COUNTS = {"one": 1, "two": 2, "both": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
_NOTHING = ("none", "nothing", "no meld", "zero", "nil", "なし")
_ADDING = ("+", "and", "&", "plus", "と")
_FILLERS = "a and in of & an the for with worth meld points point pts 点 の".split()
_TRUMP = ("trump", "trumps", "切り札")
_TOKEN = r"(?:(?<![a-z0-9])-|\+)?[0-9]+(?![^-\s+,点])|[+,]|[^-_・+,\s]+"
_THE_NINE = r"\b(the|and a|with a|plus a) 9\b"  # With an article, it is the card and not 9 points.
_LONGEST_NAME = 8  # words


class UnknownMeld(NotUnderstood, rule="unknown-meld"):
    word: str
    nearest: str
    reason = "“{word}” is neither a meld nor a card."
    advice = "Give a number, cards such as QS JD, or names: `rules` lists them."


class EmptyMeld(NotUnderstood, rule="empty-meld"):
    reason = "A meld is missing."
    advice = "Give cards, names or a number, with 0 for none."


class StraySuit(NotUnderstood, rule="stray-suit"):
    suit: str
    reason = "No meld goes with “{suit}”."
    advice = "Name the meld too: `marriage {suit}`."


class NumberAmongMelds(NotUnderstood, rule="number-among-melds"):
    word: str
    worth: int  # of the name beside it, if there is one
    advice = "Type `+{word}` for more points, `/ {word}` for a partner's, or the meld's name alone."

    @property
    def reason(self) -> str:
        if self.worth and str(self.worth) != self.word:
            return "The meld beside “{word}” is worth {worth} here, so that may be a slip, or more."
        return "“{word}” beside other melds could be points or a count."


class RanksOfTrump(NotUnderstood, rule="unknown-meld"):
    reason = "Those cards of trump are not just melds."
    advice = "Name their suit, as in `A K of hearts`."


class NegativeMeld(Illegal, rule="negative-meld"):
    points: int
    reason = "Meld cannot be negative."
    advice = "For a penalty, use `adjust WHO {points}`."


@lru_cache(maxsize=512)
def read_hands(text: str, rules: Rules) -> Hands:
    """Read one hand, or partners' hands separated by `/`."""
    return tuple(read_shown(part, rules) for part in fold(text).split("/"))


def read_shown(text: str, rules: Rules) -> Shown:
    try:
        return _one_hand(text, rules)
    except UnknownMeld as fault:
        words = re.findall(_TOKEN, spaced(text))
        raise UnknownMeld(fault.word, _near_miss(fault.word, words, rules)) from None


def as_shown(text: str, rules: Rules) -> Shown | None:
    """Return the first hand, if the whole text is meld."""
    with suppress(NotUnderstood):
        first, *_ = (_one_hand(part, rules) for part in fold(text).split("/"))
        return first
    return None


def _one_hand(text: str, rules: Rules) -> Shown:
    if as_number(text) is not None:
        return Shown(points=_points(text))
    limits.check(len(text), limits.LINE, "characters", "meld[]")
    if fold(text) in _NOTHING:
        return Shown()
    return _read(re.findall(_TOKEN, re.sub(_THE_NINE, r"\1 nine", spaced(text))), rules)


def melds_called(text: str, rules: Rules) -> list[MeldRule]:
    """Return the rows of the meld table that the text names. `meld` names all of them."""
    if fold(text) in ("meld", "melds"):
        return list(rules.melds_in_play)
    try:
        names = {named.name for named in read_shown(text, rules).names}
    except Fault:
        return []
    if ROUNDHOUSE in names:
        names.update(ROUNDHOUSE_MELDS)
    return [row for row in rules.melds if row.name in names]


def _read(words: list[str], rules: Rules) -> Shown:
    """Read the words, taking `a`, `9` and `nine` for ranks only if nothing else will do."""
    try:
        return _MeldReader(words, rules, loose_ranks=False).read()
    except (UnknownMeld, StraySuit, NumberAmongMelds):
        return _MeldReader(words, rules, loose_ranks=True).read()


class _MeldReader:
    def __init__(self, words: list[str], rules: Rules, loose_ranks: bool) -> None:
        self._words = words
        self._rules = rules
        self._loose_ranks = loose_ranks
        self._cards: Cards = ()
        self._names: list[list[Named]] = []  # `2 marriages` is one item of two
        self._numbers: list[int] = []
        self._suit_ahead: Suit | None = None  # as in `clubs marriage`
        self._trump_ahead = False
        self._follows_a_name = False
        self._adds = True  # whether a number here would be more points

    def read(self) -> Shown:
        while self._words:
            self._words = self._words[self._read_item(self._words) :]
        if self._suit_ahead or self._trump_ahead:
            raise StraySuit(self._suit_ahead or _TRUMP[0])
        names = tuple(named for item in self._names for named in item)
        if not (names or self._cards or self._numbers):
            raise EmptyMeld()
        limits.check(len(names), limits.MELD_NAMES, "melds in a hand")
        return Shown(self._cards, names, sum(self._numbers))

    def _read_item(self, words: list[str]) -> int:
        """Read the item that the words start with, and return how many words it took."""
        word = words[0]
        said, length = leading_name(words, self._rules)
        if self._loose_ranks and (taken := self._read_loose_cards(words, more_than=length)):
            return taken
        if said:
            self._add_name(said)
            return length
        if found := in_one_word(word):
            self._cards += found
            self._adds = False
        elif is_number(word):
            self._add_number(word, words[1:])
        elif as_suit(word) or word in _TRUMP:
            self._add_suit(as_suit(word))
        elif word in _ADDING:
            self._adds = True
        elif word == ",":
            if self._suit_ahead:
                raise StraySuit(self._suit_ahead)
            self._follows_a_name = self._adds = False
        elif word not in _FILLERS:
            raise UnknownMeld(word, "")
        return 1

    def _add_name(self, said: list[Named]) -> None:
        self._names.append([named._replace(suit=self._suit_ahead or named.suit) for named in said])
        if self._trump_ahead:
            self._move_last_to_trump()
        self._suit_ahead = None
        self._trump_ahead = False
        self._follows_a_name = True
        self._adds = False

    def _add_suit(self, suit: Suit | None) -> None:
        """Attach a suit (None for trump) to the name before it, or else to the next name."""
        last = self._names[-1][-1] if self._follows_a_name else None
        is_followed = any(word not in (*_FILLERS, ",") for word in self._words[1:])
        # A record has `run spades marriage` for a run in spades, but people say `spade marriage`.
        is_an_adjective = suit and (self._words[0] == suit.singular or self._words[1:2] == ["の"])
        looks_ahead = ("fixed", "trump") if is_an_adjective else ("fixed",)
        if last and is_followed and (self._adds or _scope(last, self._rules) in looks_ahead):
            last = None  # as in `aces and a club marriage`
        if last and last.suit is None and suit:
            self._names[-1] = [named._replace(suit=suit) for named in self._names[-1]]
        elif last and not suit:
            self._move_last_to_trump()
        elif self._suit_ahead:
            raise UnknownMeld(suit or _TRUMP[0], "")
        else:
            self._suit_ahead = suit
            self._trump_ahead = suit is None

    def _move_last_to_trump(self) -> None:
        rules = self._rules
        self._names[-1] = [
            named._replace(name=rules.in_trump(named.name)) for named in self._names[-1]
        ]

    def _read_loose_cards(self, words: list[str], more_than: int) -> int:
        """Read cards whose ranks and suits are separate words, and return how many words that took.

        Nothing is read unless the cards take more words than `more_than`.
        """
        if words[0] in (",", *_ADDING):
            return 0
        ranks, length = leading_ranks(words)
        if length < len(words) and words[length] in ("of", "in"):
            length += 1
        if ranks and length < len(words) and words[length] in _TRUMP:
            self._add_name(_of_trump(ranks, self._rules))
            return length + 1
        cards, length = leading_cards(words)
        last = self._names[-1][-1] if self._follows_a_name else None
        last_lacks_a_suit = last and not last.suit and _scope(last, self._rules) != "fixed"
        suit_is_for_last_name = last_lacks_a_suit and as_suit(words[0])
        is_an_article = words[0] == "a" and length == 2 and leading_name(words[2:], self._rules)[0]
        if length <= more_than or is_an_article or suit_is_for_last_name:
            return 0
        self._cards += cards
        self._follows_a_name = self._adds = False
        return length

    def _add_number(self, word: str, rest: list[str]) -> None:
        points = _points(word)
        rules = self._rules
        following = [word for word in rest if word not in _FILLERS or word in _ADDING]
        named, _ = leading_name(following, rules)
        stands_alone = not following or following[0] in _ADDING or following[0].startswith("+")
        if word.startswith("+") or (self._adds and stands_alone):
            self._numbers.append(points)
        elif self._follows_a_name and not self._adds and self._restates(points):
            pass
        elif not named or _worth(named, rules) != points or (points, rest[0]) == (8, "kings"):
            raise NumberAmongMelds(word, _worth(named or self._last_name, rules))
        self._adds = False

    def _restates(self, points: int) -> bool:
        """Return whether the points are what the last name is worth, or all the names together."""
        every_name = [named for item in self._names for named in item]
        if points in (_worth(self._last_name, self._rules), _worth(every_name, self._rules)):
            return True
        if not self._last_name[-1].suit:
            return False
        self._move_last_to_trump()  # `marriage in hearts 4` can only be the royal one.
        return points == _worth(self._last_name, self._rules)

    @property
    def _last_name(self) -> list[Named]:
        return self._names[-1] if self._follows_a_name else []


def leading_name(words: list[str], rules: Rules) -> tuple[list[Named], int]:
    """Return the melds that the first words name, and how many words that takes."""
    spoken, old_names = _spoken(rules)
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        said = "".join(words[:length]).replace("'", "")
        if said in spoken:
            return [Named(spoken[said])], length
        if said in old_names:
            name, times, usual = old_names[said]
            return [Named(name, times, traditional=usual)], length
        for prefix, times in _TIMES.items():
            if said.startswith(prefix) and said.removeprefix(prefix) in spoken:
                return [Named(spoken[said.removeprefix(prefix)], times)], length
        # "2 marriages" is a count, but "four aces" and "2 dix" could mean something else.
        counted = spoken.get(said.removeprefix(words[0]), "") if words[0] in COUNTS else ""
        if counted and not counted.endswith(" around") and (said[-1] == "s" or words[0].isalpha()):
            return [Named(counted)] * COUNTS[words[0]], length
    return [], 0


@lru_cache(maxsize=16)
def _spoken(rules: Rules) -> tuple[dict[str, str], dict[str, tuple[str, int, str]]]:
    """Return the spoken and the traditional names of the melds.

    Rows that are not in play are included, so that a refusal can say why.
    """
    names = list(dict.fromkeys([*(rule.name for rule in rules.melds), *meld_names(rules)]))
    return nicknames(names) | vocabulary(names), traditional(names)


def _of_trump(ranks: str, rules: Rules) -> list[Named]:
    """Return the melds that use exactly these ranks of trump, the longest first."""
    left = Counter(ranks)
    names = []
    rows = [row for row in rules.melds if row.scope == "trump"]
    for row in sorted(rows, key=lambda row: -len(row.cards)):
        while Counter(row.cards) <= left:
            left -= Counter(row.cards)
            names.append(Named(row.name))
    if left:
        raise RanksOfTrump()
    return names


def _scope(named: Named, rules: Rules) -> str:
    return next((row.scope for row in rules.melds if row.name == named.name), "fixed")


def _worth(names: list[Named], rules: Rules) -> int:
    """Return the sum of what the named melds are worth, each taken alone."""
    rows = {row.name: row for row in rules.melds}
    points = 0
    for named in names:
        parts = (named.name,) if named.name in rows else (*ROUNDHOUSE_MELDS, "marriage", "marriage")
        points += sum(rows[part].points_for(named.times) for part in parts)
    return points


def _points(word: str) -> int:
    points = read_number(word, "a meld")
    if points < 0:
        raise NegativeMeld(points)
    return points


def _near_miss(word: str, words: list[str], rules: Rules) -> str:
    """Return a similar word with which the whole meld would be understood, or "" if none."""
    spoken = vocabulary(meld_names(rules))
    near = nearest(word, [*sorted(spoken), *_TIMES, *Suit]) or nearest_card(word)
    with suppress(Fault):
        _read([fold(near) if other == word else other for other in words], rules)
        return spoken.get(near, near)
    return ""
