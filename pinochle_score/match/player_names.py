"""A name is fit for a player if no entry could mistake it for something else."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..base import limits
from ..base.faults import EDIT, Illegal, NotUnderstood
from ..base.text import fold, has_controls, is_number, tidy
from .who import label

_RESERVED = ("pass", "none")


class BadName(NotUnderstood, rule="bad-name"):
    name: str
    why: str
    suggestion: str
    reason = "The name “{name}” {why}."
    advice = "Try `{suggestion:quoted}`."


class SameName(NotUnderstood, rule="same-name"):
    name: str
    suggestion: str
    reason = "Two players cannot both be “{name}”."
    advice = "Call one `{suggestion:quoted}`."


class SeatedTwice(Illegal, rule="seated-twice"):
    name: str
    round: int
    reason = "{name} has two places in round {round}."
    advice = EDIT


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    """Return the names as they are stored, or raise a fault if any is unfit or repeated."""
    return _checked_names(tuple(names))


@lru_cache(maxsize=64)
def _checked_names(names: tuple[str, ...]) -> tuple[str, ...]:
    tidied = tuple(checked_name(name) for name in names)
    opposite = zip(tidied, tidied[2:] + tidied[:2], strict=True) if len(tidied) == 4 else ()
    pairs = [label(joint.join(pair)) for pair in opposite for joint in ("+", "&", " and ")]
    for position, name in enumerate(tidied):
        if label(name) in map(label, tidied[:position]):
            raise same_name(name)
        if label(name) in pairs:
            raise BadName(name, "reads as a side", suggestion="Team")
    return tidied


def as_partners(word: str) -> tuple[str, str] | None:
    """Return the two names in `Ann+Cy`, or None if the word is not a pair.

    A plus sign beside a number, as in `=1+1`, joins nobody.
    """
    ways = [halves for halves in cuts(word, "[+＋]") if not any(map(is_number, halves))]
    # A record puts no space beside the + that joins partners. So `Eve +1+Cy` is `Eve +1` and Cy.
    as_stored = (way for way in ways if "+".join(way) == word)
    likely = min(ways, key=lambda way: is_number(fold(way[1]).partition("+")[0]), default=None)
    return next(as_stored, likely)


def cuts(word: str, joint: str) -> list[tuple[str, str]]:
    """Return every way to cut the word into two non-empty parts at the pattern `joint`."""
    ways = [(tidy(word[: at.start()]), tidy(word[at.end() :])) for at in re.finditer(joint, word)]
    return [(left, right) for left, right in ways if left and right]


def same_name(name: str) -> SameName:
    return SameName(name, suggestion=f"{name[: limits.NAME - 2]} B")


def checked_name(typed: str) -> str:
    limits.check(len(tidy(typed)), limits.NAME, "characters", "players[]")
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
    raise BadName(name=name, why=why, suggestion=suggestion)
