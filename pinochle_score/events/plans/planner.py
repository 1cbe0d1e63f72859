"""Lays out a night: from a design as far as one goes, and by search from there."""

from collections.abc import Sequence
from random import Random

from . import designs
from .round import Layout, Seated, seated
from .search import Search


def plan(
    entrants: Sequence[int],
    rounds: int,
    seed: int,
    *,
    pairs: bool = False,
    earlier: Sequence[Layout] = (),
) -> list[Layout]:
    """So many further rounds for these entrants, who must fill at least one table.

    The earlier rounds count for partners, meetings and byes, whoever has come or gone since.
    """
    rng = Random(str(seed))  # as numbers, 1 and -1 would be one seed
    drawn = rng.sample(sorted(entrants), len(entrants))
    played = list(earlier)
    total = len(played) + rounds
    night = [seated(tables, drawn, rng) for tables in _designed(len(drawn), total, pairs)]
    if night[: len(played)] != played:  # the night has left the design, or outlasted it
        night = played
    if len(night) < total:
        night = Search(drawn, 2 if pairs else 4, rng).night(played, night, total)
    return night[len(played) :]


def _designed(size: int, rounds: int, pairs: bool) -> list[list[Seated]]:
    """As many of the first rounds as a design gives."""
    complete = designs.round_robin(size) if pairs else designs.whist(size)
    if complete and (pairs or rounds >= complete.length):
        return [complete.round(number) for number in range(rounds)]
    if design := designs.meet_once(size):
        return [design.round(number) for number in range(min(rounds, design.length))]
    return []
