"""The prompt that suits the terminal."""

from typing import TYPE_CHECKING

from ...entries.question import Manner
from ..screen import Screen
from ..streams import is_dumb
from .plain import PlainPrompt

if TYPE_CHECKING:
    from .editor import Prompt


def prompt_on(screen: Screen, manner: Manner) -> "Prompt | PlainPrompt":
    if is_dumb():
        return PlainPrompt(screen, manner)
    from .editor import Prompt

    return Prompt(screen, manner)
