"""Getting words and tables onto a terminal of any width, encoding and colour.

rich's console is loaded only for tables and progress bars. An entry's answer has neither, and
comes an eighth sooner without it.
"""

import codecs
import io
import os
import re
import shutil
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property
from typing import TYPE_CHECKING, TextIO, TypeAlias

import typer
from rich.cells import cell_len

from ..rules.faults import NotUnderstood
from ..rules.text import clean
from .wording.phrases import Styled

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

Span = tuple[str, str]  # text, and its style: "bold", "dim", a colour, or "bold" and a colour
Line = list[Span]  # laid out already, and never wrapped
Block: TypeAlias = "str | Styled | Line | Table"

WIDEST = 100
_COMMAND = re.compile("(`[^`]*`)")
_WORD = re.compile(r"(?:`[^`]*`|[^ ])+")
_STAND_INS = dict(zip("♠♥♦♣─│┤·…“”’–−", 'SHDC-||.~""\'--', strict=True))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Plain characters of the same width, so that columns stay straight in any encoding."""
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    letter = unicodedata.normalize("NFKD", char)[0]
    plain = letter if letter.isascii() and cell_len(char) == 1 else "?" * cell_len(char)
    return _STAND_INS.get(char, plain), error.start + 1


codecs.register_error("stand-in", _stand_in)


class Screen:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()  # There is none if the shell closed it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand-in")
        self.is_terminal = self._stream.isatty()
        is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        is_old_windows = os.name == "nt" and "WT_SESSION" not in os.environ
        self._has_styles = self.is_terminal and not (is_plain or is_old_windows)

    @cached_property
    def console(self) -> "Console":
        from rich.console import Console

        return Console(file=self._stream, markup=False, emoji=False, highlight=False)

    @property
    def width(self) -> int:
        return min(shutil.get_terminal_size().columns, WIDEST)

    @property
    def height(self) -> int | None:
        """None when the output is not a terminal, and so has no last row."""
        return shutil.get_terminal_size().lines if self.is_terminal else None

    def printable(self, text: str) -> str:
        encoding = self._stream.encoding or "utf-8"
        return text.encode(encoding, "stand-in").decode(encoding)

    def show(self, blocks: Iterable[Block]) -> None:
        width = self.width
        self.write("".join(self._rendered(block, width) for block in blocks))

    def write(self, output: str | bytes) -> None:
        """Output as it is. A reader that has gone away is no error."""
        try:
            if isinstance(output, str):
                self._stream.write(output)
            else:
                self._stream.buffer.write(output)
            self._stream.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if not isinstance(error, BrokenPipeError):
                raise NotUnderstood("cannot-print", cause=error.strerror) from None

    def _rendered(self, block: Block, width: int) -> str:
        if isinstance(block, str | Styled):
            return "".join(self._rendered(line, width) for line in wrapped(block, width))
        if isinstance(block, list):
            return "".join(self._styled(clean(text), style) for text, style in block) + "\n"
        self.console.width = width
        with self.console.capture() as captured:
            self.console.print(block)
        return re.sub(" +\n", "\n", captured.get())

    def _styled(self, text: str, style: str) -> str:
        return _template(style) % text if self._has_styles and style and text else text


@cache
def _template(style: str) -> str:
    words = style.split()
    colour = None if words[-1] in ("bold", "dim") else words[-1]
    return typer.style("%s", colour, bold="bold" in words or None, dim="dim" in words or None)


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
