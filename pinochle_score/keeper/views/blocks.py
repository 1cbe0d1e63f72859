"""An answer is made of blocks. A terminal or a page decides how each one looks."""

from collections.abc import Sequence
from typing import NamedTuple

from .bracket_block import Bracket
from .chart_points import Chart
from .score_sheet import Sheet


class Styled(NamedTuple):
    """This paragraph stands out. In any paragraph, backticks mark a command."""

    text: str
    style: str


Prose = str | Styled


class Grid(NamedTuple):
    """A grid is rows under headings. Empty headings are not drawn, and None shows as a dash."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    left: int = 1  # This many columns hold words and are aligned left. The rest hold figures.


class Leaders(NamedTuple):
    """These blocks repeat the leaders at the end of an answer that is too long for the terminal.

    Their grids have the best first, and are cut to fit. If the answer fits, they are not drawn.
    """

    blocks: Sequence[Prose | Grid]


Span = tuple[str, str]  # text, and its style: "bold", "dim", a colour, or "bold" and a colour
Line = list[Span]  # laid out already, and never wrapped
Block = Prose | Line | Grid | Sheet | Chart | Bracket | Leaders


def warning(text: str) -> Styled:
    return Styled(f"Warning: {text}", "yellow")


def plain(paragraph: Prose) -> str:
    return paragraph if isinstance(paragraph, str) else paragraph.text
