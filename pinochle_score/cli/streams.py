"""This module hides how the standard streams differ by system from the rest of `cli`."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TextIO

from ..base import limits
from ..base.faults import NotUnderstood

_ON_WINDOWS = sys.platform == "win32"


class NotUnicode(NotUnderstood, rule="wrong-encoding"):
    text: str
    reason = "The line is neither UTF-8 nor UTF-16: {text}"
    advice = "Save the script as UTF-8. For `echo` on Windows, run `chcp 65001` first."


def is_a_terminal(stream: TextIO | None) -> bool:
    """Return whether the stream is a terminal. On Windows, `isatty` is true even of `NUL`."""
    if not stream or not stream.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def size_of_terminal() -> os.terminal_size:
    """Do what `shutil.get_terminal_size` does, without the time that importing shutil takes."""
    size = (80, 24)
    with suppress(OSError):
        size = os.get_terminal_size(1)
    asked = [os.environ.get(name, "") for name in ("COLUMNS", "LINES")]
    given = [int(word) if word.isdecimal() else 0 for word in asked]
    return os.terminal_size((given[0] or size[0] or 80, given[1] or size[1] or 24))


def is_dumb() -> bool:
    return os.environ.get("TERM") in ("dumb", "unknown")


def takes_escape_codes() -> bool:
    """Return whether a terminal here acts on escape codes instead of printing them."""
    return not is_dumb() and (not _ON_WINDOWS or "WT_SESSION" in os.environ)


def takes_styles(stream: TextIO) -> bool:
    return is_a_terminal(stream) and takes_escape_codes() and not os.environ.get("NO_COLOR")


def encoding_for(stream: TextIO) -> str:
    """Return the encoding to write. Windows would give a pipe a code page that few expect."""
    is_ours_to_choose = _ON_WINDOWS and "PYTHONIOENCODING" not in os.environ
    return "utf-8" if is_ours_to_choose else stream.encoding


def may_be_recoded(stream: TextIO | None) -> bool:
    """Return whether PowerShell may decode and re-encode the output, as it does if redirected."""
    return _ON_WINDOWS and not is_a_terminal(stream)


def has_no_reader(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL  # as Windows says it


def piped_lines() -> Iterator[str]:
    """Yield each line as it arrives, without its ending. It must be Unicode, and not too long."""
    stream = sys.stdin
    if stream is None:
        return
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        encoding = json.detect_encoding(stream.buffer.peek())
        stream.reconfigure(encoding=encoding, errors="replace", newline=None)
    while line := stream.readline(limits.LINE + len("\ufeff\n")):
        line = line.removeprefix("\ufeff").removesuffix("\n")
        limits.check(len(line), limits.LINE, "characters", "line")
        if "\ufffd" in line:
            raise NotUnicode(line)
        yield line
