"""Rules from tables of keys (a preset, a rules file, a record, `--set`), and back again."""

import os
import tomllib
from collections.abc import Callable, Iterable
from functools import cache, partial

from . import limits, values
from .cards import RANKS, as_ranks
from .faults import NotUnderstood
from .meld_rows import amend_melds, meld_row
from .model import Rules
from .text import fold, nearest, squash
from .values import Table

DEFAULT_PRESET = "basic"
_PRESETS = os.path.join(os.path.dirname(__file__), "presets")
_MOST_FOR_A_CARD = 100


def _name(value: object, key: str) -> str:
    if name := values.text(value, key, limits.NAME):
        return name
    raise values.wrong(key, value, "a word or two")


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
    "set_costs": partial(values.choice, choices=("meld", "bid", "both")),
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


def preset_names() -> list[str]:
    names = sorted(file.removesuffix(".toml") for file in os.listdir(_PRESETS))
    return sorted(names, key=lambda name: name != DEFAULT_PRESET)


def presets_for(players: int) -> list[str]:
    return [name for name in preset_names() if preset(name).players == players]


def as_preset(word: str) -> str | None:
    return next((name for name in preset_names() if squash(name) == squash(word)), None)


@cache
def preset(word: str = DEFAULT_PRESET) -> Rules:
    name = as_preset(word)
    if name is None:
        names = preset_names()
        raise NotUnderstood("unknown-preset", word=word, nearest=nearest(word, names), names=names)
    with open(os.path.join(_PRESETS, f"{name}.toml"), "rb") as file:
        return amended(None, tomllib.load(file) | {"name": name, "preset": name})


def amended(rules: Rules | None, changes: object) -> Rules:
    """The rules with these keys changed. A `base` among them starts again from that preset.

    With neither rules nor a base, the changes must hold every key.
    """
    table = values.keyed(changes, "the rules", KEYS)
    if "base" in table:
        rules = preset(values.text(table["base"], "base"))
    fields: Table = rules._asdict() if rules else {"melds": (), "card_points": (0,) * len(RANKS)}
    fields |= {key: read(table[key], key) for key, read in _READERS.items() if key in table}
    if "card_points" in table:
        fields["card_points"] = _amend_card_points(fields["card_points"], table["card_points"])
    if "melds" in table:
        fields["melds"] = amend_melds(fields["melds"], table["melds"])
    return _checked(Rules(**fields))


def with_settings(rules: Rules, settings: Iterable[str]) -> Rules:
    """The rules after each `key=value`, where a key may be dotted: `melds.pinochle=[4,30]`."""
    changes: Table = {}
    for setting in settings:
        key, equals, value = setting.replace("＝", "=").partition("=")
        if not equals or not key.strip():
            raise NotUnderstood("bad-setting", word=setting)
        *path, last = (part.strip(" \"'") for part in fold(key).split(".", 2))
        table = changes
        for part in path:
            table = values.table(table.setdefault(part, {}), part)
        table[last] = value.strip(" \"'")
    return amended(rules, changes) if changes else rules


def as_table(rules: Rules) -> Table:
    """Every key, in the form that `amended` reads."""
    return rules._asdict() | {
        "card_points": dict(zip(RANKS, rules.card_points, strict=True)),
        "melds": {meld.name: meld_row(meld) for meld in rules.melds},
    }


def differences(rules: Rules, other: Rules | None = None) -> Table:
    """The keys in which the rules differ from the others, or else from their own preset."""

    def by_key(rules: Rules) -> Table:
        table = as_table(rules)
        del table["name"], table["preset"]
        melds = table.pop("melds")
        return table | {f"melds.{name}": row for name, row in melds.items()}

    base = by_key(other or preset(as_preset(rules.preset) or DEFAULT_PRESET))
    return {key: value for key, value in by_key(rules).items() if base.get(key) != value}


def _amend_card_points(points: tuple[int, ...], changes: object) -> tuple[int, ...]:
    by_rank = dict(zip(RANKS, points, strict=True))
    given = values.table(changes, "card_points")
    ranked = {as_ranks(key) or key: value for key, value in given.items()}
    for rank, value in values.keyed(ranked, "card_points", by_rank).items():
        by_rank[rank] = values.number(value, f"card_points.{rank}", 0, _MOST_FOR_A_CARD)
    return tuple(by_rank.values())


def _checked(rules: Rules) -> Rules:
    def refuse(key: str, why: str) -> NotUnderstood:
        return NotUnderstood("contradiction", key=key, why=why)

    size, players = len(rules.deck), rules.players
    if rules.hand_size < 1 or (size - rules.kitty) % players:
        kitties = range(size % players, size - players + 1, players)
        near = min(kitties, key=lambda kitty: abs(kitty - rules.kitty))
        raise NotUnderstood("bad-deck", size=size, kitty=rules.kitty, players=players, nearest=near)
    if not rules.trick_points:
        raise refuse("card_points", "no card and no trick is worth a point")
    if rules.min_tricks > rules.trick_points:
        raise refuse("min_tricks", f"a deal holds only {rules.trick_points} trick points")
    for meld in rules.melds_in_play:
        if not meld.most_in(rules.copies):
            raise refuse(f"melds.{meld.name}", "it needs more copies of a card than the deck has")
    return rules
