"""The planner lays out a night from a design as far as one goes, and by search from there."""

from collections.abc import Sequence
from random import Random

from . import designs
from .balancing import balanced
from .round_plan import Layout, Seated, seated
from .search import Search

_UNEVEN = range(5, 17)  # players. Among more, the first search leaves little to gain.


def plan(
    entrants: Sequence[int],
    rounds: int,
    seed: int,
    *,
    pairs: bool = False,
    earlier: Sequence[Layout] = (),
    even: bool = False,
) -> list[Layout]:
    """Return `rounds` further rounds for these entrants, who must fill at least one table.

    The earlier rounds count for partners, meetings and byes, whoever has come or gone since.
    With `even`, meetings that must repeat are then spread as evenly as a further search finds.
    """
    rng = Random(str(seed))  # as numbers, 1 and -1 would be one seed
    drawn = rng.sample(sorted(entrants), len(entrants))
    played = list(earlier)
    if not even or pairs or len(drawn) not in _UNEVEN:
        return _further(drawn, played, rounds, pairs, rng)
    if played:
        return balanced(played, _further(drawn, played, rounds, pairs, rng), rng)
    # One chart for each size of night, so that no seed is unlucky. The seed draws who is who.
    fixed = Random("chart")
    chart = balanced([], _further(list(range(len(drawn))), [], rounds, pairs, fixed), fixed)
    return [seated([one + other for one, other in tables], drawn, rng) for tables, _ in chart]


def _further(
    drawn: list[int], played: list[Layout], rounds: int, pairs: bool, rng: Random
) -> list[Layout]:
    total = len(played) + rounds
    night = [seated(tables, drawn, rng) for tables in _designed(len(drawn), total, pairs)]
    if night[: len(played)] != played:  # the night has left the design, or outlasted it
        night = played
    if len(night) < total:
        night = Search(drawn, 2 if pairs else 4, rng).night(played, night, total)
    return night[len(played) :]


def _designed(size: int, rounds: int, pairs: bool) -> list[list[Seated]]:
    """Return as many of the first rounds as a design gives."""
    complete = designs.round_robin(size) if pairs else designs.whist(size)
    if complete and (pairs or rounds >= complete.length):
        return [complete.round(number) for number in range(rounds)]
    if design := designs.meet_once(size):
        return [design.round(number) for number in range(min(rounds, design.length))]
    return []
