"""Running one command, from the shell or from the table prompt."""

import os
from collections.abc import Sequence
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
from ..present.prompts import INTRODUCTION, PROGRAM
from .arguments import gather
from .catalogue import CHECKS, COMMANDS
from .session import Session

_SUMMARY_WIDTH = 35  # which lines the examples up in `--help`
_EVERYWHERE = "Every command also takes --file PATH and --json."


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
    if words and not words[0].startswith("-"):
        words[0] = fold(words[0])
        if words[0] == "help":
            words = [*words[1:], "--help"]
        elif words[0] not in COMMANDS:
            raise UnknownCommand(word=words[0], nearest=nearest(words[0], COMMANDS))
    kept = session.current.named, session.json
    session.current.named = Path(os.path.expanduser(file)) if file else session.current.named
    session.json |= json
    try:
        if session.json and "--help" in words:
            session.print_json({"commands": {name: one.example for name, one in COMMANDS.items()}})
            return 0
        program = _program(words[0] if words and words[0] in COMMANDS else None)
        return program.main(words, PROGRAM, standalone_mode=False, obj=session) or 0
    except typer.TyperException as error:
        message = " ".join(error.format_message().split()).rstrip(".")
        raise Usage(message=message) from None
    finally:
        session.json = kept[1]
        if file:
            session.current.named = kept[0]


@cache
def _program(only: str | None) -> Any:
    """The typer program. Building all of it takes time, so a named command gets just itself."""
    app = typer.Typer(
        add_completion=only is None,
        context_settings={"help_option_names": ["--help", "-h"]},
        invoke_without_command=True,
        callback=_root,
    )
    for name in [only] if only else COMMANDS:
        listing = COMMANDS[name]
        module = import_module(f".commands.{listing.module}", __package__)
        command = getattr(module, name if name != "pass" else "pass_")
        paragraphs = [" ".join(part.split()) for part in str(getdoc(command)).split("\n\n")]
        placed: dict[str, Any] = {
            "help": "\n\n".join(paragraphs),
            "short_help": f"{paragraphs[0]:<{_SUMMARY_WIDTH}} [dim]{listing.example}[/]",
            "rich_help_panel": listing.group,
        }
        if name == "check":
            checks = typer.Typer(callback=command, epilog=_epilog(listing.example))
            for kind, example in CHECKS.items():
                checks.command(kind, epilog=_epilog(example))(getattr(module, f"check_{kind}"))
            app.add_typer(checks, name=name, **placed)
        else:
            app.command(name, epilog=_epilog(listing.example), **placed)(command)
    return typer.main.get_command(app)


def _epilog(example: str) -> str:
    return f"Example: {PROGRAM} {example}\n\n{_EVERYWHERE}"


def _root(
    ctx: typer.Context,
    # `gather` has taken these two. They are here for the help page.
    file: Annotated[
        str, typer.Option(metavar="PATH", help="Use this record, not the current match.")
    ] = "",
    json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> int:
    """Keep score and referee pinochle played with real cards. Start with: pinochle-score table"""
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
