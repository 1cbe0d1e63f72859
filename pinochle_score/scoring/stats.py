"""Standings across matches. `docs/sharing.md` defines each figure."""

import datetime
from collections import Counter
from typing import NamedTuple

from ..rules.text import fold
from .deal import Judged
from .replay import DealRow, State


class Scale(NamedTuple):
    """Matches are averaged together only if their points mean the same."""

    target: int
    trick_points: int
    players: int


class Standing:
    """The sums for one player, or one partnership."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self.players = players
        self.sums: Counter[str] = Counter()

    def add_deal(self, deal: Judged, side: int, declared: bool) -> None:
        sums, bid = self.sums, deal.auction.bid
        assert bid is not None
        assert deal.scores is not None
        sums["deals"] += 1
        if deal.has_melded(side):
            sums.update(melded=1, meld=deal.meld(side))
        if declared:
            sums.update(bids=1, bid=bid, made=deal.made is True, sets=deal.made is False)
            sums["left"] += deal.scores[side].points - bid if deal.made else 0

    def average(self, points: str, count: str) -> float | None:
        return round(self.sums[points] / self.sums[count], 1) if self.sums[count] else None


class Feat(NamedTuple):
    points: int
    players: tuple[str, ...]
    match: str | None
    date: datetime.date | None
    deal: int


class League:
    """The standings on one scale. With `only`, the feats are that player's alone."""

    def __init__(self, only: str | None = None) -> None:
        self.matches = 0
        self.feats: dict[str, Feat] = {}
        self._only = only and fold(only)
        self._standings: dict[frozenset[str], Standing] = {}

    @property
    def names(self) -> set[str]:
        return {name for standing in self._standings.values() for name in standing.players}

    def standings(self, partnerships: bool) -> list[Standing]:
        """The best first."""
        chosen = [
            standing
            for standing in self._standings.values()
            if (len(standing.players) > 1) == partnerships and self._wanted(standing.players)
        ]
        return sorted(chosen, key=lambda one: (-one.sums["won"], -one.sums["made"], one.players))

    def add(self, state: State) -> None:
        took_part: set[Standing] = set()
        for row in state.scored:
            deal = row.deal
            for side, seats in enumerate(deal.seating.sides):
                for who in {seats, *((seat,) for seat in seats)}:
                    standing = self._standing(tuple(deal.seating.names[seat] for seat in who))
                    standing.add_deal(deal, side, declared=deal.auction.declarer in who)
                    took_part.add(standing)
            self._note_feats(state, row)
        for standing in took_part:
            standing.sums["matches"] += 1
        self.matches += any(self._wanted(standing.players) for standing in took_part)
        if state.winner is not None:
            seating = state.scored[-1].deal.seating
            winners = tuple(seating.names[seat] for seat in seating.sides[state.winner])
            for names in {winners, *((name,) for name in winners)}:
                self._standing(names).sums["won"] += 1

    def _standing(self, players: tuple[str, ...]) -> Standing:
        key = frozenset(map(fold, players))
        if key not in self._standings:
            self._standings[key] = Standing(players)
        return self._standings[key]

    def _wanted(self, players: tuple[str, ...]) -> bool:
        return not self._only or self._only in map(fold, players)

    def _note_feats(self, state: State, row: DealRow) -> None:
        deal, sides = row.deal, row.deal.seating.sides
        feats = [("best_meld", hand.points, hand.seats) for hand in deal.hands]
        feats += [("best_deal", s.points, sides[side]) for side, s in enumerate(deal.scores or ())]
        if deal.made and deal.auction.bid and deal.auction.declarer is not None:
            feats.append(("highest_bid_made", deal.auction.bid, (deal.auction.declarer,)))
        for kind, points, seats in feats:
            if points > (self.feats[kind].points if kind in self.feats else 0):
                players = tuple(deal.seating.names[seat] for seat in seats)
                if self._wanted(players):
                    match = state.match
                    self.feats[kind] = Feat(points, players, match.id, match.date, row.number)


def scale_of(state: State) -> Scale:
    return Scale(state.rules.target, state.rules.trick_points, state.rules.players)
