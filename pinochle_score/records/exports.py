"""A match in the formats for sharing."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..rules.faults import NotUnderstood
from ..scoring.replay import State
from . import disk
from .writing import export_table

FORMATS = ("toml", "csv", "html")
_BY_ENDING = {".csv": "csv", ".html": "html", ".htm": "html"}


def format_of(path: Path | None) -> str:
    return _BY_ENDING.get(path.suffix.lower() if path else "", "toml")


def render(state: State, kind: str, page_words: Callable[[], dict[str, Any]]) -> bytes:
    if kind == "csv":
        from .spreadsheet import csv_bytes

        return csv_bytes(state)
    if kind == "html":
        from .page import html_page

        return html_page(state, page_words()).encode()
    import tomli_w

    return tomli_w.dumps(export_table(state)).encode()


def save(path: Path, content: bytes, force: bool, record: Path) -> None:
    if disk.exists(path):
        if path.samefile(record):
            raise NotUnderstood("export-over-record").at(file=path)
        if not force:
            raise NotUnderstood("file-exists").at(file=path)
    disk.write(path, content)
