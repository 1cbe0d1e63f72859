"""A keeper hears a line, and replies with what it has to say and what it wants to know next."""

import re
from collections.abc import Callable, Sequence

from ..base.faults import Cancelled, Doubt, Fault
from ..base.fields import Value
from ..base.text import clean, fold
from ..language.arguments import split_line
from .replies import Answer, Note, Question, Refusal
from .running import DoorCommand, run_command
from .session import LEAVING, Asking, Exchange, Leaving, Session
from .views.blocks import Block
from .views.refusals import worded

_DROPPING = ("undo", "oops", *LEAVING)  # In reply to a doubt, these drop the line.

Message = Answer | Note | Refusal | DoorCommand
Act = Callable[[], list[Message]]


class Reply(Value):
    said: list[Message]
    wants: Question | None  # None when the conversation is over


class _Pending(Value):
    """This line is waiting for the reply to a question about it."""

    act: Act
    question: Question
    doubt: Doubt | None = None


class Keeper:
    """This base keeper answers one command. A table's or a desk's goes on to ask for more."""

    numbered = "deal"  # what a typed `#2` is the number of

    def __init__(self, session: Session) -> None:
        self.session = session
        self._pending: _Pending | None = None

    def greet(self) -> Reply:
        return self.go_on([])

    def go_on(self, said: list[Message]) -> Reply:
        """Return a reply that shows these messages and asks the next question, if there is one."""
        return Reply(said, None)

    def news(self) -> list[Block]:
        """Return what was entered elsewhere and is not yet shown. A door may poll this."""
        return []

    def look_again(self) -> Reply:
        """Return the question to ask again after the door has shown a change from elsewhere."""
        return Reply([], self._pending.question) if self._pending else self.go_on([])

    def hear_command(self, words: Sequence[str]) -> Reply:
        """Return the reply to a command from the shell."""
        return self._reply_after(lambda: [run_command(words, self.session)])

    def hear(self, line: str) -> Reply:
        """Return the reply to a typed line, which may answer the question that was put last."""
        pending = self._pending
        if not pending:
            if self.session.can_ask:  # A person's `#2` names a deal, and starts no comment.
                line = re.sub(r"^#(?=\d)", f"{self.numbered} ", line)
            if fold(line.partition(" #")[0]).rstrip(".!。") in LEAVING:
                return Reply(self.farewell(), None)
            return self._reply_after(lambda: self.interpret(split_line(line)))
        if doubt := pending.doubt:
            reply = fold(line).rstrip(".!。")
            moves_on = not doubt.insists and self.session.at_table and reply not in ("undo", "oops")
            if moves_on and not doubt.takes(reply):
                self._pending = None
                self.session.exchange.replies = {}
                return self.hear(line)
            if reply in _DROPPING:
                self._pending = None
                return self._finish([Refusal(Cancelled())])
            if not doubt.takes(reply):
                return Reply([Note([doubt.hint])], pending.question)
            self.session.exchange.replies[doubt.identity] = reply
        else:
            self.session.exchange.replies[pending.question.text] = line
        return self._reply_after(pending.act)

    def interpret(self, words: list[str]) -> list[Message]:
        """Do what a line's words say, and return the messages to show. A refusal is raised."""
        return [run_command(words, self.session)] if words else []

    def farewell(self) -> list[Message]:
        return [Refusal(Cancelled())]

    def _reply_after(self, act: Act) -> Reply:
        session = self.session
        self._pending = None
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
                return self._finish([_refusal_for(fault)])
            before, question = _question_about(fault)
            self._pending = _Pending(act, question, fault)
            return Reply([Note(before)], question)
        return self._finish(said)

    def _finish(self, said: list[Message]) -> Reply:
        self.session.exchange = Exchange()
        return self.go_on(said)


def _refusal_for(fault: Fault) -> Refusal:
    """Return the refusal to show. For a guess, prefer the reason that the line cannot stand."""
    from ..language.unsure import Unsure

    if isinstance(fault, Unsure) and fault.refusal:
        return Refusal(fault.refusal)
    return Refusal(fault)


def _question_about(doubt: Doubt) -> tuple[list[Block], Question]:
    """Return the blocks to show before a doubt's question, and the question itself."""
    from ..language.unsure import Unsure

    if isinstance(doubt, Unsure):
        from .views.guess_questions import confirmation

        before, text, options = confirmation(doubt)
        return before, Question(clean(text), options=options)
    question = Question(clean(doubt.filled(doubt.question)), options=doubt.options)
    if doubt.tells_its_reason:
        return [worded(doubt).reason], question
    return [], question
