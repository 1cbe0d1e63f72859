"""The command that adds up a season."""

import os
from typing import Annotated

import typer

from ...records import home
from ...records.reading import read_date
from ...records.season import read_season
from ...rules.faults import NotUnderstood
from ..completion import players
from ..views.progress import tracked
from ..views.standings import standings_data, standings_view
from ..wording.phrases import warning
from ..wording.refusals import worded
from .options import option, session_of


def stats(
    ctx: typer.Context,
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE|FOLDER]...", help="By default, the stored matches."),
    ] = None,
    since: Annotated[
        str | None, option("--since", "YYYY-MM-DD", "Only matches from that day on.")
    ] = None,
    player: Annotated[str | None, option("--player", "NAME", "Only that player.", players)] = None,
) -> None:
    """Show the standings."""
    session = session_of(ctx)
    named = files or ([str(session.named_file)] if session.named_file else [])
    if named and not any(os.path.exists(os.path.expanduser(path)) for path in named):
        raise NotUnderstood("cannot-read", cause="No such file or directory").at(file=named[0])
    paths = list(home.records_in(named)) if named else [str(path) for path in home.stored()]
    first_day = read_date(since, "--since") if since else None
    season = read_season(paths, first_day, player, lambda some: tracked(some, session.err))
    session.err.show(warning(f"skipped {worded(fault).reason}") for fault in season.skipped)
    session.answer(
        lambda: standings_data(season), lambda: standings_view(season, session.out.width)
    )
