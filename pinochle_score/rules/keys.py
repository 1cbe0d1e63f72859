"""Rules from their keys (in a preset, a rules file, a record or `--set`), and back again."""

from collections.abc import Callable, Iterable
from functools import partial

from ..base import limits, values
from ..base.faults.settings import BadDeck, BadSetting, Contradiction, WrongValue
from ..base.text import fold
from ..base.values import Table
from .cards import RANKS, as_ranks
from .meld_rows import amend_melds, meld_row
from .model import Rules

SET_COSTS = ("meld", "bid", "both")
_MOST_FOR_A_CARD = 100


def _name(value: object, key: str) -> str:
    if name := values.text(value, key, limits.NAME):
        return name
    raise WrongValue(key, value, "title")


_zero_up = partial(values.number, least=0)
_one_up = partial(values.number, least=1)
_READERS: dict[str, Callable[[object, str], object]] = {
    "name": _name,
    "preset": _name,
    "players": partial(values.number, least=3, most=4),
    "copies": partial(values.number, least=1, most=4),
    "nines": values.flag,
    "kitty": _zero_up,
    "last_trick": partial(values.number, least=0, most=_MOST_FOR_A_CARD),
    "min_bid": _one_up,
    "stuck_bid": _zero_up,
    "bid_step": _one_up,
    "big_bid": _zero_up,
    "big_step": _one_up,
    "set_costs": partial(values.choice, choices=SET_COSTS),
    "save_meld": partial(values.choice, choices=("trick", "point", "always")),
    "min_meld": _zero_up,
    "min_tricks": _zero_up,
    "trump_needs_marriage": values.flag,
    "concede": values.flag,
    "must_beat": partial(values.choice, choices=("always", "trump")),
    "target": _one_up,
    "win_on_bid": values.flag,
}
KEYS = ("base", *Rules._fields)


def amended(rules: Rules | None, changes: object, preset: Callable[[str], Rules]) -> Rules:
    """The rules with these keys changed. A `base` among them starts again from that preset.

    With neither rules nor a base, the changes must hold every key.
    """
    table = values.keyed(changes, "rules", KEYS)
    if "base" in table:
        rules = preset(values.text(table["base"], "base"))
    fields: Table = rules._asdict() if rules else {"melds": (), "card_points": (0,) * len(RANKS)}
    fields |= {key: read(table[key], key) for key, read in _READERS.items() if key in table}
    if "card_points" in table:
        fields["card_points"] = _amend_card_points(fields["card_points"], table["card_points"])
    if "melds" in table:
        fields["melds"] = amend_melds(fields["melds"], table["melds"])
    return _checked(Rules(**fields))


def read_settings(settings: Iterable[str]) -> Table:
    """Each `key=value`, where a key may be dotted: `melds.pinochle=[4,30]`."""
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
    """Every key, in the form that `amended` reads."""
    return rules._asdict() | {
        "card_points": dict(zip(RANKS, rules.card_points, strict=True)),
        "melds": {meld.name: meld_row(meld) for meld in rules.melds},
    }


def differences(rules: Rules, other: Rules) -> Table:
    """The keys in which the rules differ from the others."""

    def by_key(rules: Rules) -> Table:
        table = as_table(rules)
        del table["name"], table["preset"]
        melds = table.pop("melds")
        return table | {f"melds.{name}": row for name, row in melds.items()}

    base = by_key(other)
    return {key: value for key, value in by_key(rules).items() if base.get(key) != value}


def _amend_card_points(points: tuple[int, ...], changes: object) -> tuple[int, ...]:
    by_rank = dict(zip(RANKS, points, strict=True))
    given = values.table(changes, "card_points")
    ranked = {as_ranks(key) or key: value for key, value in given.items()}
    for rank, value in values.keyed(ranked, "card_points", by_rank).items():
        by_rank[rank] = values.number(value, f"card_points.{rank}", 0, _MOST_FOR_A_CARD)
    return tuple(by_rank.values())


def _checked(rules: Rules) -> Rules:

    size, players = len(rules.deck), rules.players
    if rules.hand_size < 1 or (size - rules.kitty) % players:
        kitties = range(size % players, size - players + 1, players)
        near = min(kitties, key=lambda kitty: abs(kitty - rules.kitty))
        raise BadDeck(size=size, kitty=rules.kitty, players=players, fitting=near)
    if not rules.trick_points:
        raise Contradiction("card_points", "no points")
    if rules.min_tricks > rules.trick_points:
        raise Contradiction("min_tricks", "too few points", rules.trick_points)
    for meld in rules.melds_in_play:
        if not meld.most_in(rules.copies):
            raise Contradiction(f"melds.{meld.name}", "too few copies")
    return rules
