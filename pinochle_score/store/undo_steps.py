"""Undo steps say what each entry changed in the record, place by place.

A place is a path such as `deals/3/meld/Ann`, with lists counted from 1. A step holds its value
`before` and `after`, and lacks the one that did not exist. An entry's first step names the `entry`,
and says if it `mends` a fault, which taking it back may then bring back.
"""

import re
from collections.abc import Sequence
from typing import Any

import tomli_w

from ..base import limits, values
from ..base.faults import Illegal
from ..base.text import clean
from ..base.values import Table
from .lineage import LINEAGE

Step = Table
_Places = dict[str, Any]
_KEYS = {"entry", "mends", "place", "before", "after"}

_LINE = r"    \{ .* \},\n"
_OPENING, _CLOSING = "\n[undo]\nsteps = [\n", "]\n"


class EditedSince(Illegal, rule="edited-since"):
    commands: Sequence[str]
    reason = (
        "The record holds something written by hand that taking back {commands:typed} would spoil."
    )
    advice = "Enter the right value, with `--deal N` in a match, or edit the file again."


def read_steps(undo: object) -> list[Step]:
    steps = values.keyed(undo, "undo", ("steps",)).get("steps", [])
    listed = values.items(steps, "steps", limits.FILE_BYTES)
    if all(type(step) is dict and step.keys() <= _KEYS for step in listed):
        return listed
    return [values.keyed(step, "steps[]", _KEYS) for step in listed]


def with_entry(
    steps: list[Step], commands: list[str], added: list[Step], mends: bool = False
) -> list[Step]:
    """Return the steps with one more entry's added. Past the limit, the oldest entries go."""
    if not added:
        return steps
    heading: Step = {"entry": "\n".join(commands)}
    if mends:
        heading["mends"] = True
    steps = [*steps, heading | added[0], *added[1:]]
    most_kept = max(limits.UNDO_STEPS, len(added))
    oldest = max(len(steps) - most_kept, 0)
    start = next(n for n in range(oldest, len(steps)) if "entry" in steps[n])
    return steps[start:]


def later_half(steps: list[Step]) -> list[Step]:
    """Return the steps of the later half of the entries, or none if there is only one entry."""
    starts = [n for n, step in enumerate(steps) if "entry" in step]
    return steps[starts[len(starts) // 2] :] if len(starts) > 1 else []


def changes(old: Table, new: Table) -> list[Step]:
    before, after = _changed_places(old, new), _changed_places(new, old)
    steps = []
    for place in after | before:
        if before.get(place) == after.get(place):
            continue
        step: Step = {"place": place}
        if place in before:
            step["before"] = before[place]
        if place in after:
            step["after"] = after[place]
        steps.append(step)
    return steps


def last_entry(steps: list[Step]) -> int:
    """Return the index at which the last entry's steps start."""
    return next((n for n in reversed(range(len(steps))) if "entry" in steps[n]), 0)


def commands_of(entry: list[Step]) -> list[str]:
    return [clean(line) for line in str(entry[0].get("entry", "")).split("\n")]


def last_commands(steps: list[Step]) -> list[str]:
    return commands_of(steps[last_entry(steps) :]) if steps else []


def reverted(entry: list[Step], table: Table) -> Table:
    """Return the table as it was before those steps, or refuse if it has been edited since."""
    places = _places(table)
    for step in entry:
        place = str(step.get("place"))
        if places.get(place) != step.get("after") or place.count("/") > limits.NESTING:
            raise EditedSince(commands_of(entry))
        if "before" in step:
            places[place] = step["before"]
        else:
            places.pop(place, None)
    try:
        return _table(places)
    except (LookupError, TypeError, AttributeError):  # A list has a gap, or a value has children.
        raise EditedSince(commands_of(entry)) from None


def _changed_places(table: Table, other: Table) -> _Places:
    """Return the table's places, skipping any key, deal or round that is the same in `other`."""
    changed = {key: value for key, value in table.items() if value != other.get(key)}
    changed.pop(LINEAGE, None)  # An undo adds to the lineage, and takes none of it back.
    for key in changed.keys() & {"deals", "seating"}:
        if isinstance(rows := changed[key], list):
            others = other.get(key, [])
            changed[key] = {
                str(n): row for n, row in enumerate(rows, 1) if [row] != others[n - 1 : n]
            }
    return _places({key: value for key, value in changed.items() if value != {}})


def _places(value: Any, path: str = "") -> _Places:
    """Flatten nested tables and lists. `/` and `~` in a key are escaped as in a JSON Pointer."""
    if not value or not isinstance(value, dict | list):
        return {path[1:]: value} if path else {}
    places: _Places = {}
    for key, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
        places |= _places(item, f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}")
    return places


def _table(places: _Places) -> Table:
    """Rebuild the nested table that `_places` flattened."""
    root: Table = {}
    for place, value in places.items():
        *parents, last = (key.replace("~1", "/").replace("~0", "~") for key in place.split("/"))
        table = root
        for key in parents:
            table = table.setdefault(key, {})
        table[last] = value
    return {key: _with_lists(value) for key, value in root.items()}


def _with_lists(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if all(key.isascii() and key.isdigit() for key in value):  # No name and no key is a number.
        return [_with_lists(value[str(n)]) for n in range(1, len(value) + 1)]
    return {key: _with_lists(item) for key, item in value.items()}


def undo_section(steps: list[Step], text: str, stored: list[Step]) -> str:
    """Return the `[undo]` section for these steps, reusing the `stored` ones' lines in `text`.

    Steps are most of a record. Writing them all again would take a sixth of a line at the prompt.
    """
    shared = min(len(steps), len(stored))
    kept = _stored_lines(text, len(stored))[:shared] if steps[:shared] == stored[:shared] else []
    return "".join([_OPENING, *kept, *_lines(steps[len(kept) :]), _CLOSING]) if steps else ""


def _lines(steps: list[Step]) -> list[str]:
    """Return one line for each step.

    The extra 0 keeps the steps inline. In a list of nothing but tables, tomli-w would give each a
    heading as soon as one was long.
    """
    return [f"{line}\n" for line in tomli_w.dumps({"steps": [*steps, 0]}).split("\n")[1:-3]]


def _stored_lines(text: str, count: int) -> list[str]:
    """Return the steps' lines, or no lines unless they are laid out as the program writes."""
    section = text.partition(_OPENING)[2]
    lines = re.findall(_LINE, section)
    return lines if len(lines) == count and "".join([*lines, _CLOSING]) == section else []


def without_undo_section(text: str) -> str:
    """Return the text without its `[undo]` section, unless that is hand-laid or has a comment."""
    return re.sub(rf"{re.escape(_OPENING)}(?:{_LINE})*{re.escape(_CLOSING)}", "", text)
