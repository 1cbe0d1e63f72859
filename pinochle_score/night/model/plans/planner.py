"""The planner lays out a night from a design as far as one goes, and by search from there."""

from collections import Counter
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
    lead: Counter[int] | None = None,
) -> list[Layout]:
    """Return `rounds` further rounds for these entrants, who must fill at least one table.

    The earlier rounds count for partners, meetings and byes, whoever has come or gone since.
    With `even`, meetings that must repeat are then spread as evenly as a further search finds.
    `lead` counts byes from earlier nights. In each lap of byes, those with fewer go first.
    """
    rng = Random(str(seed))  # As numbers, 1 and -1 would be the same seed.
    drawn = rng.sample(sorted(entrants), len(entrants))
    played = list(earlier)
    lead = lead or Counter()
    if not even or pairs or len(drawn) not in _UNEVEN:
        return _further(drawn, played, rounds, pairs, rng, lead)
    if played or lead:
        return balanced(played, _further(drawn, played, rounds, pairs, rng, lead), rng, lead)
    # Each size of night has one chart, so no seed is unlucky. The seed only draws who is who.
    fixed = Random("chart")
    places = list(range(len(drawn)))
    chart = balanced([], _further(places, [], rounds, pairs, fixed, lead), fixed, lead)
    return [seated([one + other for one, other in tables], drawn, rng) for tables, _ in chart]


def _further(
    drawn: list[int],
    played: list[Layout],
    rounds: int,
    pairs: bool,
    rng: Random,
    lead: Counter[int],
) -> list[Layout]:
    total = len(played) + rounds
    design = _designed(len(drawn), total, pairs)
    if lead:
        drawn = _in_turn(drawn, design, lead)
    night = [seated(tables, drawn, rng) for tables in design]
    if night[: len(played)] != played:  # The night has left the design, or outlasted it.
        night = played
    if len(night) < total:
        night = Search(drawn, 2 if pairs else 4, rng, lead).night(played, night, total)
    return night[len(played) :]


def _in_turn(drawn: list[int], design: list[list[Seated]], lead: Counter[int]) -> list[int]:
    """Return the draw reordered, so that those who have had the fewest byes sit out first."""
    playing = [{place for table in tables for place in table} for tables in design]
    places = sorted(range(len(drawn)), key=lambda place: [place in one for one in playing])
    holders = dict(zip(places, sorted(drawn, key=lambda entrant: lead[entrant]), strict=True))
    return [holders[place] for place in range(len(drawn))]


def _designed(size: int, rounds: int, pairs: bool) -> list[list[Seated]]:
    """Return as many of the first rounds as a design gives."""
    complete = designs.round_robin(size) if pairs else designs.whist(size)
    if complete and (pairs or rounds >= complete.length):
        return [complete.round(number) for number in range(rounds)]
    if design := designs.meet_once(size):
        return [design.round(number) for number in range(min(rounds, design.length))]
    return []
