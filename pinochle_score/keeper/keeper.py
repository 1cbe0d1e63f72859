"""A keeper hears a line, and replies with what it has to say and what it wants to know next."""

import re
from collections.abc import Callable, Sequence
from importlib import import_module

from ..base.faults.fault import Doubt, Fault
from ..base.faults.words import Cancelled, NotFromAPhone, UnknownCommand, Unsure
from ..base.fields import Value, replace
from ..base.text import clean, fold, nearest
from ..language.arguments import split_line
from ..present.blocks import Block
from ..present.refusals import given_twice, worded
from .command import Command, Order, bound, called, gather, repeated
from .commands import COMMANDS, EVENT, EVENT_ALONE
from .replies import Answer, Note, Question, Refusal
from .session import LEAVING, Asking, Exchange, Leaving, Session

_DROPPING = ("undo", "oops", *LEAVING)  # in reply to a doubt


class Errand(Value):
    """A command that only a door can carry out, such as `watch`."""

    order: Order
    session: Session
    warnings: Sequence[Block] = ()


Said = Answer | Note | Refusal | Errand
Act = Callable[[], list[Said]]


class Reply(Value):
    said: list[Said]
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

    def go_on(self, said: list[Said]) -> Reply:
        """After those things have been said."""
        return Reply(said, None)

    def news(self) -> list[Block]:
        """What has been entered elsewhere and not yet told. A door may ask while it waits."""
        return []

    def look_again(self) -> Reply:
        """After the door has told of a change from elsewhere."""
        return Reply([], self._pending.question) if self._pending else self.go_on([])

    def obey(self, words: Sequence[str]) -> Reply:
        return self._respond(lambda: self.perform(words))

    def hear(self, line: str) -> Reply:
        if not (pending := self._pending):
            if self.session.can_ask:  # A person's `#2` is no comment.
                line = re.sub(r"^#(?=\d)", f"{self.numbered} ", line)
            return self._respond(lambda: self._take(split_line(line)))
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
        return self._respond(pending.act)

    def perform(self, words: Sequence[str]) -> list[Said]:
        """A refusal is raised."""
        return [carry_out(words, self.session)]

    def farewell(self) -> list[Said]:
        return [Refusal(Cancelled())]

    def _take(self, words: list[str]) -> list[Said]:
        if fold(" ".join(words)).rstrip(".!。") in LEAVING:
            raise Leaving
        return self.take(words)

    def take(self, words: list[str]) -> list[Said]:
        """The answer to what it wanted."""
        return self.perform(words) if words else []

    def _respond(self, act: Act) -> Reply:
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

    def _finish(self, said: list[Said]) -> Reply:
        self.session.exchange = Exchange()
        return self.go_on(said)


def _put(doubt: Doubt) -> tuple[list[Block], Question]:
    """What is said before the question, and the question."""
    if isinstance(doubt, Unsure):
        from ..present.confirming import confirmation

        before, text, options = confirmation(doubt)
        return before, Question(clean(text), options=options)
    question = Question(clean(doubt.filled(doubt.question)), options=doubt.options)
    return [worded(doubt).reason] * doubt.tells_its_reason, question


def carry_out(typed: Sequence[str], session: Session) -> Said:
    """Run a command in the shell's words."""
    words, file, json = gather(typed)
    if file and session.admit:
        raise NotFromAPhone("--file")
    session = session.given(file, json)
    command, names, rest = _named(words)
    if words and not names and not words[0].startswith("-"):
        raise UnknownCommand(fold(words[0]), nearest(words[0], COMMANDS))
    order = (command and bound(command, rest)) or session.parse(session, [*names, *rest])
    if isinstance(order, Answer):
        return order
    if session.admit:
        session.admit(order, session)
    warnings = [given_twice(flag) for flag in repeated(order.command, typed)]
    if not order.command.action:
        return Errand(order, session, warnings)
    module, function = order.command.action.split(".")
    action = getattr(import_module(f".actions.{module}", __package__), function)
    answer: Answer = action(session, **order.arguments)
    return replace(answer, warnings=[*warnings, *answer.warnings])


def may_be_talk(words: Sequence[str], refusal: Fault) -> bool:
    """Return whether a line that a command refused may be a sentence. With a flag, it never is."""
    has_a_flag = any(re.match("-[-a-z]", word) for word in words)
    is_about_words = not (isinstance(refusal, Doubt | Cancelled) or "file" in refusal.where)
    return len(words) > 1 and is_about_words and not has_a_flag


def _named(words: list[str]) -> tuple[Command | None, list[str], list[str]]:
    """The command that the first words name, those words as the table has them, and the rest."""
    first, second = (*map(fold, words[:2]), "", "")[:2]
    if first in ("help", "ヘルプ"):
        _, names, rest = _named(words[1:])
        return None, [*names, *rest, "--help"], []
    if not (command := called(first, COMMANDS.values())):
        return None, [], words
    if kind := called(second, command.kinds, place=1):
        return kind, kind.example.split()[:2], words[2:]
    if command is EVENT and second in EVENT_ALONE:
        return command, [command.name], words[2:]
    if command is EVENT and second and not second.startswith("-"):
        near = nearest(second, (kind.example.split()[1] for kind in command.kinds))
        raise UnknownCommand(f"event {second}", near and f"event {near}")
    return None if command.kinds and not command.action else command, [command.name], words[1:]
