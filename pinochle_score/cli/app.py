"""Running one command, from the shell or from the table prompt."""

import os
from collections.abc import Sequence
from pathlib import Path

from ..base.faults.fault import Fault
from ..base.faults.words import UnknownCommand
from ..base.text import fold, nearest
from ..entries.small_words import split_verb
from .actions import unflagged
from .arguments import gather
from .catalogue import CHECK_SYNONYMS, COMMANDS, EVENT_SYNONYMS, EVENTS, SYNONYMS
from .session import Session

INTERRUPTED = 130  # as shells report Ctrl-C


def run(typed: Sequence[str], session: Session) -> int:
    """The exit code of a command, after it has answered or been refused."""
    session.json = "--json" in typed
    try:
        return dispatch(typed, session)
    except Fault as fault:
        return session.refuse(fault)


def dispatch(typed: Sequence[str], session: Session) -> int:
    """The exit code of a command that answers. A refusal is raised."""
    words, file, json = gather(typed)
    kept = session.current.named, session.json, session.file_flag
    if file:
        session.current.named = session.file_flag = Path(os.path.expanduser(file))
    session.json |= json
    try:
        return _perform(_in_proper_words(words), session)
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        session.json, session.file_flag = kept[1:]
        if file:
            session.current.named = kept[0]


def _in_proper_words(words: list[str]) -> list[str]:
    name = SYNONYMS.get(fold(words[0]), fold(words[0])) if words else ""
    if name == "help":
        return [*_in_proper_words(words[1:]), "--help"]
    if name == "check" and words[1:]:
        return [name, CHECK_SYNONYMS.get(fold(words[1]), fold(words[1])), *words[2:]]
    if name == "event" and words[1:] and not words[1].startswith("-"):
        kind = EVENT_SYNONYMS.get(fold(words[1]), fold(words[1]))
        if kind not in ("", *EVENTS):
            near = nearest(kind, EVENTS)
            raise UnknownCommand(f"event {kind}", near and f"event {near}")
        return [name, *filter(None, [kind]), *words[2:]]
    return [name, *words[1:]] if name in COMMANDS else words


def _perform(words: list[str], session: Session) -> int:
    name = words[0] if words and not words[0].startswith("-") else None
    if name is not None and name not in COMMANDS:
        if not split_verb(words)[0] or not session.current.find():
            raise UnknownCommand(fold(name), nearest(name, COMMANDS))
        session.hear_line(words)
        return 0
    if name and (action := unflagged(name, words[1:], session)):
        return action() or 0
    from . import parser

    return parser.perform(name, words, session)
