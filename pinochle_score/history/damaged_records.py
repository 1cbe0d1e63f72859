"""A record that cannot be read still shows which match or night it was."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..base.faults import Fault
from ..store import disk
from ..store.lineage import LINEAGE
from ..store.match_file import MatchFile


class DamagedRecord(NamedTuple):
    """This holds what a damaged file's name, its text and its good copy say about it."""

    path: str
    ids: set[str]
    marks: list[str]  # the marks of its lineage

    @property
    def last_mark(self) -> str | None:
        return self.marks[-1] if self.marks else None


def damaged_records(faults: Iterable[Fault], readable: Iterable[str]) -> list[DamagedRecord]:
    """Return what is known of each file that has a fault and is not among the readable ones."""
    paths = {str(fault.where["file"]) for fault in faults}.difference(readable)
    return [_damaged_record(path) for path in sorted(paths) if disk.exists(Path(path))]


def _damaged_record(path: str) -> DamagedRecord:
    text = _text_of(Path(path)) + "\n" + _text_of(MatchFile(Path(path)).good_copy)
    marks = max((lineage.split() for lineage in _values(LINEAGE, text)), key=len, default=[])
    return DamagedRecord(path, {Path(path).stem, *_values("id", text)}, marks)


def _text_of(path: Path) -> str:
    with suppress(Fault):
        data = disk.read_large(path)
        return data.decode(json.detect_encoding(data), errors="replace")
    return ""


def _values(key: str, text: str) -> list[str]:
    """Return the text in quotes on each line that gives this key."""
    return re.findall(f"""(?mi)^[ \t]*{key} *= *["'“](.*?)["'”]""", text)
