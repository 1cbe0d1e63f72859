"""An evening is a ledger that also keeps its matches, to say who won and who melded best."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ...match.ending import Ending
from ...match.replay import State
from .head_to_head import When
from .register import PeopleSeen, Register, names_in
from .settling import Ledger


class EveningMatch(NamedTuple):
    when: When
    state: State
    who: Mapping[str, str]  # the person that each of its names stands for


class BestMeld(NamedTuple):
    points: int
    holders: list[str]
    rules: str  # the name of the rules that it was counted by


class Evening(Ledger):
    def __init__(self, register: Register) -> None:
        super().__init__(register)
        self.everyone = PeopleSeen(register)  # The ledger's own has only those with stakes.
        self._matches: list[EveningMatch] = []

    def add(self, state: State, when: When) -> None:
        super().add(state, when)
        has_begun = state.scored or state.match.paper or any(state.totals)
        if has_begun:
            who = self.everyone.meet(names_in(state.match))
            self._matches.append(EveningMatch(when, state, who))

    @property
    def matches(self) -> list[EveningMatch]:
        """Return the matches that have a score, in the order in which they were played."""
        return sorted(self._matches, key=lambda match: match.when)

    @property
    def wins(self) -> Counter[str]:
        """Return how many matches each person won. A win goes to those who played the last deal."""
        return Counter(
            who[state.lineup.names[seat]]
            for _, state, who in self.matches
            if state.outcome
            for column in state.outcome.winners
            for seat in state.lineup.columns[column]
        )

    @property
    def best_melds(self) -> list[BestMeld]:
        """Return the best meld on each scale of points. Abandoned matches are left out."""
        by_scale = defaultdict(list)
        for _, state, who in self.matches:
            if state.outcome and state.outcome.reason == Ending.ABANDONED:
                continue
            for row in state.scored:
                for hand in row.deal.hands:
                    holder = "+".join(who[row.deal.lineup.names[seat]] for seat in hand.seats)
                    meld = BestMeld(hand.points, [holder], state.rules.name)
                    by_scale[state.rules.trick_points].append(meld)
        return [best for best in map(_best_of, by_scale.values()) if best.points]


def _best_of(melds: list[BestMeld]) -> BestMeld:
    """Return the highest of the melds, with everyone who equalled it."""
    best = max(melds, key=lambda meld: meld.points)
    holders = (name for meld in melds if meld.points == best.points for name in meld.holders)
    return best._replace(holders=list(dict.fromkeys(holders)))
