"""A bracket is a block of an answer. A terminal draws it as a tree, and a page as columns."""

from collections.abc import Sequence
from typing import NamedTuple


class Contender(NamedTuple):
    """A contender is one of the two lines of a pairing. It is blank until somebody earns it."""

    name: str = ""
    seed: int | None = None
    score: str = ""
    is_out: bool = False


class BracketColumn(NamedTuple):
    heading: str
    pairings: Sequence[tuple[Contender, Contender]]


class Bracket(NamedTuple):
    """Each column has half the pairings of the one before."""

    columns: Sequence[BracketColumn]
