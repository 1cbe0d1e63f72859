"""Readers for the values in a file or after `--set`. They forgive form, and never guess."""

from collections.abc import Collection
from typing import Any

from . import limits
from .faults import NotUnderstood
from .text import fold, is_number, nearest, read_number, squash, tidy

Table = dict[str, Any]
LARGEST: int = 10**limits.DIGITS - 1
YES, NO = ("true", "yes", "y", "on", "1"), ("false", "no", "n", "off", "0")


def wrong(key: str, value: object, wanted: str) -> NotUnderstood:
    kinds: dict[type, str] = {dict: "a table", list: "a list"}
    shown = kinds.get(type(value)) or f"“{str(value)[: limits.NAME]}”"
    return NotUnderstood("wrong-value", key=key, value=shown, wanted=wanted)


def number(value: object, key: str, least: int = -LARGEST, most: int = LARGEST) -> int:
    if isinstance(value, str) and is_number(value):
        value = read_number(value, key)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise wrong(key, value, "a whole number")
    if not least <= value <= most:
        raise wrong(key, value, f"a number from {least:,} to {most:,}")
    return value


def flag(value: object, key: str) -> bool:
    word = fold(str(value))
    if word not in YES + NO:
        raise wrong(key, value, "true or false")
    return word in YES


def text(value: object, key: str, most: int = limits.LINE) -> str:
    if not isinstance(value, str):
        raise wrong(key, value, "text in quotes")
    limits.check(len(value.strip()), most, f"characters in {key}")
    return tidy(value)


def choice(value: object, key: str, choices: tuple[str, ...]) -> str:
    word = fold(text(value, key))
    if word not in choices:
        raise NotUnderstood(
            "unknown-choice", key=key, word=word, choices=choices, nearest=nearest(word, choices)
        )
    return word


def items(value: object, key: str, most: int) -> list[Any]:
    """A list. Text is cut at its commas, and any other single value is a list of one."""
    if isinstance(value, str):
        parts = value.replace("、", ",").strip().removeprefix("[").removesuffix("]").split(",")
        value = [part.strip(" \"'") for part in parts if part.strip()]
    found = value if isinstance(value, list) else [value]
    limits.check(len(found), most, f"items in {key}")
    return found


def table(value: object, key: str) -> Table:
    if not isinstance(value, dict):
        raise wrong(key, value, "a table")
    return value


def keyed(value: object, key: str, known: Collection[str]) -> Table:
    """A table under its proper keys, whatever their letter case. No key is ever ignored."""
    given = table(value, key)
    if all(name in known for name in given):
        return given
    proper = {squash(name): name for name in known}
    found: Table = {}
    for name, item in given.items():
        real = proper.get(squash(name))
        if real is None:
            raise NotUnderstood("unknown-key", key=name, table=key, nearest=nearest(name, known))
        if real in found:
            raise NotUnderstood("given-twice", key=real)
        found[real] = item
    return found


def required(table: Table, key: str) -> Any:
    if key not in table:
        raise NotUnderstood("missing-key", key=key)
    return table[key]
