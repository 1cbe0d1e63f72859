"""The table with its lines from a pipe or a file."""

import io
import sys
from collections.abc import Iterator

from ...base import limits
from ...base.faults.fault import Fault
from ...base.text import fold
from ...entries.words import LEAVING, split_line
from ...records import syntax
from ..session import Session
from .lines import perform


def read_piped(session: Session) -> int:
    """Stop at the first refusal. A verdict of "no" is an answer, and the lines go on."""
    for number, line in enumerate(_lines(), 1):
        try:
            words = split_line(line)
            if words and fold(words[0]) in LEAVING:
                break
            if words:
                perform(words, session)
        except Fault as fault:
            return session.refuse(fault, line=number)
    return 0


def _lines() -> Iterator[str]:
    """Each line as it arrives, in UTF-8 or UTF-16. Too long a line is cut, and then refused."""
    stream = sys.stdin
    if stream is None:
        return
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        stream.reconfigure(
            encoding=syntax.encoding_of(stream.buffer.peek()), errors="replace", newline=None
        )
    while line := stream.readline(limits.LINE + 1):
        yield line.lstrip("\ufeff")
