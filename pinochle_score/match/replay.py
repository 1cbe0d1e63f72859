"""The replay turns a match's facts into its state and its faults. Every check runs through it."""

from collections import defaultdict
from operator import add
from typing import NamedTuple

from ..base.faults import EDIT, Fault, Illegal
from ..rules.rule_set import Rules
from .deal import Judged, Phase
from .ending import Outcome, Totals, ending_after, on_paper, raised_target, stopped
from .facts import Adjustment, Deal, Match
from .judging import judge
from .lineup import Lineup, next_dealer, seating_at


class UnfinishedDeal(Illegal, rule="unfinished-deal"):
    reason = "It has no result, and only the last deal may be unfinished."
    advice = "Leave it as it is, or strike it out with `redeal --deal N`."


class AdjustmentAhead(Illegal, rule="adjustment-ahead"):
    number: int
    reason = "An adjustment is tied to deal {number}, which is not there."
    advice = EDIT


class DealRow(NamedTuple):
    number: int
    deal: Judged
    totals: Totals
    counts: bool  # false once the match has ended before it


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
    outcome: Outcome | None  # None while the match goes on
    target: int  # as it stands now, or 0 for none
    faults: list[Fault]

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def lineup(self) -> Lineup:
        """Return the lineup of the open deal, or of the deal that ended the match.

        A match that the players stopped belongs to those who were then seated.
        """
        last = self.outcome.deal if self.outcome and not self.match.stop else 0
        return self.deal(last).lineup if last else self.open.lineup

    @property
    def winner(self) -> str | None:
        """Return the winner's name, or None if nobody has won."""
        winners = self.outcome.winners if self.outcome else ()
        return "+".join(self.lineup.column_names[column] for column in winners) or None

    @property
    def open_number(self) -> int:
        return len(self.closed) + 1

    @property
    def is_mid_deal(self) -> bool:
        """Return whether the match goes on and its open deal has an entry."""
        return not self.outcome and not self.open.facts.is_blank

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.outcome else self.open.phase

    @property
    def turn(self) -> int | None:
        auction = self.open.auction
        if self.phase in (Phase.TRUMP, Phase.PARTNER):
            return auction.declarer if auction.is_held else self.open.facts.dealer
        return auction.turn if self.phase == Phase.AUCTION else None

    @property
    def scored(self) -> list[DealRow]:
        """Return the deals that have scores and count towards the totals."""
        return [row for row in self.closed if row.counts and row.deal.scores]

    def deal(self, number: int) -> Judged:
        return self.open if number == self.open_number else self.closed[number - 1].deal


def replay(match: Match) -> State:
    rules = match.rules
    deals = [
        judge(deal, seating_at(match, number), rules) for number, deal in enumerate(match.deals, 1)
    ]
    if not deals or deals[-1].phase == Phase.OVER:
        number = len(deals) + 1
        deals.append(judge(Deal(next_dealer(match, match.deals)), seating_at(match, number), rules))
    sheet = _Sheet(match, columns=len(deals[0].lineup.columns))
    sheet.adjust(0, within=False)
    for number, deal in enumerate(deals[:-1], 1):
        sheet.adjust(number, within=True)
        sheet.add(number, deal)
        sheet.adjust(number, within=False)
    sheet.adjust(len(deals), within=True)
    sheet.adjust(len(deals), within=False)
    closed = [row for row in sheet.rows if isinstance(row, DealRow)]
    faults = _faults(match, deals)
    outcome = sheet.outcome
    if match.stop and not outcome:
        outcome = stopped(match.stop, sheet.totals, len(closed))
    return State(match, sheet.rows, closed, deals[-1], sheet.totals, outcome, sheet.target, faults)


class _Sheet:
    """A sheet keeps the running totals as rows are added to it."""

    def __init__(self, match: Match, columns: int) -> None:
        self.rows: list[DealRow | AdjustmentRow] = []
        self.totals: Totals = match.paper.totals if match.paper else (0,) * columns
        self.outcome: Outcome | None = on_paper(match.paper) if match.paper else None
        self.target = match.rules.target
        self._no_draw = match.no_draw
        self._scored = 0
        self._sound = True  # Nobody wins on totals that lack a deal.
        self._adjustments = defaultdict(list)
        for adjustment in match.adjustments:
            self._adjustments[adjustment.deal, adjustment.within].append(adjustment)

    def add(self, number: int, deal: Judged) -> None:
        counts = not self.outcome
        if counts and deal.scores:
            self.totals = tuple(map(add, self.totals, deal.points))
            self._scored += 1
            self.target = raised_target(self.target, deal, self.totals)
            if self._sound and (end := ending_after(deal, self.totals, self._scored, self.target)):
                winners, reason = end
                if winners or not self._no_draw:
                    self.outcome = Outcome(winners, reason, number)
        elif deal.faults or not deal.auction.passed_out:
            self._sound = False
        self.rows.append(DealRow(number, deal, self.totals, counts))

    def adjust(self, number: int, within: bool) -> None:
        counts = not self.outcome
        for adjustment in self._adjustments.get((number, within), ()):
            self.totals = tuple(
                points + (adjustment.points if counts and column == adjustment.column else 0)
                for column, points in enumerate(self.totals)
            )
            self.rows.append(AdjustmentRow(adjustment, self.totals, counts))


def _faults(match: Match, deals: list[Judged]) -> list[Fault]:
    faults = []
    for number, deal in enumerate(deals, 1):
        faults += [fault.at(deal=number) for fault in deal.faults]
        if number < len(deals) and deal.phase != Phase.OVER:
            faults.append(UnfinishedDeal().at(deal=number))
    faults += [
        AdjustmentAhead(number=adjustment.deal)
        for adjustment in match.adjustments
        if adjustment.deal > len(deals)
    ]
    return faults
