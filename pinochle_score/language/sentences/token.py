"""A token, and finding one's way among them."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Any, NamedTuple

from .vocabulary import Sense

PEOPLE = {"name", "he", "i", "we", "they", "partner", "declarer", "declarers", "defenders"}
IDLE = {"filler", "the", "of", "by", "is_it", "'s", "to", "from", "this", "last", "next", "ago"}
PEOPLE |= {"others", "everyone"}
IDLE |= {"around", "praise", "hand", "nth", "please", "times"}
SIGNS_OF_MENDING = {"fix", "oops", "wait", "make_it", "from"}


class Token(NamedTuple):
    sense: Sense
    value: Any = None
    text: str = ""  # as it was typed
    is_doubtful: bool = False
    is_slip: bool = False  # It is a near miss, in doubt or not.
    is_echo: bool = False  # It is a further sense of a phrase, as `none` is of `no meld`.


Way = tuple[Token, ...]
Tokens = list[Token]


def senses(tokens: Iterable[Token]) -> list[Sense]:
    return [token.sense for token in tokens]


def text_of(tokens: Iterable[Token]) -> str:
    """The words as they were typed, with a phrase of several senses once."""
    return " ".join(
        token.text
        for before, token in pairwise([Token("stop"), *tokens])
        if token.text and not (token.is_echo and token.text == before.text)
    )


def nearest_to(tokens: Tokens, at: int, skipping: Collection[str] = IDLE, step: int = 1) -> int:
    """The place of the nearest other token that is not skipped. It may be off either end."""
    at += step
    while 0 <= at < len(tokens) and tokens[at].sense in skipping:
        at += step
    return at


def sense_at(tokens: Tokens, at: int) -> Sense | None:
    return tokens[at].sense if 0 <= at < len(tokens) else None
