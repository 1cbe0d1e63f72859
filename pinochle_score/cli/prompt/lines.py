"""One line at the table: a command in the shell's words, or what the players say."""

from collections.abc import Sequence
from contextlib import suppress

from ...base.faults.fault import Fault
from ...base.text import fold
from ...entries.question import Manner
from ...entries.sentences import are_answers
from ...entries.small_words import SMALL
from ...present.prompts import PROGRAM, what_to_type
from ...scoring.replay import State
from ...scoring.who import is_somebody
from ..app import dispatch
from ..catalogue import COMMANDS, SYNONYMS
from ..session import Session

ASKING_FOR_HELP = ("help", "?", "--help", "ヘルプ")
# No player's name or meld comes before these. Any later command yields to bare answers.
_ALWAYS_COMMANDS = """table new bid trump contract meld tricks concede renege score undo redeal
    amend adjust check rules matches resume export verify restore stats help ? --help""".split()


def is_command(
    words: Sequence[str], state: State | None = None, manner: Manner = Manner.PIPED
) -> bool:
    first = fold(words[0])
    if first == "pass":  # It is also an answer, and more answers may follow it.
        return any(word.startswith("--") for word in words)
    if first in (PROGRAM, *_ALWAYS_COMMANDS):
        return True
    return first in (*COMMANDS, *SYNONYMS) and not (state and _is_talk(words, state, manner))


def perform(words: Sequence[str], session: Session) -> int:
    """Answer the line, and give its exit code. A refusal is raised."""
    if not is_command(words, _state(session), session.manner):
        session.hear_line(words)
    elif fold(words[0]) in ASKING_FOR_HELP and not words[1:] and not session.json:
        session.out.show(what_to_type(name for name in COMMANDS if name != "table"))
    else:
        return dispatch(as_in_the_shell(words), session)
    return 0


def as_in_the_shell(words: Sequence[str]) -> list[str]:
    first = {PROGRAM: [], "?": ["help"]}.get(fold(words[0]), words[:1])
    return [*first, *words[1:]]


def _state(session: Session) -> State | None:
    with suppress(Fault):
        return session.current.state_if_any()
    return None


def _is_talk(words: Sequence[str], state: State, manner: Manner) -> bool:
    """`moon 20 h` is Moon's contract, and `melds 10` is that of whoever is asked."""
    is_a_verb = fold(words[0]) in SMALL and fold(words[0]) not in COMMANDS
    is_unnamed = is_a_verb and words[1:] and not is_somebody(words[1], state.lineup)
    return bool(is_unnamed) or are_answers(words, state, manner)
