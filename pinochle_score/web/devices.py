"""Each device that keeps a match's score has its own keeper, and one line is heard at a time."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Lock
from typing import Generic, TypeVar

from werkzeug.exceptions import ServiceUnavailable

from ..base.faults import Fault
from ..keeper.conversation import Message
from ..keeper.replies import Question, Refusal
from ..keeper.session import Parser, Session
from ..keeper.views.news import changes_since
from ..match.entries.waiting import PromptMode, waiting_for
from ..store.device_match import DeviceMatch, MatchSnapshot, Stale
from ..store.following import match_locator
from ..store.key_log import KeyLog, LineStatus
from .phone_keeper import PhoneKeeper

_MOST_DEVICES = 32
_MOST_SNAPSHOTS = 64  # A screen that is further behind is told only of the last entry.
_WAIT = 5  # seconds to wait for the previous line to finish

_T = TypeVar("_T")


class RecentItems(Generic[_T]):
    """This mapping keeps only the items that were stored most recently."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: OrderedDict[object, _T] = OrderedDict()

    def get(self, key: object) -> _T | None:
        return self._kept.get(key)

    def keep(self, key: object, value: _T) -> _T:
        self._kept[key] = value
        self._kept.move_to_end(key)
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)
        return value


class MaybeEntered(Stale, rule="maybe-entered"):
    reason = "The computer stopped while it saved this, and the match has changed since. {changes}"
    advice = "Look at the sheet before you enter it again."


class Device:
    def __init__(
        self, current: DeviceMatch, mode: PromptMode, can_ask: bool, parse: Parser
    ) -> None:
        self.current = current
        self.keeper = PhoneKeeper(current, mode, can_ask, parse)
        self.lines: list[str] = []  # its last line, after any whose questions led to it
        self.said: list[Message] = []  # in reply to that line
        self.left = MatchSnapshot()  # the record after that line
        self.has_entered = False  # whether that line changed the record

    def question_at(self, now: MatchSnapshot) -> Question | None:
        """Return the device's open question, if the match still waits for the same entry."""
        mode = self.keeper.session.mode
        then_awaited, now_awaited = (
            state and (state.match.id, waiting_for(state, mode))
            for state in (self.left.state, now.state)
        )
        return self.keeper.question if then_awaited == now_awaited else None


class Devices:
    """These devices keep the host's match. `tell` is given each change that one makes, in words."""

    def __init__(
        self, host: Session, tell: Callable[[str], None], log: KeyLog | None = None
    ) -> None:
        self.log = log or KeyLog()
        self._parse = host.parse
        locate = match_locator(host.current, host.at_table)
        self._open_match = partial(DeviceMatch, host.current, locate, may_move=not host.event_table)
        self._tell = tell
        self._lock = Lock()
        self._devices: RecentItems[Device] = RecentItems(_MOST_DEVICES)
        self._snapshots: RecentItems[MatchSnapshot] = RecentItems(_MOST_SNAPSHOTS)
        self._onlooker = self._open_match()
        with suppress(Fault):
            self.log.settle(self.now())

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Hold the lock that a caller needs for every other method."""
        if not self._lock.acquire(timeout=_WAIT):
            raise ServiceUnavailable(retry_after=1)
        try:
            yield
        finally:
            self._lock.release()

    def known(self, name: str) -> Device | None:
        return self._devices.get(name)

    def get_or_add(self, name: str, mode: PromptMode, can_ask: bool = True) -> Device:
        device = self.known(name) or Device(self._open_match(), mode, can_ask, self._parse)
        return self._devices.keep(name, device)

    def now(self, device: Device | None = None) -> MatchSnapshot:
        return self._remember((device.current if device else self._onlooker).now())

    def hear(self, device: Device, line: str, version: str | None, key: str | None = None) -> None:
        """Give a line to the device's keeper, and leave the reply in `device.said`.

        `version` is the one that the sender's screen showed, or None if any will do. What becomes
        of a line with a `key` is logged.
        """
        current = device.current
        device.lines = [*device.lines, line] if device.keeper.question else [line]
        device.has_entered = False
        try:
            device.left = before = self.now(device)
            status = self.log.status_of(key) if key else None
            if status and status.stage == "saving" and status.found != before.version:
                raise MaybeEntered(self.since(status.found, before))
            if version not in (None, before.version):
                raise Stale("")
            current.expected = version
            current.before_saving = partial(self._note_saving, key, before.version)
            device.said = device.keeper.hear(line).said
            if any(isinstance(one, Refusal) and type(one.fault) is Stale for one in device.said):
                device.left = self.now(device)
                raise Stale("")
        except Fault as fault:
            device.keeper.drop_question()
            is_stale = version is not None and type(fault) is Stale
            device.said = [Refusal(Stale(self.since(version, device.left)) if is_stale else fault)]
            return
        device.left = self._remember(current.last_seen())
        device.has_entered = device.left.version != before.version
        if device.has_entered:
            if key:
                self.log.note(key, LineStatus("saved"))
            self._tell(self.since(before.version, device.left))

    def rehearse(self, device: Device, lines: list[str]) -> None:
        """Hear again the lines that led to a question that a restart has lost, and save nothing."""
        device.keeper.drop_question()
        device.left = self.now(device)
        device.lines = lines
        device.current.expected = None
        device.current.before_saving = _refuse_to_save
        for line in lines:
            device.keeper.hear(line)

    def _note_saving(self, key: str | None, found: str, mark: str) -> None:
        if key:
            self.log.note(key, LineStatus("saving", found, mark))

    def since(self, version: str | None, now: MatchSnapshot) -> str:
        """Return, in words, what has changed since that version."""
        return changes_since(self._snapshots.get(version), now)

    def _remember(self, snapshot: MatchSnapshot) -> MatchSnapshot:
        return self._snapshots.keep(snapshot.version, snapshot)


def _refuse_to_save(mark: str) -> None:
    raise Stale("")
