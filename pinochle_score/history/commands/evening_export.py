"""The `export` command writes the current match, or with `--evening` its whole evening."""

from typing import Any

from ...base import values
from ...base.fields import replace
from ...keeper.commands.export_commands import deliver, destination, export_match, kind_of
from ...keeper.replies import Answer
from ...keeper.session import Session


def export(session: Session, evening: bool = False, **where: Any) -> Answer:
    return _export_evening(session, **where) if evening else export_match(session, **where)


def _export_evening(
    session: Session, file: str = "", output: str = "", format: str = "", force: bool = False
) -> Answer:
    """Write the evening's summary. A skipped record gives exit code 1, as it does in `settle`."""
    from ..evening_summary import KINDS, summary_beside
    from .sum_answers import with_warnings

    path = destination(output or file)
    kind = values.choice(format, "--format", KINDS) if format else kind_of(path, KINDS)
    state = session.current.state()
    record = session.current.file.path
    content, people, skipped = summary_beside(record, state, kind)
    answer = deliver(session, content.encode(), kind, path, force, record)
    return with_warnings(replace(answer, code=1 if skipped else 0), people, skipped)
