"""A search finds rounds that no design gives. It counts steps, so every machine finds the same."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations
from random import Random

from .coupling import couple, lap
from .meetings import couples, price, tally
from .mixing import Mixer
from .round_plan import Layout, Seated, next_byes, seated

STEPS = 16_000  # of mixing, shared among the laps and their attempts
FEWEST, MOST = 16, 500  # bounds on the steps for each table, for a very large or small night


class Search:
    """A search seats the entrants of a draw at tables of 4 seats, or of 2 for fixed pairs."""

    def __init__(self, drawn: list[int], seats: int, rng: Random, lead: Counter[int]) -> None:
        self.drawn = drawn
        self.seats = seats
        self.rng = rng
        self.lead = lead
        self.size = len(drawn)
        self.tables, self.byes = divmod(self.size, seats)

    def night(self, played: list[Layout], begun: list[Layout], total: int) -> list[Layout]:
        """Return `total` rounds: those played, and then the best found.

        They go lap by lap, so that couples repeat as late and as evenly as they can. The first
        attempt goes on from `begun`, which holds those played and perhaps more. A small night gets
        many short attempts, since the luck of its byes can rule out a good plan.
        """
        attempts = max(2, 1500 // max(self.size, 7) ** 2)
        steps_a_table = max(FEWEST, min(MOST, STEPS // self.tables // (total - len(played))))
        while len(played) < total:
            coupled = tally(self.size, couples(self._places(played)))
            length, _ = lap(coupled, (self.size - self.byes) // 2)
            end = min(total, len(played) + length)
            steps = steps_a_table * self.tables * (end - len(played)) // attempts
            unavoidable = _cost(played)
            found = []
            for start in [begun] + [played] * (attempts - 1):
                night = start + self._attempt(start, end - len(start), steps)
                cost = _cost(night)
                found.append((cost, night))
                if cost == unavoidable:
                    break
            played = begun = min(found)[1]
        return played

    def _attempt(self, earlier: list[Layout], rounds: int, steps: int) -> list[Layout]:
        """Return further rounds, choosing byes, then partners, then tables, by priority."""
        past = self._places(earlier)
        coupled = tally(self.size, couples(past))
        orders = couple(self._playing(earlier, rounds), coupled, self.rng)
        found = [self._into_tables(order) for order in orders]
        if self.seats == 4 and self.tables > 1:
            met = tally(self.size, chain(past, *found))
            found = Mixer(met, coupled, self.rng).mixed(found, steps)
        return [seated(tables, self.drawn, self.rng) for tables in found]

    def _playing(self, earlier: list[Layout], rounds: int) -> list[list[int]]:
        """Return the places in the draw that play in each further round."""
        night = list(earlier)
        playing = []
        for _ in range(rounds):
            byes = next_byes(self.drawn, self.byes, night, self.rng, self.lead)
            playing.append([at for at, entrant in enumerate(self.drawn) if entrant not in byes])
            night.append(seated(self._into_tables(playing[-1]), self.drawn, self.rng))
        return playing

    def _places(self, night: list[Layout]) -> list[list[int]]:
        """Return every table as places in the draw. A leaver gets a place beyond its end."""
        places = {entrant: place for place, entrant in enumerate(self.drawn)}
        return [[places.get(entrant, self.size) for entrant in table] for table in _tables(night)]

    def _into_tables(self, order: Sequence[int]) -> list[Seated]:
        return [tuple(order[at : at + self.seats]) for at in range(0, len(order), self.seats)]


def _cost(night: list[Layout]) -> tuple[int, int]:
    """Return the price of repeated couples, and the price of all repeated meetings."""
    tables = _tables(night)
    return _price(couples(tables)), _price(two for one in tables for two in combinations(one, 2))


def _price(twos: Iterable[Sequence[int]]) -> int:
    counts = Counter(map(frozenset, twos)).values()
    return sum(price(meeting) for count in counts for meeting in range(2, count + 1))


def _tables(night: list[Layout]) -> list[Seated]:
    return [one + other for past in night for one, other in past.tables]
