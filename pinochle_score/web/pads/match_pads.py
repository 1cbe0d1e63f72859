"""These pads start, change and end a match as a whole."""

import re
from itertools import combinations

from ...base.english import capital
from ...base.quoting import for_posix
from ...keeper.views.blocks import Block
from ...keeper.views.rule_lines import set_cost
from ...keeper.views.rulebook import rules_card
from ...keeper.views.scoreboard import board_of
from ...keeper.views.situation import goal
from ...match.entries.starting import new_match, with_stakes_kept
from ...match.replay import State
from ...rules.presets import ChosenRules, preset, presets_for, sitting_out
from ...rules.rule_set import SET_COSTS
from .deal_pads import mishaps
from .pad_context import PadContext
from .pad_parts import EveningSoFar, Key, Pad, PadRow, enter_key, figure, hidden, link

SEATS = range(2, 8)
_ACROSS_A_PHONE = 40  # characters
CHECK = Key("Check a meld", to=link("check"))


def new(last: State | None, seats: int | None) -> Pad:
    """Return the pad that starts a match. It offers the last match's names and rules again."""
    names = last.open.lineup.names if last else ()
    seats = seats or len(names) or preset().seats
    forms = [Key(name, f"--rules {name}", note=goal(preset(name))) for name in presets_for(seats)]
    forms += [
        Key(name, f"--rules {name} --set sit_out=true", note="dealer sits out")
        for name in sitting_out(seats)[:1]
        if seats > preset().seats
    ]
    if seats == 6:
        forms.append(Key("three pairs", f"{forms[0].words} --set sides=3"))
    if last and len(names) == seats:
        forms.insert(0, Key("as before", note=last.rules.name))
    boxes = [
        Key(f"Player {n + 1}", names[n] if n < len(names) else "", is_a_name=True)
        for n in range(seats)
    ]
    names_title = "Names, clockwise" + (". 1 and 3 are partners" if seats == 4 else "")
    sizes = [
        Key(str(n), to=link("new", seats=n), spoken=f"{n} players", is_on=n == seats, carries=True)
        for n in SEATS
    ]
    dealers = [Key(box.words or box.label, str(n), is_on=n == 0) for n, box in enumerate(boxes)]
    rows = [
        PadRow("send", sizes, len(SEATS), "Players"),
        hidden("new"),
        PadRow("text", boxes, 2, names_title, is_a_ring=True),
        hidden("--dealer"),
        PadRow("pointer", dealers, min(seats, 4), "Who deals first"),
        PadRow("one", [forms[0]._replace(is_on=True), *forms[1:]], 3, "Rules"),
        PadRow("if", [Key("", "--stakes")]),
        PadRow("keyed", _stake_boxes(""), 3, "Stakes, if any"),
        _start_keys(last),
    ]
    note = "This match will be left unfinished." if last and not last.outcome else ""
    return Pad("Who is playing?", rows, note)


def _start_keys(last: State | None) -> PadRow:
    """Return the key that starts a match, and one for no stakes if the last ones may be kept."""
    kept = ""
    if last:
        kept = with_stakes_kept(new_match(last.open.lineup.names, 0, last.rules), [last]).stakes
    if not kept:
        return enter_key("Start")
    start = Key("Start", note=f"The same people keep {kept.replace(',', ', ')}", is_on=True)
    return PadRow("send", [start, Key("No stakes", "--stakes none", note="and start")])


def over(context: PadContext, evening: EveningSoFar | None) -> Pad:
    """Return the last pad, which sums up the evening and offers the next match."""
    keys = [Key("Rematch", "rematch", is_on=True)]
    if not context.state.rules.has_own_totals:
        keys.append(Key("New partners", "new partners"))
    keys.append(Key("New match", to=link("new")))
    news = " ".join(board_of(context.state).news)
    extras = [Key("How the money adds up", "settle")] if evening and evening.dues else []
    return Pad("The match is over", [], news, extras, evening=evening, next_match=keys)


def more(context: PadContext) -> Pad:
    state = context.state
    keys = [CHECK]
    if state.is_mid_deal:
        keys.append(Key("Correct this deal", to=link("deal")))
    if not state.outcome:
        keys += mishaps(context)
        keys += [Key("Adjust a total", to=link("adjust")), Key("End the match", to=link("end"))]
    keys += [
        Key("Players", to=link("players"), note="names and dealer"),
        Key("Rules", to=link("rules"), note=state.rules.name),
        Key("New match", to=link("new")),
    ]
    return Pad("More", [PadRow("send", keys)])


def adjust(context: PadContext, nth: int = 0) -> Pad:
    """Return the pad for a new adjustment, or for correcting the match's nth."""
    names = context.state.lineup.column_names
    old = context.state.match.adjustments[nth - 1] if nth else None
    columns = [
        Key(name, for_posix(name), is_on=bool(old and old.column == column))
        for column, name in enumerate(names)
    ]
    ways = [
        Key(label, sign, is_on=bool(old and f"{old.points:+}"[0] == sign))
        for label, sign in (("Take off", "-"), ("Add", "+"))
    ]
    start = f"adjust --replace {nth}" if old else "adjust"
    rows = [
        hidden(start),
        PadRow("one", columns, min(len(columns), 4), "Whose total"),
        PadRow("one", ways, 2, "Which way"),
        figure("Points"),
        hidden("--note"),
        PadRow("text", [Key("What for", old.note if old else "", note="optional")], 1),
        enter_key(),
    ]
    if not old:
        return Pad("Adjust a total", rows)
    remove = Key("Remove it", f"{start} {columns[old.column].words} 0")
    return Pad(f"Correct the adjustment of {old.points:+}", rows, extras=[remove])


def end(context: PadContext) -> Pad:
    keys = [
        Key("End it now", "end", note="the leader wins"),
        Key("Abandon it", "end --abandon", note="nobody wins"),
    ]
    return Pad("End the match?", [PadRow("send", keys, 1)], "An unfinished deal does not count.")


def players(context: PadContext) -> Pad:
    keys = [
        Key("Change the dealer", to=link("dealer")),
        Key("Correct a name", to=link("rename")),
        Key("Seat somebody else", to=link("substitute")),
        Key("Two change seats", to=link("swap")),
    ]
    return Pad("Players", [PadRow("send", keys, 1)])


def dealer(context: PadContext) -> Pad:
    keys = _everyone(context, context.deal.facts.dealer)
    return Pad("Whose deal is it?", [hidden("amend --dealer"), PadRow("send", keys)])


def rename(context: PadContext) -> Pad:
    return _replacing(context, "--rename", "Whose name?", "The right name")


def substitute(context: PadContext) -> Pad:
    return _replacing(context, "--substitute", "Who leaves?", "Who takes the seat")


def swap(context: PadContext) -> Pad:
    keys = [
        Key(f"{one.label} and {other.label}", f"{one.words} {other.words}")
        for one, other in combinations(_everyone(context), 2)
    ]
    rows = [hidden("amend --swap"), PadRow("send", keys)]
    return Pad("Which two change seats?", rows)


def rules(context: PadContext) -> Pad:
    now = context.state.rules
    keys = [Key("Read the rules", to=link("read")), Key("Change the target", to=link("target"))]
    if now.has_auction:
        change = f"amend --set concede={str(not now.concede).lower()}"
        keys.append(Key("What a failed bid costs", to=link("cost")))
        keys.append(Key(f"{'Forbid' if now.concede else 'Allow'} conceding", change))
    keys.append(Key("Stakes", to=link("stakes"), note=context.state.match.stakes))
    return Pad("Rules", [PadRow("send", keys, 1)], "A change scores the whole match again.")


def read(context: PadContext) -> Pad:
    return Pad("The rules in force", [], text=rules_in_force(context.state))


def rules_in_force(state: State) -> list[Block]:
    return list(rules_card(ChosenRules(state.rules), _ACROSS_A_PHONE))


def target(context: PadContext) -> Pad:
    return Pad("Play to what?", [hidden("amend --set target="), figure("Target"), enter_key()])


def stakes(context: PadContext) -> Pad:
    flat, _, bands = context.state.match.stakes.partition("bid=")
    boxes = _stake_boxes(flat)
    if bands:
        boxes.append(Key("By the bid", bands, note="bid"))
    rows = [hidden("amend --stakes"), PadRow("keyed", boxes, 1), enter_key()]
    return Pad("Play for what?", rows, "Amounts such as 1 or 0.25. Any may be left empty.")


def cost(context: PadContext) -> Pad:
    now = context.state.rules
    keys = [
        Key(
            capital(one),
            f"amend --set set_costs={one}",
            note=set_cost(now._replace(set_costs=one)),
            is_on=one == now.set_costs,
        )
        for one in SET_COSTS
    ]
    return Pad("What does a failed bid cost?", [PadRow("send", keys, 1)])


def _stake_boxes(stakes: str) -> list[Key]:
    """Return a box for each stake that is one amount, filled from these stakes."""
    now = dict(re.findall(r"(\w+)=([^,]*)", stakes))
    labels = {"game": "A game lost", "set": "Each set", "point": "Each point behind"}
    return [Key(label, now.get(one, ""), note=one) for one, label in labels.items()]


def _replacing(context: PadContext, flag: str, title: str, label: str) -> Pad:
    rows = [
        PadRow("one", _everyone(context), 2, title),
        PadRow("text", [Key(label, is_a_name=True)], 1),
        enter_key(),
    ]
    return Pad(title, [hidden(f"amend {flag}"), *rows])


def _everyone(context: PadContext, chosen: int | None = None) -> list[Key]:
    return context.named([(seat,) for seat in range(len(context.deal.lineup.names))], chosen)
