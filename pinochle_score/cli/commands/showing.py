"""Commands that show the score to the whole table."""

import time
from typing import Annotated

import typer

from ...base import values
from ...base.faults.words import WrongWords
from ...base.text import fold
from ..app import dispatch
from ..session import Session
from .options import option, session_of, words

_LAST_PORT = 65_535


_Event = Annotated[bool, typer.Option("--event", help="Show the event's seating and standings.")]


def watch(ctx: typer.Context, event: _Event = False) -> None:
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
        dispatch(["event" if event else "score"], session)
        session.err.show([] if session.json else [NO_TERMINAL])
        return
    if event:
        _watch_event(session)
        return
    match = follow_match(session.current, session.at_table)
    fullscreen.show(
        session.out, match.has_changed, lambda room: board_lines(match.good, match.fault, room)
    )


def _watch_event(session: Session) -> None:
    from ...records.event_file import follow_event
    from .. import fullscreen
    from ..drawing.event_board import PAGE_SECONDS, event_lines

    night, start, turn = follow_event(session.file_flag), time.monotonic(), 0

    def has_changed() -> bool:
        nonlocal turn
        before, turn = turn, int((time.monotonic() - start) // PAGE_SECONDS)
        return night.has_changed() or turn != before

    fullscreen.show(
        session.out, has_changed, lambda room: event_lines(night.good, night.fault, room, turn)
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
    event: _Event = False,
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
    if event:
        from ...live.event import EventSource
        from ...records.event_file import follow_event

        if (night := follow_event(session.file_flag)).fault:
            raise night.fault
        sharing.start(session, EventSource(night), host, number)
        return
    match = follow_match(session.current, session.at_table)
    if match.fault and not session.at_table:  # A table may be about to start its match.
        raise match.fault
    sharing.start(session, MatchSource(match), host, number)
