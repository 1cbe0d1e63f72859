"""A screen prints words and tables on a terminal of any width, encoding and colour.

rich's console is loaded only for tables and progress bars. An entry's answer has neither, and
comes an eighth sooner without it.
"""

import codecs
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from typing import TYPE_CHECKING, TextIO

from ..base.faults import Fault, NotUnderstood
from ..base.fields import replace
from ..base.text import clean
from ..keeper.replies import Answer
from ..keeper.views.blocks import Block, Grid, Leaders, Line, Prose, Styled
from ..keeper.views.bracket_block import Bracket
from ..keeper.views.chart_points import Chart
from ..keeper.views.refusals import worded
from ..keeper.views.score_sheet import Sheet
from .drawing.cells import cell_len, wrapped
from .drawing.text_sheet import sheet_lines
from .streams import (
    encoding_for,
    has_no_reader,
    is_a_terminal,
    may_be_recoded,
    size_of_terminal,
    takes_escape_codes,
    takes_styles,
)

if TYPE_CHECKING:
    from rich.console import Console


WIDEST = 100
_MANY_FILES = 200
_AROUND_THE_ROWS = 11  # lines: the sheet's own frame, the command, and the next prompt
_BELOW_AN_ANSWER = 2  # lines: a prompt, and its status line
_CODES = {"bold": 1, "dim": 2, "default": 39} | {
    colour: code
    for code, colour in enumerate(("red", "green", "yellow", "blue", "magenta", "cyan"), 31)
}
_STAND_INS = dict(zip("♠♥♦♣─│┤┌┐└┘┬┴·…“”’–−", 'SHDC-||++++++.~""\'--', strict=True))


class CannotPrint(NotUnderstood, rule="cannot-print"):
    cause: str
    reason = "The answer cannot be printed: {cause}."
    advice = "`score` shows what is recorded."


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Replace an unencodable character with plain ones as wide, so columns stay straight."""
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    letter = unicodedata.normalize("NFKD", char)[0]
    plain = letter if letter.isascii() and cell_len(char) == 1 else "?" * cell_len(char)
    return _STAND_INS.get(char, plain), error.start + 1


codecs.register_error("stand-in", _stand_in)


class QuestionDropped(Exception):
    """A question is dropped unanswered, since something was entered from another thread."""


class Screen:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()  # There is none if the shell closed it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding_for(stream), errors="stand-in")
        self.is_terminal = is_a_terminal(self._stream)
        self._has_styles = takes_styles(self._stream)
        # Other threads print through this. A prompt replaces it, to print above its question.
        self.interject: Callable[[list[Block]], None] = self.show

    @property
    def can_redraw(self) -> bool:
        return self.is_terminal and takes_escape_codes()

    @cached_property
    def console(self) -> "Console":
        return self._console_on(self._stream)

    def _console_on(self, stream: TextIO) -> "Console":
        from rich.console import Console

        return Console(
            file=stream,
            markup=False,
            emoji=False,
            highlight=False,
            color_system="standard" if self._has_styles else None,
            force_terminal=self.can_redraw,
            legacy_windows=False,
        )

    def with_progress(self, paths: Sequence[str]) -> Iterator[str]:
        """Yield the paths, with a progress bar if there are enough to need one."""
        if len(paths) < _MANY_FILES or not self.can_redraw:
            yield from paths
            return
        from rich.progress import Progress

        with Progress(console=self.console, transient=True, redirect_stdout=False) as bar:
            yield from bar.track(paths, description="Reading matches")

    @property
    def width(self) -> int:
        return min(size_of_terminal().columns, WIDEST)

    @property
    def height(self) -> int | None:
        """Return the terminal's number of rows, or None if the output is not a terminal."""
        return size_of_terminal().lines if self.is_terminal else None

    def printable(self, text: str) -> str:
        encoding = self._stream.encoding or "utf-8"
        return text.encode(encoding, "stand-in").decode(encoding)

    def show(self, blocks: Iterable[Block]) -> None:
        if blocks := list(blocks):
            self.write(self._text_of(blocks))

    def write(self, output: str | bytes) -> None:
        """Write the output unchanged. It is no error if the reader has gone away."""
        try:
            if isinstance(output, str):
                self._stream.write(output)
            else:
                self._stream.buffer.write(output)
            self._stream.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if not has_no_reader(error):
                raise CannotPrint(error.strerror or str(error)) from None

    def _text_of(self, answer: list[Block]) -> str:
        width = self.width
        return "".join(self._rendered(block, width, answer) for block in answer)

    def _lines_in(self, answer: list[Block]) -> int:
        return self._text_of(answer).count("\n")

    def _rendered(self, block: Block, width: int, answer: list[Block]) -> str:
        lines: Iterable[Line]
        match block:
            case Grid():
                from .drawing.grid import grid_lines

                if (lines_that_fit := grid_lines(block, width)) is None:
                    return self._grid(block, width)
                lines = lines_that_fit
            case Sheet():
                height = self._room_for_rows(answer) if block.fit else None
                lines = sheet_lines(block, width, height)
            case Chart():
                from .drawing.text_chart import chart_lines

                lines = chart_lines(block, width)
            case Bracket():
                from .drawing.bracket_tree import bracket_lines

                lines = bracket_lines(block, width)
            case Leaders():
                return self._leaders(block, answer)
            case str() | Styled():
                lines = wrapped(block, width)
            case list():
                lines = [block]
        return "".join(
            "".join(self._styled(clean(text), style) for text, style in line) + "\n"
            for line in lines
        )

    def _room_for_rows(self, answer: list[Block]) -> int | None:
        """Return how many lines the rest of an answer leaves for the rows of its sheet."""
        if self.height is None:
            return None
        prose = [wrapped(block, self.width) for block in answer if isinstance(block, Prose)]
        return self.height - _AROUND_THE_ROWS - sum(map(len, prose))

    def _leaders(self, leaders: Leaders, answer: list[Block]) -> str:
        """Return the leaders as they fit the screen, or nothing if the whole answer fits."""
        from .drawing.leaders import fitted

        if self.height is None:
            return ""
        room = self.height - _BELOW_AN_ANSWER
        if self._lines_in([block for block in answer if block is not leaders]) <= room:
            return ""
        return self._text_of(fitted(leaders, room, self._lines_in))

    def _grid(self, grid: Grid, width: int) -> str:
        from .drawing.grid import grid_table

        # Not the real stream: rich writes to it even while capturing, and a pipe may be closed.
        console = self._console_on(io.TextIOWrapper(io.BytesIO(), self._stream.encoding))
        console.width = width
        with console.capture() as captured:
            console.print(grid_table(grid))
        return re.sub(" +\n", "\n", captured.get())

    def _styled(self, text: str, style: str) -> str:
        return _template(style) % text if self._has_styles and style and text else text


class Screens:
    """Answers go to standard output, and warnings and refusals to standard error."""

    def __init__(self) -> None:
        self.out, self.err = Screen(sys.stdout), Screen(sys.stderr)

    def for_prompt(self, is_json: bool) -> Screen:
        """Return the screen for a prompt, which is standard error if the output is JSON."""
        return self.err if is_json else self.out

    def answer(self, answer: Answer) -> int:
        """Print the answer, and return its exit code.

        Where it has both a view and a document, a terminal gets the view and a pipe the document.
        """
        if answer.view and answer.document:
            unwanted = {"document": ""} if self.out.is_terminal else {"view": ()}
            answer = replace(answer, **unwanted)
        self.err.show(answer.warnings)
        self.out.show(answer.view)
        if answer.data is not None:
            self.out.write(json.dumps(answer.data) + "\n")
        if document := answer.document:
            self.out.write(document)
        if isinstance(document, bytes) and may_be_recoded(sys.stdout) and not document.isascii():
            from ..history.views.record_views import REDIRECTED

            self.err.show([REDIRECTED])
        return answer.code

    def refuse(self, fault: Fault, is_json: bool, line: int = 0) -> int:
        """Print the refusal, and return its exit code. `line` is its place in piped input."""
        reason, step = worded(fault)
        with suppress(CannotPrint):  # The exit code is then all that can be said.
            self.err.show([Styled(f"Line {line}: {reason}" if line else reason, "red"), step])
        if is_json:
            error = {"rule": fault.rule, "reason": reason, "next": step}
            with suppress(CannotPrint):
                self.answer(Answer(data={"error": error | ({"line": line} if line else {})}))
        return fault.exit_code


@cache
def _template(style: str) -> str:
    return f"\x1b[{';'.join(str(_CODES[word]) for word in style.split())}m%s\x1b[0m"
