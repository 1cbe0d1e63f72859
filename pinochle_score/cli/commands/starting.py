"""Commands that start an evening."""

from typing import Annotated

import typer

from ...entries.words import new_match, read_players
from ...rules.faults import NotUnderstood
from .. import choosing, data
from ..session import Session
from ..views.answers import opening
from .options import RulesName, Settings, option, session_of, words


def table(ctx: typer.Context, rules: RulesName = None, settings: Settings = None) -> int:
    """Keep score at one prompt.

    It asks for each entry in turn, and takes every other command too. It carries on with the
    match under way, or else starts one. With input from a pipe, it reads one entry a line.
    """
    session = session_of(ctx)
    if session.at_table:
        raise NotUnderstood("usage", message="This is the table already")
    from ..table.evening import sit_down

    return sit_down(session, rules, settings)


def new(
    ctx: typer.Context,
    names: Annotated[list[str], words("NAMES...", "Names clockwise, or sides: Ann+Cy Bob+Dee.")],
    dealer: Annotated[
        str | None, option("--dealer", "NAME", "Who deals first, if not the first name.")
    ] = None,
    rules: RulesName = None,
    settings: Settings = None,
) -> None:
    """Start a match."""
    start(session_of(ctx), read_players(names), dealer, choosing.for_a_match(rules, settings))


def start(
    session: Session, players: tuple[str, ...], dealer: str | None, chosen: choosing.Chosen
) -> None:
    state = session.start(new_match(players, dealer, chosen.rules))
    session.answer(
        lambda: data.match(state), lambda: opening(state, chosen.sentence, session.at_table)
    )
