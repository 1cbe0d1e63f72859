"""A list or a sheet is decoded here. Unicode is taken, and any other encoding is asked about."""

import codecs
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ..base import limits
from ..base.faults import Doubt, Fault, NotUnderstood, located
from ..base.values import WrongValue
from . import disk
from .toml_text import with_plain_lines

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split()
_CODE_PAGES = {"cp1252": "Western Windows", "cp932": "Japanese Windows", "mac-roman": "a Mac"}
_MOST_SHOWN = 12  # names

NamesIn = Callable[[str], Sequence[str]]


class WhichEncoding(Doubt, rule="which-encoding"):
    encoding: str
    names: Sequence[str]
    reason = (
        "The file is not in Unicode, so its encoding is a guess."
        " If it was saved on {system}, it has {names:and}."
    )
    advice = "If that is right, add `--encoding {encoding}`. If not, save it as UTF-8."
    question = "Is that how they are spelt (y/n)?"
    hint = "Type `y`, or `n` to see another reading, or `quit`."
    tells_its_reason = True

    @property
    def system(self) -> str:
        return _CODE_PAGES.get(self.encoding, self.encoding)


class NoEncodingFits(NotUnderstood, rule="wrong-encoding"):
    reason = "It is in none of the usual encodings."
    advice = "Save it as UTF-8, or name its encoding with `--encoding`."


class NotPlainText(NotUnderstood, rule="wrong-encoding"):
    reason = "It is not plain text: it has control characters, as a workbook or a document has."
    advice = "Save it as CSV or text, in UTF-8."


class NotInThatEncoding(NotUnderstood, rule="wrong-encoding"):
    encoding: str
    reason = "It is not in the encoding {encoding}."
    advice = "Leave out `--encoding`, or name another."


def list_text(path: Path, encoding: str, names_in: NamesIn, replies: Mapping[str, str]) -> str:
    """Return the text of a list or a sheet, in the encoding that is named or else detected.

    `names_in` finds the players in a text, since a guess matters only if it changes one of them.
    """
    import chardet

    with located(file=path):
        data = disk.read_bytes(path)
        if encoding:
            return _decoded(data, encoding)
        found = chardet.detect(
            data,
            max_bytes=len(data) + 1,
            include_encodings=[*_UNICODE, *_CODE_PAGES],
            compat_names=False,
            no_match_encoding="mac-roman",  # It has a letter for every byte.
        )["encoding"]
        if not found:
            raise NotPlainText()
        if found in _UNICODE:
            return _decoded(data, found)
        return _agreed_reading(data, found, names_in, replies)


def _decoded(data: bytes, encoding: str) -> str:
    try:
        is_marked_as_utf_8 = data.startswith(codecs.BOM_UTF8)
        if is_marked_as_utf_8 and not codecs.lookup(encoding).name.startswith("utf-8"):
            raise NotInThatEncoding(encoding).at(line=1)
        return with_plain_lines(data.decode(encoding))
    except UnicodeDecodeError as error:
        raise NotInThatEncoding(encoding).at(line=_line_at(data, error.start)) from None
    except (LookupError, ValueError):
        wanted = "an encoding, such as utf-8, cp1252, cp932 or mac-roman"
        raise WrongValue("--encoding", encoding, wanted) from None


def _agreed_reading(data: bytes, guess: str, names_in: NamesIn, replies: Mapping[str, str]) -> str:
    """Return the reading whose names a person agrees to. The guess is offered first."""
    texts = {}
    for page in dict.fromkeys([guess, *_CODE_PAGES]):
        with suppress(NotInThatEncoding):
            texts[page] = _decoded(data, page)
    names = {page: _names_or_cells(text, names_in) for page, text in texts.items()}
    if all(name.isascii() for reading in names.values() for name in reading):
        return next(iter(texts.values()))
    first_unclear = next(at for at, byte in enumerate(data) if byte > 127)
    for page, text in texts.items():
        unclear = [name for name in names[page] if not name.isascii()] or names[page]
        doubt = WhichEncoding(page, list(dict.fromkeys(unclear))[:_MOST_SHOWN])
        if doubt.at(line=_line_at(data, first_unclear)).is_affirmed(replies):
            return text
    raise NoEncodingFits()


def _names_or_cells(text: str, names_in: NamesIn) -> Sequence[str]:
    """Return the players in a text, or the start of every cell if the players cannot be found."""
    try:
        return names_in(text)
    except Fault:
        return [cell.strip()[: limits.NAME] for cell in re.findall(r'[^\n\t,;|"]+', text)]


def _line_at(data: bytes, position: int) -> int:
    return len(data[: position + 1].splitlines())
