"""A file that a person has annotated is saved with every comment kept."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import tomli_w
import tomlkit
from tomlkit.exceptions import TOMLKitError

from ..base.faults import Fault
from ..base.text import squash
from ..base.values import Table
from . import toml_text

_FIRST_HEADING = re.compile(r"^(?:[ \t]*#.*\n){0,20}[ \t]*\[\[?[ \t]*[A-Za-z]", re.MULTILINE)


def rewritten(text: str, old: Table, new: Table, is_right: Callable[[Table], bool]) -> str:
    """Return the text for `new`, leaving as written the parts that are the same as in `old`.

    A comment whose line is removed moves to the top of the file. If the text cannot be edited into
    something that `is_right` accepts, it is written afresh, with all its comments at the top.
    """
    for unchanged in (old, {}):
        with suppress(Fault, TOMLKitError, ValueError, TypeError, LookupError):
            result = _with_comments_of(text, _edited(text, unchanged, new))
            if is_right(toml_text.parse(result)):
                return result
    return _with_comments_of(text, tomli_w.dumps(new))


def _edited(text: str, old: Table, new: Table) -> str:
    """Return the text edited to hold `new`.

    The keys above the first heading are edited apart from the rest, or new keys would come between
    that heading and its comments.
    """
    found = _FIRST_HEADING.search(text)
    start = found.start() if found else len(text)
    head, body = tomlkit.parse(text[:start]), tomlkit.parse(text[start:])
    inline = {squash(key) for key, value in head.items() if _holds_tables(value)}
    apart = {k: v for k, v in new.items() if _holds_tables(v) and squash(k) not in inline}
    _merge_table(head, old, {key: value for key, value in new.items() if key not in apart})
    _merge_table(body, old, apart)
    return "\n\n".join(tomlkit.dumps(part).strip("\n") for part in (head, body))


def _holds_tables(value: object) -> bool:
    if isinstance(value, list) and value:
        return isinstance(value[0], dict)
    return isinstance(value, dict)


def _with_comments_of(old: str, new: str) -> str:
    lost = Counter(toml_text.comments(old)) - Counter(toml_text.comments(new))
    lines = (new.rstrip("\n") + "\n").split("\n")
    heading = next(n for n, line in enumerate(lines) if not line.startswith("#"))
    return "\n".join([*lines[:heading], *lost.elements(), *lines[heading:]])


def _merge_table(node: Any, old: Table, new: Table) -> None:
    proper = {squash(key): key for key in new}
    written = {}
    for key in list(node):
        name = key if key in new else proper.get(squash(key))
        if name is None:
            del node[key]
        else:
            written[name] = key
    for name, value in new.items():
        if name in written:
            _merge(node, written[name], old.get(name), value)
        else:
            node[name] = value


def _merge_rows(node: Any, old: list[Table], new: list[Table]) -> None:
    old = list(old) if len(old) == len(node) else [{}] * len(node)
    while len(node) > len(new):
        gone = next((n for n, row in enumerate(new) if row != old[n]), len(new))
        del node[gone], old[gone]
    for position, row in enumerate(new):
        if position < len(node):
            _merge(node, position, old[position], row)
        else:
            node.append(row)


def _merge(parent: Any, key: str | int, old: Any, new: Any) -> None:
    node = parent[key]
    if isinstance(new, dict) and isinstance(node, dict):
        if old != new:
            _merge_table(node, old or {}, new)
    elif isinstance(node, list) and new and isinstance(new, list) and isinstance(new[0], dict):
        _merge_rows(node, old or [], new)
    elif node != new and (old != new or isinstance(new, dict)):
        parent[key] = new
