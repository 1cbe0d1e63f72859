"""The `share` command serves a page until Ctrl-C, or in the background of the table prompt."""

import io
import re
import weakref
from contextlib import suppress
from functools import partial

import segno

from ..base import values
from ..base.faults import NotUnderstood, Usage, WrongWords
from ..base.text import fold
from ..keeper.session import Session
from ..keeper.views.news import from_elsewhere
from ..keeper.views.notices import (
    NO_BLOCKS_FOR_CODE,
    NO_ROOM_FOR_CODE,
    STOPPED,
    UNDER_THE_CODES,
    addresses,
    how_to_join,
    how_to_stop,
)
from ..night.model.reports import PendingReport
from ..night.night_file import follow_event
from ..night.views.report_views import report_arrived
from ..store import disk, home
from ..store.following import first_of, follow_match
from ..store.key_log import KeyLog
from ..web.devices import Devices
from ..web.report_routes import ReportRoutes
from ..web.scorer_routes import ScorerRoutes
from ..web.sharing import Sharing
from ..web.watcher_routes import SharedRecord
from .screen import Screen, Screens

_LAST_PORT = 65_535
_UNDER_THE_CODE = 5  # lines
_MARGIN = 2  # Half the standard's, so that the code and its address fit 24 rows.
_BETWEEN = 8  # columns between two codes, so that a camera can take in just one


class AlreadySharing(NotUnderstood, rule="already-sharing"):
    url: str
    reason = "This table is already sharing, at {url}"
    advice = "To change how, type `share stop` first."


class NotSharing(NotUnderstood, rule="not-sharing"):
    at_table: bool

    @property
    def reason(self) -> str:
        if self.at_table:
            return "This table is not sharing."
        return "`share stop` ends only what was started at the same table prompt."

    @property
    def advice(self) -> str:
        if self.at_table:
            return "`share` starts it."
        return "Press Ctrl-C in the terminal that is sharing."


_behind_the_prompt: weakref.WeakKeyDictionary[Screens, Sharing] = weakref.WeakKeyDictionary()


def share(
    session: Session,
    screens: Screens,
    action: str | None = None,
    host: str | None = None,
    port: str | None = None,
    event: bool = False,
    scorer: bool = False,
    reports: bool = False,
    new_address: bool = False,
) -> int:
    """Start or stop sharing. A table that is already sharing shows its address again."""
    if action is not None:
        if fold(action) != "stop" or (host, port) != (None, None) or new_address:
            raise WrongWords("share [stop | --scorer --new-address --host ADDRESS --port N]")
        return _stop(session, screens)
    if scorer and event:
        raise Usage("--scorer keeps one match, and so does not go with --event")
    if reports and not event:
        raise Usage("--reports is for the tables of a night, and so goes with --event")
    number = 0 if port is None else values.number(port, "--port", 0, _LAST_PORT)
    source = _source(session, event, may_wait=scorer)
    shared = _behind_the_prompt.get(screens)
    if shared and (new_address or shared.server.has_stopped):
        host = host or str(shared.server.host.listening)
        shared.server.stop()
        shared = None
    if shared and (host, port) != (None, None):
        raise AlreadySharing(shared.server.url)
    shared = shared or Sharing(source, _subject(session, event), host, number, new_address)
    server = shared.server
    if reports:
        server.watchers.take_reports(_reports(session, screens.for_prompt(session.json)))
    if scorer and not shared.scorer_url:
        shared.add_scorer(_scorer(session, screens.for_prompt(session.json), shared.key_log()))
    announce = partial(_announce, session, screens, shared, scorer)
    if session.at_table:
        _behind_the_prompt[screens] = shared
        weakref.finalize(screens, server.stop_soon)  # when the table is left
        announce()
        return 0
    try:
        with suppress(KeyboardInterrupt):
            announce()
            server.wait()
    finally:
        server.stop()
    if not session.json:
        screens.err.show(["", STOPPED])
    return 0


def _stop(session: Session, screens: Screens) -> int:
    if not (shared := _behind_the_prompt.pop(screens, None)):
        raise NotSharing(session.at_table)
    shared.server.stop()
    return screens.answer(session.answer(lambda: {"url": None}, [STOPPED]))


def _source(session: Session, event: bool, may_wait: bool) -> SharedRecord:
    """Return the night or match to serve. A table or a scorer may have no match yet."""
    if event:
        night = follow_event(session.file_flag)
        if night.fault:
            raise night.fault
        return night
    match = follow_match(session.current, session.at_table)
    if match.fault and not (session.at_table or (may_wait and match.is_awaited)):
        raise match.fault
    return match


def _subject(session: Session, event: bool) -> str:
    """Return the name of what is shared. Each name has addresses of its own."""
    named_night = disk.real(session.file_flag) if session.file_flag else ""
    if event:
        return f"night {named_night}"
    if session.current is session.event_table:
        table = re.findall(r"_r\d+t(\d+)_", session.current.file.path.stem)[-1]
        return f"table {table} of night {named_night}"
    named = session.current.named
    return f"match {disk.real(first_of(named)) if named else ''}"


def _scorer(session: Session, screen: Screen, log: KeyLog) -> ScorerRoutes:
    def tell(changes: str) -> None:
        """Print a phone's entry, but only on a terminal that has no prompt.

        A prompt finds changes itself, and a pipe that nobody reads would hold up the phone.
        """
        if screen.is_terminal and not session.at_table:
            screen.show([from_elsewhere(changes)])

    mode = session.mode if session.is_at_a_prompt else home.remembered_mode()
    return ScorerRoutes(Devices(session, tell, log), mode)


def _reports(session: Session, screen: Screen) -> ReportRoutes:
    def tell(report: PendingReport) -> None:
        if screen.is_terminal and not session.at_desk:  # The desk finds reports itself.
            screen.interject([report_arrived(report, session.at_table)])

    return ReportRoutes(session.file_flag, tell)


def _announce(session: Session, screens: Screens, shared: Sharing, with_scorer: bool) -> None:
    server = shared.server
    _, shown, others = server.host
    scorer_url = shared.scorer_url if with_scorer else None
    urls = {"url": server.url} | ({"scorer_url": scorer_url} if scorer_url else {})
    facts = {"host": str(shown), "port": server.port, "address": shared.change}
    if not session.json:
        _show_codes(screens.out, list(urls.values()))
    view = [
        *addresses(server.url, scorer_url),
        *how_to_join(shared.change, shown.is_loopback, others),
        how_to_stop(session.at_table, server.keeps_awake),
    ]
    screens.answer(session.answer(lambda: urls | facts | {"awake": server.keeps_awake}, view))


def _show_codes(screen: Screen, urls: list[str]) -> None:
    """Print a QR code for each address. Two are labelled, and go side by side if they fit."""
    codes = [_qr_code(url) for url in urls]
    width, height = len(codes[0][0]), len(codes[0])
    if screen.printable("".join(codes[0])) != "".join(codes[0]):
        screen.show([NO_BLOCKS_FOR_CODE])
        return
    if width > screen.width:
        screen.show([NO_ROOM_FOR_CODE])
        return
    columns = [[_on_black(screen, line) for line in code] for code in codes]
    if len(columns) > 1:
        for column, name in zip(columns, UNDER_THE_CODES, strict=True):
            column.append(name.center(width))
    if 2 * width + _BETWEEN <= screen.width:
        columns = [[(" " * _BETWEEN).join(row) for row in zip(*columns, strict=True)]]
    screen.write("".join(f"{line}\n" for column in columns for line in column))
    if screen.height and screen.height < height + _UNDER_THE_CODE:
        screen.show([NO_ROOM_FOR_CODE])


def _on_black(screen: Screen, line: str) -> str:
    """Colour the line white on black, so that a code scans on any terminal theme."""
    with screen.console.capture() as captured:
        screen.console.print(line, style="#ffffff on #000000", soft_wrap=True, end="")
    return captured.get()


def _qr_code(text: str) -> list[str]:
    """Return the lines of a QR code, in which the blocks are the light squares."""
    drawn = io.StringIO()
    segno.make_qr(text, error="L").terminal(drawn, border=_MARGIN, compact=True)
    return drawn.getvalue().splitlines()
