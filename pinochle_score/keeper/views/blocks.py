"""What an answer is made of. A terminal or a page decides how each block looks."""

from collections.abc import Sequence
from typing import NamedTuple

from .chart_points import Chart
from .score_sheet import Sheet


class Styled(NamedTuple):
    """A paragraph that stands out. In any paragraph, backticks mark a command."""

    text: str
    style: str


Prose = str | Styled


class Grid(NamedTuple):
    """Rows under headings. Empty headings show no row, and None shows as a dash."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    left: int = 1  # so many columns are words, and the rest figures


Span = tuple[str, str]  # text, and its style: "bold", "dim", a colour, or "bold" and a colour
Line = list[Span]  # laid out already, and never wrapped
Block = Prose | Line | Grid | Sheet | Chart


def warning(text: str) -> Styled:
    return Styled(f"Warning: {text}", "yellow")


def plain(paragraph: Prose) -> str:
    return paragraph if isinstance(paragraph, str) else paragraph.text
