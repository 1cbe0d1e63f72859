"""A league adds up the standings across matches. `docs/standings.md` defines each figure."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from ...base.rounding import half_up
from ...base.text import fold
from ...match.deal import Judged
from ...match.facts import Seats, Side
from ...match.lineup import Lineup, Seating, lineup_at
from ...match.replay import AdjustmentRow, DealRow, State


class Scale(NamedTuple):
    """Matches are averaged together only if their points mean the same."""

    target: int
    trick_points: int
    players: int


class PlayerStats:
    """These are the running sums of one player or one partnership."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self.players = players
        self.sums: dict[str, int] = defaultdict(int)

    def add(self, sums: Mapping[str, int]) -> None:
        for key, figure in sums.items():
            self.sums[key] += figure

    def add_bid(self, deal: Judged, points: int) -> None:
        sums = self.sums
        bid = deal.auction.bid or 0
        made = deal.made
        sums["bids"] += 1
        sums["bid"] += bid
        if made is not None:
            sums["made" if made else "sets"] += 1
        if deal.facts.concede:
            sums["conceded"] += 1
        if deal.facts.moon:
            sums["moons"] += 1
        if made and not deal.facts.moon:
            sums["left"] += points - bid

    def average(self, points: str, count: str) -> float | None:
        if not self.sums[count]:
            return None
        return half_up(Fraction(self.sums[points], self.sums[count]), 1)


class _Stint(NamedTuple):
    """A stint is the deals of one match that the same players played together."""

    members: list[tuple[Seats, PlayerStats]]
    points: list[int]
    melds: list[int]


class Feat(NamedTuple):
    points: int
    players: tuple[str, ...]
    match: str | None
    date: datetime.date | None
    deal: int


class League:
    """A league holds the standings on one scale.

    With `only`, it notes just those players' feats.
    """

    def __init__(self, only: Iterable[str] = ()) -> None:
        self.matches = 0
        self.feats: dict[str, Feat] = {}
        self._to_reach: dict[str, int] = defaultdict(lambda: 1)
        self._only = set(map(fold, only))
        self._standings: dict[frozenset[str], PlayerStats] = {}
        self._who: Mapping[str, str] = {}  # in the match that is being added

    def standings(self, partnerships: bool) -> list[PlayerStats]:
        """Return the sums of the partnerships or of the single players, with the best first."""
        chosen = [
            standing
            for standing in self._standings.values()
            if (len(standing.players) > 1) == partnerships and self._wanted(standing.players)
        ]
        return sorted(chosen, key=lambda one: (-one.sums["won"], -one.sums["made"], one.players))

    def add(self, state: State, who: Mapping[str, str]) -> list[str]:
        """Add a match and return who took part. `who` maps each of its names to a person."""
        self._who = who
        everyone = set()
        for members, scores, melds in self._stints(state):
            sums = {
                "deals": len(scores),
                "points": sum(scores),
                "melded": len(melds),
                "meld": sum(melds),
            }
            for _, standing in members:
                standing.add(sums)
                everyone.add(standing)
        for lineup, column, points in _outside_the_deals(state):
            for _, standing in self._members(lineup.columns[column], lineup):
                standing.sums["points"] += points
                everyone.add(standing)
        if state.outcome:
            for column in state.outcome.winners:
                for _, standing in self._members(state.lineup.columns[column], state.lineup):
                    standing.sums["won"] += 1
                    everyone.add(standing)
        for standing in everyone:
            standing.sums["matches"] += 1
            if state.outcome:
                standing.sums["finished"] += 1
        if any(self._wanted(standing.players) for standing in everyone):
            self.matches += 1
        return [standing.players[0] for standing in everyone if len(standing.players) == 1]

    def _stints(self, state: State) -> Iterable[_Stint]:
        """Return the match's stints. Its bids and feats are added deal by deal on the way."""
        stints: dict[tuple[Seating, Side], _Stint] = {}
        for row in state.scored:
            deal = row.deal
            declarer = deal.auction.declarer
            for side, (points, _) in (deal.scores or {}).items():
                key = (deal.lineup.seating, side)
                if key not in stints:
                    stints[key] = _Stint(self._members(side, deal.lineup), [], [])
                stint = stints[key]
                stint.points.append(points)
                if side in deal.melds:
                    stint.melds.append(deal.melds[side])
                for seats, standing in stint.members:
                    if declarer in seats:
                        standing.add_bid(deal, points)
            self._note_feats(state, row)
        return stints.values()

    def _members(self, side: Seats, lineup: Lineup) -> list[tuple[Seats, PlayerStats]]:
        """Return the seats and the sums of a partnership, and of each player in it."""
        return [
            (seats, self._standing(tuple(self._who[lineup.names[seat]] for seat in seats)))
            for seats in dict.fromkeys([side, *((seat,) for seat in side)])
        ]

    def _standing(self, players: tuple[str, ...]) -> PlayerStats:
        key = frozenset(map(fold, players))
        if key not in self._standings:
            self._standings[key] = PlayerStats(players)
        return self._standings[key]

    def _wanted(self, players: tuple[str, ...]) -> bool:
        return not self._only or not self._only.isdisjoint(map(fold, players))

    def _note_feats(self, state: State, row: DealRow) -> None:
        deal = row.deal
        for hand in deal.hands:
            if hand.points >= self._to_reach["best_meld"]:
                self._note("best_meld", hand.points, hand.seats, state, row)
        for side, (points, _) in (deal.scores or {}).items():
            if points >= self._to_reach["best_deal"]:
                self._note("best_deal", points, side, state, row)
        bid = deal.auction.bid or 0
        if bid >= self._to_reach["highest_bid_made"] and deal.made:
            self._note("highest_bid_made", bid, (deal.leader,), state, row)

    def _note(self, kind: str, points: int, seats: Seats, state: State, row: DealRow) -> None:
        """Note a feat that is the best so far. Of two equal ones, the earlier stands."""
        best, date = self.feats.get(kind), state.match.date
        if best and best.points == points and not (best.date and date and date < best.date):
            return
        players = tuple(self._who[row.deal.lineup.names[seat]] for seat in seats)
        if self._wanted(players):
            self._to_reach[kind] = points
            self.feats[kind] = Feat(points, players, state.match.id, state.match.date, row.number)


def _outside_the_deals(state: State) -> Iterator[tuple[Lineup, int, int]]:
    """Yield the lineup, the column and the points of each adjustment or paper total."""
    if state.match.paper:
        yield from ((state.lineup, column, points) for column, points in enumerate(state.totals))
    if not state.match.adjustments:
        return
    last_deal = state.scored[-1].number if state.scored else 1
    for adjusted in state.sheet:
        if isinstance(adjusted, AdjustmentRow) and adjusted.counts:
            column, points, _, number, within = adjusted.adjustment
            deal = min(number if within else number + 1, last_deal)
            yield lineup_at(state.match, deal), column, points


def scale_of(state: State) -> Scale:
    return Scale(state.rules.target, state.rules.trick_points, state.rules.players)
