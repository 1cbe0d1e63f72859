"""A line is cut into tokens, which are words, marks, numbers and people's names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...base.text import clean, fold, unaccented
from ...match.name_matching import matches, plain
from ..vocabulary import MOST_TOKENS, SPELLINGS
from .numbers import leading_number

_ENDING = r"'(?:s|ll|re|ve|d|m)\b"
_PIECE = re.compile(
    rf"[-=]>|\bs/b\b|\bw/(?!o)|{_ENDING}|\d+(?:st|nd|rd|th)\b"
    r"|\d,\d{3}(?![\d,])|\d\d?(?:\.\d+|:[0-5]\d\b)|(?<![\w/)-])-\d+|\d+"
    rf"|[ァ-ヺー]+|[^\W\d_\u3040-\u9fff]+(?:(?!{_ENDING})'[a-z]+)?|\S",
    re.IGNORECASE,
)
_MARKS = str.maketrans("’、。−–—", "',.---", "\ufe0e\ufe0f")
_LONGEST_NAME = 12  # pieces
_NUMBERED = ("table", "round", "deal", "hand")  # `table one eighty` is not table 180.

Names = tuple[tuple[str, int], ...]  # each name, with its seat or its entrant


class Token(NamedTuple):
    """A word may be a name too, as `Will` is. The rows decide which it is."""

    text: str  # as it was typed
    word: str  # in lower case and in its usual spelling
    number: int | None = None
    people: tuple[int, ...] = ()  # everyone whom it could name


def pieces(text: str) -> list[str]:
    """Cut text into words and marks. Japanese is cut at each character, but within katakana."""
    return _PIECE.findall(unicodedata.normalize("NFKC", clean(text)).translate(_MARKS))


def usual_words(text: str) -> tuple[str, ...]:
    """Return the words that the tokens of this text would have."""
    return tuple(word for piece in pieces(text) for word in SPELLINGS.get(piece, piece).split())


def cut(text: str, names: Names, known: Container[str], in_hundreds: bool) -> list[Token]:
    """Return the tokens of a line. A `known` word is never taken for a part of a name."""
    typed = pieces(text)
    words = [fold(piece) for piece in typed]
    tokens: list[Token] = []
    at = 0
    while at < len(words) and len(tokens) <= MOST_TOKENS:
        ahead = words[at : at + _LONGEST_NAME]
        is_a_label = at > 0 and words[at - 1] in _NUMBERED
        people, length = _whole_name(ahead, names)
        number = None
        if not people:
            number, length = leading_number(ahead, in_hundreds and not is_a_label)
        if length:
            word = " ".join(ahead[:length])
            tokens.append(Token(" ".join(typed[at : at + length]), word, number, people))
        else:
            # In `a 4 b 12`, the `a` is somebody's initial and not the known word.
            is_an_initial = at == 0 and words[0] == "a" and len(words) > 1 and words[1].isdecimal()
            tokens += _word(typed[at], names, () if is_an_initial else known)
        at += length or 1
    return tokens


def text_of(tokens: Sequence[Token]) -> str:
    """Return the tokens as they were typed, with a best guess at the spaces between them."""
    text = " ".join(token.text for token in tokens if token.text)
    return re.sub(r" (?=[,.;:!?']|-\B)|(?<=[\u3040-\u9fff]) (?=[\u3040-\u9fff])", "", text)


def _whole_name(words: list[str], names: Names) -> tuple[tuple[int, ...], int]:
    wholes = _whole_names(names)
    for length in range(len(words), 0, -1):
        if (person := wholes.get(unaccented(" ".join(words[:length])))) is not None:
            return person, length
    return (), 0


def _word(typed: str, names: Names, known: Container[str]) -> list[Token]:
    """Return one word's tokens. It may be any word of a name, the start of one, or `bobs`."""
    word = fold(typed)
    if word in SPELLINGS:
        first, *rest = SPELLINGS[word].split()
        return [Token(typed, first), *(Token("", one) for one in rest)]
    is_an_initial = len(word) == 1 and word.isascii() and word not in ("a", "i")
    if not word.isalpha() or (word in known and not is_an_initial):
        return [Token(typed, word)]
    people = _people_named(word, names)
    is_a_name_with_s = word.endswith("s") and any(
        word[:-1] in plain(name).split() for name, _ in names
    )
    if is_a_name_with_s and not people:
        return [Token(typed, word, people=_people_named(word[:-1], names)), Token("", "'s")]
    return [Token(typed, word, people=people)]


def _people_named(word: str, names: Names) -> tuple[int, ...]:
    """Return everyone whose name the word fits in any way, and not just the best fit."""
    found = matches(word, tuple(name for name, _ in names))
    return tuple(sorted({names[at][1] for places in found for at in places}))


@lru_cache(maxsize=8)
def _whole_names(names: Names) -> dict[str, tuple[int, ...]]:
    """Map each name to its player. `José` and `Jose` are one key, which then has both."""
    found: dict[str, tuple[int, ...]] = defaultdict(tuple)
    for name, person in names:
        found[unaccented(" ".join(pieces(name)))] += (person,)
    return dict(found)
