"""A club's byes are counted from night to night, so that they go round fairly over the weeks."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from .event import When


class Attendance(NamedTuple):
    """This is as much of a stored night as the count of byes needs."""

    id: str
    when: When
    club: str  # the night's name
    is_playoff: bool
    is_begun: bool  # Some table has played.
    players: Sequence[str]  # without those who left before they had a table or a bye
    earlier_byes: Mapping[str, int]
    byes: Sequence[str]  # a player's name for each round that they sat out


def earlier_byes(
    nights: Iterable[Attendance], players: Sequence[str], person: Callable[[str], str]
) -> dict[str, int]:
    """Return how many byes each player is ahead of whoever has had fewest, if they are ahead.

    `nights` are the club's, oldest first. `person` gives the same text for all of somebody's names.
    """
    counts: dict[str, int] = {}
    for night in nights:
        carried = {person(name): count for name, count in night.earlier_byes.items()}
        arrived = _on_arrival(counts, list(map(person, night.players)), carried)
        if night.is_begun:
            had = Counter(map(person, night.byes))
            counts = {who: count + had[who] for who, count in arrived.items()}
        else:
            # A night with no play says nothing of who came, so every count is kept. A new name
            # that carries a count of its own is a regular whose name was corrected.
            level = min((counts[who] for who in arrived if who in counts), default=0)
            counts |= {who: count for who, count in arrived.items() if count != level}
    counts = _on_arrival(counts, list(map(person, players)), {})
    fewest = min(counts.values(), default=0)
    ahead = {name: counts[person(name)] - fewest for name in players}
    return {name: count for name, count in ahead.items() if count}


def _on_arrival(
    last_time: Mapping[str, int], people: Sequence[str], carried: Mapping[str, int]
) -> dict[str, int]:
    """Return the counts at the start of a night. `carried` has those stored in its record.

    Whoever was not there last time starts level with the regular who has had fewest. A regular
    whose name was corrected that night looks new too, and keeps what was carried for them.
    """
    regulars = [who for who in people if who in last_time]
    level = min((last_time[who] for who in regulars), default=0)
    level -= min((carried.get(who, 0) for who in regulars), default=0)
    return {who: last_time.get(who, level + carried.get(who, 0)) for who in people}
