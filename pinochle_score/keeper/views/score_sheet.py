"""The score sheet holds the same rows on the screen as on a page."""

from typing import NamedTuple

from ...match.deal import Judged
from ...match.ending import Totals
from ...match.points import Why
from ...match.replay import AdjustmentRow, DealRow, State

_MARKS = {"made": "", "played": "", "set": "set", Why.CONCEDED: "conceded", Why.RENEGED: "renege"}


class Cells(NamedTuple):
    """These cells are one column's part of a row."""

    meld: str = ""
    tricks: str = ""
    score: str = ""
    total: str = ""
    lost: bool = False

    @property
    def change(self) -> str:
        return f"+{self.score}" if self.score[:1].isdigit() else self.score

    @property
    def both(self) -> str:
        return f"{self.meld}+{self.tricks}" if self.tricks else self.meld


class ScoreRow(NamedTuple):
    number: str
    name: str  # This alone may be cut short.
    contract: str
    mark: str
    cells: list[Cells]
    note: str = ""
    counts: bool = True


class Sheet(NamedTuple):
    names: list[str]
    rows: list[ScoreRow]
    totals: Totals
    footing: str  # the label under the totals, such as `To 150`
    remarks: list[str]  # beside the footing, under each column
    heading: str  # over the contracts: `Bid` or `Trump`
    progress: str  # such as `deal 3 of 4`
    fit: bool  # whether to drop the first rows, so that the whole answer fits the screen


def sheet_of(state: State, fit: bool = False) -> Sheet:
    rows = [
        _deal_row(row) if isinstance(row, DealRow) else _adjustment_row(row) for row in state.sheet
    ]
    totals, target = state.totals, state.target
    if state.outcome:
        footing = ""
        remarks = ["won" if n in state.outcome.winners else "" for n in range(len(totals))]
    elif target:
        footing = f"To {target}"
        remarks = [str(max(target - points, 0)) for points in totals]
    else:
        footing = ""
        remarks = [""] * len(totals)
    heading = "Bid" if state.rules.has_auction else "Trump"
    names = state.lineup.column_names
    return Sheet(names, rows, totals, footing, remarks, heading, progress(state), fit)


def _deal_row(row: DealRow) -> ScoreRow:
    deal, bidder = row.deal, row.deal.auction.bidder
    name = "" if bidder is None else deal.lineup.names[bidder]
    contract = f"{deal.auction.bid or ''}{deal.facts.trump.symbol if deal.facts.trump else ''}"
    if deal.scores is None:
        mark = "all passed" if deal.auction.passed_out and not deal.faults else "faulty"
        return ScoreRow(str(row.number), name, contract, mark, [Cells()] * len(row.totals))
    cells = [
        Cells(
            "-" if meld is None else str(meld),
            _tricks_cell(deal, tricks),
            str(score.points if score else 0),
            str(points) if row.counts else "-",
            lost=bool(score and score.why),
        )
        for (meld, tricks, score), points in zip(deal.shares, row.totals, strict=True)
    ]
    mark = _MARKS[deal.result]
    if not mark and deal.facts.claim:
        mark = "claim"
    if deal.facts.moon and not deal.forfeiture():
        mark = "moon" if deal.made else "no moon"
    if deal.facts.partner:
        name += f"+{deal.lineup.name(deal.facts.partner)}"
    return ScoreRow(str(row.number), name, contract, mark, cells, counts=row.counts)


def _tricks_cell(deal: Judged, tricks: int | None) -> str:
    if tricks is None:
        return ""
    return str(tricks if deal.facts.claim else deal.rules.rounded(tricks))


def _adjustment_row(row: AdjustmentRow) -> ScoreRow:
    adjustment = row.adjustment
    cells = [Cells()] * len(row.totals)
    points = str(row.totals[adjustment.column]) if row.counts else "-"
    cells[adjustment.column] = Cells(score=f"{adjustment.points:+}", total=points)
    return ScoreRow("", "", "adjusted", "", cells, adjustment.note, row.counts)


def progress(state: State) -> str:
    """Return words such as `deal 3 of 4`, or nothing if the number of deals is not fixed."""
    current = len(state.scored) if state.outcome else len(state.scored) + 1
    if 0 < state.rules.deals < current:
        return f"deal {current}, to break the tie"
    return f"deal {current} of {state.rules.deals}" if state.rules.deals else ""
