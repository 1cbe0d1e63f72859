"""The rules in force are shown as a title, or as the card that a table agrees on."""

from collections.abc import Callable, Iterator, Sequence

from ...base.english import faces, listed
from ...base.quoting import quote
from ...base.values import Table
from ...rules.presets import ChosenRules, Source, house_rules, preset, preset_names
from ...rules.rule_set import MeldRule, Rules
from ...rules.settings import differences
from .blocks import Block, Grid, Styled
from .rule_lines import card_lines

_WIDTH_FOR_KEYS = 76  # the narrowest screen that has room for the keys' names
# A summary always states the first of these sets of keys, and the second only where they are on.
_SUMMED_UP = {"players", "min_bid", "stuck_bid", "save_meld", "set_costs", "concede", "target"}
_SUMMED_UP_IF_ON = ("sit_out", "min_meld", "min_tricks", "trump_needs_marriage", "moon", "deals")


def title(rules: Rules) -> str:
    """Return `basic`, `basic with target=200`, or `grandma (american with target=200)`."""
    changed = house_rules(rules)
    described = f"{rules.preset} with {settings(changed)}" if changed else rules.preset
    return described if rules.name == rules.preset else f"{rules.name} ({described})"


def which_rules(chosen: ChosenRules) -> str:
    return f"Rules: {title(chosen.rules)}{_source_phrase(chosen.source)}."


def short_title(rules: Rules) -> str:
    """Return a title that mentions any house rules without listing them."""
    is_changed = rules.name == rules.preset and house_rules(rules)
    return f"{rules.name}, with house rules" if is_changed else rules.name


def by_which_rules(chosen: ChosenRules) -> str:
    return f"Rules: {short_title(chosen.rules)}{_source_phrase(chosen.source)}."


def _source_phrase(source: Source) -> str:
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


def rules_card(chosen: ChosenRules, width: int) -> Iterator[Block]:
    """Yield the card that a table agrees on before play."""
    rules = chosen.rules
    base = rules.preset
    changed = house_rules(rules)
    if not changed:  # A preset as it stands is compared with the default one.
        base = preset().name
        changed = differences(rules, preset())

    def mark(*keys: str) -> str:
        return "*" if changed.keys() & keys else ""

    legend = f"* differs from {base}." if changed else f"Presets: {', '.join(preset_names())}."
    yield Styled(f"Rules: {rules.name}{_source_phrase(chosen.source)}. {legend}", "bold")
    columns = 3 if width >= _WIDTH_FOR_KEYS else 2
    lines = [
        (mark(*keys), text, " ".join(key for key in keys if key in changed) or keys[0])[:columns]
        for keys, text in card_lines(rules)
    ]
    yield Grid([""] * columns, lines, left=columns)
    yield _meld_grid(rules.melds_in_play, rules, mark)
    ranks = " ".join(rules.ranks).replace("T", "10")
    yield " ".join([f"Cards, high to low: {ranks}.", *_meld_notes(rules.melds_in_play, rules)])


def rules_summary(rules: Rules) -> Iterator[Block]:
    """Yield the rules that a table is asked about, in a few sentences and with no key."""
    wanted = _SUMMED_UP | {key for key in _SUMMED_UP_IF_ON if getattr(rules, key) not in (0, "off")}
    yield Styled("Your table's rules", "bold")
    yield " ".join(text for keys, text in card_lines(rules) if keys[0] in wanted)


def meld_card(chosen: ChosenRules, melds: Sequence[MeldRule]) -> Iterator[Block]:
    yield _meld_grid(melds, chosen.rules, lambda key: "")
    yield from _meld_notes(melds, chosen.rules)
    yield Styled(by_which_rules(chosen), "dim")


def notes_on_lots(rules: Rules) -> Iterator[str]:
    """Yield a note for each meld whose house points stop short of what the deck can make."""
    changed = house_rules(rules)
    for meld in rules.melds_in_play:
        most = meld.most_in(rules.copies)
        if f"melds.{meld.name}" in changed and len(meld.points) < most:
            worth = (f"{n} are {meld.points_for(n)}" for n in range(len(meld.points) + 1, most + 1))
            yield (
                f"The points for {meld.name} stop at {len(meld.points)}, "
                f"and more count in lots: {listed(worth)}."
            )


def _meld_grid(rows: Sequence[MeldRule], rules: Rules, mark: Callable[[str], str]) -> Grid:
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
    return Grid(("", "Meld", "Cards", *(f"x{n}" for n in times)), melds, left=3)


def _meld_notes(rows: Sequence[MeldRule], rules: Rules) -> Iterator[str]:
    for meld in rows:
        if meld.absorbs:
            yield f"A {meld.name} shares no card with a {listed(meld.absorbs, 'or')}."
    yield from notes_on_lots(rules)


def settings(changes: Table) -> str:
    return ", ".join(f"{key}={_value(value)}" for key, value in changes.items())


def meld_cards(meld: MeldRule) -> str:
    if meld.scope == "fixed":
        return faces(meld.cards_in(None))
    ranks = " ".join(meld.cards).replace("T", "10")
    return f"{ranks} of {'trump' if meld.scope == 'trump' else 'a plain suit'}"


def _value(value: object) -> str:
    if isinstance(value, dict):
        if "points" in value:
            return _value(value["points"])
        return "{" + ",".join(f"{key}={item}" for key, item in value.items() if item) + "}"
    if isinstance(value, list):
        return f"[{','.join(map(_value, value))}]"
    return str(value).lower() if isinstance(value, bool) else quote(str(value))
