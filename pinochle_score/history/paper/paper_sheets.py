"""This module reads a spreadsheet of old matches. It finds the header and each match's row."""

import math
import re
from collections.abc import Mapping

from ...base import limits
from ...base.faults import NotUnderstood, located
from ...base.text import fold
from ...language.spreadsheets import COMMENT, SheetRow, read_rows
from .paper_matches import NotAPaperMatch, Paper
from .sheet_dates import orders_of, read_day
from .sheet_figures import both_totals, column_of_both_totals, is_a_figure, parted, read_total
from .sheet_headings import read_headings
from .sheet_layout import SheetLayout, read_layout
from .sheet_matches import date_column, read_row, read_row_without_a_header

_HEADER_WITHIN = 20  # rows from the top
_A_REMARK = rf"{COMMENT}|[-:= ]+|(grand |sub)?(totals?|sum|averages?|avg|mean|wins|games won):?"
_BACKWARDS = (["2", "1"], ["b", "a"], ["them", "us"])  # the tags of two sides


class RowTooLong(NotUnderstood, rule="not-a-paper-match"):
    text: str
    reason = "The row “{text}” has more cells than there are headings."
    advice = 'Head every column, and put quotes round a cell with a comma, as in "July 4, 1998".'


def read_papers(text: str, replies: Mapping[str, str]) -> tuple[list[Paper], list[str]]:
    """Return a match for each row, and the titles, remarks and columns that were passed over."""
    rows = read_rows(text, limits.LIST_ROWS)
    header = _header_among(rows[:_HEADER_WITHIN])
    matches = [row for row in rows if _is_a_match(row, header)]
    layout = joined = None
    if header:
        joined = column_of_both_totals(header, matches)
        if joined is not None:
            header = parted(header, joined, ["Score", "Score"])
            matches = [parted(row, joined, both_totals(row.cell(joined))) for row in matches]
        with located(line=header.line):
            layout = read_layout(header, matches, replies)
        if _ends_in_a_sum(matches, layout):
            matches.pop()
    dates = [row.cell(date_column(row, layout)) for row in matches]
    orders = orders_of(dates)
    papers = []
    for row, date in zip(matches, dates, strict=True):
        with located(line=row.line):
            if header and layout and _is_cut_too_often(row, header, layout):
                raise RowTooLong(", ".join(row.filled))
            paper = read_row(row, layout) if layout else read_row_without_a_header(row)
            if layout and joined is not None:
                _check_order(paper, row, layout)
            day = read_day(date, orders) if date else None
            papers.append(paper._replace(date=day, line=row.line))
    taken = {row.line for row in matches}
    if header:
        taken.add(header.line)
    skipped = [" ".join(row.filled) for row in rows if row.line not in taken]
    return papers, skipped + (layout.passed_over if layout else [])


def _count_figures(row: SheetRow) -> int:
    """Return how many figures the row has. A cell such as `152-97` has two."""
    return sum(len(both_totals(cell)) or int(is_a_figure(cell)) for cell in row.cells)


def _header_among(rows: list[SheetRow]) -> SheetRow | None:
    """Return the row that heads sides and totals, or else the widest one above the figures."""
    worded = [row for row in rows if len(row.filled) > 1 and not _count_figures(row)]
    for row in worded:
        roles = [heading.role for heading in read_headings(row.cells)]
        if roles.count("total") > 1:
            return row
    first = next((row.line for row in rows if _count_figures(row) > 1), math.inf)
    above = [row for row in worded if row.line < first and not _is_a_remark(row)]
    above = [row for row in above if not re.search(r"\d{4}", " ".join(row.cells))]
    return max(reversed(above), key=lambda row: len(row.filled), default=None)


def _is_a_remark(row: SheetRow) -> bool:
    first = fold(row.filled[0])
    return len(row.filled) < 2 or (first != "#" and bool(re.fullmatch(_A_REMARK, first)))


def _is_a_match(row: SheetRow, header: SheetRow | None) -> bool:
    if header and (row.line < header.line or row.cells == header.cells):
        return False
    return not _is_a_remark(row)


def _check_order(paper: Paper, row: SheetRow, layout: SheetLayout) -> None:
    """Refuse totals from one cell if there is a sign that they are not in the columns' order."""
    is_winner_behind = any(
        paper.winner in side and total < max(paper.totals)
        for side, total in zip(paper.sides, paper.totals, strict=True)
    )
    if is_winner_behind or [side.tag for side in layout.sides] in _BACKWARDS:
        raise NotAPaperMatch(", ".join(row.filled))


def _ends_in_a_sum(rows: list[SheetRow], layout: SheetLayout) -> bool:
    """Return whether the last row has nothing but the sum of each column of totals."""
    if len(rows) < 3 or _count_figures(rows[-1]) < len(rows[-1].filled):
        return False
    *above, last = (
        [read_total(row.cell(side.total.column)) or 0 for side in layout.sides] for row in rows
    )
    return last == [sum(column) for column in zip(*above, strict=True)]


def _is_cut_too_often(row: SheetRow, header: SheetRow, layout: SheetLayout) -> bool:
    """Return whether a comma seems to have cut a cell, as when `1,520` runs into the notes."""
    has_spilled = re.fullmatch(r"\d{3}", row.cell(layout.about.get("notes")))
    has_thousands = any(len(row.cell(side.total.column)) == 1 for side in layout.sides)
    return len(row.cells) > len(header.cells) or bool(has_spilled and has_thousands)
