"""These routes draw the scorer's page, and answer for every tap that is sent from it.

The head of `pads/templates/pad.js` has the design that the page and these routes keep together.
"""

import secrets
from collections.abc import Mapping, Sequence
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from werkzeug import Request, Response
from werkzeug.datastructures import MultiDict
from werkzeug.routing import Rule

from ..base.english import counted
from ..base.faults import Cancelled, Fault, NotUnderstood
from ..history.evening_matches import ledger_beside
from ..history.evening_summary import evening_message
from ..history.people_file import known_names
from ..history.views.settlement_views import CANNOT_SETTLE, not_counted, who_pays
from ..keeper.conversation import Message
from ..keeper.replies import Answer, Note, Refusal
from ..keeper.views.blocks import Block, Styled
from ..keeper.views.notices import without_paths
from ..match.entries.waiting import PromptMode
from ..match.replay import State
from ..store.device_match import MatchSnapshot
from ..store.key_log import MOST_KEYS, LineStatus
from .content import Content
from .devices import Device, Devices, RecentItems
from .pads.pad_parts import EveningSoFar, as_sent, check_is_whole, line_of
from .pads.scorer_page import PLACE, OpenQuestion, ScorerScreen, scorer_page, subject_of

_COOKIE = "device"
_MOST_QUESTIONS = 20  # about one line
_UNREADABLE = "unreadable"  # the version of a record that cannot be read

_Form = MultiDict[str, str]


class QuestionLapsed(NotUnderstood, rule="question-lapsed"):
    reason = "Not entered: the question was withdrawn before it was answered."
    advice = "Enter it again if it is still wanted."


class _Receipt(NamedTuple):
    """A receipt says what became of a tap."""

    said: Sequence[Block] = ()
    is_a_warning: bool = False
    version: str | None = None  # the last version that its sender saw. Anything later is news.
    has_entered: bool = False


class TapRoutes:
    def __init__(self, devices: Devices, mode: PromptMode) -> None:
        self._devices = devices
        self._mode = mode
        self._receipts: RecentItems[_Receipt] = RecentItems(MOST_KEYS)

    def routes(self) -> list[Rule]:
        return [
            Rule("/", endpoint=self._page, methods=["GET"]),
            Rule("/", endpoint=self._tap, methods=["POST"]),
        ]

    def _page(self, request: Request) -> Response:
        """Return the scorer's page. An open page sends `since`, and gets 204 if nothing is new."""
        name = _device_name(request)
        since = request.args.get("since")
        with self._devices.turn():
            device = self._devices.known(name)
            now, trouble = self._now(device)
            if since == now.version:
                return Response(status=HTTPStatus.NO_CONTENT)
            receipt = _Receipt(version=since)
            if not since and device and device.keeper.question and not device.question_at(now):
                receipt = _refused(device.lines, QuestionLapsed())
            screen = self._screen(device, now, trouble, receipt)
        return _page_response(scorer_page(screen, request.args), request, name)

    def _tap(self, request: Request) -> Response:
        name = _device_name(request)
        form = request.form
        with self._devices.turn():
            device = self._devices.get_or_add(name, self._mode)
            receipt = self._drop(device, form) if "dropped" in form else self._take(device, form)
            screen = self._screen(device, *self._now(device), receipt)
        return _page_response(scorer_page(screen, _kept(form, receipt, screen)), request, name)

    def _take(self, device: Device, form: _Form) -> _Receipt:
        """Hear a tap, unless it has been heard or dropped already."""
        try:
            check_is_whole(form)
            line = line_of(form)
        except Fault as fault:
            return _refused([], fault)
        # Without JavaScript a tap has only its page's key. The Back button can reuse that key for
        # another line, so the line is added to it.
        key = form.get("tap") or (form.get("key") and f"{form['key']} {line}")
        if not key:
            return self._hear(device, form, line, None)
        if receipt := self._receipts.get(key):
            return receipt
        match self._devices.log.status_of(key).stage:
            case "saved":
                said = f"{as_sent([line])} was saved before the computer stopped, and counts once."
                return _Receipt([said], has_entered=True)
            case "dropped":
                return _Receipt()
            case _:
                return self._receipts.keep(key, self._hear(device, form, line, key))

    def _hear(self, device: Device, form: _Form, line: str, key: str | None) -> _Receipt:
        version = form.get("version")
        earlier = form.getlist("earlier")[:_MOST_QUESTIONS]
        now, trouble = self._now(device)
        if trouble or "question" not in form or version != now.version:
            device.keeper.drop_question()
        elif not _is_asked(device, now, form["question"]):
            self._devices.rehearse(device, earlier)
            if not _is_asked(device, now, form["question"]):
                device.keeper.drop_question()
                return _refused([*earlier, line], QuestionLapsed())
        self._devices.hear(device, line, version, key)
        said = [block for message in device.said for block in _blocks(message)]
        if is_refused := any(map(_is_a_mistake, device.said)):
            said.insert(0, _you_sent([*earlier, line]))
        return _Receipt(said, is_refused, device.left.version, device.has_entered)

    def _drop(self, device: Device, form: _Form) -> _Receipt:
        """Mark a tap as dropped, so that it is never entered. Warn if it may have been already."""
        key = form.get("tap", "")
        entry = as_sent([form["dropped"]])
        match self._devices.log.status_of(key).stage:
            case "saved":
                said = f"{entry} was entered before you dropped it. Undo takes an entry back."
            case "saving":
                said = f"{entry} may have been entered before you dropped it. Look at the sheet."
            case _:
                self._devices.log.note(key, LineStatus("dropped"))
                if self._receipts.get(key):  # It was heard, and may have raised a question.
                    device.keeper.drop_question()
                return _Receipt([f"{entry} was dropped, and is not entered."])
        return _Receipt([Styled(said, "red")], is_a_warning=True)

    def _now(self, device: Device | None) -> tuple[MatchSnapshot, str]:
        """Return the record as it is, and the reason if it cannot be read."""
        try:
            return self._devices.now(device), ""
        except Fault as fault:
            return MatchSnapshot(_UNREADABLE), without_paths(fault).reason

    def _screen(
        self, device: Device | None, now: MatchSnapshot, trouble: str, receipt: _Receipt
    ) -> ScorerScreen:
        has_news = receipt.version not in (None, now.version, _UNREADABLE)
        return ScorerScreen(
            state=now.state,
            mode=self._mode,
            version=now.version,
            key=secrets.token_hex(8),
            last_entry=now.last_entry,
            said=receipt.said,
            is_an_answer=bool(receipt.said) and not receipt.has_entered,
            asked=_asked(device, now) if device else None,
            evening=partial(_evening, now),
            known=known_names,
            is_a_warning=receipt.is_a_warning,
            news=self._devices.since(receipt.version, now) if has_news else "",
            trouble=trouble,
        )


def _asked(device: Device, now: MatchSnapshot) -> OpenQuestion | None:
    if question := device.question_at(now):
        return OpenQuestion(question.text, question.options, device.keeper.doubt, device.lines)
    return None


def _is_asked(device: Device, now: MatchSnapshot, mark: str) -> bool:
    asked = _asked(device, now)
    return asked is not None and asked.mark == mark


def _kept(form: _Form, receipt: _Receipt, screen: ScorerScreen) -> Mapping[str, str]:
    """Return the fields that the next page is drawn with.

    A refused form is shown again to be mended, unless its pad would now mean another deal. A typed
    line that enters nothing, such as a question, leaves the same pad open.
    """
    place = {name: form[name] for name in PLACE if name in form}
    if "dropped" in form:
        return place
    is_same_deal = form.get("subject") == subject_of(screen.state, place)
    if not receipt.is_a_warning:
        return place if "line" in form and is_same_deal and not receipt.has_entered else {}
    if form.get("version") == screen.version or (place and is_same_deal):
        return form
    return {"line": form.get("line", "")}


def _evening(now: MatchSnapshot) -> EveningSoFar | None:
    """Return the evening's message, and its settlement if this match was for stakes."""
    if not (now.state and now.path):
        return None
    try:
        dues = _dues(now.path, now.state) if now.state.match.stakes else []
        return EveningSoFar(dues, evening_message(now.path, now.state))
    except Fault:  # The rest of the page is still wanted.
        return EveningSoFar(["The evening", CANNOT_SETTLE], "")


def _dues(path: Path, state: State) -> list[str]:
    ledger, skipped, _ = ledger_beside(path, state)
    heading = f"The evening's net, over {counted(len(ledger.accounts), 'match', 'matches')}"
    return [heading, *who_pays(ledger), *not_counted(len(skipped))]


def _device_name(request: Request) -> str:
    given = request.cookies.get(_COOKIE, "")
    return given if given.isascii() and given.isalnum() else secrets.token_hex(8)


def _page_response(page: str, request: Request, name: str) -> Response:
    response = Content(page).response(request)
    response.set_cookie(_COOKIE, name, path=request.path, httponly=True, samesite="Lax")
    return response


def _refused(lines: Sequence[str], fault: Fault) -> _Receipt:
    named = [_you_sent(lines)] if lines else []
    return _Receipt([*named, *_blocks(Refusal(fault))], is_a_warning=True)


def _you_sent(lines: Sequence[str]) -> Block:
    return f"You sent {as_sent(lines)}."


def _is_a_mistake(said: Message) -> bool:
    """Return whether the message is a refusal, other than for saying no to a question."""
    return isinstance(said, Refusal) and not isinstance(said.fault, Cancelled)


def _blocks(said: Message) -> list[Block]:
    if isinstance(said, Refusal):
        reason, step = without_paths(said.fault)
        return [Styled(reason, "red"), step] if _is_a_mistake(said) else [reason]
    if isinstance(said, Answer):
        return [*said.warnings, *said.view]
    return list(said.view) if isinstance(said, Note) else []
