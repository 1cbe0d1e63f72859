"""A phone may only enter, correct, ask, and start a match with a preset."""

import os
import re

from ..base.english import typed
from ..features import COMMANDS
from ..keeper.command_table import Command, Order, find_command
from ..keeper.replies import Answer
from ..keeper.session import NotFromAPhone, Parser, Session
from ..night.commands.night_rows import EVENT
from ..referee.meld_words import melds_called
from ..rules.presets import as_preset
from ..store import rules_in_use

# These commands reach beyond the match only by arguments that `admit` refuses.
_ALSO_OPEN = ("new", "rules", "settle")
# A flag that is added to a command stays closed to phones until it is added here.
_OPEN_FLAGS = (
    "--deal --no-trick --took-trick --chart --note --abandon --dealer --rename --substitute --swap "
    "--set --rules --trump --claim --hand --trick --no-stock --leader --from-start --stakes "
    "--replace"
).split()


def admit(order: Order, session: Session) -> None:
    """Refuse an order that a phone may not give. Every order passes here, however it was said."""
    command, given = order.command, order.arguments
    if not is_open(command):
        raise NotFromAPhone(command.name)
    for part in command.parts:
        if part.flag and part.name in given and part.flag not in _OPEN_FLAGS:
            raise NotFromAPhone(part.flag)
    if given.get("which"):
        raise NotFromAPhone("settle FILE")
    if given.get("rules") and not as_preset(given["rules"]):
        raise NotFromAPhone("--rules FILE")
    asked = " ".join(given.get("asked", ()))
    if asked and not as_preset(asked):
        rules = rules_in_use.in_force(session.current, None, None).rules
        is_a_meld = re.fullmatch(r"[\w ]+", asked) and melds_called(asked, rules)
        if not is_a_meld or os.path.exists(asked):
            raise NotFromAPhone("rules FILE")


def parse(parser: Parser, session: Session, words: list[str]) -> Order | Answer:
    """Answer a phone's call for help, and give the parser any other command that is open to it."""
    if words == ["--help"]:
        examples = {name: one.example for name, one in COMMANDS.items() if is_open(one)}
        return session.answer(lambda: {"commands": examples}, [typed(examples.values())])
    if not words:
        raise NotFromAPhone("--json")
    command = find_command(words[0], COMMANDS.values())
    if not command:
        raise NotFromAPhone(words[0])
    rest = words[1:]
    if rest:
        command = find_command(rest[0], command.kinds, place=1) or command
    if not is_open(command):
        raise NotFromAPhone(command.name)
    if "--help" in rest or "-h" in rest:
        view = [*command.help.split("\n\n"), f"Example: `{command.example}`"]
        return session.answer(lambda: {"commands": {command.name: command.example}}, view)
    return parser(session, words)


def is_open(command: Command) -> bool:
    does_something = command.action or command.kinds
    is_for_the_match = command.is_confined and does_something and command.name != EVENT.name
    return bool(is_for_the_match) or command.name in _ALSO_OPEN
