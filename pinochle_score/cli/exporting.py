"""Sending an export to a file or to the screen."""

import sys
from collections.abc import Callable
from pathlib import Path

from ..base import values
from ..present import archive
from ..records import exports
from .session import Session
from .streams import may_be_recoded


def send_export(
    session: Session,
    render: Callable[[str], bytes],
    output: Path | None,
    format: str | None,
    force: bool,
    record: Path,
) -> None:
    kind = values.choice(format, "--format", exports.KINDS) if format else exports.kind_of(output)
    content = render(kind)
    if output:
        path = output.expanduser()
        exports.save(path, content, force, record)
        session.answer(
            lambda: {"format": kind, "output": str(path)}, lambda: [archive.exported(path, kind)]
        )
    elif session.json:
        session.print_json({"format": kind, "text": content.decode("utf-8-sig")})
    else:
        session.out.write(content)
        if may_be_recoded(sys.stdout) and not content.isascii():
            session.err.show([archive.REDIRECTED])
