"""Commands for stored matches and their files."""

from functools import partial
from typing import Annotated

import typer

from ...base.faults.words import Usage
from ...present import archive, data
from ...present.replies import score_view
from ...records import exports, home
from ...records.checking import to_verify, verified
from ...scoring.replay import State
from ..completion import match_ids
from ..exporting import send_export
from ..progress import tracked
from .options import ExportFile, ExportFormat, Force, Output, session_of, words

_NAMED_FILE = "--file or PINOCHLE_FILE names a match, so there is none to resume"


def matches(ctx: typer.Context) -> None:
    """List the stored matches."""
    session = session_of(ctx)
    current = home.current()
    listed = [archive.listing(verified(str(path)), path == current) for path in home.stored()]
    session.answer(lambda: listed, lambda: archive.matches_view(listed, home.folder()))


def resume(
    ctx: typer.Context,
    match: Annotated[str, words("ID", "Its id, or any part that no other has.", match_ids)],
) -> None:
    """Go back to a stored match."""
    session = session_of(ctx)
    if session.current.named:
        raise Usage(message=_NAMED_FILE)
    state = session.current.resume(home.find(match))
    session.answer(lambda: data.match(state), lambda: score_view(state, session.manner))


def export(
    ctx: typer.Context,
    file: ExportFile = None,
    output: Output = None,
    format: ExportFormat = None,
    force: Force = False,
) -> int:
    """Write TOML, CSV, HTML or text."""
    session = session_of(ctx)
    state = session.current.state()
    send_export(
        session,
        partial(exports.render, state),
        output or file,
        format,
        force,
        session.current.file.path,
    )
    session.err.show(archive.export_warnings(state))
    return 1 if state.faults else 0


def verify(
    ctx: typer.Context,
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE|FOLDER]...", help="By default, the current match."),
    ] = None,
) -> int:
    """Check records.

    Each is replayed under its rules, and any results written in it are compared.
    """
    session = session_of(ctx)
    only_an_event = None if files or session.current.find() else home.current(home.EVENTS)
    paths = to_verify(files) if files else [str(only_an_event or session.current.file.path)]
    worst, reports = 0, []
    shows_its_own_progress = session.out.is_terminal and not session.json
    for path in paths if shows_its_own_progress else tracked(paths, session.err):
        found = verified(path)
        worst = max([worst, *(fault.exit_code for fault in found.faults)])
        if session.json:
            reports.append(archive.report(found))
        else:
            session.out.show(archive.verdict(found))
    if session.json:
        session.print_json({"valid": not worst, "files": reports})
    return worst


def restore(ctx: typer.Context) -> None:
    """Bring back a damaged record.

    The last state that the program saved takes its place, and the damaged file is kept.
    """
    from ...present.events import event_data, event_view
    from ...records.event_file import restore_any

    session = session_of(ctx)
    found, kept = restore_any(session.current.file.path)
    session.answer(
        lambda: (
            (data.match(found) if isinstance(found, State) else event_data(found))
            | {"kept": kept and str(kept)}
        ),
        lambda: [
            archive.restored(kept),
            *(score_view(found, session.manner) if isinstance(found, State) else event_view(found)),
        ],
    )
