"""The `watch` command fills the screen, and redraws it when the match or the night changes."""

import asyncio
import signal
import time
from collections.abc import Callable
from contextlib import suppress

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from ..base.text import clean
from ..keeper.running import answer_to_command
from ..keeper.session import Session
from ..keeper.views.blocks import Line
from ..keeper.views.notices import NO_TERMINAL
from ..night.model.night_replay import Night
from ..night.night_file import follow_event
from ..store.following import Follower, follow_match
from .drawing.digits import BLOCKS, Room
from .drawing.match_screen import board_lines
from .drawing.night_screen import PAGE_SECONDS, event_lines
from .screen import Screen, Screens
from .streams import is_dumb

_POLL_SECONDS = 0.25
_QUIT_KEYS = ("q", "Q", "c-c", "c-d", "<sigint>")
_STYLES = {"": "", "bold": "bold", "dim": "ansibrightblack"}  # Any other word is a colour.


def watch(session: Session, screens: Screens, event: bool = False) -> int:
    out = screens.out
    if session.json or not (session.can_ask and out.is_terminal) or is_dumb():
        score = answer_to_command(["event" if event else "score"], session)
        screens.answer(score)
        if not session.json:
            screens.err.show([NO_TERMINAL])
    elif event:
        _watch_event(out, follow_event(session.file_flag))
    else:
        match = follow_match(session.current, session.at_table)
        _show(out, match.has_changed, lambda room: board_lines(match.good, match.fault, room))
    return 0


def _watch_event(screen: Screen, night: Follower[Night]) -> None:
    start = time.monotonic()
    turn = second = 0

    def has_changed() -> bool:
        nonlocal turn, second
        before = (turn, second)
        turn = int((time.monotonic() - start) // PAGE_SECONDS)
        second = int(time.time()) if night.good and night.good.event.clock else 0
        return night.has_changed() or (turn, second) != before

    _show(
        screen,
        has_changed,
        lambda room: event_lines(night.good, night.fault, room, turn, time.time()),
    )


def _show(
    screen: Screen, has_changed: Callable[[], bool], draw: Callable[[Room], list[Line]]
) -> None:
    """Fill the screen until the user leaves, redrawing only after a change or a resize."""
    output = create_output()
    if isinstance(output, Vt100_Output):
        output.enable_cpr = False
    has_blocks = screen.printable(BLOCKS) == BLOCKS

    def content() -> StyleAndTextTuples:
        rows, columns = output.get_size()
        spans: StyleAndTextTuples = []
        for line in draw(Room(columns, rows, has_blocks))[:rows]:
            spans += [(_style(style), screen.printable(clean(text))) for text, style in line]
            spans.append(("", "\n"))
        return spans[:-1]

    async def follow() -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if has_changed():
                app.invalidate()

    def begin() -> None:
        app.create_background_task(follow())
        with suppress(NotImplementedError):  # Windows has no such signal.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, leave)

    def leave(*_: object) -> None:
        if not app.is_done:
            app.exit()

    keys = KeyBindings()
    for key in _QUIT_KEYS:
        keys.add(key)(leave)
    app: Application[None] = Application(
        Layout(Window(FormattedTextControl(content, show_cursor=False))),
        key_bindings=keys,
        full_screen=True,
        erase_when_done=True,  # After a resize, tmux would keep lines of it.
        include_default_pygments_style=False,
        output=output,
    )
    with suppress(EOFError):  # The terminal has gone.
        app.run(pre_run=begin)


def _style(style: str) -> str:
    return " ".join(_STYLES.get(word, f"ansi{word}") for word in style.split())
