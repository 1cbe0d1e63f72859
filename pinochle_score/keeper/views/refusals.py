"""A refusal puts a fault into words: where it is, why, and what to do next."""

from typing import NamedTuple

from ...base.english import capital, either, typed
from ...base.faults import Fault, Place
from ...base.quoting import quote
from ...base.text import clean
from ...match.judging import TrickOrNone
from ...match.replay import UnfinishedDeal
from ...match.who import NoSuchPlayer, UnknownPlayer
from ...referee.meld_words import UnknownMeld
from ...rules.presets import presets_for, sitting_out
from ...rules.rule_set import PlayerCount
from ...store.formats.versions import NewerFormat, NotAMatch, NotAnEvent
from .blocks import Styled, warning

_PLACES = ("line", "round", "deal", "adjustment", "substitution")


class Worded(NamedTuple):
    reason: str
    next: str


def worded(fault: Fault) -> Worded:
    reason = fault.filled(fault.reason)
    step = _next_step(fault)
    where = fault.where
    if after := where.get("after"):
        supposed = fault.reason_if_unrecorded or reason
        reason = f"Nothing is recorded, since the line fails after {typed(after[-4:])}. {supposed}"
    place = "" if where.get("blame") == "entry" else _place(where)
    if where.get("blame") == "record":
        return _clash(fault, reason)
    if place:
        reason = f"{place if 'file' in where else capital(place)}: {reason}"
    if where.get("restorable") and not isinstance(fault, NewerFormat | NotAMatch | NotAnEvent):
        step += f" Or go back to the last good state: `restore --file {quote(str(where['file']))}`."
    return Worded(clean(reason), clean(step))


def given_twice(flag: str) -> Styled:
    return warning(f"{flag} was given more than once, and only the last counts.")


def spare_stuck(name: str) -> Styled:
    return warning(f"that is saved, but its spare copy {name} cannot be replaced. Check that file.")


def mending(fault: Fault) -> str:
    """Return the next step for a fault that is already in a record."""
    if isinstance(fault, TrickOrNone):
        return f'Write no_trick = ["{fault.side}"] in the deal, or [] if it took a trick.'
    near = isinstance(fault, UnknownMeld) and fault.nearest
    return f"Did you mean “{near}”?" if near else ""


def _clash(fault: Fault, reason: str) -> Worded:
    """Return the wording for an entry that is sound, but would break one that is recorded."""
    where = fault.where
    if isinstance(fault, TrickOrNone):
        return Worded(
            clean(f"In deal {where['deal']}, that makes it matter. {reason}"), _say_first(fault)
        )
    step = "Correct that first, or leave things as they are."
    place = _place(where)
    if isinstance(fault, UnfinishedDeal):
        number = where["deal"]
        place = f"deal {number + 1}"
        reason = f"Deal {number} would have no result, and only the last deal may be unfinished."
        step = f"First say how deal {number} ended, as with `tricks WHO N --deal {number}`."
    if "breaks" in where:
        place += f", `{where['breaks']}`"
    clash = f"That would break what is recorded ({place}): " if place else ""
    return Worded(clean(clash + reason), step)


def _say_first(doubt: TrickOrNone) -> str:
    command = f"tricks {quote(doubt.side)} {doubt.points} --deal {doubt.where['deal']}"
    return clean(f"First type `{command}` with `--no-trick` or `--took-trick`.")


def _next_step(fault: Fault) -> str:
    if near := getattr(fault, "nearest", ""):
        is_a_name = isinstance(fault, UnknownPlayer | NoSuchPlayer)
        return f"Did you mean `{quote(near) if is_a_name else near}`?"
    step = fault.filled(fault.advice)
    return step + _other_rules(fault) if isinstance(fault, PlayerCount) else step


def _other_rules(fault: PlayerCount) -> str:
    fitting, with_one_out = presets_for(fault.count)[:1], sitting_out(fault.count)[:1]
    if "file" in fault.where:
        return "".join(f' Or write rules = "{name}".' for name in fitting)
    forms = [f"--rules {name}" for name in fitting]
    if fault.count == 6:
        forms += [f"--rules {name} --set sides=3" for name in fitting]
    forms += [f"--rules {name} --set sit_out=true" for name in with_one_out]
    return f" Or use {either(forms)}." if forms else ""


def _place(where: Place) -> str:
    places = [str(where["file"])] if "file" in where else []
    places += [f"{place} {where.get(place)}" for place in _PLACES if place in where]
    if "meld_of" in where:
        places.append(f"meld of {where['meld_of']}")
    return ", ".join(places)
