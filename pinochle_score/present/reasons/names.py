"""Names that fit nobody at the table, or that no player may have, in words."""

from collections.abc import Sequence

from ...base import limits
from ...base.faults.names import (
    AmbiguousPlayer,
    BadName,
    NameFault,
    NameFlaw,
    NoSuchPlayer,
    NotAPlayer,
    NotASide,
    NotSeated,
    OtherSides,
    PlayerCount,
    SameName,
    SeatsAreFixed,
    SeatsInUse,
    UnknownPlayer,
)
from ...base.quoting import quote
from ...rules.presets import presets_for, sitting_out
from ..phrases import either, listed
from .steps import perhaps


def explain(fault: NameFault) -> tuple[str, str]:
    match fault:
        case UnknownPlayer(word, nearest, names):
            return (
                f"Nobody here is called “{word}”.{_who_is_here(names)}",
                perhaps(nearest and quote(nearest), "Give the name as it was entered."),
            )
        case NoSuchPlayer(word, nearest):
            return (
                f"Nobody called “{word}” played these matches.",
                perhaps(nearest and quote(nearest), "`stats` lists those who did."),
            )
        case AmbiguousPlayer(word, names):
            return (
                f"“{word}” could be {listed(names[: limits.SEATS], 'or')}.",
                "Type more of the name.",
            )
        case NotASide(word, sides):
            return (f"“{word}” is not a side.", f"The sides are {listed(sides)}.")
        case NotAPlayer(word, player):
            return (f"“{word}” is a side, and this takes one player.", f"Try `{quote(player)}`.")
        case NotSeated(player, names):
            return (f"{player} is not at the table now.", f"Name {listed(names, 'or')}.")
        case BadName(name, why, suggestion):
            return (f"The name “{name}” {_flaw(why)}.", f"Try `{quote(suggestion)}`.")
        case SameName(name, suggestion):
            return (f"Two players cannot both be “{name}”.", f"Call one `{quote(suggestion)}`.")
        case PlayerCount(count, players):
            return (
                f"These rules are for {players} players, not {count}.",
                f"Give {players} names, clockwise.{_other_rules(fault)}",
            )
        case OtherSides(given, sides):
            if sides is None:
                return (
                    "Partners change from deal to deal under these rules.",
                    "Give the names clockwise, with no sides.",
                )
            return (
                f"Those are {given} sides, and these rules have {sides}.",
                f"Add `--set sides={given}`, or give the names clockwise.",
            )
        case SeatsInUse(command):
            return (
                "This deal has calls or entries for a side, which other seats would reassign.",
                f"Clear them with `redeal`. Then `{command}`.",
            )
        case SeatsAreFixed(count, players):
            misfit = f"are for {players} players, and this match has {count}"
            return (
                f"Those rules {misfit if count != players else 'seat the players in another way'}.",
                "Start another match with `new`.",
            )


def _flaw(why: NameFlaw) -> str:
    match why:
        case "empty":
            return "is empty"
        case "control":
            return "holds a control character"
        case "number":
            return "would read as a number"
        case "reserved":
            return "is a word that entries use"
        case "flag":
            return "would read as a flag or a comment"
        case "plus":
            return "has a +, which joins partners"
        case "side":
            return "reads as a side"


def _other_rules(fault: PlayerCount) -> str:
    fitting, with_one_out = presets_for(fault.count)[:1], sitting_out(fault.count)[:1]
    if "file" in fault.where:
        return "".join(f' Or write rules = "{name}".' for name in fitting)
    forms = [f"--rules {name}" for name in fitting]
    forms += [f"--rules {name} --set sides=3" for name in fitting if fault.count == 6]
    forms += [f"--rules {name} --set sit_out=true" for name in with_one_out]
    return f" Or use {either(forms)}." if forms else ""


def _who_is_here(names: Sequence[str]) -> str:
    return f" The players are {listed(names)}." if len(names) <= limits.SEATS else ""
