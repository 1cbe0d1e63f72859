"""The replay: from a match's facts to its state and its faults. Every check passes through here."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..rules.faults import Fault, Illegal
from ..rules.model import Rules
from .deal import Judged, Phase, judge
from .match import Adjustment, Deal, Match
from .seating import Seating, seating_at

Totals = tuple[int, ...]


class DealRow(NamedTuple):
    number: int
    deal: Judged
    totals: Totals
    counts: bool  # false once the match has been won before it


class AdjustmentRow(NamedTuple):
    adjustment: Adjustment
    totals: Totals
    counts: bool


class State(NamedTuple):
    match: Match
    sheet: list[DealRow | AdjustmentRow]
    closed: list[DealRow]  # the deals on the sheet
    open: Judged  # the next deal, which may be blank
    totals: Totals
    winner: int | None
    faults: list[Fault]

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def seating(self) -> Seating:
        return self.open.seating

    @property
    def open_number(self) -> int:
        return len(self.closed) + 1

    @property
    def is_mid_deal(self) -> bool:
        """Whether the match goes on, and its open deal has an entry."""
        return self.winner is None and not self.open.facts.is_blank

    @property
    def phase(self) -> Phase:
        return self.open.phase if self.winner is None else Phase.OVER

    @property
    def turn(self) -> int | None:
        auction = self.open.auction
        return {Phase.AUCTION: auction.turn, Phase.TRUMP: auction.declarer}.get(self.phase)

    @property
    def scored(self) -> list[DealRow]:
        """The deals that have scores and count."""
        return [row for row in self.closed if row.counts and row.deal.scores]

    @property
    def history(self) -> list[tuple[int, Totals]]:
        """The totals at the start (deal 0) and after each scored deal, with its adjustments."""
        history = [(0, (0,) * len(self.totals))]
        for row in self.sheet:
            if isinstance(row, DealRow) and row.counts and row.deal.scores:
                history.append((row.number, row.totals))
            elif isinstance(row, AdjustmentRow) and not row.adjustment.within:
                history[-1] = history[-1][0], row.totals
        return history

    @property
    def span(self) -> tuple[int, int]:
        """The lowest and the highest of 0, the target and every total so far."""
        points = [0, self.rules.target, *(n for _, totals in self.history for n in totals)]
        return min(points), max(points)

    def deal(self, number: int) -> Judged:
        return self.open if number == self.open_number else self.closed[number - 1].deal


def replay(match: Match) -> State:
    rules = match.rules
    deals = [
        judge(deal, seating_at(match, number), rules) for number, deal in enumerate(match.deals, 1)
    ]
    if not deals or deals[-1].phase == Phase.OVER:
        number = len(deals) + 1
        deals.append(judge(Deal(match.due_to_deal(number)), seating_at(match, number), rules))
    sheet = _Sheet(match, sides=len(deals[0].seating.sides))
    sheet.adjust(0, within=False)
    for number, deal in enumerate(deals[:-1], 1):
        sheet.adjust(number, within=True)
        sheet.add(number, deal)
        sheet.adjust(number, within=False)
    sheet.adjust(len(deals), within=True)
    sheet.adjust(len(deals), within=False)
    closed = [row for row in sheet.rows if isinstance(row, DealRow)]
    faults = _faults(match, deals)
    return State(match, sheet.rows, closed, deals[-1], sheet.totals, sheet.winner, faults)


def winner_after(deal: Judged, totals: Sequence[int]) -> int | None:
    """The test for the end, made after each scored deal."""
    out = [side for side, points in enumerate(totals) if points >= deal.rules.target]
    if deal.rules.win_on_bid:
        return deal.declarers if deal.made and deal.declarers in out else None
    if deal.declarers in out:
        return deal.declarers
    highest = [side for side in out if totals[side] == max(totals)]
    return highest[0] if len(highest) == 1 else None


class _Sheet:
    """The running totals, a row at a time."""

    def __init__(self, match: Match, sides: int) -> None:
        self.rows: list[DealRow | AdjustmentRow] = []
        self.totals: Totals = (0,) * sides
        self.winner: int | None = None
        self._sound = True  # Nobody wins on totals that lack a deal.
        self._adjustments = defaultdict(list)
        for adjustment in match.adjustments:
            self._adjustments[adjustment.deal, adjustment.within].append(adjustment)

    def add(self, number: int, deal: Judged) -> None:
        counts = self.winner is None
        if counts and deal.scores:
            scores = zip(self.totals, deal.scores, strict=True)
            self.totals = tuple(points + score.points for points, score in scores)
            self.winner = winner_after(deal, self.totals) if self._sound else None
        elif deal.faults or not deal.auction.passed_out:
            self._sound = False
        self.rows.append(DealRow(number, deal, self.totals, counts))

    def adjust(self, number: int, within: bool) -> None:
        counts = self.winner is None
        for adjustment in self._adjustments.get((number, within), ()):
            self.totals = tuple(
                points + (adjustment.points if counts and side == adjustment.side else 0)
                for side, points in enumerate(self.totals)
            )
            self.rows.append(AdjustmentRow(adjustment, self.totals, counts))


def _faults(match: Match, deals: list[Judged]) -> list[Fault]:
    faults = []
    for number, deal in enumerate(deals, 1):
        faults += [fault.at(deal=number) for fault in deal.faults]
        if number < len(deals) and deal.phase != Phase.OVER:
            faults.append(Illegal("unfinished-deal").at(deal=number))
    faults += [
        Illegal("adjustment-ahead", number=adjustment.deal)
        for adjustment in match.adjustments
        if adjustment.deal > len(deals)
    ]
    return faults
