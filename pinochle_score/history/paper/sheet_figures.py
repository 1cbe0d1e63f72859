"""The totals in the cells of a paper sheet are read here."""

import re
from functools import lru_cache

from ...base.limits import OverLimit
from ...base.text import as_number, fold
from ...language.spreadsheets import SheetRow
from .sheet_headings import in_role, read_headings


@lru_cache(maxsize=4096)  # A sheet has few different totals, and each is read several times.
def read_total(cell: str) -> int | None:
    """Return the cell's number, if any. A spreadsheet may group thousands or add empty decimals."""
    if cell[:1].isalpha():
        return None
    figure = re.sub(r"(?<=\d)[.,]00?$", "", fold(cell))
    return as_number(re.sub(r"(?<=\d)[,.' ](?=\d{3}$)", "", figure))


def is_a_figure(cell: str) -> bool:
    """Return whether the cell is a number, even one that is too long for a total."""
    try:
        return bool(cell) and read_total(cell) is not None
    except OverLimit:
        return True


def both_totals(cell: str) -> list[str]:
    """Return the two totals in a cell such as `152-97`, or none."""
    found = re.fullmatch(r"(-?\d{1,5}) ?(?:[-–:]|to) ?(-?\d{1,5})", fold(cell))
    return list(found.groups()) if found else []


def column_of_both_totals(header: SheetRow, rows: list[SheetRow]) -> int | None:
    """Return the sheet's only column of totals, if its cells are like `152-97`."""
    headings = read_headings(header.cells)
    totals = in_role(headings, "total") or [one for one in headings if "result" in one.words]
    if len(totals) == 1 and any(map(both_totals, totals[0].cells_in(rows))):
        return totals[0].column
    return None


def parted(row: SheetRow, column: int, two: list[str]) -> SheetRow:
    """Return the row with `two` in place of that cell, or else with an empty cell after it."""
    two = two or [row.cell(column), ""]
    return row._replace(
        cells=[*row.cells[:column], *two, *row.cells[column + 1 :]],
        breaks={at + 1 if at > column else at: count for at, count in row.breaks.items()},
    )
