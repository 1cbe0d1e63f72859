"""Sharing starts a server at the address that phones already know, if that can be had."""

from ..base.faults import Fault
from ..store.address_file import AddressChange, AddressFile, KeptAddress, new_token
from ..store.key_log import KeyLog
from .address import choose_host
from .scorer_routes import ScorerRoutes
from .server import CannotListen, PortBusy, Server
from .watcher_routes import SharedRecord


class Sharing:
    def __init__(
        self, source: SharedRecord, subject: str, host: str | None, port: int, renews: bool
    ) -> None:
        """Share the source. With no host, or a port of 0, the subject's last one is tried first."""
        self._file = AddressFile(subject)
        last = self._file.load()
        if last and not renews:
            tokens = last.watcher_token, last.scorer_token
        else:
            tokens = new_token(), new_token()
        self.server = _server(source, host, port, last, tokens[0])
        self.scorer_url: str | None = None
        self._address = KeptAddress(str(self.server.host.shown), self.server.port, *tokens)
        self.change = _change(last, self._address, is_port_asked=bool(port))
        try:
            self._file.save(self._address)
        except Fault:
            if self.change == AddressChange.RENEWED:  # The old tokens would come back.
                self.server.stop()
                raise
            if self.change != AddressChange.SAME:
                self.change = AddressChange.NOT_KEPT
        self.server.is_replaced = self._was_renewed_elsewhere

    def key_log(self) -> KeyLog:
        """Return the scorer's log. Where no file can be kept, it lasts only until a restart."""
        try:
            return KeyLog(self._file.path.with_suffix(".keys"))
        except Fault:
            return KeyLog()

    def add_scorer(self, scorer: ScorerRoutes) -> None:
        self.scorer_url = self.server.add(scorer.routes(), self._address.scorer_token)

    def _was_renewed_elsewhere(self) -> bool:
        kept = self._file.load()
        return bool(kept and kept.watcher_token != self._address.watcher_token)


def _server(
    source: SharedRecord, asked: str | None, port: int, last: KeptAddress | None, token: str
) -> Server:
    host = choose_host(asked)
    if last and asked is None and last.host in host.others:
        host = choose_host(last.host)
    if port or not last:
        return Server(source, host, port, token)
    try:
        return Server(source, host, last.port, token)
    except (PortBusy, CannotListen):
        return Server(source, host, 0, token)


def _change(last: KeptAddress | None, now: KeptAddress, is_port_asked: bool) -> AddressChange:
    if last is None:
        return AddressChange.NEW
    if now.watcher_token != last.watcher_token:
        return AddressChange.RENEWED
    if now.host != last.host:
        return AddressChange.OTHER_HOST
    if now.port != last.port:
        return AddressChange.OTHER_PORT if is_port_asked else AddressChange.PORT_TAKEN
    return AddressChange.SAME
