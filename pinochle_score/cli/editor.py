"""The line editor asks questions, with a status line, history, completion and a running total."""

import asyncio
import re
import signal
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.key_binding.bindings.completion import display_completions_like_readline
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from ..base.faults import YES_OR_NO
from ..base.text import clean, fold
from ..keeper.conversation import Reply
from ..keeper.replies import Refusal
from ..keeper.views.blocks import Block
from ..keeper.views.prompts import paste_dropped
from ..match.entries.waiting import PromptMode
from ..match.replay import State
from .hints import status_lines, suggestions
from .screen import QuestionDropped, Screen
from .streams import is_dumb

_News = Callable[[], list[Block]]
_POLL_SECONDS = 0.25  # how often to look for entries made elsewhere


def prompt_on(screen: Screen, mode: PromptMode, news: _News) -> Callable[[Reply], str]:
    """Return a function that asks a reply's question in the way that suits the terminal."""

    def plainly(reply: Reply) -> str:
        assert reply.wants
        if state := reply.wants.state:
            screen.show([(line, "")] for line in status_lines(state, screen.width, "", mode))
        screen.write(clean(reply.wants.text) + " ")
        return input()

    return plainly if is_dumb() else Prompt(screen, mode, news).ask


class _Terminated(Exception):
    """SIGTERM arrived, and the exit is put off until the terminal is restored."""


_STOPS: dict[int, type[Exception]] = {signal.SIGTERM: _Terminated, signal.SIGINT: EOFError}


class Prompt(Completer):
    """The prompt has two windows of its own, since a PromptSession is slower after Enter."""

    def __init__(self, screen: Screen, mode: PromptMode, news: _News) -> None:
        self._screen = screen
        self._mode = mode
        self._state: State | None = None
        self._question = ""
        self._pasted: deque[str] = deque()  # lines still to come; the last has had no Enter
        self._loop = asyncio.new_event_loop()  # One loop serves every question.
        self._news: deque[list[Block]] = deque()
        screen.interject = self._interject
        self._loop.call_later(_POLL_SECONDS, self._poll, news)
        self._line = Buffer(multiline=False, completer=self, accept_handler=self._accept)
        question = BeforeInput(lambda: [("bold", screen.printable(self._question)), ("", " ")])
        status = ConditionalContainer(
            Window(FormattedTextControl(self._status), dont_extend_height=True),
            Condition(lambda: self._state is not None),
        )
        line = Window(BufferControl(self._line, [question]), wrap_lines=True)
        output = create_output(always_prefer_tty=True)
        if isinstance(output, Vt100_Output):
            output.enable_cpr = False  # Nothing here needs to wait for the cursor's position.
        self._editor: Application[str] = Application(
            Layout(HSplit([status, line]), focused_element=line),
            key_bindings=self._keys(),
            erase_when_done=True,
            terminal_size_polling_interval=None if hasattr(signal, "SIGWINCH") else 0.5,
            include_default_pygments_style=False,
            output=output,
        )

    def ask(self, reply: Reply) -> str:
        """Return the typed line. It stays on screen with its question, and the status goes."""
        assert reply.wants
        self._question, self._state = reply.wants.text, reply.wants.state
        if any(self._pasted) and _should_drop_paste(reply, self._pasted[0]):
            dropped = [line for line in self._pasted if line]
            self._screen.show([paste_dropped(len(dropped))])
            self._pasted.clear()
        line = self._pasted.popleft() if self._pasted else ""
        if not self._pasted:
            line = self._edit_line(line)
        self._screen.show([[(self._question, "bold"), (f" {line}", "")]])
        return line

    def _edit_line(self, start: str) -> str:
        self._line.reset(Document(start))
        with suppress(_Terminated), ExitStack() as held:
            for number in _STOPS:  # The loop's own handlers are slow to set for every line.
                held.callback(signal.signal, number, signal.signal(number, self._on_signal))
            return self._read_showing_news()
        raise SystemExit(128 + signal.SIGTERM)

    def _read_showing_news(self) -> str:
        """Read a line, and show entries from elsewhere as they arrive.

        Words that are half typed keep their question, so that they never answer another.
        """
        while True:
            if self._news:
                while self._news:
                    self._screen.show(self._news.popleft())
                if not self._line.text:
                    raise QuestionDropped
            with suppress(QuestionDropped):
                editing = self._editor.run_async(self._pause_for_news, handle_sigint=False)
                return self._loop.run_until_complete(editing)

    def _on_signal(self, number: int, frame: object) -> None:
        self._loop.call_soon_threadsafe(self._stop, _STOPS[number])

    def _poll(self, news: _News) -> None:
        self._loop.call_later(_POLL_SECONDS, self._poll, news)
        if self._editor.future and not self._editor.is_done and (blocks := news()):
            self._interject(blocks)

    def _interject(self, blocks: list[Block]) -> None:
        self._news.append(blocks)
        self._loop.call_soon_threadsafe(self._pause_for_news)

    def _pause_for_news(self) -> None:
        if self._news and self._editor.future:
            self._stop(QuestionDropped)

    def _stop(self, why: type[Exception]) -> None:
        if not self._editor.is_done:
            self._editor.exit(exception=why)

    def _paste(self, event: KeyPressEvent) -> None:
        first, *others = re.split("\r\n?|\n", event.data)
        self._line.insert_text(first)
        if others:
            self._pasted.extend(others)
            self._line.validate_and_handle()

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        *before, typed = document.text_before_cursor.replace("/", " ").split(" ")
        typed = typed.lstrip("+")
        for word in suggestions([word for word in before if word], typed, self._state, self._mode):
            yield Completion(word, -len(typed))

    def _status(self) -> StyleAndTextTuples:
        assert self._state is not None
        width = self._editor.output.get_size().columns - 1
        lines = status_lines(self._state, width, self._line.text, self._mode)
        return [("reverse", self._screen.printable("\n".join(map(clean, lines))))]

    def _accept(self, line: Buffer) -> bool:
        self._editor.exit(result=line.text)
        return True

    def _keys(self) -> KeyBindings:
        def leave(event: KeyPressEvent) -> None:
            self._stop(EOFError)

        keys = KeyBindings()
        keys.add("tab")(display_completions_like_readline)
        keys.add("c-c")(leave)
        keys.add("<bracketed-paste>")(self._paste)
        keys.add("c-d", filter=Condition(lambda: not self._line.text))(leave)
        return keys


def _should_drop_paste(reply: Reply, line: str) -> bool:
    """Return whether a refusal or a doubt would make pasted lines answer the wrong questions."""
    replies = [word for word, _ in reply.wants.options] if reply.wants else []
    is_refused = any(isinstance(said, Refusal) for said in reply.said)
    return is_refused or bool(replies and fold(line) not in (*replies, *YES_OR_NO))
