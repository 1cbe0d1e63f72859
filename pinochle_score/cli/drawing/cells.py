"""These functions measure and place text in a terminal's cells, where some characters take two."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...base.text import clean
from ...keeper.views.blocks import Line, Styled

_NARROW = dict.fromkeys(map(ord, "♠♥♦♣─│┤┌┐└┘┬┴·…“”’–−"))
_COMMAND = re.compile("(`[^`]*`)")
_WORD = re.compile(r"(?:`[^`]*`|[^ ])+")


class Pen(NamedTuple):
    """A pen is the mark and colour that tell one side from the others."""

    mark: str
    colour: str


PENS = (
    Pen("*", "cyan"),
    Pen("o", "magenta"),
    Pen("#", "yellow"),
    Pen("+", "green"),
    Pen("x", "blue"),
    Pen("=", "red"),
    Pen("%", "default"),
)


def cell_len(text: str) -> int:
    """Return the text's width in cells. rich is loaded only if a character may not be one wide."""
    if text.isprintable() and text.translate(_NARROW).isascii():
        return len(text)
    from rich import cells

    return cells.cell_len(text)


def wrapped(paragraph: str | Styled, width: int) -> list[Line]:
    """Wrap the paragraph into lines. A command is kept on one line if it fits, for copying."""
    text, style = (paragraph, "") if isinstance(paragraph, str) else paragraph
    lines = [""]
    for unit in _WORD.findall(clean(text)):
        for word in unit.split(" ") if cell_len(unit) > width else [unit]:
            if lines[-1] and cell_len(f"{lines[-1]} {word}") > width:
                lines.append(word)
            else:
                lines[-1] += f" {word}" if lines[-1] else word
    return [
        [
            (part, "cyan" if position % 2 else style)
            for position, part in enumerate(_COMMAND.split(line))
        ]
        for line in lines
    ]


def clipped(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    while text and cell_len(text) > width - 1:
        text = text[:-1]
    return text + "…"


def padding(text: str, width: int) -> str:
    return " " * (width - cell_len(text))


def trimmed(line: Line) -> Line:
    """Return the line without its blank spans at the end."""
    end = len(line)
    while end and not line[end - 1][0].strip():
        end -= 1
    return line[:end]


def width_of(line: Line) -> int:
    return sum(cell_len(text) for text, _ in line)


def cut(line: Line, width: int) -> Line:
    """Return the line, with `…` in place of whatever does not fit."""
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
    """Centre the line, padded or cut to exactly this width."""
    line = cut(line, width)
    spare = width - width_of(line)
    return [(" " * (spare // 2), ""), *line, (" " * (spare - spare // 2), "")]


def side_by_side(tiles: Sequence[list[Line]]) -> list[Line]:
    return [[span for line in lines for span in line] for lines in zip(*tiles, strict=True)]
