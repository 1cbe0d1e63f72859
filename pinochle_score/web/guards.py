"""The guards check every POST for its origin, its size and its sender's rate."""

import time
from threading import Lock

from werkzeug import Request
from werkzeug.exceptions import Forbidden, RequestEntityTooLarge, TooManyRequests

BODY_BYTES = 32 * 1024  # The longest line fits, however it is escaped.
_BURST = 500  # POSTs from one address at once, which is several matches sent by a script
_GAP = 100_000_000  # nanoseconds that each POST uses up, so ten a second pass after the burst


class Guards:
    def __init__(self) -> None:
        self._lock = Lock()
        self._refilled_at: dict[str | None, int] = {}  # when each address has its whole burst again

    def check(self, request: Request) -> None:
        if request.origin not in (None, f"{request.scheme}://{request.host}"):
            raise Forbidden
        if (request.content_length or 0) > BODY_BYTES:
            raise RequestEntityTooLarge
        with self._lock:
            now = time.monotonic_ns()
            self._refilled_at = {who: when for who, when in self._refilled_at.items() if when > now}
            refilled_at = self._refilled_at.get(request.remote_addr, now) + _GAP
            if refilled_at - now > _BURST * _GAP:
                raise TooManyRequests(retry_after=1)
            self._refilled_at[request.remote_addr] = refilled_at
