"""Rules are read from, and written as, the keys of a preset, a file, a record or `--set`."""

from collections.abc import Callable, Iterable

from ..base import values
from ..base.faults import NotUnderstood
from ..base.text import fold
from ..base.values import Table
from .cards import RANKS, as_ranks
from .consistency import checked
from .meld_rows import amend_melds, meld_row
from .rule_set import DECLARED, MOST_FOR_A_CARD, Rules

KEYS = ("base", *DECLARED)

_BLANK: Table = {"melds": (), "card_points": (0,) * len(RANKS)} | {
    name: key.before for name, key in DECLARED.items() if key.before is not None
}


class BadSetting(NotUnderstood, rule="bad-setting"):
    word: str
    reason = "“{word}” is not a setting."
    advice = "Type key=value, as in `--set set_costs=bid`."


def amended(rules: Rules | None, changes: object, preset: Callable[[str], Rules]) -> Rules:
    """Return the rules with these keys changed. A `base` key starts again from that preset.

    With neither rules nor a base, the changes must hold every key of the first format.
    """
    table = values.keyed(changes, "rules", KEYS)
    if "base" in table:
        rules = preset(values.text(table["base"], "base"))
    fields: Table = rules._asdict() if rules else _BLANK.copy()
    for key, declared in DECLARED.items():
        if declared.read and key in table:
            fields[key] = declared.read(table[key], key)
    if "card_points" in table:
        fields["card_points"] = _amend_card_points(fields["card_points"], table["card_points"])
    if "melds" in table:
        fields["melds"] = amend_melds(fields["melds"], table["melds"])
    # A derived key follows the other keys, unless somebody has given it a value of its own.
    placeholders: Table = {"sides": 2, "moon_made": 0, "moon_lost": 0}
    result = Rules(**placeholders | fields)
    usual = _derived_defaults(result)
    was = _derived_defaults(rules) if rules else {}
    for key in usual.keys() - table.keys():
        if not rules or getattr(rules, key) == was[key]:
            result = result._replace(**{key: usual[key]})
    return checked(result)


def _derived_defaults(rules: Rules) -> Table:
    """Return the defaults of the keys that depend on other keys until a table sets them."""
    sides = 3 if rules.players == 3 else 2
    return {"sides": sides, "moon_made": rules.trick_points, "moon_lost": rules.trick_points * 2}


def read_settings(settings: Iterable[str]) -> Table:
    """Read `key=value` settings into a table. A key may be dotted: `melds.pinochle=[4,30]`."""
    changes: Table = {}
    for setting in settings:
        key, equals, value = setting.replace("＝", "=").partition("=")
        if not equals or not key.strip():
            raise BadSetting(word=setting)
        *path, last = (part.strip(" \"'") for part in fold(key).split(".", 2))
        table = changes
        for part in path:
            table = values.table(table.setdefault(part, {}), part)
        table[last] = value.strip(" \"'")
    return changes


def as_table(rules: Rules) -> Table:
    """Return every key, in the form that `amended` reads."""
    return rules._asdict() | {
        "card_points": dict(zip(RANKS, rules.card_points, strict=True)),
        "bid_steps": [list(step) for step in rules.bid_steps],
        "melds": {meld.name: meld_row(meld) for meld in rules.melds},
    }


def differences(rules: Rules, other: Rules) -> Table:
    """Return the keys in which the rules differ from the others."""

    def by_key(rules: Rules) -> Table:
        table = as_table(rules)
        del table["name"], table["preset"]
        for key, usual in _derived_defaults(rules).items():
            if table[key] == usual:  # It only follows the other keys, which is no difference.
                table[key] = None
        melds = table.pop("melds")
        return table | {f"melds.{name}": row for name, row in melds.items()}

    base = by_key(other)
    changed = {key: value for key, value in by_key(rules).items() if base.get(key) != value}
    return {key: getattr(rules, key) if value is None else value for key, value in changed.items()}


def _amend_card_points(points: tuple[int, ...], changes: object) -> tuple[int, ...]:
    by_rank = dict(zip(RANKS, points, strict=True))
    given = values.table(changes, "card_points")
    ranked = {as_ranks(key) or key: value for key, value in given.items()}
    for rank, value in values.keyed(ranked, "card_points", by_rank).items():
        by_rank[rank] = values.number(value, f"card_points.{rank}", 0, MOST_FOR_A_CARD)
    return tuple(by_rank.values())
