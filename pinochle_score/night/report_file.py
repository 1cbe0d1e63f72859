"""The reports from a night's tables are kept in a hidden file beside its record."""

import json
from contextlib import suppress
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

    def read(self) -> list[Report]:
        return _parsed(self.read_bytes())

    def read_bytes(self) -> bytes:
        with suppress(Fault):
            return disk.read_bytes(self.path, lambda _: limits.EVENT_BYTES)
        return b""

    def pending(self, event: Event) -> list[PendingReport]:
        return pending(event, self.read())

    def add(self, event: Event, report: Report) -> list[Report]:
        """Store a report, and return all of those from its table."""
        with locked(self.path):
            reports = latest(event, [*self.read(), report])
            self._write(reports)
        return [one for one in reports if one.place == report.place]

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
        disk.write(self.path, json.dumps(reports).encode())


class ReportFollower:
    """This keeps up with the reports of the night in use, whichever program stores them."""

    def __init__(self, named: Path | None) -> None:
        self.reports: list[Report] = []
        self._named = named
        self._data = b""
        self.has_changed()

    def has_changed(self) -> bool:
        """Look again, and say whether the reports differ from those of the last look."""
        with suppress(Fault):
            data = ReportFile(event_in_use(self._named).path).read_bytes()
            if data != self._data:
                self._data, self.reports = data, _parsed(data)
                return True
        return False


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
