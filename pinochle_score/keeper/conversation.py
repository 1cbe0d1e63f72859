"""A keeper hears a line, and replies with what it has to say and what it wants to know next."""

import re
from collections.abc import Callable, Sequence

from ..base.faults import Cancelled, Doubt, Fault
from ..base.fields import Value
from ..base.text import clean, fold
from ..language.arguments import split_line
from ..language.unsure import Unsure
from .replies import Answer, Note, Question, Refusal
from .running import DoorCommand, run_command
from .session import LEAVING, Asking, Exchange, Leaving, Session
from .views.blocks import Block
from .views.refusals import worded

_DROPPING = ("undo", "oops", *LEAVING)  # in reply to a doubt


Message = Answer | Note | Refusal | DoorCommand
Act = Callable[[], list[Message]]


class Reply(Value):
    said: list[Message]
    wants: Question | None  # None when the conversation is over


class _Pending(Value):
    """A line that waits for the reply to a question about it."""

    act: Act
    question: Question
    doubt: Doubt | None = None


class Keeper:
    """As it stands, it answers one command. A table and a desk go on to want the next line."""

    numbered = "deal"

    def __init__(self, session: Session) -> None:
        self.session = session
        self._pending: _Pending | None = None

    def greet(self) -> Reply:
        return self.go_on([])

    def go_on(self, said: list[Message]) -> Reply:
        """After those things have been said."""
        return Reply(said, None)

    def news(self) -> list[Block]:
        """What has been entered elsewhere and not yet told. A door may ask while it waits."""
        return []

    def look_again(self) -> Reply:
        """After the door has told of a change from elsewhere."""
        return Reply([], self._pending.question) if self._pending else self.go_on([])

    def hear_command(self, words: Sequence[str]) -> Reply:
        """Return the reply to a command from the shell."""
        return self._reply_after(lambda: [run_command(words, self.session)])

    def hear(self, line: str) -> Reply:
        """Return the reply to a typed line, which may answer the question that was put last."""
        if not (pending := self._pending):
            if self.session.can_ask:  # A person's `#2` is no comment.
                line = re.sub(r"^#(?=\d)", f"{self.numbered} ", line)
            if fold(line.partition(" #")[0]).rstrip(".!。") in LEAVING:
                return Reply(self.farewell(), None)
            return self._reply_after(lambda: self.interpret(split_line(line)))
        if doubt := pending.doubt:
            reply = fold(line).rstrip(".!。")
            moves_on = not doubt.insists and self.session.at_table and reply not in ("undo", "oops")
            if moves_on and not doubt.takes(reply):
                self._pending, self.session.exchange.replies = None, {}
                return self.hear(line)
            if reply in _DROPPING:
                self._pending = None
                return self._finish([Refusal(Cancelled())])
            if not doubt.takes(line := reply):
                return Reply([Note([doubt.hint])], pending.question)
        self.session.exchange.replies[doubt.identity if doubt else pending.question.text] = line
        return self._reply_after(pending.act)

    def interpret(self, words: list[str]) -> list[Message]:
        """Do what a line's words say, and return what there is to tell. A refusal is raised."""
        return [run_command(words, self.session)] if words else []

    def farewell(self) -> list[Message]:
        return [Refusal(Cancelled())]

    def _reply_after(self, act: Act) -> Reply:
        session, self._pending = self.session, None
        try:
            said = act()
        except Leaving:
            return Reply(self.farewell(), None)
        except Asking as asking:
            self._pending = _Pending(act, Question(asking.question))
            return Reply([*asking.before], self._pending.question)
        except Fault as fault:
            may_ask = session.can_ask and (session.at_table or not session.json)
            if not (may_ask and isinstance(fault, Doubt)):
                refusal = fault.refusal if isinstance(fault, Unsure) else None
                return self._finish([Refusal(refusal or fault)])
            before, question = _put(fault)
            self._pending = _Pending(act, question, fault)
            return Reply([Note(before)], question)
        return self._finish(said)

    def _finish(self, said: list[Message]) -> Reply:
        self.session.exchange = Exchange()
        return self.go_on(said)


def _put(doubt: Doubt) -> tuple[list[Block], Question]:
    """What is said before the question, and the question."""
    if isinstance(doubt, Unsure):
        from .views.guess_questions import confirmation

        before, text, options = confirmation(doubt)
        return before, Question(clean(text), options=options)
    question = Question(clean(doubt.filled(doubt.question)), options=doubt.options)
    return [worded(doubt).reason] * doubt.tells_its_reason, question
