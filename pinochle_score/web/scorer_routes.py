"""These routes keep score, by a page of forms for a phone and by JSON for a script."""

import json
import secrets
from collections.abc import Mapping
from http import HTTPStatus

from werkzeug import Request, Response
from werkzeug.exceptions import ServiceUnavailable
from werkzeug.routing import Rule

from ..base.faults import Cancelled, Fault, NotUnderstood
from ..history.evening_matches import ledger_beside
from ..history.people_file import known_names
from ..history.views.settlement_views import CANNOT_SETTLE, not_counted, who_pays
from ..keeper.conversation import Message
from ..keeper.replies import Answer, Note, Refusal
from ..keeper.views import match_json
from ..keeper.views.blocks import Block, Styled
from ..keeper.views.match_json import Json
from ..keeper.views.notices import without_paths
from ..match.entries.waiting import PromptMode
from ..store.device_match import MatchSnapshot, Stale
from .content import Content, error_of
from .devices import Device, Devices, RecentItems
from .pads.pad_parts import line_of
from .pads.scorer_page import Asked, ScorerScreen, scorer_page, trouble_page

_MOST_KEYS = 1_000
_LONGEST_KEY = 200
_COOKIE = "device"


class NotALine(NotUnderstood, rule="not-a-line"):
    reason = "The body must be a JSON object with a `line` as text."
    advice = "It may also have a `key` of up to 200 characters, and a `version`."


class ScorerRoutes:
    def __init__(self, devices: Devices, mode: PromptMode) -> None:
        self._devices, self._mode = devices, mode
        self._replies: RecentItems[Content] = RecentItems(_MOST_KEYS)
        self._taps: RecentItems[bool] = RecentItems(_MOST_KEYS)

    def routes(self) -> list[Rule]:
        return [
            Rule("/", endpoint=self._page, methods=["GET"]),
            Rule("/", endpoint=self._tap, methods=["POST"]),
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
                device = self._devices.get_or_add(
                    f"script {request.remote_addr}", PromptMode.SIDE, can_ask=False
                )
                self._devices.hear(device, line, version)
                reply = _as_json(device)
                if key is not None:
                    self._replies.keep(key, reply)
        return reply.response(request)

    def _page(self, request: Request) -> Response:
        """Return the scorer's page. An open page sends `since`, and gets 204 if nothing is new."""
        name = _device_name(request)
        since = request.args.get("since")
        with self._devices.turn():
            try:
                device = self._devices.known(name)
                now = self._devices.now(device)
            except Fault as fault:
                return Content(trouble_page(fault)).response(request)
            if since == now.version:
                return Response(status=HTTPStatus.NO_CONTENT)
            screen = self._screen(device, now, since)
        return _page_response(scorer_page(screen, request.args), request, name)

    def _tap(self, request: Request) -> Response:
        name = _device_name(request)
        form = request.form
        line = line_of(form)
        version = form.get("version")
        key = form.get("key")
        with self._devices.turn():
            device = self._devices.get_or_add(name, self._mode)
            # A browser's Back can bring a used key to another line.
            if not (key and self._taps.get((key, line))):
                self._taps.keep((key, line), True)
                asked = device.keeper.question
                if form.get("question") != (asked and asked.text) or device.left.version != version:
                    device.keeper.drop_question()
                self._devices.hear(device, line, version)
            try:
                screen = self._screen(device, self._devices.now(device), None, is_a_reply=True)
            except Fault as fault:
                return Content(trouble_page(fault)).response(request)
        kept: Mapping[str, str] = {}  # A refused form is shown again, to be mended.
        if any(map(_is_a_mistake, device.said)):
            kept = form if version == screen.version else {"line": form.get("line", "")}
        return _page_response(scorer_page(screen, kept), request, name)

    def _screen(
        self, device: Device | None, now: MatchSnapshot, since: str | None, is_a_reply: bool = False
    ) -> ScorerScreen:
        said: list[Block] = []
        asked = None
        if device and is_a_reply:
            said = _blocks(device.said)
            since = device.left.version
        if since not in (None, now.version):
            said.append(Styled(self._devices.since(since, now), "yellow"))
        if device and device.left.version == now.version and (question := device.keeper.question):
            asked = Asked(question.text, question.options, device.keeper.doubt)
        return ScorerScreen(
            state=now.state,
            mode=self._mode,
            version=now.version,
            key=secrets.token_hex(8),
            last_entry=now.last_entry,
            said=said,
            is_an_answer=bool(device and is_a_reply and not device.has_entered),
            asked=asked,
            dues=_dues(now),
            known=known_names,
        )


def _dues(now: MatchSnapshot) -> list[str]:
    """Return the lines of the evening's settlement, once a match for stakes has ended."""
    if not (now.state and now.path and now.state.outcome and now.state.match.stakes):
        return []
    try:
        ledger, skipped, _ = ledger_beside(now.path, now.state)
    except Fault:  # The rest of the page is still wanted.
        return [CANNOT_SETTLE]
    return [*who_pays(ledger), *not_counted(len(skipped))]


def _device_name(request: Request) -> str:
    given = request.cookies.get(_COOKIE, "")
    return given if given.isascii() and given.isalnum() else secrets.token_hex(8)


def _page_response(page: str, request: Request, name: str) -> Response:
    response = Content(page).response(request)
    response.set_cookie(_COOKIE, name, path=request.path, httponly=True, samesite="Lax")
    return response


def _read_body(body: bytes) -> tuple[str, str | None, str | None]:
    try:
        given = json.loads(body)
    except (ValueError, RecursionError):
        raise NotALine() from None
    if not isinstance(given, dict) or not isinstance(line := given.get("line"), str):
        raise NotALine()
    version, key = (None if given.get(n) is None else str(given[n]) for n in ("version", "key"))
    if len(key or "") > _LONGEST_KEY or len(line.strip().splitlines()) > 1:
        raise NotALine()
    return line, version, key or None


def _as_json(device: Device) -> Content:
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
    return Content.of_json(shape | version)


def _is_a_mistake(said: Message) -> bool:
    """Return whether the message is a refusal, other than for saying no to a question."""
    return isinstance(said, Refusal) and not isinstance(said.fault, Cancelled)


def _blocks(said: list[Message]) -> list[Block]:
    blocks: list[Block] = []
    for one in said:
        if isinstance(one, Refusal):
            reason, step = without_paths(one.fault)
            blocks += [Styled(reason, "red"), step] if _is_a_mistake(one) else [reason]
        elif isinstance(one, Answer | Note):
            blocks += [*(one.warnings if isinstance(one, Answer) else ()), *one.view]
    return blocks
