"""Which names are fit for a player: those that no entry could mistake for something else."""

import re
from collections.abc import Sequence

from ..rules import limits
from ..rules.faults import NotUnderstood
from ..rules.text import fold, has_controls, is_number, tidy
from .seating import Seating, label

_RESERVED = ("pass", "none")


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    """The names as they are stored."""
    tidied = tuple(_checked_name(name) for name in names)
    for position, name in enumerate(tidied):
        if label(name) in map(label, tidied[:position]):
            raise NotUnderstood("same-name", name=name, suggestion=f"{name[: limits.NAME - 2]} B")
        if len(Seating(tidied).exactly(name) or ()) > 1:
            raise NotUnderstood("bad-name", name=name, why="reads as a side", suggestion="Team")
    return tidied


def as_partners(word: str) -> tuple[str, str] | None:
    """The two names in `Ann+Cy`. A plus sign beside a number, as in `=1+1`, joins nobody."""
    for plus in re.finditer("[+＋]", word):
        halves = tidy(word[: plus.start()]), tidy(word[plus.end() :])
        if all(half and not is_number(half) for half in halves):
            return halves
    return None


def _checked_name(typed: str) -> str:
    limits.check(len(tidy(typed)), limits.NAME, "characters in a name")
    name, folded = tidy(typed), fold(typed)
    letters = tidy(re.sub(r"[\W_]+", " ", name))
    if not folded:
        why = "is empty"
    elif has_controls(name):
        why = "holds a control character"
    elif is_number(name):
        why = "would read as a number"
    elif folded in _RESERVED:
        why = "is a word that entries use"
    elif folded[0] in "-#":
        why = "would read as a flag or a comment"
    elif "+" in (folded[0], folded[-1]) or as_partners(name):
        why = "has a +, which joins partners"
    else:
        return name
    usable = letters and not is_number(letters) and fold(letters) not in _RESERVED
    suggestion = letters if usable else f"Player {letters}".strip()
    raise NotUnderstood("bad-name", name=name, why=why, suggestion=suggestion)
