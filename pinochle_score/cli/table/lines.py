"""One line at the table: a command in the shell's words, or bare answers."""

from collections.abc import Sequence

from ...entries.answers import answer
from ...rules.text import fold
from ..app import dispatch
from ..catalogue import COMMANDS, PROGRAM
from ..screen import Block
from ..session import Session
from ..wording.phrases import Styled

ASKING_FOR_HELP = ("help", "?", "--help")
_HELP = (
    ("20 p p p", "calls, in turn; p passes"),
    ("h", "trump: s, h, d or c"),
    ("bob 24 s", "the contract, without the calls"),
    ("16/6", "meld: a number, or each partner's"),
    ("run dix / 6", "meld by names, or cards: QS JD"),
    ("cy 6", "one player's meld"),
    ("14", "trick points; none is no trick"),
    ("bob 24 s 12 6 14", "a whole deal, declarers first"),
    ("undo", "takes back one line"),
    ("meld cy 6 --deal 2", "corrects an earlier deal"),
    ("check meld QS JD", "asks the referee"),
    ("quit", "leaves; all is saved"),
)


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
        session.out.show(_help())
    else:
        first = {PROGRAM: [], "?": ["help"]}.get(fold(words[0]), words[:1])
        dispatch([*first, *words[1:]], session)


def _help() -> list[Block]:
    width = max(len(example) for example, _ in _HELP) + 2
    lines: list[Block] = [[(example.ljust(width), "cyan"), (use, "")] for example, use in _HELP]
    commands = " ".join(name for name in COMMANDS if name != "table")
    return [
        *lines,
        f"Commands: {commands}.",
        Styled("`help meld` explains one. Tab completes.", "dim"),
    ]
