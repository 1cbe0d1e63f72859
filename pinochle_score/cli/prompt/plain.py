"""The prompt for a terminal that takes no escape codes."""

from ...base.text import clean
from ...entries.question import Manner
from ...scoring.replay import State
from ..screen import Screen
from .hints import status_lines


class PlainPrompt:
    def __init__(self, screen: Screen, manner: Manner) -> None:
        self._screen, self._manner = screen, manner

    def ask(self, question: str, state: State | None = None) -> str:
        if state:
            lines = status_lines(state, self._screen.width, "", self._manner)
            self._screen.show([(line, "")] for line in lines)
        self._screen.write(clean(question) + " ")
        return input()
