"""Every grid of figures except the score sheet is drawn here, so that they look alike."""

from typing import TYPE_CHECKING

from ...base.text import clean
from ...keeper.views.blocks import Grid, Line
from .cells import cell_len, padding

if TYPE_CHECKING:
    from rich.table import Table

_GAP = "  "


def grid_lines(grid: Grid, width: int) -> list[Line] | None:
    """Lay out the grid, or return None if a cell has to be folded.

    Folding is left to rich, which is otherwise avoided because it takes 0.3 s over 500 rows.
    """
    rows = [list(grid.headings), *([_text(cell) for cell in row] for row in grid.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    whole = sum(widths) + len(_GAP) * (len(widths) - 1)
    if whole > width:
        return None

    def placed(at: int, text: str) -> str:
        fill = padding(text, widths[at])
        return text + fill if at < grid.left else fill + text

    head, *body = (_GAP.join(placed(*cell) for cell in enumerate(row)).rstrip() for row in rows)
    top = [[(head, "dim")], [("─" * whole, "dim")]] if any(grid.headings) else []
    return [*top, *([(line, "")] for line in body)]


def _text(cell: object) -> str:
    return "-" if cell is None else clean(str(cell))


def grid_table(grid: Grid) -> "Table":
    from rich import box
    from rich.table import Table
    from rich.text import Text

    headings, rows, left = grid
    made = Table(
        box=box.SIMPLE_HEAD,
        show_header=any(headings),
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        header_style="dim",
        border_style="dim",
    )
    for position, heading in enumerate(headings):
        made.add_column(
            Text(heading), justify="left" if position < left else "right", overflow="fold"
        )
    for row in rows:
        made.add_row(*(Text(_text(cell)) for cell in row))
    return made
