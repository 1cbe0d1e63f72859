"""These functions read the values in a file or after `--set`.

They accept any clear spelling, such as "20" for 20, but never guess. Each takes the value's key, to
name it in a fault. The key `deals[]` stands for one item of `deals`.
"""

from collections.abc import Collection, Sequence
from typing import Any

from . import limits
from .faults import EDIT, NotUnderstood
from .text import as_number, fold, nearest, squash, tidy

_MOST_SHOWN = 40  # characters

Table = dict[str, Any]
LARGEST: int = 10**limits.DIGITS - 1
YES = ("true", "yes", "y", "on", "1")
NO = ("false", "no", "n", "off", "0")


class UnknownKey(NotUnderstood, rule="unknown-key"):
    key: str
    table: str
    nearest: str
    reason = "“{key}” is not a key of {table:noun}."
    advice = "Take it out, or see the manual for the keys."


class UnknownChoice(NotUnderstood, rule="unknown-choice"):
    key: str
    word: str
    choices: Sequence[str]
    nearest: str
    reason = "{key} cannot be “{word}”: it is {choices:or}."
    advice = "Choose one of them."


class WrongValue(NotUnderstood, rule="wrong-value"):
    key: str
    value: object
    wanted: str
    reason = "{key:noun} must be {wanted}, not {shown}."
    advice = EDIT

    @property
    def shown(self) -> str:
        kinds: dict[type, str] = {dict: "a table", list: "a list"}
        return kinds.get(type(self.value)) or f"“{str(self.value)[:_MOST_SHOWN]}”"


class Contradiction(NotUnderstood, rule="contradiction"):
    key: str
    why: str
    reason = "{key} cannot stand: {why}."
    advice = EDIT


class MissingKey(NotUnderstood, rule="missing-key"):
    key: str
    reason = "The key “{key}” is missing."
    advice = "Add it."


class GivenTwice(NotUnderstood, rule="given-twice"):
    key: str
    who: str = ""
    advice = "Keep one."

    @property
    def reason(self) -> str:
        return "{key} for {who} is given twice." if self.who else "{key} is given twice."


def number(value: object, key: str, least: int = -LARGEST, most: int = LARGEST) -> int:
    if type(value) is int and least <= value <= most:
        return value
    if isinstance(value, str) and as_number(value) is not None:
        value = as_number(value)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise WrongValue(key, value, "a whole number")
    if not least <= value <= most:
        span = f"a number from {least:,} to {most:,}"
        raise WrongValue(key, value, f"{least} in that place" if least == most else span)
    return value


def flag(value: object, key: str) -> bool:
    if isinstance(value, bool):
        return value
    word = fold(str(value))
    if word not in YES + NO:
        raise WrongValue(key, value, "true or false")
    return word in YES


def text(value: object, key: str, most: int = limits.LINE) -> str:
    if not isinstance(value, str):
        raise WrongValue(key, value, "text in quotes")
    limits.check(len(value.strip()), most, "characters", key)
    return tidy(value)


def choice(value: object, key: str, choices: tuple[str, ...]) -> str:
    word = fold(text(value, key))
    if word not in choices:
        raise UnknownChoice(key=key, word=word, choices=choices, nearest=nearest(word, choices))
    return word


def items(value: object, key: str, most: int) -> list[Any]:
    """Read a list. Text is cut at its commas, and any other single value is a list of one."""
    if isinstance(value, str):
        parts = value.replace("、", ",").strip().removeprefix("[").removesuffix("]").split(",")
        value = [part.strip(" \"'") for part in parts if part.strip()]
    found = value if isinstance(value, list) else [value]
    limits.check(len(found), most, "items", key)
    return found


def table(value: object, key: str) -> Table:
    if not isinstance(value, dict):
        raise WrongValue(key, value, "a table")
    return value


def keyed(value: object, key: str, known: Collection[str]) -> Table:
    """Read a table, and respell its keys as `known` has them. An unknown key is refused."""
    given = table(value, key)
    if all(map(known.__contains__, given)):
        return given
    proper = {squash(name): name for name in known}
    found: Table = {}
    for name, item in given.items():
        real = proper.get(squash(name))
        if real is None:
            raise UnknownKey(key=name, table=key, nearest=nearest(name, sorted(known)))
        if real in found:
            raise GivenTwice(key=real)
        found[real] = item
    return found


def required(table: Table, key: str) -> Any:
    if key not in table:
        raise MissingKey(key=key)
    return table[key]
