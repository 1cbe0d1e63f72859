"""Commands for stored matches and their files."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from ...records import exports, home
from ...records.record import RecordFile
from ...rules import values
from ...rules.faults import Fault, NotUnderstood
from ...scoring.replay import State
from .. import data
from ..completion import match_ids
from ..views import archive
from ..views.answers import score_view
from ..views.page import page_words
from ..views.progress import tracked
from .options import option, session_of, words

_NAMED_FILE = "--file or PINOCHLE_FILE names a match, so there is none to resume"


def matches(ctx: typer.Context) -> None:
    """List the stored matches."""
    session = session_of(ctx)
    current = home.current()
    listed = [
        archive.listing(path, _state_or_fault(path), path == current) for path in home.stored()
    ]
    session.answer(lambda: listed, lambda: archive.matches_view(listed, home.folder()))


def resume(
    ctx: typer.Context,
    match: Annotated[str, words("ID", "Its id, or any part that no other has.", match_ids)],
) -> None:
    """Go back to a stored match."""
    session = session_of(ctx)
    if session.named_file:
        raise NotUnderstood("usage", message=_NAMED_FILE)
    state = session.resume(home.find(match))
    session.answer(
        lambda: data.match(state), lambda: score_view(state, session.out, session.at_table)
    )


def export(
    ctx: typer.Context,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write this file.", readable=False)
    ] = None,
    format: Annotated[
        str | None,
        option(
            "--format", "toml|csv|html", "By default, the file's ending.", lambda _: exports.FORMATS
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the file.")] = False,
) -> int:
    """Write TOML, CSV or HTML."""
    session = session_of(ctx)
    state = session.state()
    kind = (
        values.choice(format, "--format", exports.FORMATS) if format else exports.format_of(output)
    )
    content = exports.render(state, kind, lambda: page_words(state))
    if output:
        path = output.expanduser()
        exports.save(path, content, force, record=session.file.path)
        session.answer(lambda: {"format": kind, "output": str(path)}, lambda: [f"Wrote {path}."])
    elif session.json:
        session.print_json({"format": kind, "text": content.decode("utf-8-sig")})
    else:
        session.out.write(content)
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
    paths = list(_records(files)) if files else [str(session.file.path)]
    worst, reports = 0, []
    shows_its_own_progress = session.out.is_terminal and not session.json
    for path in paths if shows_its_own_progress else tracked(paths, session.err):
        found = _verified(path)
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
    session = session_of(ctx)
    state, kept = session.file.restore()
    said = "The last good state is back." + (
        f" What it replaced is kept as {kept}." if kept else ""
    )
    session.answer(
        lambda: data.match(state) | {"kept": kept and str(kept)},
        lambda: [said, *score_view(state, session.out, session.at_table)],
    )


def _state_or_fault(path: Path) -> State | Fault:
    try:
        return RecordFile(path).load().state
    except Fault as fault:
        return fault


def _records(named: list[str]) -> Iterator[str]:
    """An empty folder stands for itself, so that it is reported."""
    for path in named:
        yield from list(home.records_in([path])) or [path]


def _verified(path: str) -> archive.Verified:
    if os.path.isdir(path):
        return archive.Verified(path, None, [NotUnderstood("no-records").at(file=path)])
    try:
        record = RecordFile(Path(path)).load()
    except Fault as fault:
        others = [other.at(file=path) for other in fault.where.get("others", ())]
        return archive.Verified(path, None, [fault, *others])
    return archive.Verified(path, record.state, [fault.at(file=path) for fault in record.faults])
