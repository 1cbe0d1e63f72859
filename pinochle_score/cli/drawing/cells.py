"""Text measured in a terminal's cells, where some characters take two."""

import re

from rich.cells import cell_len

from ...base.text import clean
from ...present.blocks import Line, Styled

_COMMAND = re.compile("(`[^`]*`)")
_WORD = re.compile(r"(?:`[^`]*`|[^ ])+")


def wrapped(paragraph: str | Styled, width: int) -> list[Line]:
    """The paragraph's lines. A command is kept on one line if it can be, for copying."""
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
    """The line without its blank spans at the end."""
    end = len(line)
    while end and not line[end - 1][0].strip():
        end -= 1
    return line[:end]
