"""The manual's examples: finding them on a page, and running them as a reader would."""

import doctest
import re
import shlex
import subprocess
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from .program import ROOT
from .terminal import Terminal

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
_COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
_TABLE = re.compile(r"pinochle-score table[^<|]*")
_QUESTION = re.compile(r"(\S[^`?]*\?)(?: (.*))?")
_TODAY_OR_ID = re.compile(r"\d{4}-\d\d-\d\d(-[0-9a-f]{6})?")


class Block(NamedTuple):
    language: str
    text: str


def blocks(page):
    return [Block(*found) for found in FENCE.findall(page.read_text())]


def save(block):
    """Write a `toml` block to the file that its first line names."""
    Path(block.text.splitlines()[0].removeprefix("# ")).write_text(block.text)


def transcripts(block) -> Iterator[tuple[str, str, str]]:
    """Each command of a `console` block, what the page shows, and what it really prints."""
    for command, shown in _COMMAND.findall(block.text):
        yield command, shown, _sit(command, shown) if _TABLE.fullmatch(command) else _run(command)


def agree(shown, printed):
    """Whether they match, but for dates and ids. On the page, `...` stands for any text."""
    shown, printed = (_TODAY_OR_ID.sub("DATE", text) for text in (shown, printed))
    return doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)


def _run(command):
    done = subprocess.run(
        ["bash", "-c", command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=60,
    )
    return "".join(line.rstrip() + "\n" for line in done.stdout.splitlines())


def _sit(command, shown):
    """Type the page's answers into a real terminal. The last question is left open."""
    asked = [found for line in shown.splitlines() if (found := _QUESTION.fullmatch(line))]
    terminal = Terminal(*shlex.split(command)[1:], rows=200)
    try:
        terminal.asks(asked[0][1])
        for this, following in pairwise(asked):
            terminal.enter(this[2] or "", then=following[1])
        return "".join(line + "\n" for line in terminal.lines)
    finally:
        terminal.child.close(force=True)
