"""Placing lines of styled text on a screen."""

from collections.abc import Sequence

from rich.cells import cell_len

from ...present.blocks import Line
from .cells import clipped


def width_of(line: Line) -> int:
    return sum(cell_len(text) for text, _ in line)


def cut(line: Line, width: int) -> Line:
    """The line, with `…` in place of whatever does not fit."""
    if width_of(line) <= width:
        return line
    kept: Line = []
    for text, style in line:
        if cell_len(text) >= width:
            return [*kept, (clipped(text + " ", width), style)]
        kept.append((text, style))
        width -= cell_len(text)
    return kept


def centred(line: Line, width: int) -> Line:
    """Exactly so wide."""
    line = cut(line, width)
    spare = width - width_of(line)
    return [(" " * (spare // 2), ""), *line, (" " * (spare - spare // 2), "")]


def side_by_side(tiles: Sequence[list[Line]]) -> list[Line]:
    return [[span for line in lines for span in line] for lines in zip(*tiles, strict=True)]
