"""One line at the table: a command in the shell's words, or bare answers."""

from collections.abc import Sequence

from ...base.text import fold
from ...entries.talk import answer
from ...present.prompts import PROGRAM, what_to_type
from ..app import dispatch
from ..catalogue import COMMANDS
from ..session import Session

ASKING_FOR_HELP = ("help", "?", "--help")


def is_command(words: Sequence[str]) -> bool:
    first = fold(words[0])
    if first == "pass":  # It is also an answer, and more answers may follow it.
        return any(word.startswith("--") for word in words)
    return first in COMMANDS or first in (PROGRAM, *ASKING_FOR_HELP)


def perform(words: Sequence[str], session: Session) -> None:
    """Answer the line. A refusal is raised."""
    if not is_command(words):
        session.enter_line(lambda state, enter: answer(words, state, enter))
    elif fold(words[0]) in ASKING_FOR_HELP and not words[1:] and not session.json:
        session.out.show(what_to_type(name for name in COMMANDS if name != "table"))
    else:
        first = {PROGRAM: [], "?": ["help"]}.get(fold(words[0]), words[:1])
        dispatch([*first, *words[1:]], session)
