"""Commands that show the score to the whole table."""

from typing import Annotated

import typer

from ...base import values
from ...base.faults.words import WrongWords
from ...base.text import fold
from ..app import dispatch
from .options import option, session_of, words

_LAST_PORT = 65_535


def watch(ctx: typer.Context) -> None:
    """Show a full-screen scoreboard.

    It is for a second terminal or a television. It follows the match, a rematch included, and
    changes nothing. q or Ctrl-C leaves. With no terminal, it prints the score once.
    """
    from ...present.following import NO_TERMINAL
    from ...records.following import follow_match
    from .. import fullscreen
    from ..drawing.board import board_lines

    session = session_of(ctx)
    if session.json or not fullscreen.is_possible(session):
        dispatch(["score"], session)
        session.err.show([] if session.json else [NO_TERMINAL])
        return
    match = follow_match(session.current, session.at_table)
    fullscreen.show(
        session.out, match.has_changed, lambda room: board_lines(match.good, match.fault, room)
    )


def share(
    ctx: typer.Context,
    action: Annotated[
        str | None, words("[stop]", "At the table prompt, end the sharing.", lambda _: ["stop"])
    ] = None,
    host: Annotated[
        str | None, option("--host", "ADDRESS", "Listen here, not on the home network's address.")
    ] = None,
    port: Annotated[str | None, option("--port", "N", "0, the default, picks a free one.")] = None,
) -> None:
    """Show the live sheet on phones.

    It serves a read-only page to the local network, and prints its address and a QR code. Only
    those who have the address can open it. It is plain HTTP, for a home network. At the table
    prompt it runs in the background; elsewhere, until Ctrl-C.
    """
    from ...live.match import MatchSource
    from ...records.following import follow_match
    from .. import sharing

    session = session_of(ctx)
    if action is not None:
        if fold(action) != "stop" or (host, port) != (None, None):
            raise WrongWords(usage="share [stop | --host ADDRESS --port N]")
        sharing.stop(session)
        return
    number = None if port is None else values.number(port, "--port", 0, _LAST_PORT)
    match = follow_match(session.current, session.at_table)
    if match.fault and not session.at_table:  # A table may be about to start its match.
        raise match.fault
    sharing.start(session, MatchSource(match), host, number)
