"""Every command is run here, whichever door it came by."""

import re
from collections.abc import Sequence

from ..base.faults import Cancelled, Doubt, Fault, NotUnderstood
from ..base.fields import Value, replace
from ..base.text import fold, nearest
from .command_table import (
    Command,
    Order,
    bind_arguments,
    find_command,
    load,
    prepare_words,
    repeated_flags,
)
from .replies import Answer
from .session import NotFromAPhone, Session
from .views.blocks import Block
from .views.refusals import given_twice


class DoorCommand(Value):
    """Only a door can carry out this command, such as `watch`, so the keeper hands it back."""

    order: Order
    session: Session
    warnings: Sequence[Block] = ()


class UnknownCommand(NotUnderstood, rule="unknown-command"):
    word: str
    nearest: str
    reason = "There is no command “{word}”."
    advice = "`help` lists them."


def run_command(typed: Sequence[str], session: Session) -> Answer | DoorCommand:
    """Run a command, given as the words that a shell would pass."""
    words, file, json = prepare_words(typed)
    if file and session.admit:
        raise NotFromAPhone("--file")
    session = session.with_flags(file, json)
    commands = session.features.commands
    command, names, rest = _find_command(words, commands)
    if words and not names and not words[0].startswith("-"):
        raise UnknownCommand(fold(words[0]), nearest(words[0], commands))
    plain_order = bind_arguments(command, rest) if command else None
    order = plain_order or session.parse(session, [*names, *rest])
    if isinstance(order, Answer):
        return order
    if session.admit:
        session.admit(order, session)
    warnings = [given_twice(flag) for flag in repeated_flags(order.command, typed)]
    if not order.command.action:
        return DoorCommand(order, session, warnings)
    answer: Answer = load(order.command.action)(session, **order.arguments)
    return replace(answer, warnings=[*warnings, *answer.warnings])


def answer_to_command(words: Sequence[str], session: Session) -> Answer:
    """Run a command that needs no door, with the same checks as if it were typed."""
    answer = run_command(words, session)
    assert isinstance(answer, Answer)
    return answer


def may_be_talk(words: Sequence[str], refusal: Fault) -> bool:
    """Return whether a line that a command refused may be a sentence. With a flag, it never is."""
    has_a_flag = any(re.match("-[-a-z]", word) for word in words)
    is_about_words = not (isinstance(refusal, Doubt | Cancelled) or "file" in refusal.where)
    return len(words) > 1 and is_about_words and not has_a_flag


def _find_command(
    words: list[str], commands: dict[str, Command]
) -> tuple[Command | None, list[str], list[str]]:
    """Return the command that the first words name, its name in the table, and the other words."""
    first = fold(words[0]) if words else ""
    second = fold(words[1]) if len(words) > 1 else ""
    if first in ("help", "ヘルプ"):
        _, names, rest = _find_command(words[1:], commands)
        return None, [*names, *rest, "--help"], []
    if not (command := find_command(first, commands.values())):
        return None, [], words
    if kind := find_command(second, command.kinds, place=1):
        return kind, kind.example.split()[:2], words[2:]
    if second in command.idle_words:
        return command, [command.name], words[2:]
    if command.idle_words and second and not second.startswith("-"):
        near = nearest(second, (kind.example.split()[1] for kind in command.kinds))
        raise UnknownCommand(f"{command.name} {second}", f"{command.name} {near}" if near else "")
    if command.kinds and not command.action:
        return None, [command.name], words[1:]
    return command, [command.name], words[1:]
