"""The organiser's word at the desk: a cue, and the names, table and figure that it takes."""

from itertools import groupby

from ...base.faults.words import OneAtATime
from ...base.text import fold
from ...events.event import Event
from ..event_words import find_table
from .desk_order import DeskOrder, round_words, strays, values
from .token import Token, Tokens, senses, text_of

# Of several in a line, the first here is its cue.
_CUES = "hold void stays clock penalty bonus leaves arrives seats rename end undo swap oops".split()
RULINGS = {*_CUES}
_CLEARING = (
    "clear",
    "erase",
    "wipe",
    "remove",
    "delete",
    "消",
)  # and not `undo`, which may go further
_BESIDE = {
    "hold": {"table", "number", "next", "deal", "ready"},
    "void": {"table", "deal", "win"},
    "stays": {"table"},
    "clock": {"number", "set", "ready", "deal"},
    "penalty": {"number", "minus", "renege", "misdeal", "took", "total", "score"},
    "leaves": {"took"},
    "bonus": {"number", "add", "plus", "arrives", "total", "score"},
    "seats": {"swap", "deal"},
    "swap": {"deal"},
    "rename": {"becomes", "not", "old"},
    "undo": {"table", "deal", "score", "i"},
    "next": {"deal", "everyone", "ready"},
}


def a_ruling(tokens: Tokens, event: Event) -> DeskOrder | None:
    found = senses(tokens)
    if {"leaves", "arrives"} <= {*found} and any(name.istitle() for name in _new_names(tokens)[0]):
        raise OneAtATime()
    cue = next((one for one in _CUES if one in found), None)
    if cue == "arrives" and "number" not in found:
        return _an_arrival(tokens, event)
    if cue == "rename" or (not cue and "fix" in found and "number" not in found):
        return _a_new_name(tokens, event)
    if "minus" in found and not cue and "fix" not in found:
        cue = "penalty"
    if not cue and ("next" in found or values(tokens, "deal") == [event.round + 1]):
        cue = "next"
    if not cue or not (order := _order(cue, tokens, event)):
        return None
    unaccounted = strays(tokens, {cue, "we", *_BESIDE.get(cue, ())})
    return order._replace(doubts=[*order.doubts, *unaccounted])


def _order(cue: str, tokens: Tokens, event: Event) -> DeskOrder | None:
    entrants = list(dict.fromkeys(one for some in values(tokens, "name") for one in some))
    figures, rounds = values(tokens, "number"), values(tokens, "deal")
    said = fold(text_of(one for one in tokens if one.sense == cue))
    match cue, list(map(event.name, entrants)), values(tokens, "table")[:1], figures:
        case "void" | "undo" | "oops", named, _, []:
            return _a_removal(cue, said, named, tokens, event)
        case "stays", [name], [table], []:
            return DeskOrder(["stay", name, str(table)])
        case "clock", [], [], [minutes]:
            is_sure = any(word in said for word in ("clock", "time", "count", "タイマー"))
            return DeskOrder(["clock", str(minutes)], [""] * (not is_sure))
        case "penalty" | "bonus", [name], [], [points]:
            return DeskOrder(["adjust", name, str(abs(points) * (1 if cue == "bonus" else -1))])
        case "leaves", [name], [], []:
            return DeskOrder(["leave", name])
        case "leaves" | "penalty" | "bonus", [_, _, *_], _, _:
            raise OneAtATime()
        case "seats" | "swap", [one, other], [], [] if "score" not in senses(tokens):
            are_apart = len({event.current.place_of(entrant) for entrant in entrants}) == 2
            return DeskOrder(["swap", one, other, *round_words(tokens)]) if are_apart else None
        case "end", [], [], []:
            return DeskOrder(["end"], [""])
        case "hold", [], _, [] | [_]:
            return DeskOrder(["next", "--hold"], [""])
        case "next", [], [], []:
            return DeskOrder(["next"], [""] * (rounds not in ([], [event.round + 1])))
        case _:
            return None


def _a_removal(
    cue: str, said: str, named: list[str], tokens: Tokens, event: Event
) -> DeskOrder | None:
    """Of a table's game or its result, of a player, or of the last entry."""
    tables, number = values(tokens, "table"), next(iter(values(tokens, "deal")), event.round)
    if named and not tables and (cue == "void" or {"score", "table"} & {*senses(tokens)}):
        tables = [find_table(named[0], event, number)[0]]
    if tables and cue != "oops":
        is_sure = not named and (cue == "void" or any(word in said for word in _CLEARING))
        words = ["void" if cue == "void" else "clear", str(tables[0]), *round_words(tokens)]
        return DeskOrder(words, [""] * (not is_sure))
    if len(named) == 1 and cue == "undo":
        return DeskOrder(["leave", *named], [""])
    if named or tables or cue == "void":
        return None
    return DeskOrder(["undo"], [""] * ("deal" in senses(tokens)))


def _an_arrival(tokens: Tokens, event: Event) -> DeskOrder | None:
    known = [one for one in tokens if one.sense == "name" and not one.is_slip]
    new, rest = _new_names(tokens)
    if len(known) == 1 and not known[0].value[1:] and not any(one[0].isupper() for one in new):
        return DeskOrder(["join", event.name(known[0].value[0])], strays(tokens, {"arrives"}))
    if not new:
        return None
    is_sure = not (known or new[1:] or new[0].islower())
    doubts = strays(rest, {"arrives", "rename", "we"}) + [""] * (not is_sure)
    names = [_as_the_others(name, event) for name in new]
    return DeskOrder(["join", *names, *["--each"] * bool(new[1:])], doubts)


def _a_new_name(tokens: Tokens, event: Event) -> DeskOrder | None:
    plain = [one.value if one.sense == "old" else one for one in tokens]
    new, rest = _new_names(plain)
    known = {entrant for some in values(rest, "name") for entrant in some}
    is_reversed = plain[0].sense == "rename" and any(map(_is_strange, plain[1:2]))
    if len(known) != 1 or len(new) != 1 or is_reversed:
        return None
    doubts = strays(rest, {"rename", "i", *_BESIDE["rename"]})
    doubts += [""] * ("rename" not in senses(tokens))
    return DeskOrder(["rename", event.name(*known), _as_the_others(new[0], event)], doubts)


def _as_the_others(name: str, event: Event) -> str:
    """With capitals, if it was typed with none and the first on the list has them."""
    return name.title() if name.islower() and not event.name(0).islower() else name


def _new_names(tokens: Tokens) -> tuple[list[str], Tokens]:
    """Runs of strange words, or just those with a capital if any has one. And the other tokens."""
    is_capital = any(_is_strange(one) and one.text[0].isupper() for one in tokens)
    names, rest = list[str](), list[Token]()
    for is_new, run in groupby(
        tokens, lambda one: _is_strange(one) and (one.text[0].isupper() or not is_capital)
    ):
        if is_new:
            names.append(" ".join(one.text for one in run))
        else:
            rest += run
    return names, rest


def _is_strange(token: Token) -> bool:
    return token.sense == "unknown" or token.is_slip
