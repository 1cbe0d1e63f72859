"""The rules in force, in sentences."""

from collections.abc import Iterator

from ...rules.cards import RANKS
from ...rules.model import MeldRule, Rules
from ...rules.tables import differences
from ...rules.text import quote
from ...rules.values import Table
from .phrases import counted, faces, listed

SET_COSTS = {"meld": "their meld", "bid": "the bid", "both": "the bid and their meld"}
FILE_HEADING = "Pinochle rules. Edit them, then play with: pinochle-score table --rules THIS_FILE"
KEY_NOTES = {
    "base": "The preset that supplies any key that you delete below.",
    "name": "What these rules are called on the sheet.",
    "players": "4 play in two pairs, and 3 play each alone.",
    "copies": "How many of each card the deck has.",
    "nines": "Whether the deck has nines.",
    "kitty": "Cards left over from the deal, which the declarer takes and buries.",
    "last_trick": "Points for the last trick.",
    "min_bid": "The lowest bid.",
    "stuck_bid": "What the dealer must take when the others pass. With 0 the dealer may pass too.",
    "bid_step": "Bids go up from min_bid by this much.",
    "big_bid": "Above this, bids are multiples of big_step. 0 turns that off.",
    "big_step": "See big_bid.",
    "set_costs": 'A failed bid costs the "meld", the "bid" or "both".',
    "save_meld": 'Meld counts after a "trick", after a trick "point", or "always".',
    "min_meld": "A side with less scores no meld, and declarers are set without play.",
    "min_tricks": "A side with fewer trick points scores nothing, and declarers are set.",
    "trump_needs_marriage": "Whether a declarer with no trump marriage is set without play.",
    "concede": "Whether the declarers may give up a deal, for the cost of the bid.",
    "must_beat": 'A player who can win the trick must: "always", or only when "trump" was led.',
    "target": "The total that ends the match.",
    "win_on_bid": "Whether a side wins only on a deal in which it made its own bid.",
    "card_points": "Trick points for each rank. T is the ten.",
    "melds": "Each meld's points are for one, two, and so on; [0] takes it out of play.\n"
    'Its scope is "trump", "plain" (each other suit) or "fixed" (just these cards).\n'
    "It shares no card with a meld that it absorbs. Add a table for a meld of your own.",
}


def title(rules: Rules) -> str:
    """`basic`, `basic with target=200`, or `grandma (american with target=200)`."""
    changed = differences(rules)
    described = f"{rules.preset} with {settings(changed)}" if changed else rules.preset
    return described if rules.name == rules.preset else f"{rules.name} ({described})"


def settings(changes: Table) -> str:
    return ", ".join(f"{key}={_value(value)}" for key, value in changes.items())


def set_cost(rules: Rules) -> str:
    return f"A failed bid costs the declarers {SET_COSTS[rules.set_costs]}."


def other_set_cost(rules: Rules) -> str:
    other = "meld" if rules.set_costs == "bid" else "bid"
    return f"If your table takes off the {other}: `amend --set set_costs={other}`."


def card_lines(rules: Rules) -> Iterator[tuple[tuple[str, ...], str]]:
    """The rules but for the melds, each sentence with the keys that it speaks of."""
    seats = "Two pairs" if rules.players == 4 else "Three, each alone"
    kitty = f", and a kitty of {rules.kitty}" if rules.kitty else ""
    yield (
        ("players", "copies", "nines", "kitty"),
        (
            f"{seats}. {len(rules.deck)} cards{'' if rules.nines else ', no nines'}: "
            f"{rules.hand_size} each{kitty}."
        ),
    )
    big = f", and above {rules.big_bid} in {rules.big_step}s" if rules.big_bid else ""
    yield (
        ("min_bid", "bid_step", "big_bid", "big_step"),
        (f"Bids start at {rules.min_bid} and go up by {rules.bid_step}{big}."),
    )
    stuck = f"must take it at {rules.stuck_bid}" if rules.stuck_bid else "may pass too"
    yield ("stuck_bid",), f"If the others pass, the dealer {stuck}."
    when = "" if rules.must_beat == "always" else " when trump is led"
    yield ("must_beat",), f"Follow suit, or else trump. Win if you can{when}."
    worth = zip(RANKS, rules.card_points, strict=True)
    ranks = ", ".join(f"{rank.replace('T', '10')}={points}" for rank, points in worth if points)
    yield (
        ("card_points", "last_trick"),
        (f"{ranks}, last trick={rules.last_trick}: {rules.trick_points} in all."),
    )
    yield ("set_costs",), set_cost(rules)
    yield from _conditions(rules)
    on_bid = ", on a bid of its own" if rules.win_on_bid else "; if several do, the declarers"
    yield ("target", "win_on_bid"), f"A side wins at {rules.target}{on_bid}."


def meld_cards(meld: MeldRule) -> str:
    if meld.scope == "fixed":
        return faces(meld.cards_in(None))
    ranks = " ".join(meld.cards).replace("T", "10")
    return f"{ranks} of {'trump' if meld.scope == 'trump' else 'a plain suit'}"


def absorbing(rules: Rules) -> list[str]:
    return [
        f"A {meld.name} shares no card with a {listed(meld.absorbs, 'or')}."
        for meld in rules.melds_in_play
        if meld.absorbs
    ]


def _conditions(rules: Rules) -> Iterator[tuple[tuple[str, ...], str]]:
    """Those that are off are told only if the preset has them on."""
    saved = {"trick": "after a trick", "point": "after a trick point", "always": "with no trick"}
    yield ("save_meld",), f"Meld counts {saved[rules.save_meld]}."
    yield ("concede",), f"Declarers may {'' if rules.concede else 'not '}concede."
    changed = differences(rules)
    if rules.min_meld or "min_meld" in changed:
        yield ("min_meld",), f"Meld counts from {rules.min_meld} up."
    if rules.min_tricks or "min_tricks" in changed:
        yield ("min_tricks",), f"A side needs {counted(rules.min_tricks, 'trick point')} to score."
    if rules.trump_needs_marriage or "trump_needs_marriage" in changed:
        needs = "a" if rules.trump_needs_marriage else "no"
        yield ("trump_needs_marriage",), f"The declarer needs {needs} marriage in trump."


def _value(value: object) -> str:
    if isinstance(value, dict):
        if "points" in value:
            return _value(value["points"])
        return "{" + ",".join(f"{key}={item}" for key, item in value.items() if item) + "}"
    if isinstance(value, list):
        return f"[{','.join(map(str, value))}]"
    return str(value).lower() if isinstance(value, bool) else quote(str(value))
