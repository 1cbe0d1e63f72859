"""A number may be written in digits, in English words or in kanji."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ...base.text import as_number
from ..vocabulary import KANJI_DIGITS, KANJI_POWERS, NUMBERS, TENS

_NONE = (0, 0)


def leading_number(words: Sequence[str], in_hundreds: bool) -> tuple[int, int]:
    """Return the number that the words start with, and how many words it takes, if any.

    `two fifty` is one number only where figures run to hundreds.
    """
    if re.fullmatch(r"-?[0-9]+|[0-9],[0-9]{3}", words[0]):
        return as_number(words[0].replace(",", "")) or 0, 1
    if not words[0].isascii():
        return _in_kanji(words)
    first, length = (1, 1) if list(words[:2]) == ["a", "hundred"] else _under_a_hundred(words)
    if not 0 < first < 20 or len(words) < 2:
        return first, length
    if words[1] == "hundred":
        start = 3 if "and" in words[2:3] else 2
        rest, used = _under_a_hundred(words[start:])
        return first * 100 + rest, start + used if used else 2
    has_oh = words[1] == "oh"  # as in `one oh five`
    start = 2 if has_oh else 1
    rest, used = _under_a_hundred(words[start:])
    rest_fits = rest < 10 if has_oh else rest >= 10
    if in_hundreds and first < 10 and used and rest_fits:
        return first * 100 + rest, start + used
    return first, length


def _under_a_hundred(words: Sequence[str]) -> tuple[int, int]:
    if words and words[0] in NUMBERS:
        return NUMBERS.index(words[0]), 1
    if not words or words[0] not in TENS:
        return _NONE
    tens = TENS.index(words[0]) * 10 + 20
    at = 2 if "-" in words[1:2] else 1
    if at < len(words) and words[at] in NUMBERS[1:10]:
        return tens + NUMBERS.index(words[at]), at + 1
    return tens, 1


def _in_kanji(words: Sequence[str]) -> tuple[int, int]:
    figures = list(takewhile(lambda word: word in (*KANJI_DIGITS, *KANJI_POWERS), words))
    total = digits = 0
    for figure in figures:
        if figure in KANJI_POWERS:
            total, digits = total + (digits or 1) * KANJI_POWERS[figure], 0
        else:
            digits = digits * 10 + KANJI_DIGITS.index(figure)
    return total + digits, len(figures)
