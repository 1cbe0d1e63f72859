"""This module matches a typed word to names, for a table, the desk and a sentence alike."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ..base.text import fold, tidy, unaccented


def matches(word: str, names: tuple[str, ...]) -> Iterator[list[int]]:
    """Yield the places of the names that the word fits, for each way of fitting in turn.

    The start of a name comes first, as it was typed and then without accents. Then comes any later
    word of a name, such as a surname, and then the start of one.
    """
    typed, bare = fold(word), plain(word)
    if typed:
        yield [at for at, name in enumerate(names) if fold(name).startswith(typed)]
    if bare:
        spaced = _spaced(names)
        yield [at for at, name in enumerate(spaced) if name.startswith(f" {bare}")]
        yield [at for at, name in enumerate(spaced) if f" {bare} " in name]
    if len(bare) > 1:  # One letter is more likely a suit or a pass.
        yield [at for at, name in enumerate(spaced) if f" {bare}" in name]


def best_matches(word: str, names: tuple[str, ...]) -> list[int]:
    """Return the places of the names found by the first way of fitting that finds any."""
    return next((found for found in matches(word, names) if found), [])


def plain(name: str) -> str:
    """Return a name without its accents, apostrophes, full stops and hyphens."""
    return tidy(re.sub("['’ʼ.]", "", unaccented(name)).replace("-", " "))


@lru_cache(maxsize=8)
def _spaced(names: tuple[str, ...]) -> list[str]:
    return [f" {plain(name)} " for name in names]
