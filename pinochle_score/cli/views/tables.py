"""The one look of every table but the sheet."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from ...rules.text import clean


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> Table:
    """The first `left` columns are words, and the rest figures. Empty headings show no row."""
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
