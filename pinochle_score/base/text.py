"""These functions clean and compare typed text, read its numbers and find near misses."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from . import limits
from .faults import NotUnderstood

_PLAIN = str.maketrans({"、": ",", "−": "-", "–": "-", "’": "'", "\ufe0e": None, "\ufe0f": None})
_SEPARATORS = str.maketrans("-_・", "   ")
# Control characters, line separators, and the marks that reorder a line.
_CONTROLS = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
_NUMBER = re.compile("[-+]?[0-9]+")
_POINTS = re.compile("([-+]?[0-9]+) ?(?:点|points?|pts?)?")
_NEAR = 0.6  # the least likeness of a near miss, on difflib's scale from 0 to 1


class NotText(NotUnderstood, rule="not-text"):
    reason = "The line holds a null character."
    advice = "Type it again, or save the file as UTF-8."


class NotANumber(NotUnderstood, rule="not-a-number"):
    word: str
    what: str
    reason = "“{word}” is not a whole number."
    advice = "Give {what} in digits."


def clean(text: str) -> str:
    """Return the text with nothing in it that could command a terminal or fail to encode."""
    if text.isprintable():
        return text
    try:  # In an ASCII locale, typed UTF-8 arrives as one surrogate a byte.
        data = text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        data = text.encode(errors="surrogatepass")
    return re.sub(
        _CONTROLS,
        lambda found: " " if found[0].isspace() else "\ufffd",
        data.decode(errors="replace"),
    )


def tidy(text: str) -> str:
    """Return a name or note as it is stored: clean, composed, and without stray spaces."""
    return " ".join(unicodedata.normalize("NFC", clean(text)).split())


def has_controls(text: str) -> bool:
    return "\ufffd" in clean(text)


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """Return the form in which typed words are compared: plain width, lower case, single spaces."""
    plain = unicodedata.normalize("NFKC", clean(text)).translate(_PLAIN)
    return " ".join(plain.casefold().split())


@lru_cache(maxsize=1024)
def squash(text: str) -> str:
    """Fold a key or a meld's name and drop its separators, so `Min-Bid` equals `min_bid`."""
    return "".join(joined_words(text))


def joined_words(text: str) -> list[str]:
    return fold(text).translate(_SEPARATORS).split()


def unaccented(text: str) -> str:
    """Fold the text and drop its accents, including the strokes in `Łukasz` and `Søren`."""
    if (folded := fold(text)).isascii():
        return folded
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", folded))
    return bare.translate(str.maketrans("łøđðıħ", "loddih")).replace("æ", "ae").replace("œ", "oe")


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(fold(word)) is not None


def read_number(word: str, what: str) -> int:
    if (number := as_number(word)) is None:
        raise NotANumber(word, what)
    return number


def as_number(word: str) -> int | None:
    """Return the number in `14` or `14 points`, or None if the word is not one."""
    if not (found := _POINTS.fullmatch(fold(word))):
        return None
    limits.check(len(found[1].lstrip("+-")), limits.DIGITS, "digits in a number")
    return int(found[1])


def nearest(word: str, known: Iterable[str]) -> str:
    """Return the known word that this one may be a slip for, or "" if none is close.

    A known word that contains the typed one is preferred.
    """
    from difflib import SequenceMatcher

    typed = fold(word)[: limits.NAME]

    def likeness(other: str) -> float:
        ratio = SequenceMatcher(None, typed, fold(other)).ratio()
        is_inside = len(typed) > 3 and typed in fold(other)
        return ratio + 1 if is_inside else ratio

    best = max(known, key=likeness, default="")
    return best if likeness(best) >= _NEAR else ""
