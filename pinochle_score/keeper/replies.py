"""A keeper gives these back for a line. A door draws them, and decides nothing."""

from collections.abc import Sequence

from ..base.faults import Fault
from ..base.fields import Value
from ..match.replay import State
from .views.blocks import Block


class Answer(Value):
    view: Sequence[Block] = ()
    data: object = None  # JSON, in place of the view
    document: str | bytes = ""  # printed unchanged; a terminal gets the view instead, if any
    warnings: Sequence[Block] = ()
    code: int = 0  # the exit code


class Note(Value):
    """A note is the keeper's own talk, which is kept apart from JSON."""

    view: Sequence[Block]


class Refusal(Value):
    fault: Fault


class Question(Value):
    text: str
    state: State | None = None  # for a status line, where the match itself is asking
    options: Sequence[tuple[str, str]] = ()  # each reply that a door can offer, and its label
