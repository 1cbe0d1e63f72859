"""A table reports its totals by this route, which never writes to the night's record."""

import json
import time
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from werkzeug import Request, Response

from ..base import limits, values
from ..base.faults import Fault, Illegal, NotUnderstood
from ..match.who import UnknownPlayer, label
from ..night.model.event import Event, Result
from ..night.model.reports import ONE_SIDE, PendingReport, Report, Sender, fates, pending, report_of
from ..night.night_file import EventFile, event_in_use
from ..night.report_file import ReportFile, ReportFollower
from ..night.views.fate_views import receipt
from .content import Content, error_of

_FRESH_FOR = 1.0  # seconds, so that a rush of reports does not redraw the page for each


class NotAReport(NotUnderstood, rule="not-a-report"):
    reason = "A report is JSON with a `player`, and whole numbers for `round`, `ours` and `theirs`."
    advice = "Send all four."


class SeatingChanged(Illegal, rule="seating-changed"):
    round: int
    reason = "The seating of round {round} has changed, so those totals were not taken."
    advice = "Look at your table, and send them again if they are for it."


class _Body(NamedTuple):
    player: str
    round: int
    totals: Result
    seating: object  # the mark of the seats that the sender's page showed, or None


class ReportRoutes:
    def __init__(self, named: Path | None, tell: Callable[[PendingReport], None]) -> None:
        """Call `tell` whenever a table's reports come to agree, or to clash."""
        self._named = named
        self._tell = tell
        self._lock = Lock()
        self._files_at = lru_cache(maxsize=1)(_files_at)  # Each remembers what it last read.
        self._last_status: dict[tuple[int, int], object] = {}
        self._follower = ReportFollower(named)
        self._looked_at = time.monotonic()

    @property
    def reports(self) -> list[Report]:
        return self._follower.reports

    def has_changed(self) -> bool:
        """Look at the stored reports again, and say whether the page has anything new to show."""
        if time.monotonic() - self._looked_at < _FRESH_FOR:
            return False
        self._looked_at = time.monotonic()
        return self._follower.has_changed()

    def post(self, request: Request) -> Response:
        try:
            body = _read_body(request.get_data())
        except Fault as fault:
            return Content.of_json(error_of(fault), HTTPStatus.BAD_REQUEST).response(request)
        try:
            with self._lock:
                reply = self._take(body, request.remote_addr or "")
        except Fault as fault:
            reply = Content.of_json(error_of(fault), _status(fault))
        return reply.response(request)

    def _take(self, body: _Body, device: str) -> Content:
        record, reports = self._files_at(event_in_use(self._named).path)
        event = record.load().state.event
        report = report_of(event, _sender(body.player, event), body.round, body.totals, device)
        if body.seating not in (None, report.seating):
            raise SeatingChanged(body.round)
        of_the_table = reports.add(event, report)
        for one in pending(event, of_the_table):
            if one.status != ONE_SIDE and self._last_status.get(one.place) != one.status:
                self._tell(one)
            self._last_status[one.place] = one.status
        fate = next(one for one in fates(event, of_the_table) if one.report == report)
        return Content.of_json(receipt(fate, event))


def _files_at(record: Path) -> tuple[EventFile, ReportFile]:
    return EventFile(record), ReportFile(record)


def _status(fault: Fault) -> int:
    if isinstance(fault, UnknownPlayer):
        return HTTPStatus.BAD_REQUEST
    is_ours = "file" in fault.where or not isinstance(fault, Illegal)
    return HTTPStatus.SERVICE_UNAVAILABLE if is_ours else HTTPStatus.CONFLICT


def _read_body(body: bytes) -> _Body:
    try:
        given = json.loads(body)
        player = values.text(given["player"], "player", 2 * limits.NAME + 1)
        number, ours, theirs = (values.number(given[k], k) for k in ("round", "ours", "theirs"))
    except (ValueError, RecursionError, LookupError, TypeError):
        raise NotAReport() from None
    return _Body(player, number, (ours, theirs), given.get("seating"))


def _sender(player: str, event: Event) -> Sender:
    """Return the sender with this whole name. Part of one is refused, as nobody can be asked."""
    wanted = label(player)
    for entrant, names in enumerate(event.entrants):
        for member, name in enumerate(names):
            if label(name) == wanted:
                return Sender(entrant, member)
        if event.in_pairs and label("+".join(names)) == wanted:
            return Sender(entrant, None)
    raise UnknownPlayer(player, "", event.players(event.present))
