"""Text that a spreadsheet saved, or that somebody typed, is cut here into rows and cells."""

import csv
from typing import NamedTuple

from ..base import limits
from ..base.faults import NotUnderstood
from ..base.text import NotText, tidy

# This pattern fits a folded comment, and not `#3` or a spreadsheet's `#REF!` or `#N/A`.
COMMENT = r"#(?!\d|n/a|[\w/]+[!?]).*"


class StrayQuote(NotUnderstood, rule="stray-quote"):
    text: str
    reason = "A quotation mark here takes in the lines after it: {text}"
    advice = "Close it on this line, or take it out."


class SheetRow(NamedTuple):
    line: int  # the line of the file on which it starts
    cells: list[str]  # up to the last that is filled
    breaks: dict[int, int]  # how many line breaks a column's cell had, if any

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_rows(text: str, most: int) -> list[SheetRow]:
    """Return the rows that are not empty, cut at the mark that most lines have."""
    if "\0" in text:
        raise NotText()
    lines = [f"{line}\n" for line in text.replace("\u200b", "").split("\n")]
    limits.check(max(map(len, lines)), limits.LINE * 10, "characters", "line")
    mark = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(lines, delimiter=mark, skipinitialspace=True)
    rows: list[SheetRow] = []
    done = 0  # how many lines have been read
    try:
        for cells in reader:
            if "".join(cells).strip():
                rows.append(_row(done + 1, cells))
                limits.check(len(rows), most, "rows in a list")
                if rows[-1].breaks:  # Read the row again strictly, to catch a stray quote.
                    list(csv.reader(lines[done : reader.line_num], reader.dialect, strict=True))
            done = reader.line_num
    except csv.Error:
        raise StrayQuote(lines[done].strip()).at(line=done + 1) from None
    return rows


def _row(line: int, cells: list[str]) -> SheetRow:
    while not cells[-1].strip():
        cells.pop()
    limits.check(len(cells), limits.COLUMNS, "columns in a list")
    breaks = {column: cell.count("\n") for column, cell in enumerate(cells) if "\n" in cell}
    return SheetRow(line, [cell and tidy(cell) for cell in cells], breaks)
