"""Saving into a file that a person has annotated, with every comment kept.

The text is cut into blocks at its headings. A block whose content has not changed stays as it is
written, so the slow editor that keeps comments in place sees only the few that have.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, pairwise

import tomli_w

from ..base.faults.fault import Fault
from ..base.text import squash
from ..base.values import Table
from . import syntax
from .syntax import comments

_HEADING = re.compile(
    r"^[ \t]*(\[\[?)[ \t]*([A-Za-z][\w-]*)([^\n#]*)\][ \t]*(?:#.*)?$", re.MULTILINE
)
_ALWAYS_AFRESH = "undo"


def rewritten(
    text: str, new: Table, old: Callable[[], Table], is_right: Callable[[Table], bool]
) -> str:
    """The text for `new`. The parts that still hold what `old` gives are left as written.

    A comment that loses its line joins those at the top. If the layout defeats the editing, the
    file is written afresh under its comments.
    """
    head, blocks = _cut(text) if "#" in text else (text, {})
    written = [one for part in chain([head], *blocks.values()) for one in comments(part)]
    if not written:
        return tomli_w.dumps(new)
    for unchanged in (old(), {}):
        with suppress(Fault, ValueError, TypeError, LookupError):
            parts = _edited(head, blocks, unchanged, new)
            if is_right(syntax.parse(result := _with_comments(parts, written))):
                return result
    return _with_comments([tomli_w.dumps(new)], written)


def _cut(text: str) -> tuple[str, dict[str, list[str]]]:
    """What stands before any heading, and each top-level key's blocks: one a table or a row."""
    starts = [(0, "", True)]
    for found in _HEADING.finditer(text):
        start = found.start()
        while (
            start and text[(line := text.rfind("\n", 0, start - 1) + 1) : start].lstrip()[:1] == "#"
        ):
            start = line  # The comments just above it are its own.
        starts.append((start, squash(found[2]), found[1] == "[[" and found[3].strip() == "]"))
    blocks: dict[str, list[str]] = {}
    for (start, key, is_a_row), (end, *_) in pairwise([*starts, (len(text), "", True)]):
        if is_a_row or key not in blocks:
            blocks.setdefault(key, []).append("")
        blocks[key][-1] += text[start:end]
    return blocks.pop("")[0], blocks


def _edited(head: str, blocks: dict[str, list[str]], old: Table, new: Table) -> list[str]:
    inline = {squash(key): value for key, value in syntax.parse(head).items()}
    apart = [key for key, value in new.items() if _has_a_heading(value, inline.get(squash(key)))]
    apart += [key for key in new if squash(key) in blocks and key not in apart]
    before, after = ({key: table[key] for key in table if key not in apart} for table in (old, new))
    is_as_it_was = before == after and inline.keys() == set(map(squash, after))
    parts = [head if is_as_it_was else _merged(head, before, after)]
    for key in sorted(apart, key=list(new).index):
        found = blocks.get(squash(key), [])
        if isinstance(new[key], list):
            parts += _rows(key, found, old.get(key, []), new[key])
        elif key == _ALWAYS_AFRESH:
            parts.append(tomli_w.dumps({key: new[key]}))
        else:
            parts.append(_block("".join(found), {key: old.get(key)}, {key: new[key]}))
    return parts


def _has_a_heading(value: object, inline: object) -> bool:
    """Tables and rows get one, unless a person has written them in line."""
    is_rows = isinstance(value, list) and value and isinstance(value[0], dict)
    if is_rows:
        return not isinstance(inline, list) or len(inline) < 2
    return isinstance(value, dict) and not isinstance(inline, dict)


def _rows(key: str, blocks: list[str], old: list[Table], new: list[Table]) -> Iterator[str]:
    rows = list(zip(blocks, old if len(old) == len(blocks) else [{}] * len(blocks), strict=True))
    while len(rows) > len(new):
        del rows[next((n for n, row in enumerate(new) if row != rows[n][1]), len(new))]
    for (text, was), row in zip([*rows, *[("", {})] * len(new)], new, strict=False):
        yield _block(text, {key: [was]}, {key: [row]})


def _block(text: str, old: Table, new: Table) -> str:
    if text and old == new:
        return text
    if comments(text):
        return _merged(text, old, new)
    ((key, value),) = new.items()
    if isinstance(value, list):
        return tomli_w.dumps({key: value[0]}).replace(f"[{key}]", f"[[{key}]]", 1)
    return tomli_w.dumps(new)


def _merged(text: str, old: Table, new: Table) -> str:
    from .merging import merged

    return merged(text, old, new)


def _with_comments(parts: list[str], written: list[str]) -> str:
    kept = Counter(one for part in parts for one in comments(part))
    lines = "\n".join(part.strip("\n") + "\n" for part in parts).split("\n")
    heading = next(n for n, line in enumerate(lines) if not line.startswith("#"))
    return "\n".join([*lines[:heading], *(Counter(written) - kept).elements(), *lines[heading:]])
