"""A table's result in a sentence: which table it is, and whose each figure is."""

from itertools import groupby, pairwise
from typing import NamedTuple

from ...base.faults.fault import Fault
from ...base.faults.words import Incomplete, OneAtATime
from ...events.changes import played_round, sitting
from ...events.event import Event, Result
from ..event_words import find_table
from .clauses import MENDING
from .desk_order import DeskOrder, strays, values
from .token import IDLE, Token, Tokens, nearest_to, sense_at, senses, text_of

_OF_A_RESULT = {"number", "table", "deal", "old", "beat", "lost", "took", "made", "score", "total"}
_OF_A_RESULT |= {"swap", "/", "others", "side_a", "side_b", "versus", "tie", "each", "ready", "win"}
_MORE_OR_LESS = ("add", "plus", "minus")
_NAMES_A_SIDE = ("name", "others", "side_a", "side_b")


class Totals(NamedTuple):
    by_side: dict[int, int]
    is_sure: bool = True


def a_result(tokens: Tokens, event: Event, last_table: int | None) -> DeskOrder | None:
    """`table 3: 212 to 187`, `Ann and Cy got 212, Bob and Dee 187`, or `Ann had 215, not 212`."""
    tokens, cues = _without_a_third_figure(tokens), {*senses(tokens)}
    if not cues & {"number", "swap"}:
        return None
    number, tables = _where(tokens, event)
    is_the_last = not tables and last_table and cues & {*MENDING, "swap"} and "deal" not in cues
    if len(tables) > 1:
        raise OneAtATime()
    if not (table := last_table if is_the_last else next(iter(tables), None)):
        return None
    at_table = sitting(event, number, table)
    totals, is_sure = _totals(_with_sides(tokens, event, number), at_table.result)
    if len(totals) != 2 or min(totals.values()) < 0 <= min(values(tokens, "number"), default=0):
        raise Incomplete(text_of(tokens), "both totals")
    is_sure = is_sure and not is_the_last and (number == event.round or "deal" in cues)
    words = ["result", *map(str, (table, totals[0], totals[1]))]
    words += ["--round", str(number)] * bool(cues & {"deal", "name"})
    each = (f"{event.name(*side)} {totals[n]}" for n, side in enumerate(at_table.sides))
    where = f"round {number}, " * (number != event.round) + f"table {table}"
    corrects, is_one = bool(cues & {*MENDING, "swap"}), len(values(tokens, "number")) == 1
    doubts = strays(tokens, {*_OF_A_RESULT, *["i"] * corrects, *_MORE_OR_LESS * is_one})
    return DeskOrder(words, doubts + [""] * (not is_sure), corrects, f"{where}: {', '.join(each)}")


def _old(tokens: Tokens) -> int | None:
    return next((one.value for one in values(tokens, "old") if one.sense == "number"), None)


def _without_a_third_figure(tokens: Tokens) -> Tokens:
    """A margin, the other old one in `92 to 76, not 92 to 67`, or the first in `150, no, 115`."""
    found = senses(tokens)
    if found.count("number") != 3:
        return tokens
    skipped = ("filler", "versus", "/", "stop")
    if (margin := _margin(tokens)) is not None:  # `won by 10, 125 to 115`
        rest = [token for at, token in enumerate(tokens) if at != margin]
        is_so = tokens[margin].value == max(values(rest, "number")) - min(values(rest, "number"))
        return rest if is_so else tokens
    if "old" in found:
        places = [nearest_to(tokens, found.index("old"), skipped, step) for step in (1, -1)]
    else:
        fixes = (at for at, sense in enumerate(found) if sense == "fix")
        ends = (
            [nearest_to(tokens, at, (*skipped, "fix"), step) for step in (-1, 1)] for at in fixes
        )
        places = [before for before, after in ends if sense_at(tokens, after) == "number"]
    gone = next((place for place in places if sense_at(tokens, place) == "number"), None)
    doubt = Token("filler", is_doubtful="old" not in found)
    return [doubt if place == gone else token for place, token in enumerate(tokens)]


def _where(tokens: Tokens, event: Event) -> tuple[int, set[int]]:
    """The round, and the tables that the line points to. A late slip may be for a held table."""
    held = [number for number, _ in event.outstanding]
    first, *others = values(tokens, "deal")[-1:] or [event.round, *held]
    for number in others:
        if _tables_if_any(tokens, event, first) is None:
            tables = _tables_if_any(tokens, event, number) or ()
            if any((number, table) in event.outstanding for table in tables):
                return number, {*tables}
    return first, _tables(tokens, event, first)


def _tables_if_any(tokens: Tokens, event: Event, number: int) -> set[int] | None:
    try:
        tables = _tables(tokens, event, number)
    except Fault:
        return None
    return tables if len(tables) == 1 else None


def _tables(tokens: Tokens, event: Event, number: int) -> set[int]:
    played, old = played_round(event, number), _old(tokens)
    named = {_place(one, event, number)[0] for one in tokens if one.sense == "name"}
    with_old = {n for n, one in enumerate(played.tables, 1) if old in (one.result or ())}
    return {*values(tokens, "table"), *named} or with_old


def _place(name: Token, event: Event, number: int) -> tuple[int, int]:
    return find_table("+".join(map(event.name, dict.fromkeys(name.value))), event, number)


def _with_sides(tokens: Tokens, event: Event, number: int) -> Tokens:
    """Each mention of a side becomes a name whose value is its position at the table."""
    found, last = [], None
    for token in tokens:
        if token.sense == "name":
            last = _place(token, event, number)[1]
        elif token.sense in ("side_a", "side_b"):
            last = int(token.sense == "side_b")
        elif token.sense == "others" and last is None:
            raise Incomplete(text_of(tokens), "the players")
        side = 1 - last if last is not None and token.sense == "others" else last
        is_a_side = token.sense in _NAMES_A_SIDE
        found.append(token._replace(sense="name", value=side) if is_a_side else token)
    return found


def _totals(tokens: Tokens, was: Result | None) -> Totals:
    cues, figures, winner = {*senses(tokens)}, values(tokens, "number"), _winner(tokens)
    if not figures:
        turned = dict(enumerate((was or ())[::-1]))
        return Totals(turned, not was or winner is None or turned[winner] == max(was))
    if len(figures) == 1:
        return _from_one_figure(tokens, was)
    if (margin := _margin(tokens)) is not None:
        totals, _ = _by_owner([token for at, token in enumerate(tokens) if at != margin])
        lead = abs(tokens[margin].value)
        for side, points in list(totals.items()) if winner is not None else ():
            totals.setdefault(1 - side, points + (-lead if side == winner else lead))
        return Totals(totals, is_sure=False)
    order = [one.sense for one in tokens if one.sense in ("name", "number")]
    is_a_pair = len(figures) == 2 and order[order.index("number") + 1] == "number"
    totals, is_sure = _from_a_pair(tokens, winner) if is_a_pair else _by_owner(tokens)
    if winner is not None and len(totals) == 2:
        is_sure = is_sure and totals[winner] > totals[1 - winner]
    is_stray = ("tie" in cues and len({*figures}) > 1) or ("beat" in cues and winner is None)
    return Totals(totals, is_sure and not is_stray)


def _from_one_figure(tokens: Tokens, was: Result | None) -> Totals:
    """A tie, or a correction of one side's total."""
    cues, (points,), old = {*senses(tokens)}, values(tokens, "number"), _old(tokens)
    sides = {*values(tokens, "name")}
    if "tie" in cues or ("each" in cues and len(sides) != 1):
        return Totals({0: points, 1: points}, not cues & {*_MORE_OR_LESS, "beat", "lost"})
    if was and old in was and not sides:
        sides = {side for side in (0, 1) if was[side] == old}
    if not was or len(sides) != 1 or _margin(tokens) is not None:
        return Totals({})
    (side,) = sides
    if "swap" in cues and points == was[1 - side]:  # `other way round: Ann had the 92`
        return Totals(dict(enumerate(was[::-1])))
    if is_relative := bool(cues & {*_MORE_OR_LESS}):
        points = was[side] + (-points if "minus" in cues else points)
    is_sure = old in (None, was[side]) and not is_relative and "swap" not in cues
    return Totals(dict(enumerate(was)) | {side: points}, is_sure)


def _from_a_pair(tokens: Tokens, winner: int | None) -> Totals:
    """Two figures together go to the sides in the order named, but the winners have the higher."""
    first, second = values(tokens, "number")
    before = tokens[: senses(tokens).index("number")]
    sides = [side for side, _ in groupby(values(before, "name") or values(tokens, "name"))]
    is_linked = not sides[1:] or bool({"versus", "beat", "lost"} & {*senses(before)})
    is_told = any(one.text in ("says", "said", "reports", "from", "per") for one in tokens)
    lead = sides[-1 if is_told and not is_linked else 0] if sides else 0
    if winner is not None:
        totals = {winner: max(first, second), 1 - winner: min(first, second)}
        return Totals(totals, is_sure=winner != lead or first > second)
    may_be_the_winners = len(sides) == 1 and "name" not in senses(before) and first < second
    is_just_the_table = is_told or ("'s", "table") in pairwise(senses(tokens))  # `Cy's table`
    is_either_way = lead == 0 and {*values(tokens, "name")} == {0}
    is_vague = may_be_the_winners or (is_just_the_table and len(sides) == 1 and not is_either_way)
    return Totals({lead: first, 1 - lead: second}, is_linked and not is_vague)


def _by_owner(tokens: Tokens) -> Totals:
    """Each figure is of the side named just before it, or in `92 for Ann` just after."""
    items = [one for one in tokens if one.sense in ("name", "number")]
    are_for = [_is_for(tokens, at) for at, one in enumerate(tokens) if one.sense == "number"]
    totals: dict[int, int] = {}
    side = None
    for item in reversed(items) if items[0].sense == "number" or all(are_for) else items:
        if item.sense == "name":
            side = item.value
        elif side is None or totals.setdefault(side, item.value) != item.value:
            return Totals({})
    return Totals(totals, is_sure=items[0].sense == "number" or len({*are_for}) == 1)


def _is_for(tokens: Tokens, at: int) -> bool:
    after = nearest_to(tokens, at, {*IDLE, "he", "and"})
    return sense_at(tokens, after) == "name" and "for" in text_of(tokens[at:after]).lower().split()


def _margin(tokens: Tokens) -> int | None:
    """The place of the figure in `won by 20`."""
    places = (at for at, token in enumerate(tokens) if token.sense == "number")
    return next((at for at in places if sense_at(tokens, at - 1) == "by"), None)


def _winner(tokens: Tokens) -> int | None:
    """From the side named before `won` or `lost`, or after `winners` or `won by`."""
    at = next((n for n, one in enumerate(tokens) if one.sense in ("beat", "lost")), None)
    if at is None:
        return None
    before, after = values(tokens[:at], "name"), values(tokens[at:], "name")
    is_japanese = not tokens[at].text.isascii()  # Its subject comes first, and its verb last.
    is_passive = sense_at(tokens, nearest_to(tokens, at, IDLE - {"by"})) == "by"
    is_a_label = tokens[at].text.lower().startswith(("winner", "in favo", "it went"))
    is_a_label = is_a_label and "is_it" not in senses(tokens[max(at - 2, 0) : at])
    sides = (after or before[-1:]) if is_a_label or is_passive else before[-1:] or after
    side = before[0] if is_japanese and before else next(iter(sides), None)
    return None if side is None else side if tokens[at].sense == "beat" else 1 - side
