"""Saving into a record that a person has annotated, with every comment kept."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import tomli_w
import tomlkit
from tomlkit.exceptions import TOMLKitError

from ..base.faults.fault import Fault
from ..base.text import squash
from ..base.values import Table
from .syntax import comments


def edited(text: str, old: Table | None, new: Table, is_right: Callable[[str], bool]) -> str:
    """The text changed to hold `new`, with the parts that still hold `old` left as written.

    A comment that loses its line joins those at the top. If the layout defeats the editing, the
    record is written afresh under its comments.
    """
    facts = {key: value for key, value in new.items() if key != "undo"}
    for unchanged in (old, None):
        with suppress(TOMLKitError, Fault, ValueError, TypeError, LookupError):
            document = tomlkit.parse(text)
            _merge_table(document, unchanged or {}, facts)
            if "undo" in new:
                document["undo"] = tomlkit.parse(tomli_w.dumps({"undo": new["undo"]}))["undo"]
            if is_right(result := _with_comments(tomlkit.dumps(document), text)):
                return result
    return _with_comments(tomli_w.dumps(new), text)


def _with_comments(result: str, original: str) -> str:
    lost = list((Counter(comments(original)) - Counter(comments(result))).elements())
    lines = result.split("\n")
    heading = next(n for n, line in enumerate(lines) if not line.startswith("#"))
    return "\n".join([*lines[:heading], *lost, *lines[heading:]])


def _merge_table(node: Any, old: Table, new: Table) -> None:
    proper = {squash(key): key for key in new}
    written = {}
    for key in list(node):
        if (name := key if key in new else proper.get(squash(key))) is None:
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
