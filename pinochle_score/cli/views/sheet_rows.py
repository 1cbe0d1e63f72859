"""What each row of the score sheet says, on the screen or on a page."""

from typing import NamedTuple

from ...scoring.points import Why
from ...scoring.replay import AdjustmentRow, DealRow, State

_MARKS = {"made": "", "set": "set", Why.CONCEDED: "conceded", Why.RENEGED: "renege"}


class Cells(NamedTuple):
    """One side's part of a row."""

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
    sides: list[Cells]
    note: str = ""
    counts: bool = True


def sheet_rows(state: State) -> list[Row]:
    return [
        _deal_row(row) if isinstance(row, DealRow) else _adjustment_row(row) for row in state.sheet
    ]


def _deal_row(row: DealRow) -> Row:
    deal, bidder = row.deal, row.deal.auction.bidder
    name = "" if bidder is None else deal.seating.names[bidder]
    contract = f"{deal.auction.bid or ''}{deal.facts.trump.symbol if deal.facts.trump else ''}"
    if deal.scores is None:
        mark = "all passed" if deal.auction.passed_out and not deal.faults else "faulty"
        return Row(str(row.number), name, contract, mark, [Cells()] * len(row.totals))
    sides = [
        Cells(
            str(deal.meld(side)) if deal.has_melded(side) else "-",
            str(deal.tricks[side]) if deal.tricks else "",
            str(score.points),
            str(row.totals[side]) if row.counts else "-",
            lost=score.why is not None,
        )
        for side, score in enumerate(deal.scores)
    ]
    return Row(str(row.number), name, contract, _MARKS[deal.result], sides, counts=row.counts)


def _adjustment_row(row: AdjustmentRow) -> Row:
    adjustment = row.adjustment
    cells = Cells(score=f"{adjustment.points:+}", total="-")
    sides = [
        cells._replace(total=str(points) if row.counts else "-")
        if side == adjustment.side
        else Cells()
        for side, points in enumerate(row.totals)
    ]
    return Row("", "", "adjusted", "", sides, adjustment.note, row.counts)
