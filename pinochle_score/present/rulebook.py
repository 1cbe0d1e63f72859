"""The rules in force, in sentences."""

from collections.abc import Callable, Iterator, Sequence

from ..base.quoting import quote
from ..base.values import Table
from ..rules.cards import RANKS
from ..rules.chosen import Chosen, Source
from ..rules.keys import differences
from ..rules.model import MeldRule, Rules
from ..rules.presets import house_rules, preset, preset_names
from .blocks import Block, Grid, Styled
from .phrases import counted, faces, listed

_SET_COSTS = {"meld": "their meld", "bid": "the bid", "both": "the bid and their meld"}
_WITH_KEYS = 76  # the narrowest screen that has room for the keys' names


def title(rules: Rules) -> str:
    """`basic`, `basic with target=200`, or `grandma (american with target=200)`."""
    changed = house_rules(rules)
    described = f"{rules.preset} with {settings(changed)}" if changed else rules.preset
    return described if rules.name == rules.preset else f"{rules.name} ({described})"


def which_rules(chosen: Chosen) -> str:
    return f"Rules: {title(chosen.rules)}{_whence(chosen.source)}."


def _whence(source: Source) -> str:
    match source:
        case "default" | "named":
            return ""
        case "saved":
            return ", from your saved default"
        case "match":
            return ", from the match"
        case "last match":
            return ", as in the last match"
        case "unreadable match":
            return ", since the match cannot be read"


def saved_as_default(rules: Rules) -> str:
    return f"New matches will use these rules: {title(rules)}. `rules basic --save` resets."


def rules_card(chosen: Chosen, width: int) -> Iterator[Block]:
    """The card that a table agrees on before play."""
    rules = chosen.rules
    base, changed = rules.preset, house_rules(rules)
    if not changed:  # A preset as it stands is compared with the default one.
        base, changed = preset().name, differences(rules, preset())

    def mark(*keys: str) -> str:
        return "*" if changed.keys() & keys else ""

    legend = f"* differs from {base}." if changed else f"Presets: {', '.join(preset_names())}."
    yield Styled(f"{which_rules(chosen)} {legend}", "bold")
    columns = 3 if width >= _WITH_KEYS else 2
    lines = [(mark(*keys), text, keys[0])[:columns] for keys, text in card_lines(rules)]
    yield Grid([""] * columns, lines, left=columns)
    yield from _meld_rows(rules.melds_in_play, rules, mark)


def meld_card(chosen: Chosen, melds: Sequence[MeldRule]) -> Iterator[Block]:
    yield from _meld_rows(melds, chosen.rules, lambda key: "")
    yield Styled(which_rules(chosen), "dim")


def in_lots(rules: Rules) -> Iterator[str]:
    """Where a table's own list of points stops short of what the deck can make."""
    changed = house_rules(rules)
    for meld in rules.melds_in_play:
        most = meld.most_in(rules.copies)
        if f"melds.{meld.name}" in changed and len(meld.points) < most:
            worth = (f"{n} are {meld.points_for(n)}" for n in range(len(meld.points) + 1, most + 1))
            yield (
                f"The points for {meld.name} stop at {len(meld.points)}, "
                f"and more count in lots: {listed(worth)}."
            )


def _meld_rows(
    rows: Sequence[MeldRule], rules: Rules, mark: Callable[[str], str]
) -> Iterator[Block]:
    times = range(1, rules.copies + 1)
    melds = [
        (
            mark(f"melds.{meld.name}"),
            meld.name,
            meld_cards(meld),
            *(meld.points_for(n) if n <= meld.most_in(rules.copies) else None for n in times),
        )
        for meld in rows
    ]
    yield Grid(("", "Meld", "Cards", *(f"x{n}" for n in times)), melds, left=3)
    for meld in rows:
        if meld.absorbs:
            yield f"A {meld.name} shares no card with a {listed(meld.absorbs, 'or')}."
    yield from in_lots(rules)


def settings(changes: Table) -> str:
    return ", ".join(f"{key}={_value(value)}" for key, value in changes.items())


def set_cost(rules: Rules) -> str:
    return f"A failed bid costs the declarers {_SET_COSTS[rules.set_costs]}."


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


def _conditions(rules: Rules) -> Iterator[tuple[tuple[str, ...], str]]:
    """Those that are off are told only if the preset has them on."""
    saved = {"trick": "after a trick", "point": "after a trick point", "always": "with no trick"}
    yield ("save_meld",), f"Meld counts {saved[rules.save_meld]}."
    yield ("concede",), f"Declarers may {'' if rules.concede else 'not '}concede."
    changed = house_rules(rules)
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
