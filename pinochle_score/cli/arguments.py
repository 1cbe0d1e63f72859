"""One pass over the words before typer sees them, for what its options cannot take."""

from collections.abc import Sequence
from typing import NamedTuple

from ..base.faults.words import Usage
from ..base.text import as_number, is_number
from ..rules.presets import presets_joined

_MANY_WORDS = ("--hand", "--trick", "--claim")  # each takes every word up to the next flag
_FREE_TEXT = ("--note", "--output")  # each takes the next word, whatever it looks like


class Arguments(NamedTuple):
    words: list[str]
    file: str | None  # These two go with any command, in any position.
    json: bool


def gather(typed: Sequence[str]) -> Arguments:
    words: list[str] = []
    file, json = None, False
    rest = list(reversed(typed))
    while rest:
        word = rest.pop()
        flag, equals, value = word.partition("=")
        if word == "--":
            words += [word, *reversed(rest)]
            break
        if word == "--json":
            json = True
        elif flag == "--file":
            file = value if equals else rest.pop() if rest else ""
        elif flag in _MANY_WORDS:
            words += [flag, " ".join([value, *_up_to_a_flag(rest)]).strip()]
        elif word in _FREE_TEXT and rest:
            words += [word, rest.pop()]
        elif word == "--set" and rest and rest[-1].count("[") > rest[-1].count("]"):
            words += [word, " ".join(_up_to_a_flag(rest))]  # melds.pinochle=[4, 30]
        elif word == "--rules" and rest:
            name, *others = presets_joined(rest[:-3:-1])
            del rest[-1 if others or len(rest) == 1 else -2 :]
            words += [word, name]
        elif word.startswith("-") and as_number(word) is not None:
            words.append("−" + word[1:])  # A true minus sign is no flag, and reads the same.
        else:
            words.append(word)
    if file == "":
        raise Usage(message="--file needs a path")
    return Arguments(words, file, json)


def _up_to_a_flag(rest: list[str]) -> list[str]:
    words = []
    while rest and (not rest[-1].startswith("-") or is_number(rest[-1])):
        words.append(rest.pop())
    return words
