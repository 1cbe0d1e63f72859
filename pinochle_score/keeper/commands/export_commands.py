"""The `export` command writes a match out, and other exports save their files through it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import tomli_w

from ...base import limits, values
from ...base.english import counted, listed
from ...base.faults import NotUnderstood
from ...base.fields import replace
from ...match.replay import State
from ...store import disk, home
from ...store.formats.writing import export_table
from ..replies import Answer
from ..session import Session
from ..views.blocks import Block, warning
from ..views.export_choices import MATCH_EXPORTS, Choices, what_it_writes

KINDS = ("toml", "csv", "html", "text")
_ENDINGS = {"toml": [".toml"], "csv": [".csv"], "html": [".html", ".htm"], "text": [".txt"]}


class FileExists(NotUnderstood, rule="file-exists"):
    reason = "The file exists."
    advice = "Name another, or overwrite it with `--force`."


class ExportOverRecord(NotUnderstood, rule="export-over-record"):
    reason = "That is the record itself."
    advice = "Name another file."


class UnknownEnding(NotUnderstood, rule="unknown-ending"):
    ending: str
    endings: Sequence[str]
    reason = "This export cannot end in {ending}."

    @property
    def advice(self) -> str:
        if self.ending == ".pdf":
            return "For a PDF, export an `.html` file and print it from a browser."
        return f"End the name in {listed(self.endings, 'or')}, or give `--format`."


def destination(word: str) -> Path | None:
    """Return the path to write to, or None for standard output."""
    return None if word in ("", "-") else home.typed_path(word)


def kind_of(path: Path | None, kinds: Sequence[str] = KINDS) -> str:
    """Return the kind that a file's ending stands for. With no ending, it is the first kind."""
    if not (path and path.suffix):
        return kinds[0]
    ending = path.suffix.lower()
    for kind in kinds:
        if ending in _ENDINGS[kind]:
            return kind
    raise UnknownEnding(ending, [_ENDINGS[kind][0] for kind in kinds])


def render(state: State, kind: str) -> bytes:
    if kind == "csv":
        from ..views.match_csv import csv_bytes

        return csv_bytes(state)
    if kind == "html":
        from ..views.match_page import html_page

        return html_page(state).encode()
    if kind == "text":
        from ..views.chat import chat_text

        return chat_text(state).encode()
    data = tomli_w.dumps(export_table(state)).encode()
    limits.check(len(data), limits.FILE_BYTES, "bytes in a file")  # A larger one is unreadable.
    return data


def save(path: Path, content: bytes, force: bool, record: Path | None) -> None:
    if disk.exists(path):
        if record and path.samefile(record):
            raise ExportOverRecord().at(file=path)
        if not force:
            raise FileExists().at(file=path)
    disk.write(path, content)


def deliver(
    session: Session,
    content: bytes,
    kind: str,
    path: Path | None,
    force: bool,
    record: Path | None = None,
) -> Answer:
    """Save the content to `path` and say so. With no path, return the content as the answer."""
    if path:
        save(path, content, force, record)
        shape = {"format": kind, "output": str(path)}
        return session.answer(lambda: shape, [f"Wrote {path}."])
    if session.json:
        return Answer(data={"format": kind, "text": content.decode("utf-8-sig")})
    return Answer(document=content)


def export_match(session: Session, **where: Any) -> Answer:
    state = session.current.state()
    record = session.current.file.path
    answer = export_as(session, partial(render, state), record, MATCH_EXPORTS, **where)
    return replace(answer, warnings=list(export_warnings(state)), code=1 if state.faults else 0)


def export_as(
    session: Session,
    render: Callable[[str], bytes],
    record: Path,
    choices: Choices,
    file: str = "",
    output: str = "",
    format: str = "",
    force: bool = False,
) -> Answer:
    """Write a record out. With no file or format, a terminal is shown the choices instead."""
    path = destination(output or file)
    kind = values.choice(format, "--format", KINDS) if format else kind_of(path)
    answer = deliver(session, render(kind), kind, path, force, record)
    if file or output or format or session.json:
        return answer
    return replace(answer, view=list(what_it_writes(choices)))


def export_warnings(state: State) -> Iterator[Block]:
    if state.faults:
        yield warning(f"the record has {counted(len(state.faults), 'fault')}: see `verify`.")
