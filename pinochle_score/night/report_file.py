"""The reports from a night's tables are kept in a hidden file beside its record."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..base import limits
from ..base.faults import Fault
from ..store import disk
from ..store.lock import locked
from .model.event import Event
from .model.reports import PendingReport, Report, after_change, latest, pending
from .night_file import event_in_use


class ReportFile:
    def __init__(self, record: Path) -> None:
        self.path = disk.beside(record, "reports")
        self._last: tuple[bytes, list[Report]] = b"", []

    def read(self) -> list[Report]:
        """Return the stored reports. They are parsed again only if the bytes have changed."""
        data = b""
        if disk.exists(self.path):
            with suppress(limits.OverLimit):
                data = disk.read_large(self.path)
        if data != self._last[0]:
            self._last = data, _parsed(data)
        return self._last[1]

    def pending(self, event: Event) -> list[PendingReport]:
        return pending(event, self.read())

    def add(self, event: Event, report: Report) -> list[Report]:
        """Store a report, and return all of those from its table."""
        with locked(self.path):
            reports = [*self.read(), report]
            theirs = latest(event, (one for one in reports if one.place == report.place))
            self._write([one for one in reports if one.place != report.place] + theirs)
        return theirs

    def note_change(self, event: Event, change: str, back: str) -> None:
        """Note which reports a change has unseated, and which it has brought back.

        A fault is ignored, because the change itself has been saved already.
        """
        if disk.exists(self.path):
            with suppress(Fault), locked(self.path):
                reports = self.read()
                updated = after_change(event, reports, change, back)
                if updated != reports:
                    self._write(updated)

    def _write(self, reports: list[Report]) -> None:
        data = json.dumps(reports).encode()
        disk.write(self.path, data)
        self._last = data, reports


class ReportFollower:
    """A follower keeps up with the reports of the night in use, whichever program stores them."""

    def __init__(self, named: Path | None) -> None:
        self.reports: list[Report] = []
        self._named = named
        self._file_beside = lru_cache(maxsize=1)(ReportFile)
        self.has_changed()

    def has_changed(self) -> bool:
        """Look again, and say whether the reports differ from those of the last look."""
        before = self.reports
        with suppress(Fault):
            self.reports = self._file_beside(event_in_use(self._named).path).read()
        return self.reports != before


def _parsed(data: bytes) -> list[Report]:
    """Return the stored reports. A damaged file holds none, since tables can report again."""
    with suppress(ValueError, TypeError, RecursionError, OverflowError):
        return [_checked(Report(*row)) for row in json.loads(data)]
    return []


def _checked(row: Any) -> Report:
    first, second = row.result
    return Report(
        int(row.round),
        int(row.table),
        int(row.entrant),
        (int(first), int(second)),
        str(row.device),
        str(row.seating),
        str(row.outcome),
        None if row.member is None else int(row.member),
        str(row.restored_by),
    )
