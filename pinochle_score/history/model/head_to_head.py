"""A history counts what compares under any rules: wins, streaks and two players' meetings."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ...base.text import fold
from ...match.ending import Ending
from ...match.replay import State
from .register import PeopleSeen, Register, names_in
from .stats import League, Scale, scale_of

# Matches are ordered by the day, the time if it is known, and when the record was saved.
When = tuple[datetime.date, datetime.time, float]


class Period(NamedTuple):
    since: datetime.date | None = None
    until: datetime.date | None = None

    def holds(self, day: datetime.date | None) -> bool:
        """Return whether the day is in this period. An unknown day is only in an unbounded one."""
        if day is None:
            return self.since is None and self.until is None
        return (self.since or day) <= day <= (self.until or day)


class Lifetime(NamedTuple):
    name: str
    matches: int
    won: int
    current_streak: int
    longest_streak: int


def has_a_score(state: State) -> bool:
    """Return whether a match has anything to count. It may have been won on carried totals."""
    return bool(state.scored or state.match.paper or state.winner)


class History:
    """A history adds up matches, and keeps only the sums and the winners of each."""

    def __init__(self, register: Register, only: Sequence[str], versus: Sequence[str]) -> None:
        self.people = PeopleSeen(register)
        self.meetings: dict[str, list[list[str]]] = {"against": [], "together": []}  # the winners
        self.finished_meetings: Counter[str] = Counter()
        self.finished: Counter[str] = Counter()  # each player's matches that have an outcome
        self._only = [fold(register.person(name)) for name in only]
        self._versus = [fold(register.person(name)) for name in versus]
        self._leagues: dict[Scale, League] = {}
        self._played: Counter[str] = Counter()
        self._results: dict[str, list[tuple[When, bool]]] = defaultdict(list)

    def add(self, state: State, when: When) -> None:
        outcome = state.outcome
        is_abandoned = outcome and outcome.reason == Ending.ABANDONED
        if is_abandoned or not has_a_score(state):
            return
        who = self.people.meet(names_in(state.match))
        league = self._leagues.setdefault(scale_of(state), League(self._only))
        took_part = league.add(state, who)
        self._played.update(took_part)
        lineup = state.lineup
        columns = {who[name]: lineup.column_of(seat) for seat, name in enumerate(lineup.names)}
        if outcome:
            self.finished.update(took_part)
            for person, column in columns.items():
                self._results[person].append((when, column in outcome.winners))
        rivals = {name: column for name, column in columns.items() if fold(name) in self._versus}
        if len(rivals) == 2:
            winners = [name for name in rivals if outcome and rivals[name] in outcome.winners]
            are_partners = len(set(rivals.values())) == 1
            kind = "together" if are_partners else "against"
            self.meetings[kind].append(winners)
            if outcome:
                self.finished_meetings[kind] += 1

    @property
    def leagues(self) -> dict[Scale, League]:
        return {scale: one for scale, one in sorted(self._leagues.items()) if one.matches}

    @property
    def lifetimes(self) -> list[Lifetime]:
        """Return each player's lifetime record, with the most wins first."""
        wanted = [name for name in self._played if not self._only or fold(name) in self._only]
        return sorted(map(self._lifetime, wanted), key=lambda one: (-one.won, fold(one.name)))

    def _lifetime(self, name: str) -> Lifetime:
        in_order = (won for _, won in sorted(self._results[name], key=lambda result: result[0]))
        streaks = [len(list(run)) if won else 0 for won, run in groupby(in_order)] or [0]
        return Lifetime(name, self._played[name], sum(streaks), streaks[-1], max(streaks))
