"""Commands that start an evening."""

from typing import Annotated

import typer

from ...base.faults.words import Usage
from ...entries.players import read_players
from ...entries.starting import new_match, read_dealer
from ...records import choosing
from .options import RulesName, Settings, option, session_of, words


def table(
    ctx: typer.Context,
    rules: RulesName = None,
    settings: Settings = None,
    meld: Annotated[
        str | None, option("--meld", "player|side", "Whom to ask for meld. It is remembered.")
    ] = None,
    event: Annotated[
        str | None, option("--event", "TABLE", "Keep that table of the event.")
    ] = None,
) -> int:
    """Keep score at one prompt.

    It asks for each entry in turn, and takes every other command too. It carries on with the
    match under way, or else starts one. With input from a pipe, it reads one entry a line.
    """
    session = session_of(ctx)
    if session.at_table:
        raise Usage("This is the table already")
    if event:
        if rules or settings:
            raise Usage("A table of an event plays by the event's rules")
        from ..prompt.event_table import sit_at_a_table

        return sit_at_a_table(session, event, meld)
    from ..prompt.evening import sit_down

    return sit_down(session, rules, settings, meld)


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
    session = session_of(ctx)
    if session.manner.waits_for_everyone and not rules:
        last = choosing.for_a_question(session.current, None, None)[1]
        chosen = choosing.for_another_match(last, names, settings)
    else:
        chosen = choosing.for_a_match(rules, settings)
    players = read_players(names, chosen.rules).names
    first_dealer = read_dealer(dealer, players, chosen.rules)
    session.start(new_match(players, first_dealer, chosen.rules), chosen)
