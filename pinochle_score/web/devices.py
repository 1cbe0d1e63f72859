"""Each device that keeps a match's score has its own keeper, and one line is heard at a time."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Lock
from typing import Generic, TypeVar

from werkzeug.exceptions import ServiceUnavailable

from ..base.faults import Fault
from ..keeper.conversation import Message
from ..keeper.replies import Refusal
from ..keeper.session import Parser, Session
from ..keeper.views.news import changes_since
from ..match.entries.waiting import PromptMode
from ..store.device_match import DeviceMatch, MatchSnapshot, Stale
from ..store.following import match_locator
from .phone_keeper import PhoneKeeper

_MOST_DEVICES = 32
_MOST_MOMENTS = 64  # A screen that is further behind is told only of the last entry.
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


class Device:
    def __init__(
        self, current: DeviceMatch, mode: PromptMode, can_ask: bool, parse: Parser
    ) -> None:
        self.current = current
        self.keeper = PhoneKeeper(current, mode, can_ask, parse)
        self.said: list[Message] = []  # in reply to its last line
        self.left = MatchSnapshot()  # the record after that line
        self.has_entered = False  # whether that line changed the record


class Devices:
    """These devices keep the host's match. `tell` is given each change that one makes, in words."""

    def __init__(self, host: Session, tell: Callable[[str], None]) -> None:
        self._parse = host.parse
        locate = match_locator(host.current, host.at_table)
        self._borrow = partial(DeviceMatch, host.current, locate, may_move=not host.event_table)
        self._tell = tell
        self._lock = Lock()
        self._devices: RecentItems[Device] = RecentItems(_MOST_DEVICES)
        self._moments: RecentItems[MatchSnapshot] = RecentItems(_MOST_MOMENTS)
        self._onlooker = self._borrow()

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
        device = self.known(name) or Device(self._borrow(), mode, can_ask, self._parse)
        return self._devices.keep(name, device)

    def now(self, device: Device | None = None) -> MatchSnapshot:
        return self._remember((device.current if device else self._onlooker).now())

    def hear(self, device: Device, line: str, version: str | None) -> None:
        """Give a line to the device's keeper, and leave the reply in `device.said`.

        `version` is the one that the sender's screen showed, or None if any will do.
        """
        current = device.current
        device.has_entered = False
        try:
            device.left = before = self.now(device)
            if version not in (None, before.version):
                raise Stale("")
            current.expected = version
            device.said = device.keeper.hear(line).said
            if any(isinstance(one, Refusal) and type(one.fault) is Stale for one in device.said):
                device.left = self.now(device)
                raise Stale("")
        except Fault as fault:
            device.keeper.drop_question()
            is_stale = version is not None and isinstance(fault, Stale)
            device.said = [Refusal(Stale(self.since(version, device.left)) if is_stale else fault)]
            return
        device.left = self._remember(current.last_seen())
        device.has_entered = device.left.version != before.version
        if device.has_entered:
            self._tell(self.since(before.version, device.left))

    def since(self, version: str | None, now: MatchSnapshot) -> str:
        """Return, in words, what has changed since that version."""
        return changes_since(self._moments.get(version), now)

    def _remember(self, moment: MatchSnapshot) -> MatchSnapshot:
        return self._moments.keep(moment.version, moment)
