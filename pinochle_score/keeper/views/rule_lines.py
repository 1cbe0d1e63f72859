"""Each rule other than the melds is put as a sentence, with the keys that it speaks of."""

from collections.abc import Iterator

from ...base.english import capital, counted, listed
from ...rules.presets import house_rules
from ...rules.rule_set import DECLARED, Rules
from .deal_phrases import PAYS

KeyedSentence = tuple[tuple[str, ...], str]
_Line = tuple[tuple[str, ...], object, str]  # its keys, whether it is on, and what it says

_SET_COSTS = {
    "meld": "their meld",
    "bid": "the bid",
    "both": "the bid and their meld",
    "double": "twice the bid",
    "nothing": "nothing",
}
_SEATS = {
    (2, 2): "Two players",
    (3, 3): "Three, each alone",
    (4, 2): "Two pairs",
    (6, 2): "Two sides of three",
    (6, 3): "Three pairs",
}
RANK_NAMES = ("ace", "ten", "king", "queen", "jack", "nine")


def card_lines(rules: Rules) -> Iterator[KeyedSentence]:
    """Yield each rule's keys and sentence. One that is off shows only if its preset has it on."""
    changed = house_rules(rules)
    unmentioned = [name for name in changed if name in DECLARED and rules.has_auction]
    for keys, is_on, text in _every_line(rules):
        unmentioned = [name for name in unmentioned if name not in keys]
        if is_on or changed.keys() & keys:
            yield keys, text
    for name in unmentioned:
        yield (name,), f"{DECLARED[name].note} Here: {changed[name]}."


def stated(rules: Rules, *wanted: str) -> str:
    """Return the sentences for those of these keys that are on, in the order of the card."""
    return " ".join(text for keys, is_on, text in _every_line(rules) if is_on and keys[0] in wanted)


def to_save_meld(rules: Rules) -> str:
    return {
        "trick": "A side must take a trick, or its meld is lost.",
        "point": "A side must take a trick point, or its meld is lost.",
        "always": "A side keeps its meld even if it takes no trick.",
    }[rules.save_meld]


def set_cost(rules: Rules) -> str:
    return f"A failed bid costs the declarers {_SET_COSTS[rules.set_costs]}."


def other_set_cost(rules: Rules) -> str:
    other = "meld" if rules.set_costs == "bid" else "bid"
    return f"If your table takes off the {other}: `amend --set set_costs={other}`."


def _every_line(rules: Rules) -> Iterator[_Line]:
    for part in (_seats, _auction, _play, _losing, _ending):
        yield from part(rules)


def _seats(rules: Rules) -> Iterator[_Line]:
    called = f"{rules.players} players, with a called partner"
    seats = called if rules.partner == "called" else _SEATS[rules.players, rules.sides]
    rest = f", and a kitty of {rules.kitty}" if rules.kitty else ""
    if rules.stock:
        rest += f", and a stock of {rules.stock}"
    deck = f"{len(rules.deck)} cards{'' if rules.nines else ', no nines'}: {rules.hand_size} each"
    yield (
        ("players", "sides", "partner", "copies", "nines", "kitty", "stock"),
        True,
        f"{seats}. {deck}{rest}.",
    )
    yield ("sit_out",), rules.sit_out, "The dealer sits out. Each player has a total."


def _auction(rules: Rules) -> Iterator[_Line]:
    if not rules.has_auction:
        yield ("auction",), True, "Nobody bids. A turned nine is the dealer's dix."
        return
    above = "".join(f", and above {figure} in {step}s" for figure, step in rules.multiples)
    keys = ("min_bid", "bid_step", "big_bid", "big_step", "bid_steps")
    yield keys, True, f"Bids start at {rules.min_bid} and go up by {rules.bid_step}{above}."
    yield ("auction",), rules.auction == "once", "Each player has one call."
    stuck = f"must take it at {rules.stuck_bid}" if rules.stuck_bid else "may pass too"
    yield (
        ("stuck_bid",),
        True,
        f"If the others pass, the {'last' if rules.sit_out else 'dealer'} {stuck}.",
    )
    yield ("record_trump",), not rules.record_trump, "Trump is not written down."


def _play(rules: Rules) -> Iterator[_Line]:
    when = "" if rules.must_beat == "always" else " when trump is led"
    yield ("stock",), rules.stock, "While the stock lasts, meld as you go and play any card."
    yield ("must_beat",), True, f"Follow suit, or else trump. Win if you can{when}."
    by_points: dict[int, list[str]] = {}
    for name, points in zip(
        (*RANK_NAMES, "last trick"), (*rules.card_points, rules.last_trick), strict=True
    ):
        by_points.setdefault(points, []).append(name)
    worth = "; ".join(f"{listed(names)} {points}" for points, names in by_points.items() if points)
    yield ("card_points", "last_trick"), True, f"{capital(worth)}: {rules.trick_points} in all."
    rounding = (
        f"round to tens, up from {rules.round_from}" if rules.round_from else "are not rounded"
    )
    yield ("round_from",), rules.round_from, f"Trick points {rounding}."
    saved = {"trick": "after a trick", "point": "after a trick point", "always": "with no trick"}
    yield ("save_meld",), True, f"Meld counts {saved[rules.save_meld]}."
    yield ("min_meld",), rules.min_meld, f"Meld counts from {rules.min_meld} up."
    yield (
        ("min_tricks",),
        rules.min_tricks,
        f"A side needs {counted(rules.min_tricks, 'trick point')} to score.",
    )


def _losing(rules: Rules) -> Iterator[_Line]:
    if not rules.has_auction:
        return
    yield ("set_costs",), True, set_cost(rules)
    yield ("set_pays",), rules.set_pays, "The others also score a bid that is set in play."
    needs = "a" if rules.trump_needs_marriage else "no"
    yield (
        ("trump_needs_marriage",),
        rules.trump_needs_marriage,
        f"The declarer needs {needs} marriage in trump.",
    )
    yield ("concede",), True, f"Declarers may {'' if rules.concede else 'not '}concede."
    for key, event in (("concede_pays", "concession"), ("renege_pays", "renege")):
        pays = getattr(rules, key)
        yield (key,), pays != "meld", f"After a {event}, the others score {PAYS[pays]}."
    made, lost = rules.moon_made, rules.moon_lost
    moons = {
        "off": "Nobody may shoot the moon.",
        "bonus": f"Shooting the moon adds {made}, and a miss costs {lost}.",
        "flat": f"Shooting the moon scores just {made}, and a miss costs {lost}. The others get 0.",
        "game": "Shooting the moon wins the match, and a miss loses it.",
    }
    yield ("moon", "moon_made", "moon_lost"), rules.moon != "off", moons[rules.moon]


def _ending(rules: Rules) -> Iterator[_Line]:
    several = (
        "the declarers" if rules.both_out == "declarer" and rules.has_auction else "the higher"
    )
    if rules.win_on_bid:
        how = ", on a bid of its own"
    elif rules.target_rise:
        how = f"; if both do, it rises by {rules.target_rise}"
    else:
        how = f"; if several do, {several}"
    target = f"A side wins at {rules.target}{how}." if rules.target else "No total ends the match."
    yield ("target", "win_on_bid", "both_out", "target_rise"), True, target
    yield ("lead",), rules.lead, f"A lead of {rules.lead} wins."
    yield ("floor",), rules.floor, f"A total of -{rules.floor} ends it, and the highest wins."
    yield ("deals",), rules.deals, f"After {counted(rules.deals, 'deal')}, the highest wins."
