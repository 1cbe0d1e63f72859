"""Changing TOML in place, so that comments stay on their lines."""

from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from ..base.text import squash
from ..base.values import Table


def merged(text: str, old: Table, new: Table) -> str:
    try:
        document = tomlkit.parse(text)
        _merge_table(document, old, new)
    except TOMLKitError as error:
        raise ValueError(error) from None
    return tomlkit.dumps(document)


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
