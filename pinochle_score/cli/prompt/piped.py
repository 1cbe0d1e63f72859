"""The table with its lines from a pipe or a file."""

from collections.abc import Callable, Sequence

from ...base.faults.fault import Fault
from ...base.text import fold
from ...entries.words import LEAVING, split_line
from ..app import INTERRUPTED
from ..session import Session
from ..streams import piped_lines


def read_piped(session: Session, perform: Callable[[Sequence[str], Session], int]) -> int:
    """Stop at the first refusal. A verdict of "no" is an answer, and the lines go on."""
    for number, line in enumerate(piped_lines(), 1):
        try:
            words = split_line(line)
            if words and fold(words[0]) in LEAVING:
                break
            if words and perform(words, session) == INTERRUPTED:
                return INTERRUPTED
        except Fault as fault:
            return session.refuse(fault, line=number)
    return 0
