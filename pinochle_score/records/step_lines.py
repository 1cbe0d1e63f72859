"""Undo steps as text, one to a line. They are most of a record, so saved lines are used again."""

import re

import tomli_w

from .steps import Step

_OPENING, _CLOSING = "\n[undo]\nsteps = [\n", "]\n"


def undo_section(steps: list[Step], text: str, stored: list[Step]) -> str:
    """The end of a record that has these steps, in place of a `text` that has the `stored` ones."""
    shared = min(len(steps), len(stored))
    kept = _stored_lines(text, len(stored))[:shared] if steps[:shared] == stored[:shared] else []
    return "".join([_OPENING, *kept, *_lines(steps[len(kept) :]), _CLOSING]) if steps else ""


def _lines(steps: list[Step]) -> list[str]:
    """Among tables alone, tomli-w would give each a heading as soon as one was long."""
    return [f"{line}\n" for line in tomli_w.dumps({"steps": [*steps, 0]}).split("\n")[1:-3]]


def _stored_lines(text: str, count: int) -> list[str]:
    """None, unless they are laid out as the program writes them."""
    section = text.partition(_OPENING)[2]
    lines = re.findall(r"    \{ .* \},\n", section)
    return lines if len(lines) == count and "".join([*lines, _CLOSING]) == section else []
