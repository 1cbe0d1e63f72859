"""Each command is a row of a table, which says how to read the words after its name."""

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
    """A part is an argument or a flag. The action receives it as the parameter of that name."""

    name: str
    flag: str  # empty for an argument
    shown: str  # what stands for its value in the help
    help: str
    offers: tuple[Offer, ...] = ()
    takes: int = 1  # how many words it takes at a time, which is 0 for a switch
    is_list: bool = False  # An argument takes all the words, or a flag may be repeated.
    is_required: bool = False


class Command(Value):
    """A command is one row of the table: its example, action, help and parts."""

    example: str
    action: str  # the function's name for `load`, or empty for a command that the door runs
    help: str
    parts: Sequence[Part] = ()
    synonyms: str = ""
    kinds: Sequence["Command"] = ()  # subcommands, as `check meld` is of `check`
    is_confined: bool = True  # It touches nothing but the current match or night.
    idle_words: Sequence[str] = ()  # After its name, these add nothing, as in `event show`.
    # At the prompt, a line that reads as short answers is taken as those.
    yields_to_answers: bool = False

    @property
    def name(self) -> str:
        return self.example.split()[0]


class Order(Value):
    """An order is a command together with the arguments that were typed for it."""

    command: Command
    arguments: dict[str, Any]  # only those that were given


class Features(Value):
    """A door gives the keeper these features.

    Code is named, not imported, so that it loads only when used.
    """

    sections: dict[str, Sequence[Command]]  # the rows, under their headings in the help
    after_save: dict[str, str]  # hooks, each called on saving a match whose id contains its key
    event_table: str  # the class that opens one table of a night
    people: str  # the function that returns the register of merged names

    @cached_property
    def commands(self) -> dict[str, Command]:
        return {command.name: command for rows in self.sections.values() for command in rows}


def load(name: str) -> Any:
    """Return the function or class with that dotted name inside the package."""
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(f"..{module}", __package__), attribute)


def words(name: str, shown: str, help: str, *offers: Offer) -> Part:
    """Return an argument that takes all the words. It is optional if `shown` is all in brackets."""
    is_required = not re.fullmatch(r"\[[^]]*\]\.*", shown)
    return Part(name, "", shown, help, offers, is_list=True, is_required=is_required)


def word(name: str, shown: str, help: str, *offers: Offer) -> Part:
    """Return an argument that takes one word."""
    return replace(words(name, shown, help, *offers), is_list=False)


def flag(usage: str, help: str, *offers: Offer, **otherwise: Any) -> Part:
    """Return a flag. `usage` has a word for each value: `--force`, `--deal N`, `--swap A B`."""
    name, *shown = usage.split()
    part = Part(name[2:].replace("-", "_"), name, " ".join(shown), help, offers, len(shown))
    return replace(part, **otherwise)


def find_command(word: str, commands: Iterable[Command], place: int = 0) -> Command | None:
    """Return the command with this name or synonym, or None.

    `place` is where the name stands in the example, which is 1 for a kind such as `check meld`.
    """
    return next(
        (one for one in commands if word in (one.example.split()[place], *one.synonyms.split())),
        None,
    )


def bind_arguments(command: Command, typed: Sequence[str]) -> Order | None:
    """Return the order that plain words make, or None to leave them to the door's parser.

    That parser can read or explain anything else, but loading it would be a quarter of a command's
    time.
    """
    flags = {part.flag: part for part in command.parts}
    loose: list[str] = []
    given: dict[str, Any] = {}
    rest = iter(typed)
    for one in rest:
        if not one.startswith("-"):
            loose.append(one)
            continue
        part = flags.get(one)
        if part is None:
            return None
        taken = list(islice(rest, part.takes))
        if len(taken) < part.takes:
            return None
        value = _flag_value(taken)
        given[part.name] = [*given.get(part.name, ()), value] if part.is_list else value
    for part in command.parts:
        if loose and not part.flag:
            given[part.name] = loose if part.is_list else loose[0]
            loose = [] if part.is_list else loose[1:]
    is_complete = all(part.name in given for part in command.parts if part.is_required)
    return Order(command, given) if is_complete and not loose else None


def _flag_value(taken: list[str]) -> bool | str | tuple[str, ...]:
    """Return True for a switch, the word for a flag that takes one, and otherwise all of them."""
    if not taken:
        return True
    return taken[0] if len(taken) == 1 else tuple(taken)


def repeated_flags(command: Command, typed: Sequence[str]) -> list[str]:
    """Return the flags that hold one value but were given more than once."""
    single = [part.flag for part in command.parts if part.flag and part.takes and not part.is_list]
    given = [word.partition("=")[0] for word in typed]
    return [flag for flag in (*single, "--file") if given.count(flag) > 1]


def prepare_words(typed: Sequence[str]) -> tuple[list[str], str | None, bool]:
    """Return the words made ready for a parser, the value of `--file`, and whether `--json` is on.

    Those two flags go with any command, in any position. This pass also joins the values that span
    several words, which no flag of a parser can take.
    """
    words: list[str] = []
    file = None
    json = False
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
            file = rest.pop() if rest and not equals else value
        elif flag in _MANY_WORDS:
            words += [flag, " ".join([value, *_pop_until_flag(rest)]).strip()]
        elif word in _FREE_TEXT and rest:
            words += [word, rest.pop()]
        elif word == "--set" and rest and rest[-1].count("[") > rest[-1].count("]"):
            words += [word, " ".join(_pop_until_flag(rest))]  # melds.pinochle=[4, 30]
        elif word == "--rules" and rest:
            words += [word, _pop_rules_name(rest)]
        elif word.startswith("-") and as_number(word) is not None:
            words.append("−" + word[1:])  # A true minus sign is no flag, and reads the same.
        else:
            words.append(word)
    if file == "":
        raise Usage(message="--file needs a path")
    return words, file, json


def _pop_rules_name(rest: list[str]) -> str:
    """Pop the next word from the stack, or the next two if they name a preset: `double deck`."""
    name = rest.pop()
    if rest:
        joined = presets_joined([name, rest[-1]])
        if len(joined) == 1:
            rest.pop()
            return joined[0]
    return name


def _pop_until_flag(rest: list[str]) -> list[str]:
    """Pop words from the stack until the next one is a flag, and return them."""
    words = []
    while rest and (not rest[-1].startswith("-") or is_number(rest[-1])):
        words.append(rest.pop())
    return words
