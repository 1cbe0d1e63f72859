"""The table of commands, its rows, and the reading of the words that follow a command's name."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from importlib import import_module
from itertools import islice
from typing import Any

from ..base.faults import Usage
from ..base.fields import Value, replace
from ..base.text import as_number, is_number
from ..rules.presets import presets_joined
from .completion import Offer

_MANY_WORDS = ("--hand", "--trick", "--claim")  # each takes every word up to the next flag
_FREE_TEXT = ("--note", "--output")  # each takes the next word, whatever it looks like


class Part(Value):
    """An argument or a flag. It reaches the action as the parameter of its name."""

    name: str
    flag: str  # empty for an argument
    shown: str  # what stands for its value in the help
    help: str
    offers: tuple[Offer, ...] = ()
    takes: int = 1  # words at a time: none for a switch
    is_list: bool = False  # An argument takes all the words, or a flag may be repeated.
    is_required: bool = False


class Command(Value):
    example: str
    action: str  # the function's name for `load`, or empty for a command that the door runs
    help: str
    parts: Sequence[Part] = ()
    synonyms: str = ""
    kinds: Sequence["Command"] = ()  # as `check meld` is of `check`
    is_confined: bool = True  # It touches nothing but the current match or night.
    idle_words: Sequence[str] = ()  # After its name, these add nothing, as in `event show`.
    yields: bool = False  # At the prompt, a line that reads as bare answers comes before it.

    @property
    def name(self) -> str:
        return self.example.split()[0]


class Order(Value):
    command: Command
    arguments: dict[str, Any]  # those that were given


class Features(Value):
    """What a door gives the keeper. Code is named and not imported, so it loads only when used."""

    sections: dict[str, Sequence[Command]]  # the rows, under their headings in the help
    after_save: dict[str, str]  # what to tell of a change to a match whose id has that mark
    event_table: str  # the class that opens one table of a night

    @cached_property
    def commands(self) -> dict[str, Command]:
        return {command.name: command for rows in self.sections.values() for command in rows}


def load(name: str) -> Any:
    """Return the function or class with that dotted name inside the package."""
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(f"..{module}", __package__), attribute)


def words(name: str, shown: str, help: str, *offers: Offer) -> Part:
    """All the words. They may be left out if `shown` is all in brackets."""
    is_required = not re.fullmatch(r"\[[^]]*\]\.*", shown)
    return Part(name, "", shown, help, offers, is_list=True, is_required=is_required)


def word(name: str, shown: str, help: str, *offers: Offer) -> Part:
    return replace(words(name, shown, help, *offers), is_list=False)


def flag(usage: str, help: str, *offers: Offer, **otherwise: Any) -> Part:
    """`usage` has a word for each value: `--force`, `--deal N`, `--swap A B`."""
    name, *shown = usage.split()
    part = Part(name[2:].replace("-", "_"), name, " ".join(shown), help, offers, len(shown))
    return replace(part, **otherwise)


def called(word: str, commands: Iterable[Command], place: int = 0) -> Command | None:
    """The one with this name or synonym. A kind's name is in the second `place`."""
    return next(
        (one for one in commands if word in (one.example.split()[place], *one.synonyms.split())),
        None,
    )


def bound(command: Command, typed: Sequence[str]) -> Order | None:
    """The order that plain words make. Anything else is for a door's parser to read or explain.

    Loading that would be a quarter of a command's time.
    """
    flags, loose = {part.flag: part for part in command.parts}, []
    given: dict[str, Any] = {}
    rest = iter(typed)
    for one in rest:
        if not one.startswith("-"):
            loose.append(one)
            continue
        if not (part := flags.get(one)) or len(taken := [*islice(rest, part.takes)]) < part.takes:
            return None
        value: Any = True if not taken else taken[0] if part.takes == 1 else tuple(taken)
        given[part.name] = [*given.get(part.name, ()), value] if part.is_list else value
    for part in command.parts:
        if loose and not part.flag:
            given[part.name], loose = (loose, []) if part.is_list else (loose[0], loose[1:])
    is_complete = all(part.name in given for part in command.parts if part.is_required)
    return Order(command, given) if is_complete and not loose else None


def repeated(command: Command, typed: Sequence[str]) -> list[str]:
    """The flags that hold one value, and were given more."""
    single = [part.flag for part in command.parts if part.flag and part.takes and not part.is_list]
    given = [word.partition("=")[0] for word in typed]
    return [flag for flag in (*single, "--file") if given.count(flag) > 1]


def gather(typed: Sequence[str]) -> tuple[list[str], str | None, bool]:
    """A first pass over the words, for what no flag of a parser can take.

    The words, and `--file` and `--json`, which go with any command in any position.
    """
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
    return words, file, json


def _up_to_a_flag(rest: list[str]) -> list[str]:
    words = []
    while rest and (not rest[-1].startswith("-") or is_number(rest[-1])):
        words.append(rest.pop())
    return words
