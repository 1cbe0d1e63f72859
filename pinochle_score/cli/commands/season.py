"""The command that adds up a season."""

from typing import Annotated

import typer

from ...present.standings import skipped_files, standings_data, standings_view
from ...records.checking import to_count
from ...records.formats.reading import read_date
from ...records.season import read_season
from ..completion import players
from ..progress import tracked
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
    named = session.current.named
    paths = to_count(files or ([str(named)] if named else []))
    first_day = read_date(since, "--since") if since else None
    season = read_season(paths, first_day, player, lambda some: tracked(some, session.err))
    session.err.show(skipped_files(season.skipped))
    session.answer(
        lambda: standings_data(season), lambda: standings_view(season, session.out.width)
    )
