"""This view writes a match as CSV for a spreadsheet, one row a deal."""

import csv
import io
import re

from ...match.replay import DealRow, State

_SIDE_COLUMNS = ("meld", "tricks", "score", "adjustments", "total")
# In much of the world a spreadsheet starts a new cell at each semicolon, quoted or not.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')


def csv_bytes(state: State) -> bytes:
    sides = [f"{name} {column}" for name in state.lineup.column_names for column in _SIDE_COLUMNS]
    rows: list[list[object]] = [["deal", "dealer", "declarer", "bid", "trump", "result", *sides]]
    # An adjustment goes on the next deal's row, or on the last row if no deal follows it.
    scored = state.scored
    previous = (0,) * len(state.totals)
    for row in scored:
        totals = state.totals if row is scored[-1] else row.totals
        rows.append(_row(row, previous, totals))
        previous = totals
    if (state.match.adjustments or state.match.paper) and not scored:
        figures = [cell for points in state.totals for cell in (None, None, None, points, points)]
        rows.append(
            [None, None, None, None, None, "paper" if state.match.paper else "adjusted", *figures]
        )
    return as_csv(rows)


def as_csv(rows: list[list[object]]) -> bytes:
    """Return the rows as UTF-8 with a byte-order mark, without which Excel garbles accents."""
    out = io.StringIO()
    csv.writer(out).writerows([[_as_text(cell) for cell in row] for row in rows])
    return out.getvalue().encode("utf-8-sig")


def _row(row: DealRow, previous: tuple[int, ...], totals: tuple[int, ...]) -> list[object]:
    deal = row.deal
    names, declarer = deal.lineup.names, deal.auction.declarer
    cells: list[object] = [
        row.number,
        names[deal.facts.dealer],
        None if declarer is None else names[declarer],
    ]
    cells += [deal.auction.bid, deal.facts.trump, deal.result]
    for share, points, before, after in zip(
        deal.shares, deal.points, previous, totals, strict=True
    ):
        cells += [share.meld or 0, share.tricks, points, after - before - points, after]
    return cells


def _as_text(cell: object) -> object:
    """Return the cell with an apostrophe before anything that a spreadsheet would run."""
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
