"""The score sheet is drawn in the fullest layout that fits the width.

It is laid out here and not by a rich table, which has no headings over several columns and takes
longer to draw a match than the rest of a command takes to run.
"""

from collections.abc import Iterator

from ...base.fields import Value
from ...keeper.views.blocks import Line, Styled
from ...keeper.views.score_sheet import Cells, ScoreRow, Sheet
from .cells import cell_len, clipped, padding, trimmed, wrapped

_SHORTEST_NAME = 3
_TOTAL = "Total"


class _Layout(Value):
    headings: dict[str, str]  # by the field of Cells
    below: str = ""  # the field that goes on a second line, with the mark
    gap: int = 2


_LAYOUTS = (
    _Layout({"meld": "Meld", "tricks": "Tricks", "score": "Score", "total": "Total"}),
    _Layout({"both": "M+T", "score": "Score", "total": "Total"}),
    _Layout({"both": "M+T", "score": "+/-", "total": "Total"}),
    _Layout({"score": "+/-", "total": "Total"}, below="both"),
    _Layout({"total": "Total"}, below="change"),
    _Layout({"total": ""}, below="change", gap=1),
)


def sheet_lines(sheet: Sheet, width: int, height: int | None = None) -> Iterator[Line]:
    """Yield the whole sheet, or as many of its last rows as the height has room for."""
    rows = sheet.rows
    grids = (_Grid(sheet, layout, width) for layout in _LAYOUTS)
    grid = next(grid for grid in grids if grid.fits or grid.layout == _LAYOUTS[-1])
    body: list[Line] = []
    for shown, row in enumerate(reversed(rows)):
        lines = grid.lines(row)
        if height is not None and shown and len(body) + len(lines) > height:
            body.insert(0, [(f"… {len(rows) - shown} more above: `score` shows all", "dim")])
            break
        body[:0] = lines
    yield from grid.heading()
    if body:
        yield from body
        yield grid.rule()
    yield from grid.footing()


class _Grid:
    """A grid works out the columns' widths for one layout, and draws rows in them."""

    def __init__(self, sheet: Sheet, layout: _Layout, width: int) -> None:
        self.layout = layout
        self._sheet = sheet
        self._width = width
        rows = sheet.rows
        every = [
            *(cells for row in rows for cells in row.cells),
            *(Cells(total=str(n)) for n in sheet.totals),
        ]
        self._columns = {
            field: max([len(heading), *(len(getattr(cells, field)) for cells in every)])
            for field, heading in layout.headings.items()
        }
        self._number = max([1, *(len(row.number) for row in rows)])
        sides = len(sheet.totals)
        block = sum(self._columns.values()) + len(self._columns) - 1
        below = (len(getattr(cells, layout.below)) for cells in every if layout.below)
        block = max([block, *below, *map(len, sheet.remarks)])
        room = width - self._number - 1 - sides * (block + layout.gap)
        named = [(cell_len(row.name), len(self._after_name(row))) for row in rows]
        least = max(len(sheet.footing) - self._number - 1, len(sheet.heading))
        named += [(0, len(row.mark)) for row in rows if layout.below]
        self.fits = least <= room and all(
            min(name, _SHORTEST_NAME) + rest <= room for name, rest in named
        )
        self._label = max(min(max([0, *map(sum, named)]), room), least)
        # What is left goes to the sides' names, and then to the gaps.
        spare = max(room - self._label, 0) // sides
        longest = max(map(cell_len, sheet.names))
        self._block = min(max(block, longest), block + spare)
        self._gap = layout.gap + min(spare - (self._block - block), 2)

    def heading(self) -> list[Line]:
        names = [clipped(name, self._block) for name in self._sheet.names]
        headings = " ".join(
            self.layout.headings[field].rjust(width) for field, width in self._columns.items()
        )
        return [
            self._line("", "", [[(name, "bold")] for name in names]),
            self._line("#", self._sheet.heading, [[(headings, "dim")]] * len(names), "dim"),
            self.rule(),
        ]

    def rule(self) -> Line:
        sides = len(self._sheet.totals) * (self._gap + self._block)
        return [("─" * (self._number + 1 + self._label + sides), "dim")]

    def footing(self) -> list[Line]:
        sheet = self._sheet
        room = self._number + 1 + self._label
        totals = [[(str(points), "bold")] for points in sheet.totals]
        remarks = [[(remark, "dim" if sheet.footing else "bold")] for remark in sheet.remarks]
        lines = [self._with_sides([(_TOTAL.ljust(room), "bold")], totals)]
        if sheet.footing or any(sheet.remarks):
            lines.append(self._with_sides([(sheet.footing.ljust(room), "dim")], remarks))
        return [*lines, [(sheet.progress, "dim")]] if sheet.progress else lines

    def lines(self, row: ScoreRow) -> list[Line]:
        rest = self._after_name(row)
        label = clipped(row.name, max(self._label - len(rest), 1)) + rest
        style = "" if row.counts else "dim"
        blocks = [self._figures(cells, style) for cells in row.cells]
        lines = [self._line(row.number, label, blocks, "red" if row.mark and row.counts else style)]
        if self.layout.below and (row.number or "score" not in self._columns):
            below = [[(getattr(cells, self.layout.below), "dim")] for cells in row.cells]
            lines.append(self._line("", clipped(row.mark, self._label), below, "red"))
        if row.note:
            indent = self._number + 1
            note = wrapped(Styled(row.note, "dim"), self._width - indent)
            lines += [[(" " * indent, ""), *line] for line in note]
        return lines

    def _after_name(self, row: ScoreRow) -> str:
        words = (row.contract, "" if self.layout.below else row.mark)
        rest = " ".join(word for word in words if word)
        return f" {rest}" if row.name and rest else rest

    def _figures(self, cells: Cells, style: str) -> Line:
        styles = {"score": "red" if cells.lost else "", "total": "bold"}
        line: Line = []
        for field, width in self._columns.items():
            gap = " " if line else ""
            line.append((gap + getattr(cells, field).rjust(width), style or styles.get(field, "")))
        return line

    def _line(self, number: str, label: str, blocks: list[Line], style: str = "") -> Line:
        start = [(number.rjust(self._number) + " ", "dim"), (label, style)]
        return self._with_sides([*start, (padding(label, self._label), "")], blocks)

    def _with_sides(self, start: Line, blocks: list[Line]) -> Line:
        line = list(start)
        for block in blocks:
            text = "".join(part for part, _ in block)
            line += [(padding(text, self._gap + self._block), ""), *block]
        return trimmed(line)
