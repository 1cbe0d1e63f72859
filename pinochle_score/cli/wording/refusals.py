"""A fault in words: where it is, why, and what to do next."""

from string import Formatter
from typing import Any, NamedTuple

from ...entries.corrections import ChangeDealer, ChangeRules
from ...entries.play import Contract, Trump
from ...rules import limits, tables
from ...rules.cards import Card
from ...rules.faults import Fault
from ...rules.text import clean, quote
from .phrases import a_meld, capital, listed
from .reasons import REASONS

_PLACES = ("line", "deal", "adjustment", "substitution")
_NTH = {2: "second", 3: "third", 4: "fourth"}


class Worded(NamedTuple):
    reason: str
    next: str


class _Facts(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in ("and", "or"):
            return listed((self.format_field(item, "") for item in value), format_spec)
        if format_spec == "commands":
            return listed((f"`{command}`" for command in value), "or")
        if isinstance(value, Card):
            return value.face
        text = quote(value) if format_spec == "q" else format(value, format_spec)
        return text if len(text) <= limits.NOTE else text[: limits.NOTE] + "…"


def worded(fault: Fault) -> Worded:
    facts = fault.facts | _phrases(fault)
    reason, step = (_Facts().format(text, **facts) for text in REASONS[fault.rule])
    where = dict(fault.where)
    if "own_deal" in where:
        if _is_about_the_entry(fault):
            where = {}
        else:  # The entry is sound in itself, and clashes with what is recorded.
            place = _place(where)
            clash = f"That would break what is recorded ({place}): " if place else ""
            return Worded(clean(clash + reason), "Correct that first, or leave things as they are.")
    if place := _place(where):
        reason = f"{place if 'file' in where else capital(place)}: {reason}"
    if where.get("restorable") and fault.rule != "newer-format":
        step += f" Or go back to the last good state: `restore --file {quote(str(where['file']))}`."
    return Worded(clean(reason), clean(step))


def mending(fault: Fault) -> str:
    """The next step for a fault that is already in a record."""
    if fault.rule == "trick-or-none":
        return f'Write no_trick = ["{fault.facts["side"]}"] in the deal, or [] if it took a trick.'
    return f"Did you mean “{fault.facts['nearest']}”?" if fault.rule == "unknown-meld" else ""


def _place(where: dict[str, Any]) -> str:
    places = [str(where["file"])] if "file" in where else []
    places += [f"{place} {where[place]}" for place in _PLACES if place in where]
    return ", ".join(places + ([f"meld of {where['meld_of']}"] if "meld_of" in where else []))


def _is_about_the_entry(fault: Fault) -> bool:
    entry = fault.where["entry"]
    if isinstance(entry, ChangeRules | ChangeDealer) or fault.rule == "unfinished-deal":
        return False
    if isinstance(entry, Trump | Contract) and (
        "meld_of" in fault.where or fault.rule == "deck-runs-out"
    ):
        return False
    return bool(fault.where.get("deal") == fault.where["own_deal"])


def _phrases(fault: Fault) -> dict[str, str]:
    """The parts of a reason that take more than filling in."""
    facts = fault.facts
    match fault.rule:
        case "impossible-meld":
            nearest = facts["nearest"]
            are = "totals are" if len(nearest) > 1 else "total is"
            return {
                "no_hands": "No two hands" if facts["hands"] > 1 else "No hand",
                "in_trump": f" with {facts['trump']} as trump" if facts["trump"] else "",
                "nearest_totals": f" The nearest {are} {listed(nearest)}." if nearest else "",
            }
        case "deck-runs-out":
            *earlier, (last, count) = facts["holders"]
            shown = [f"{who} has shown {number}" for who, number in earlier]
            return {"shown_by": listed([*shown, f"{last} shows {count}"])}
        case "card-missing" | "copy-missing":
            nth = _NTH.get(facts.get("copy", 0), "further")
            return {"A_meld": capital(a_meld(facts["meld"])), "nth": nth}
        case "match-over" if "command" in facts:
            return {"correction": f" To correct deal {facts['number']}: `{facts['command']}`."}
        case "match-over":
            return {"correction": ""}
        case "player-count":
            fitting = tables.presets_for(facts["count"])
            how = 'write rules = "{}"' if "file" in fault.where else "use `--rules {}`"
            return {"other_rules": f" Or {how.format(fitting[0])}." if fitting else ""}
        case "wrong-result" if facts["right"] is None:
            return {"right": "left out, since the deal does not score"}
    return {}
