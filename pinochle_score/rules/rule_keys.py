"""A `RuleKey` declares one key of the rules, and the readers here check its values."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial

from ..base import limits, values
from ..base.fields import Value
from ..base.text import fold
from ..base.values import GivenTwice, WrongValue

Reader = Callable[[object, str], object]

_MOST_STEPS = 8


class RuleKey(Value):
    note: str  # the key's comment in a rules file, which `rules` shows if it has no better sentence
    read: Reader | None  # None for a table that is changed a row at a time
    since: int = 1  # the match format that brought it in
    before: object = None  # what earlier formats mean by it; None if it follows other keys


def one_of(*choices: str) -> Reader:
    return partial(values.choice, choices=choices)


def from_to(least: int, most: int = values.LARGEST) -> Reader:
    return partial(values.number, least=least, most=most)


def short_name(value: object, key: str) -> str:
    if name := values.text(value, key, limits.NAME):
        return name
    raise WrongValue(key, value, "a word or two")


def figures_and_multiples(value: object, key: str) -> tuple[tuple[int, int], ...]:
    """Read `bid_steps`: pairs of a figure and the multiple that bids above it must be."""
    pairs = value
    if isinstance(value, str) and not re.search(r"[^][\d\s,]", fold(value)):
        figures = re.findall(r"\d+", fold(value))
        pairs = [figures[start : start + 2] for start in range(0, len(figures), 2)]
    if not isinstance(pairs, list) or not all(isinstance(p, list) and len(p) == 2 for p in pairs):
        wanted = "pairs of a figure and the multiple above it, such as [[60,5],[100,10]]"
        raise WrongValue(key, value, wanted)
    limits.check(len(pairs), _MOST_STEPS, "items", key)
    steps = sorted(
        (values.number(a, key, least=0), values.number(b, key, least=1)) for a, b in pairs
    )
    if len(dict(steps)) < len(steps):
        ((repeated, _),) = Counter(figure for figure, _ in steps).most_common(1)
        raise GivenTwice(key, who=str(repeated))
    return tuple(steps)
