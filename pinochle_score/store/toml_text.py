"""A file's bytes are decoded and parsed as TOML, with the usual slips explained."""

import json
import re
from functools import cache

import tomli

from ..base import limits
from ..base.faults import EDIT, NotUnderstood
from ..base.limits import OverLimit
from ..base.values import Table

# This matches a string or a comment. Closing quotes are optional, which keeps the search linear.
_STRING_OR_COMMENT = (
    r'''(?s:"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+)"""
)
_ODD_SPACE = "[\u00a0\u3000\u200b]"  # from a web page or a Japanese keyboard
_ONE_BRACKET = bytes.maketrans(b"{}", b"[]")


class WrongEncoding(NotUnderstood, rule="wrong-encoding"):
    reason = "Its encoding is neither UTF-8 nor UTF-16."
    advice = "Save it as UTF-8."


class NotToml(NotUnderstood, rule="not-toml"):
    cause: str
    text: str
    reason = "This is not TOML ({cause}): {text}"
    advice = EDIT


class CurlyQuotes(NotUnderstood, rule="curly-quotes"):
    reason = "It has curly quotes, as word processors make."
    advice = 'Use straight ones: "Ann".'


class EmptyFile(NotUnderstood, rule="empty-file"):
    reason = "The file is empty."
    advice = "Name another file."


class UnquotedName(NotUnderstood, rule="unquoted-name"):
    name: str
    reason = "The name {name} needs quotes in TOML."
    advice = 'Write it as "{name}".'


def decode(data: bytes) -> str:
    """Return the text of a record or rules file: Unicode, with or without a byte-order mark."""
    try:
        text = with_plain_lines(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        raise WrongEncoding().at(line=data.count(b"\n", 0, error.start) + 1) from None
    if not text.isascii() and re.search(_ODD_SPACE, text):
        outside_strings = f"({_STRING_OR_COMMENT})|{_ODD_SPACE}"
        return re.sub(outside_strings, lambda found: found[1] or " ", text)
    return text


def with_plain_lines(text: str) -> str:
    """Return the text with no byte-order mark and with `\\n` line ends. Refuse an empty one."""
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise EmptyFile()
    return text.replace("\r\n", "\n").replace("\r", "\n")


def comments(text: str) -> list[str]:
    if "#" not in text:
        return []
    return [found.rstrip() for found in re.findall(_STRING_OR_COMMENT, text) if found[0] == "#"]


def parse(text: str) -> Table:
    _check_bounds(_bare(text))
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise _explained(str(error), text) from None


def _bare(text: str) -> str:
    """Return the text without strings and comments.

    Text as this program writes it is just split at its quotes, which is quicker than a pattern.
    """
    bare = "".join(text.split('"')[::2])
    is_plain = '\\"' not in text and '"""' not in text and "'" not in bare and "#" not in bare
    return bare if is_plain else re.sub(_STRING_OR_COMMENT, "", text)


def _check_bounds(bare: str) -> None:
    """Refuse deep nesting and huge numbers, on which the parser's time and memory can explode."""
    data = bare.encode(errors="replace")
    depth = 0
    # Brackets that hold no others are most of them, and can go at once.
    for bracket in data.translate(_ONE_BRACKET, _all_but(b"[]{}")).replace(b"[]", b""):
        depth = depth + 1 if bracket in b"[" else max(depth - 1, 0)
        limits.check(depth + 1, limits.NESTING, "levels of nesting")
    if b"." * limits.NESTING in data.translate(None, _all_but(b".\n=,")):
        raise OverLimit("levels of nesting", limits.NESTING)
    if re.search(f"[0-9][0-9A-Fa-fxo_]{{{limits.NAME}}}", bare):
        raise OverLimit("digits in a number", limits.DIGITS)


@cache
def _all_but(kept: bytes) -> bytes:
    return bytes(byte for byte in range(256) if byte not in kept)


def _explained(message: str, text: str) -> NotUnderstood:
    lines = text.rstrip("\n").split("\n")
    position = re.search(r" \(at (?:line (\d+).*|end of document)\)$", message)
    number = min(int(position[1]), len(lines)) if position and position[1] else len(lines)
    bare = re.sub(_STRING_OR_COMMENT, "", lines[number - 1])
    if re.search("[“”‘’„]", bare) or re.search('"[^"]*[“”][^"]*$', lines[number - 1]):
        fault: NotUnderstood = CurlyQuotes()
    elif key := _unquoted_key(bare):
        fault = UnquotedName(name=key)
    else:
        cause = message[: position.start()] if position else message
        fault = NotToml(cause=cause, text=lines[number - 1].strip())
    return fault.at(line=number)


def _unquoted_key(bare: str) -> str | None:
    """Return a key that TOML accepts only in quotes, such as a name in kana or `Ann+Cy`."""
    keys = (part.partition("=")[0].strip() for part in re.split("[{,]", bare) if "=" in part)
    return next((key for key in keys if not re.fullmatch("[A-Za-z0-9_.-]*", key)), None)
