"""What a sentence at the desk comes to."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from .clauses import MENDING
from .token import IDLE, Tokens
from .vocabulary import Sense

_ALWAYS_IDLE = {"stop", "and", "team", "has", "got", "he", "they", "name", *MENDING, *IDLE}


class DeskOrder(NamedTuple):
    words: list[str]  # after `event`
    doubts: Sequence[str] = ()  # the words that are not accounted for, or "" for a guess
    corrects: bool = False
    meaning: str = ""  # where the command alone does not say whose each figure is


def values(tokens: Tokens, sense: Sense) -> list[Any]:
    return [one.value for one in tokens if one.sense == sense and one.value is not None]


def round_words(tokens: Tokens) -> list[str]:
    return [word for number in values(tokens, "deal")[:1] for word in ("--round", str(number))]


def strays(tokens: Tokens, accounted: Collection[str]) -> list[str]:
    return [
        one.text
        for one in tokens
        if one.is_doubtful or not (one.sense in accounted or one.sense in _ALWAYS_IDLE)
    ]
