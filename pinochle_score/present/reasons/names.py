"""Names that fit nobody at the table, or that no player may have, in words."""

from ...base.faults.names import (
    AmbiguousPlayer,
    BadName,
    NameFault,
    NameFlaw,
    NoSuchPlayer,
    NotAPlayer,
    NotASide,
    NotSeated,
    PlayerCount,
    SameName,
    SeatsAreFixed,
    UnknownPlayer,
)
from ...base.quoting import quote
from ...rules.presets import presets_for
from ..phrases import listed
from .steps import perhaps


def explain(fault: NameFault) -> tuple[str, str]:
    match fault:
        case UnknownPlayer(word, nearest, names):
            return (
                f"Nobody here is called “{word}”. The players are {listed(names)}.",
                perhaps(nearest and quote(nearest), "Name one of them."),
            )
        case NoSuchPlayer(word, nearest):
            return (
                f"Nobody called “{word}” played these matches.",
                perhaps(nearest and quote(nearest), "`stats` lists those who did."),
            )
        case AmbiguousPlayer(word, names):
            return (f"“{word}” could be {listed(names, 'or')}.", "Type more of the name.")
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
        case SeatsAreFixed(count, players):
            return (
                f"Those rules are for {players} players, and this match has {count}.",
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
    fitting = presets_for(fault.count)
    how = 'write rules = "{}"' if "file" in fault.where else "use `--rules {}`"
    return f" Or {how.format(fitting[0])}." if fitting else ""
