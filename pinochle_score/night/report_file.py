"""The reports from a night's tables are kept in a hidden file beside its record."""

import json
from contextlib import suppress
from pathlib import Path

from ..base import limits
from ..base.faults import Fault
from ..store import disk
from ..store.lock import locked
from .model.event import Event
from .model.reports import PendingReport, Report, pending, still_valid


class ReportFile:
    def __init__(self, record: Path) -> None:
        self.path = disk.beside(record, "reports")

    def pending(self, event: Event) -> list[PendingReport]:
        return pending(event, self._read())

    def add(self, event: Event, report: Report) -> list[PendingReport]:
        with locked(self.path):
            reports = still_valid(event, [*self._read(), report])
            self._write(reports)
        return pending(event, [one for one in reports if one[:2] == report[:2]])

    def drop_reseated(self, event: Event) -> None:
        """Drop the reports of reseated tables for good, lest they return with the old seating.

        A fault is ignored, because the change itself has been saved already.
        """
        if disk.exists(self.path):
            with suppress(Fault), locked(self.path):
                reports = self._read()
                kept = still_valid(event, reports)
                if kept != reports:
                    self._write(kept)

    def _read(self) -> list[Report]:
        """Return the stored reports. A damaged file holds none, since tables can report again."""
        if not disk.exists(self.path):
            return []
        with suppress(limits.OverLimit, ValueError, TypeError, RecursionError, OverflowError):
            rows = json.loads(disk.read_bytes(self.path, lambda _: limits.EVENT_BYTES))
            return [
                Report(int(number), int(table), int(who), (int(a), int(b)), *map(str, rest))
                for number, table, who, (a, b), *rest in rows
            ]
        return []

    def _write(self, reports: list[Report]) -> None:
        disk.write(self.path, json.dumps(reports).encode())
