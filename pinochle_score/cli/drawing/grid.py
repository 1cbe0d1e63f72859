"""The one look of every grid of figures but the sheet."""

from rich import box
from rich.table import Table
from rich.text import Text

from ...base.text import clean
from ...present.blocks import Grid


def grid_table(grid: Grid) -> Table:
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
        made.add_row(*(Text("-" if cell is None else clean(str(cell))) for cell in row))
    return made
