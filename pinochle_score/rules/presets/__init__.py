"""A preset is a named set of rules. Each is a TOML file in this folder."""

import os
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import tomli

from ...base.faults import NotUnderstood
from ...base.text import nearest, squash
from ...base.values import Table
from ..rule_set import Rules
from ..settings import amended, differences, read_settings

Source = Literal["default", "named", "saved", "match", "last match", "unreadable match"]

DEFAULT_PRESET = "basic"
_FOLDER = os.path.dirname(__file__)


class UnknownPreset(NotUnderstood, rule="unknown-preset"):
    word: str
    nearest: str
    names: Sequence[str]
    reason = "No rules are called “{word}”. The presets are {names:and}."
    advice = "Name one of them, or a rules file."


@cache
def preset_names() -> tuple[str, ...]:
    """Return the default preset's name, and then the others in alphabetical order."""
    names = {file.removesuffix(".toml") for file in os.listdir(_FOLDER) if file.endswith(".toml")}
    return DEFAULT_PRESET, *sorted(names - {DEFAULT_PRESET})


def presets_for(seats: int) -> list[str]:
    return [name for name in preset_names() if preset(name).seats == seats]


def sitting_out(seats: int) -> list[str]:
    """Return the presets that seat so many if the dealer sits out."""
    return [name for name in presets_for(seats - 1) if preset(name).has_auction]


@lru_cache(maxsize=64)
def as_preset(word: str) -> str | None:
    return next((name for name in preset_names() if squash(name) == squash(word)), None)


def preset_name(word: str) -> str:
    if name := as_preset(word):
        return name
    raise UnknownPreset(word, nearest(word, preset_names()), preset_names())


def presets_joined(words: Sequence[str]) -> list[str]:
    """Return the words, with a preset's name such as `double deck` joined into one."""
    joined: list[str] = []
    for word in words:
        if joined and word[:1].isalpha() and as_preset(f"{joined[-1]} {word}"):
            word = f"{joined.pop()} {word}"
        joined.append(word)
    return joined


@cache
def preset(word: str = DEFAULT_PRESET) -> Rules:
    name = preset_name(word)
    with open(os.path.join(_FOLDER, f"{name}.toml"), "rb") as file:
        return amended(None, tomli.load(file) | {"name": name, "preset": name}, preset)


def with_settings(rules: Rules, settings: Iterable[str]) -> Rules:
    changes = read_settings(settings)
    return amended(rules, changes, preset) if changes else rules


def house_rules(rules: Rules) -> Table:
    """Return the keys in which the rules differ from the preset that they started from."""
    return differences(rules, preset(as_preset(rules.preset) or DEFAULT_PRESET))


class ChosenRules(NamedTuple):
    rules: Rules
    source: Source = "named"

    def with_settings(self, settings: Sequence[str] | None) -> "ChosenRules":
        rules = with_settings(self.rules, settings or ())
        names_the_cost = "setcosts" in map(squash, read_settings(settings or ()))
        if names_the_cost and self.source == "default":
            return ChosenRules(rules, "named")
        return ChosenRules(rules, self.source)
