"""Numbers in digits, in English words and in kanji."""

import re
from itertools import takewhile

from ...base.text import as_number
from . import japanese, vocabulary
from .token import Token, Way


def number_at(words: list[str], in_hundreds: bool) -> tuple[Way, int]:
    word = words[0]
    if re.fullmatch(r"-?\d+", word):
        return (Token("number", as_number(word)),), 1
    if word in vocabulary.ORDINALS or re.fullmatch(r"\d{1,4}(st|nd|rd|th)", word):
        nth = vocabulary.ORDINALS.index(word) + 1 if word.isalpha() else int(word[:-2])
        return (Token("nth", nth),), 1
    if word == "ゼロ":
        return (Token("number", 0),), 1
    total, length = _in_kanji(words) if not word.isascii() else _in_words(words, in_hundreds)
    return (Token("number", total),) * bool(length), length


def _in_words(words: list[str], in_hundreds: bool) -> tuple[int, int]:
    """`twenty-one`, `two hundred and fifty`, or `two fifty`.

    `four twenty` is one number only in a game of hundreds. In another it is a misheard `for`.
    """
    total, length = (1, 1) if words[:2] == ["a", "hundred"] else _under_a_hundred(words)
    rest = words[length:]
    if length == 1 and 0 < total < 10 and rest[:1] == ["hundred"]:
        skipped = 1 + (rest[1:2] == ["and"])
        more, used = _under_a_hundred(rest[skipped:])
        return total * 100 + more, length + (skipped + used if used else 1)
    more, used = _under_a_hundred(rest[1:])
    if in_hundreds and length == 1 and rest[:1] == ["oh"] and 0 < more < 10:  # `one oh five`
        return total * 100 + more, 2 + used
    more, used = _under_a_hundred(rest)
    if length == 1 and 0 < total < 10 and more >= (10 if in_hundreds else 30):
        return total * 100 + more, length + used
    return total, length


def _under_a_hundred(words: list[str]) -> tuple[int, int]:
    first, *rest = words or [""]
    if first not in vocabulary.TENS:
        return (vocabulary.NUMBERS.index(first), 1) if first in vocabulary.NUMBERS else (0, 0)
    tens, hyphen = vocabulary.TENS.index(first) * 10 + 20, rest[:1] == ["-"]
    if (unit := next(iter(rest[hyphen:]), "")) in vocabulary.NUMBERS[1:10]:
        return tens + vocabulary.NUMBERS.index(unit), 2 + hyphen
    return tens, 1


def _in_kanji(words: list[str]) -> tuple[int, int]:
    figures = list(takewhile(lambda word: word in (*japanese.DIGITS, *japanese.POWERS), words))
    total = digit = 0
    for figure in figures:
        if figure in japanese.POWERS:
            total, digit = total + (digit or 1) * japanese.POWERS[figure], 0
        else:
            digit = digit * 10 + japanese.DIGITS.index(figure)
    return total + digit, len(figures)
