"""The typer program, which reads flags and gives help."""

import io
from collections.abc import Iterable
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from inspect import getdoc
from typing import Annotated, Any

import typer

from .. import __version__
from ..base.faults.words import Usage
from ..present.blocks import Block
from ..present.prompts import INTRODUCTION, PROGRAM
from . import actions
from .catalogue import COMMANDS, GROUPS
from .session import Session

_EVERYWHERE = "Every command also takes --file PATH and --json."
_HELP_FLAGS = {"--help", "-h"}


def perform(name: str | None, words: list[str], session: Session) -> int:
    """The exit code of the command with this name, or of the program with none."""
    if not _HELP_FLAGS.intersection(words):
        return _main(name, words, session)
    if session.json:
        session.print_json({"commands": {name: one.example for name, one in COMMANDS.items()}})
    elif name is None:
        session.out.show(_overview(session.out.width))
    else:
        width = session.out.width
        with redirect_stdout(io.StringIO()) as page:  # so that it reaches any screen safely
            code = _main(name, words, session, terminal_width=width)
        session.out.write(page.getvalue())
        return code
    return 0


def _main(name: str | None, words: list[str], session: Session, **settings: int) -> int:
    try:
        program = _program(name)
        return program.main(words, PROGRAM, standalone_mode=False, obj=session, **settings) or 0
    except typer.TyperException as error:
        raise Usage(" ".join(error.format_message().split()).rstrip(".")) from None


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
        return actions.score(session)
    session.out.show(INTRODUCTION)
    return 0
