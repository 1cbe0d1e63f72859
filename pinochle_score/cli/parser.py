"""A typer program, built from the table of commands, serves help, completion and unusual lines."""

import io
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from functools import cache
from inspect import Parameter, Signature
from typing import Annotated, Any

import typer

from .. import __version__
from ..base.faults import Fault, Usage
from ..features import COMMANDS, FEATURES
from ..keeper.command_table import Command, Order, Part
from ..keeper.completion import Offer, starting_with
from ..keeper.replies import Answer
from ..keeper.session import Session
from ..keeper.views.prompts import INTRODUCTION, PROGRAM, kinds_overview, overview
from ..store import home
from ..store.current import Current

_EVERYWHERE = "Every command also takes --file PATH and --json."
_MOST_LISTED = 10  # kinds of a command, on a line each
_HELP_FLAGS = {"--help", "-h"}
_TYPE_BY_WORD_COUNT = {0: bool, 1: str, 2: tuple[str, str]}


def parse(session: Session, words: list[str]) -> Order | Answer:
    name = words[0] if words and words[0] in COMMANDS else None
    if words[:1] == ["--version"]:
        words = words[:1]
    if not _HELP_FLAGS.intersection(words):
        found = _main(name, words, session) or Answer()
        kinds = COMMANDS[name].kinds if name else ()
        # typer would take a flag before the kind, and drop it.
        if isinstance(found, Order) and found.command in kinds and words[1].startswith("-"):
            raise Usage(f"Put {words[1]} after `{' '.join(found.command.example.split()[:2])}`")
        return found
    if session.json:
        return Answer(data={"commands": {name: one.example for name, one in COMMANDS.items()}})
    if name is None:
        examples = {
            title: [one.example for one in some] for title, some in FEATURES.sections.items()
        }
        return Answer(list(overview(examples, session.width)))
    kinds = COMMANDS[name].kinds
    if len(kinds) > _MOST_LISTED and words[1] in _HELP_FLAGS:
        short = [" ".join(kind.example.partition(" --")[0].split()[1:6]) for kind in kinds]
        return Answer(list(kinds_overview(name, COMMANDS[name].help, short, session.width)))
    with redirect_stdout(io.StringIO()) as page:  # so that it reaches any screen safely
        found = _main(name, words, session, terminal_width=session.width)
    return found or Answer(document=page.getvalue())


def _main(name: str | None, words: list[str], session: Session, **settings: int) -> Any:
    try:
        program = _program(name)
        return program.main(words, PROGRAM, standalone_mode=False, obj=session, **settings)
    except typer.TyperException as error:
        raise Usage(" ".join(error.format_message().split()).rstrip(".")) from None


@cache
def _program(only: str | None) -> Any:
    """Build the typer program. That takes time, so a named command gets only its own part."""
    app = typer.Typer(
        add_completion=only is None,
        context_settings={"help_option_names": sorted(_HELP_FLAGS)},
        invoke_without_command=True,
        callback=_root,
        rich_markup_mode=None,
    )
    for command in [COMMANDS[only]] if only else COMMANDS.values():
        if not command.kinds:
            app.command(command.name, **_help_page(command))(_callback(command))
            continue
        group = typer.Typer(
            callback=_callback(command), invoke_without_command=bool(command.action)
        )
        for kind in command.kinds:
            group.command(kind.example.split()[1], **_help_page(kind))(_callback(kind))
        app.add_typer(group, name=command.name, **_help_page(command))
    return typer.main.get_command(app)


def _help_page(command: Command) -> dict[str, Any]:
    epilog = f"\b\nExample: {PROGRAM} {command.example}\n{_EVERYWHERE}"
    return {"help": command.help, "epilog": epilog}


def _callback(command: Command) -> Callable[..., Order]:
    """Return a function with the signature that typer reads."""

    def order(**given: object) -> Order:
        return Order(command, {k: v for k, v in given.items() if v not in (None, False, [])})

    parameters = [_parameter(part) for part in command.parts]
    vars(order)["__signature__"] = Signature(parameters)
    order.__annotations__ = {one.name: one.annotation for one in parameters}
    return order


def _parameter(part: Part) -> Parameter:
    kind: Any = list[str] if part.is_list else _TYPE_BY_WORD_COUNT[part.takes]
    default: Any
    if part.is_required:
        default = ...
    elif part.takes:
        default = None
    else:
        default = False
    settings: dict[str, Any] = {
        "help": part.help,
        "metavar": part.shown or None,
        "show_default": False,
    }
    if part.offers:
        settings["autocompletion"] = _completer(part.offers)
    info = (
        typer.Option(default, part.flag, **settings)
        if part.flag
        else typer.Argument(default, **settings)
    )
    return Parameter(part.name, Parameter.KEYWORD_ONLY, default=info, annotation=kind)


def _completer(offers: Sequence[Offer]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        state = None
        with suppress(Fault):
            state = Current(home.named_match()).state()
        # typer keeps only the words that start with just what was typed, letter case and all.
        found = starting_with(incomplete, state, *offers)
        return [incomplete + word[len(incomplete) :] for word in found]

    return complete


def _root(
    ctx: typer.Context, version: Annotated[bool, typer.Option("--version")] = False
) -> Order | Answer | None:
    session: Session = ctx.obj
    if version:
        return session.answer(lambda: {"version": __version__}, [f"{PROGRAM} {__version__}"])
    if ctx.invoked_subcommand:
        return None
    is_wanted = session.current.find() or session.json
    return Order(COMMANDS["score"], {}) if is_wanted else Answer(INTRODUCTION)
