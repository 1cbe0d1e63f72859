"""These routes change no record. They serve the live page of a match or a night, and its JSON."""

import time
from functools import cached_property
from threading import Lock

from werkzeug import Request, Response
from werkzeug.exceptions import NotFound, ServiceUnavailable
from werkzeug.routing import Rule

from ..keeper.views import match_json
from ..keeper.views.match_page import match_page
from ..keeper.views.notices import public_notice
from ..keeper.views.page_shell import document, empty_page
from ..match.replay import State
from ..night.model.night_replay import Night
from ..night.views.night_json import event_data
from ..night.views.night_pages import event_page
from ..rules.presets import preset
from ..store.following import Follower
from ..store.home import NoMatch
from .content import Content
from .home_screen import home_screen_routes
from .pads.meld_check import check_page
from .report_routes import ReportRoutes

_FRESH_FOR = 0.1  # seconds, in which the source is not asked again however many clients ask

SharedRecord = Follower[State] | Follower[Night]


class Watchers:
    def __init__(self, source: SharedRecord) -> None:
        self._source = source
        self._lock = Lock()
        self._snapshot = _Snapshot(source, None)
        self._checked_at = time.monotonic()
        self._reports: ReportRoutes | None = None

    def take_reports(self, reports: ReportRoutes) -> None:
        with self._lock:
            self._reports = reports
            self._snapshot = _Snapshot(self._source, reports)

    def routes(self) -> list[Rule]:
        return [
            Rule("/", endpoint=self._page, methods=["GET"]),
            Rule("/score.json", endpoint=self._score, methods=["GET"]),
            Rule("/check", endpoint=self._check, methods=["GET"]),
            Rule("/reports", endpoint=self._report, methods=["POST"]),
            *home_screen_routes("Pinochle"),
        ]

    def _report(self, request: Request) -> Response:
        if not self._reports:
            raise NotFound
        return self._reports.post(request)

    def _check(self, request: Request) -> Response:
        good = self._latest().good
        if good is None:
            rules = preset()
        elif isinstance(good, State):
            rules = good.rules
        else:
            rules = good.event.terms.rules
        return Content(check_page(rules, request.args)).response(request)

    def _page(self, request: Request) -> Response:
        return self._latest().page.response(request)

    def _score(self, request: Request) -> Response:
        return self._latest().score.response(request)

    def _latest(self) -> "_Snapshot":
        with self._lock:
            if time.monotonic() - self._checked_at >= _FRESH_FOR:
                if self._source.has_changed() or (self._reports and self._reports.has_changed()):
                    self._snapshot = _Snapshot(self._source, self._reports)
                self._checked_at = time.monotonic()
            return self._snapshot


class _Snapshot:
    """A snapshot is the source at one moment. Its page and JSON are made when first asked for."""

    def __init__(self, source: SharedRecord, reports: ReportRoutes | None) -> None:
        self._reports = reports.reports if reports else None
        self.good = source.good
        fault = NoMatch() if source.is_awaited else source.fault
        self._notice = public_notice(fault, has_sheet=self.good is not None) if fault else ""

    @cached_property
    def page(self) -> Content:
        if (good := self.good) is None:
            page = empty_page()
        elif isinstance(good, State):
            page = match_page(good, live=True)
        else:
            page = event_page(good, self._reports)
        return Content(document(page._replace(notice=self._notice or page.notice), live=True))

    @cached_property
    def score(self) -> Content:
        if (good := self.good) is None:
            raise ServiceUnavailable(retry_after=1)
        shape = match_json.match(good) if isinstance(good, State) else event_data(good)
        return Content.of_json(shape | ({"notice": self._notice} if self._notice else {}))
