"""This search picks partners, or fixed pairs' opponents, with no repeat while another is left."""

from collections.abc import Sequence
from random import Random

from .meetings import MeetingCounts, add

Mates = dict[int, int]  # whom each entrant of a round is with

STEPS = 10  # allowed for each seat
SLIP = 0.02  # the chance of taking a step for the worse


def lap(coupled: MeetingCounts, each: int) -> tuple[int, int]:
    """Return how many rounds of `each` couples make a lap, and the count that the lap reaches.

    A lap couples everyone with everyone else once more.
    """
    level = below = room = 0
    while room < each:
        below += sum(row[:a].count(level) for a, row in enumerate(coupled))
        level, room = level + 1, room + below
    return room // each, level


def couple(
    playing: Sequence[Sequence[int]], coupled: MeetingCounts, rng: Random
) -> list[list[int]]:
    """Return each round's entrants two by two, for at most a lap, and add them to the tally."""
    _, level = lap(coupled, len(playing[0]) // 2)
    rounds = _mended([_greedy(one, coupled, rng) for one in playing], level, coupled, rng)
    return [[e for a, b in mates.items() if a < b for e in (a, b)] for mates in rounds]


def _greedy(entrants: Sequence[int], coupled: MeetingCounts, rng: Random) -> Mates:
    mates: Mates = {}
    waiting = rng.sample(entrants, len(entrants))
    while waiting:
        a = waiting.pop()
        times = coupled[a].__getitem__
        b = min(waiting, key=times) if times(waiting[0]) else waiting[0]
        waiting.remove(b)
        mates[a], mates[b] = b, a
        add(coupled, [(a, b)])
    return mates


def _mended(rounds: list[Mates], level: int, coupled: MeetingCounts, rng: Random) -> list[Mates]:
    """Return the rounds with fewer overused couples.

    A step gives one of an overused couple a rarer mate, and couples the two who are left over.

    If those are overused in turn, the fault has only moved. It wanders until it meets a gap.
    """
    faults = [(r, a) for r, m in enumerate(rounds) for a, b in m.items() if coupled[a][b] > level]
    best = [dict(mates) for mates in rounds]
    above_best = 0
    for _ in range(STEPS * len(rounds) * len(rounds[0])):
        faults = [(r, a) for r, a in dict.fromkeys(faults) if coupled[a][rounds[r][a]] > level]
        if not faults:
            break
        r, a = rng.choice(faults)
        mates, row = rounds[r], coupled[a]
        b = mates[a]
        c = rng.choice([e for e in mates if row[e] < level and e != a] or list(mates))
        d = mates[c]
        change = row[c] + coupled[b][d] - row[b] - coupled[c][d] + 2
        if c in (a, b) or (change > 0 and rng.random() > SLIP):
            continue
        add(coupled, [(a, b), (c, d)], -1)
        add(coupled, [(a, c), (b, d)])
        mates.update({a: c, c: a, b: d, d: b})
        faults += [
            (r, e) for e in (a, b, c, d) for r, m in enumerate(rounds) if m.get(e) == mates[e]
        ]
        above_best += change
        if above_best < 0:
            best, above_best = [dict(mates) for mates in rounds], 0
    for version, times in (rounds, -1), (best, 1):
        add(coupled, [(a, b) for mates in version for a, b in mates.items() if a < b], times)
    return best
