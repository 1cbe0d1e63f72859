"""The real program in a pseudo-terminal, seen as its user sees it."""

import os
import re
import time

import pexpect
import pyte

from .program import PROGRAM

_ECHO = re.compile(rb"\?(\x1b\[0m)? [^\x1b\n]*\r\n")  # the question and its answer, as they stay
_PATIENCE = 30  # seconds


class Terminal:
    def __init__(self, *words, columns=80, rows=24, **environment):
        self.screen = pyte.Screen(columns, rows)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        inherited = {key: value for key, value in os.environ.items() if key != "COLUMNS"}
        self.child = pexpect.spawn(
            PROGRAM[0],
            [*PROGRAM[1:], *words],
            dimensions=(rows, columns),
            env=inherited | {"TERM": "xterm", "PYTHONUTF8": "1"} | environment,
        )
        self.child.delaybeforesend = None

    @property
    def lines(self):
        lines = [line.rstrip() for line in self.screen.display]
        while lines and not lines[-1]:
            lines.pop()
        return lines

    @property
    def text(self):
        """The whole screen, unwrapped."""
        return " ".join(" ".join(self.lines).split())

    @property
    def status(self):
        return self.lines[-2].strip()

    def wait_until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "\n".join(self.lines)
            self._read()
        return self

    def asks(self, question):
        """Wait until the cursor rests just after this question."""
        return self.wait_until(lambda: self._asking() == question)

    def is_ready(self):
        return self.wait_until(lambda: self._asking().endswith("?"))

    def _asking(self):
        cursor = self.screen.cursor
        return self.screen.display[cursor.y].rstrip() if cursor.x and not cursor.hidden else ""

    def type(self, keys):
        self.child.send(keys.encode())
        return self

    def enter(self, line, then=None):
        """Type a line, and wait for the question that follows it."""
        start = len(self.raw)
        self.type(line + "\r").wait_until(lambda: _ECHO.search(self.raw, start))
        return self.asks(then) if then else self.is_ready()

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def exit_code(self):
        self.wait_until(lambda: self.child.flag_eof)
        return self.child.wait()

    def _read(self):
        try:
            data = self.child.read_nonblocking(65536, timeout=0.05)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return
        self.raw += data
        self._stream.feed(data)
