"""The server serves a site from threads of its own, until it is stopped."""

import atexit
import errno
import logging
import os
import socket
import time
from collections.abc import Callable, Iterable
from threading import Event, Thread
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import WSGITask
from wakepy import keep
from werkzeug.routing import Rule

from ..base.faults import NotUnderstood
from ..store.address_file import new_token
from .address import OMIT_HOST, Address, Host
from .guards import BODY_BYTES
from .site import Site
from .watcher_routes import SharedRecord, Watchers

_ANY_PORT = "Name another port, or let `--port 0` pick a free one."
_MOST_CONNECTIONS = 500  # Windows can wait on 512 sockets.
_KEPT_OPEN = 0.8  # the share of those that may stay open between requests
_SPARE_FILES = 32  # However many clients stall, the table can still open its record.
_SILENCE_LIMIT = 10  # seconds of silence, after which a connection is dropped
_HEADER_BYTES = 32 * 1024
_TICK = 0.2  # seconds, within which a stop is noticed
_WAKE_WAIT = 5  # seconds that the system may take to agree to stay awake
_FAREWELL = 1.5  # seconds to go on serving after a stop, so that every open page learns of it


class NotOurAddress(NotUnderstood, rule="not-our-address"):
    host: str
    reason = "{host} is not an address of this computer."
    advice = OMIT_HOST


class PortBusy(NotUnderstood, rule="port-busy"):
    port: int
    reason = "Port {port} is in use by another program."
    advice = _ANY_PORT


class CannotListen(NotUnderstood, rule="cannot-listen"):
    host: str
    port: int
    cause: str
    reason = "The page cannot be served on port {port} of {host}: {cause}."
    advice = _ANY_PORT


class _Task(WSGITask):
    request: Any

    def set_close_on_finish(self) -> None:
        """Keep the connection open after an answer with no body, unless asked to close it.

        waitress closes after any answer with no length, though a 304 cannot have one.
        """
        is_asked = self.request.headers.get("CONNECTION", "").lower() == "close"
        if self.has_body or is_asked or self.version != "1.1":
            super().set_close_on_finish()

    def build_response_header(self) -> bytes:
        """Close the connection after this answer if the server is crowded, so all get a turn."""
        server: Any = self.channel.server  # Its stub has the wrong type for the channels.
        if len(server.active_channels) > _KEPT_OPEN * server.adj.connection_limit:
            super().set_close_on_finish()
        return super().build_response_header()


class _Channel(HTTPChannel):
    task_class = _Task


class Server:
    def __init__(
        self, source: SharedRecord, host: Host, port: int, token: str | None = None
    ) -> None:
        """Serve the source to watchers under this token, or under a new one."""
        # Once a second, this is asked whether a new address has taken the place of this one.
        self.is_replaced: Callable[[], bool] = lambda: False
        self._site = Site()
        listener = _listen(host.listening, port)
        self.host = host
        self.port = int(listener.getsockname()[1])
        self.watchers = Watchers(source)
        self.url = self.add(self.watchers.routes(), token)
        # Its warnings of a queue would be written across the prompt.
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._sockets: dict[int, Any] = {}
        self._waitress = create_server(
            self._site,
            map=self._sockets,
            sockets=[listener],
            threads=4,  # Some may wait for the record's lock. Slow clients wait in the loop.
            connection_limit=_connection_limit(),
            channel_timeout=_SILENCE_LIMIT,
            cleanup_interval=1,
            max_request_header_size=_HEADER_BYTES,
            max_request_body_size=2 * BODY_BYTES,  # Past this, a body is not even read.
            log_socket_errors=False,
            ident=None,
        )
        self._waitress.channel_class = _Channel  # type: ignore[union-attr]
        self._stopping = Event()
        self._has_asked_to_wake = Event()
        self._is_awake = False
        self._loop = Thread(target=self._serve, name="share", daemon=True)
        atexit.register(self.stop)
        self._loop.start()

    @property
    def keeps_awake(self) -> bool:
        """Return whether the system has agreed not to sleep while this serves."""
        self._has_asked_to_wake.wait(_WAKE_WAIT)
        return self._is_awake

    @property
    def has_stopped(self) -> bool:
        return self._stopping.is_set()

    def add(self, routes: Iterable[Rule], token: str | None = None) -> str:
        """Serve these routes too, under a token of their own, and return their URL."""
        token = token or new_token()
        self._site.add(routes, token)
        shown = self.host.shown
        name = f"[{shown}]" if shown.version == 6 else shown
        return f"http://{name}:{self.port}/{token}/"

    def wait(self) -> None:
        """Wait until the server is stopped. On Windows, Ctrl-C would not end one long wait."""
        while not self._stopping.wait(_TICK):
            pass

    def stop_soon(self) -> None:
        """Ask the server to stop, without waiting. Any thread may call this."""
        self._site.has_ended = True
        self._stopping.set()

    def stop(self) -> None:
        """Stop the server, and wait until its port is free."""
        self.stop_soon()
        self._loop.join()

    def _serve(self) -> None:
        """Serve with the computer kept awake, which wakepy must begin and end in one thread."""
        try:
            with keep.running(on_fail="pass") as awake:
                self._is_awake = bool(awake.active)
                self._has_asked_to_wake.set()
                self._run_loop()
        finally:
            self.stop_soon()
            atexit.unregister(self.stop)
            self._waitress.task_dispatcher.shutdown()
            wasyncore.close_all(self._sockets)

    def _run_loop(self) -> None:
        """Run the loop, in place of waitress's own `run`, which another thread cannot end."""
        swept = time.monotonic()
        while not self._stopping.is_set() or self._has_pages_to_tell():
            wasyncore.loop(_TICK, map=self._sockets, count=1)
            if time.monotonic() - swept > 1:
                swept = time.monotonic()
                self._drop_stalled()
                if self.is_replaced():  # Open pages must ask for the new code, and not wait.
                    self._site.forget_tokens()
                    self.stop_soon()

    def _drop_stalled(self) -> None:
        """Close silent connections. waitress would wait until it can write, maybe for ever."""
        since = time.time() - _SILENCE_LIMIT
        for one in list(self._sockets.values()):
            if isinstance(one, _Channel) and one.last_activity < since and not one.requests:
                one.handle_close()

    def _has_pages_to_tell(self) -> bool:
        return time.monotonic() - self._site.last_watched < _FAREWELL


def _listen(address: Address, port: int) -> socket.socket:
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    is_both = address.version == 6 and address.is_unspecified and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((str(address), port), family=family, dualstack_ipv6=is_both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortBusy(port) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise NotOurAddress(str(address)) from None
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise CannotListen(str(address), port, cause) from None


def _connection_limit() -> int:
    files = os.sysconf("SC_OPEN_MAX") if hasattr(os, "sysconf") else 0
    return min(files - _SPARE_FILES, _MOST_CONNECTIONS) if files > 0 else _MOST_CONNECTIONS
