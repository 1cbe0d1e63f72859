"""These routes keep score by JSON for a script, beside the page of forms for a phone."""

import json
from http import HTTPStatus

from werkzeug import Request, Response
from werkzeug.exceptions import ServiceUnavailable
from werkzeug.routing import Rule

from ..base.faults import Fault, NotUnderstood
from ..keeper.replies import Answer, Refusal
from ..keeper.views import match_json
from ..keeper.views.match_json import Json
from ..match.entries.waiting import PromptMode
from ..store.device_match import MatchSnapshot, Stale
from ..store.key_log import MOST_KEYS
from .content import Content, error_of
from .devices import Device, Devices, RecentItems
from .home_screen import home_screen_routes
from .tap_routes import TapRoutes

_LONGEST_KEY = 200


class NotALine(NotUnderstood, rule="not-a-line"):
    reason = "The body must be a JSON object with a `line` as text."
    advice = "It may also have a `key` of up to 200 characters, and a `version`."


class ScorerRoutes:
    def __init__(self, devices: Devices, mode: PromptMode) -> None:
        self._devices = devices
        self._taps = TapRoutes(devices, mode)
        self._replies: RecentItems[Content] = RecentItems(MOST_KEYS)

    def routes(self) -> list[Rule]:
        return [
            *self._taps.routes(),
            *home_screen_routes("Keep score"),
            Rule("/score.json", endpoint=self._score, methods=["GET"]),
            Rule("/lines", endpoint=self._line, methods=["POST"]),
        ]

    def _score(self, request: Request) -> Response:
        try:
            with self._devices.turn():
                now = self._devices.now()
        except Fault:
            now = MatchSnapshot()
        if now.state is None:
            raise ServiceUnavailable(retry_after=1)
        score = match_json.match(now.state) | {"version": now.version}
        return Content.of_json(score).response(request)

    def _line(self, request: Request) -> Response:
        try:
            line, version, key = _read_body(request.get_data())
        except NotALine as fault:
            return Content.of_json(error_of(fault), HTTPStatus.BAD_REQUEST).response(request)
        with self._devices.turn():
            if key is None or not (reply := self._replies.get(key)):
                reply = self._hear(f"script {request.remote_addr}", line, version, key)
                if key is not None:
                    self._replies.keep(key, reply)
        return reply.response(request)

    def _hear(self, sender: str, line: str, version: str | None, key: str | None) -> Content:
        """Hear a line. One that was saved before a restart is answered as a blank line is.

        A script may start its keys afresh on each run, so the log knows a key with its line.
        """
        logged = f"{key}\n{line}" if key else None
        is_repeated = bool(logged and self._devices.log.status_of(logged).stage == "saved")
        if is_repeated:
            line, version = "", None
        device = self._devices.get_or_add(sender, PromptMode.SIDE, can_ask=False)
        self._devices.hear(device, line, version, logged)
        return _as_json(device, is_repeated)


def _read_body(body: bytes) -> tuple[str, str | None, str | None]:
    try:
        given = json.loads(body)
    except (ValueError, RecursionError):
        raise NotALine() from None
    if not isinstance(given, dict) or not isinstance(line := given.get("line"), str):
        raise NotALine()
    version = None if given.get("version") is None else str(given["version"])
    key = None if given.get("key") is None else str(given["key"])
    if len(key or "") > _LONGEST_KEY or len(line.strip().splitlines()) > 1:
        raise NotALine()
    return line, version, key or None


def _as_json(device: Device, is_repeated: bool) -> Content:
    """Return the device's last reply as JSON.

    Where a pipe would print nothing, as for a comment, return the match.
    """
    state = device.left.state
    version = {"version": device.left.version}
    shape: Json = {}
    for said in device.said:
        if isinstance(said, Refusal):
            is_stale = isinstance(said.fault, Stale)
            status = HTTPStatus.CONFLICT if is_stale else HTTPStatus.UNPROCESSABLE_ENTITY
            return Content.of_json(error_of(said.fault) | version, status)
        if isinstance(said, Answer) and isinstance(said.data, dict):
            shape = said.data
    if state and not shape:
        shape = match_json.match(state)
    if is_repeated:
        shape = shape | {"repeated": True}
    return Content.of_json(shape | version)
