"""Running one command, from the shell or from the table prompt."""

import io
import os
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from inspect import getdoc
from pathlib import Path
from typing import Annotated, Any

import typer

from .. import __version__
from ..base.faults.fault import Fault
from ..base.faults.words import UnknownCommand, Usage
from ..base.text import fold, nearest
from ..entries.small_words import split_verb
from ..present.blocks import Block
from ..present.prompts import INTRODUCTION, PROGRAM
from .arguments import gather
from .catalogue import CHECK_SYNONYMS, COMMANDS, EVENT_SYNONYMS, EVENTS, GROUPS, SYNONYMS
from .session import Session

_EVERYWHERE = "Every command also takes --file PATH and --json."
_HELP_FLAGS = {"--help", "-h"}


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
    except typer.TyperException as error:
        raise Usage(" ".join(error.format_message().split()).rstrip(".")) from None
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
    if not _HELP_FLAGS.intersection(words):
        return _program(name).main(words, PROGRAM, standalone_mode=False, obj=session) or 0
    if session.json:
        session.print_json({"commands": {name: one.example for name, one in COMMANDS.items()}})
    elif name is None:
        session.out.show(_overview(session.out.width))
    else:
        width = session.out.width
        with redirect_stdout(io.StringIO()) as page:  # so that it reaches any screen safely
            code = _program(name).main(
                words, PROGRAM, standalone_mode=False, obj=session, terminal_width=width
            )
        session.out.write(page.getvalue())
        return code or 0
    return 0


def _overview(width: int) -> Iterable[Block]:
    from ..present.overview import overview

    groups: dict[str, list[str]] = {}
    for listing in COMMANDS.values():
        groups.setdefault(listing.group, []).append(listing.example)
    return overview(groups, width)


@cache
def _program(only: str | None) -> Any:
    """The typer program. Building all of it takes time, so a named command gets just itself."""
    app = typer.Typer(
        add_completion=only is None,
        context_settings={"help_option_names": sorted(_HELP_FLAGS)},
        invoke_without_command=True,
        callback=_root,
        rich_markup_mode=None,
    )
    for name in [only] if only else COMMANDS:
        listing = COMMANDS[name]
        module = import_module(f".commands.{listing.module}", __package__)
        command = getattr(module, name if name != "pass" else "pass_")
        page: dict[str, Any] = {"help": getdoc(command), "epilog": _epilog(listing.example)}
        if kinds := GROUPS.get(name):
            group = typer.Typer(callback=command, invoke_without_command=name == "event")
            for kind, example in kinds.items():
                group.command(kind, epilog=_epilog(example))(getattr(module, f"{name}_{kind}"))
            app.add_typer(group, name=name, **page)
        else:
            app.command(name, **page)(command)
    return typer.main.get_command(app)


def _epilog(example: str) -> str:
    return f"\b\nExample: {PROGRAM} {example}\n{_EVERYWHERE}"


def _root(ctx: typer.Context, version: Annotated[bool, typer.Option("--version")] = False) -> int:
    session: Session = ctx.obj
    if version:
        session.answer(lambda: {"version": __version__}, lambda: [f"{PROGRAM} {__version__}"])
        raise typer.Exit
    if ctx.invoked_subcommand:
        return 0
    if session.current.find() or session.json:
        return dispatch(["score"], session)
    session.out.show(INTRODUCTION)
    return 0
