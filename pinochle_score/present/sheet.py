"""What the score sheet holds, on the screen or on a page."""

from typing import NamedTuple

from ..scoring.ending import Totals
from ..scoring.points import Why
from ..scoring.replay import AdjustmentRow, DealRow, State

_MARKS = {"made": "", "set": "set", Why.CONCEDED: "conceded", Why.RENEGED: "renege"}


class Cells(NamedTuple):
    """One column's part of a row."""

    meld: str = ""
    tricks: str = ""
    score: str = ""
    total: str = ""
    lost: bool = False

    @property
    def both(self) -> str:
        return f"{self.meld}+{self.tricks}" if self.tricks else self.meld


class Row(NamedTuple):
    number: str
    name: str  # This alone may be cut short.
    contract: str
    mark: str
    cells: list[Cells]
    note: str = ""
    counts: bool = True


class Sheet(NamedTuple):
    names: list[str]
    rows: list[Row]
    totals: Totals
    footing: str  # under the totals
    remarks: list[str]  # beside the footing, under each column
    fit: bool  # The first rows give way, so that the rest of the answer is on the screen.


def sheet_of(state: State, fit: bool = False) -> Sheet:
    rows = [
        _deal_row(row) if isinstance(row, DealRow) else _adjustment_row(row) for row in state.sheet
    ]
    totals, target = state.totals, state.rules.target
    footing, remarks = f"To {target}", [str(max(target - points, 0)) for points in totals]
    if state.outcome:
        footing, remarks = "", ["won" * (n in state.outcome.winners) for n in range(len(totals))]
    return Sheet(state.lineup.column_names, rows, totals, footing, remarks, fit)


def _deal_row(row: DealRow) -> Row:
    deal, bidder = row.deal, row.deal.auction.bidder
    name = "" if bidder is None else deal.lineup.names[bidder]
    contract = f"{deal.auction.bid or ''}{deal.facts.trump.symbol if deal.facts.trump else ''}"
    if deal.scores is None:
        mark = "all passed" if deal.auction.passed_out and not deal.faults else "faulty"
        return Row(str(row.number), name, contract, mark, [Cells()] * len(row.totals))
    cells = [
        Cells(
            "-" if meld is None else str(meld),
            "" if tricks is None else str(tricks),
            str(score.points if score else 0),
            str(points) if row.counts else "-",
            lost=bool(score and score.why),
        )
        for (meld, tricks, score), points in zip(deal.shares, row.totals, strict=True)
    ]
    return Row(str(row.number), name, contract, _MARKS[deal.result], cells, counts=row.counts)


def _adjustment_row(row: AdjustmentRow) -> Row:
    adjustment = row.adjustment
    cells = [Cells()] * len(row.totals)
    points = str(row.totals[adjustment.column]) if row.counts else "-"
    cells[adjustment.column] = Cells(score=f"{adjustment.points:+}", total=points)
    return Row("", "", "adjusted", "", cells, adjustment.note, row.counts)
