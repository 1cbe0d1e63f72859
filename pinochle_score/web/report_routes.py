"""A table reports its totals by this route, which never writes to the night's record."""

import json
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from threading import Lock

from werkzeug import Request, Response

from ..base import limits, values
from ..base.faults import Fault, Illegal, NotUnderstood
from ..match.who import UnknownPlayer, label
from ..night.model.event import Event, Result
from ..night.model.reports import ONE_SIDE, PendingReport, report_of
from ..night.night_file import EventFile, event_in_use
from ..night.report_file import ReportFile
from ..night.views.report_views import receipt
from .content import Content, error_of


class NotAReport(NotUnderstood, rule="not-a-report"):
    reason = "A report is JSON with a `player`, and whole numbers for `round`, `ours` and `theirs`."
    advice = "Send all four."


class ReportRoutes:
    def __init__(self, named: Path | None, tell: Callable[[PendingReport], None]) -> None:
        """Call `tell` whenever a table's reports come to agree, or to clash."""
        self._named = named
        self._tell = tell
        self._lock = Lock()
        self._file: EventFile | None = None
        self._last_status: dict[tuple[int, int], object] = {}

    def post(self, request: Request) -> Response:
        try:
            player, number, totals = _read_body(request.get_data())
        except Fault as fault:
            return Content.of_json(error_of(fault), HTTPStatus.BAD_REQUEST).response(request)
        try:
            with self._lock:
                reply = self._take(player, number, totals, request.remote_addr or "")
        except Fault as fault:
            reply = Content.of_json(error_of(fault), _status(fault))
        return reply.response(request)

    def _take(self, player: str, number: int, totals: Result, device: str) -> Content:
        latest = event_in_use(self._named)
        if not self._file or self._file.path != latest.path:
            self._file = latest
        event = self._file.load().state.event
        report = report_of(event, _entrant(player, event), number, totals, device)
        now = ReportFile(self._file.path).add(event, report)
        for one in now:
            table = (one.round, one.table)
            if one.status != ONE_SIDE and self._last_status.get(table) != one.status:
                self._tell(one)
            self._last_status[table] = one.status
        return Content.of_json(receipt(report, totals, now))


def _status(fault: Fault) -> int:
    if isinstance(fault, UnknownPlayer):
        return HTTPStatus.BAD_REQUEST
    is_ours = "file" in fault.where or not isinstance(fault, Illegal)
    return HTTPStatus.SERVICE_UNAVAILABLE if is_ours else HTTPStatus.CONFLICT


def _read_body(body: bytes) -> tuple[str, int, Result]:
    try:
        given = json.loads(body)
        player = values.text(given["player"], "player", 2 * limits.NAME + 1)
        number, ours, theirs = (values.number(given[k], k) for k in ("round", "ours", "theirs"))
    except (ValueError, RecursionError, LookupError, TypeError):
        raise NotAReport() from None
    return player, number, (ours, theirs)


def _entrant(player: str, event: Event) -> int:
    """Return the entrant with this whole name. Nobody is there to check a guess at part of one."""
    wanted = label(player)
    for entrant, names in enumerate(event.entrants):
        if wanted in map(label, (*names, "+".join(names))):
            return entrant
    raise UnknownPlayer(player, "", event.players(event.present))
