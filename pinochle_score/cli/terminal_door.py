"""The terminal's door carries lines to a keeper, and draws each reply."""

import sys
from collections.abc import Callable, Sequence
from itertools import chain

from ..base.faults import Fault
from ..features import FEATURES
from ..keeper.command_table import Order
from ..keeper.conversation import Keeper, Message, Reply
from ..keeper.replies import Answer, Note, Refusal
from ..keeper.running import DoorCommand
from ..keeper.session import Session
from ..store import home
from .screen import QuestionDropped, Screens
from .streams import is_a_terminal, piped_lines

_INTERRUPTED = 130  # as shells report Ctrl-C


def run(words: Sequence[str]) -> int:
    """Run a command, print its answer or refusal, and return the exit code."""
    session = Session(FEATURES, home.named_match(), is_a_terminal(sys.stdin))
    session.json = "--json" in words
    door = Door(session)
    try:
        keeper = Keeper(session)
        return door.converse(keeper, keeper.hear_command(words), door.ask_plainly)
    except KeyboardInterrupt:
        return _INTERRUPTED


class Door:
    def __init__(self, session: Session) -> None:
        self.screens = Screens()
        session.parse = _parse
        session.track = self.screens.err.with_progress
        session.width = self.screens.out.width

    def converse(self, keeper: Keeper, reply: Reply, ask: Callable[[Reply], str]) -> int:
        """Ask and answer until the keeper has no more questions. Ctrl-C and Ctrl-D mean `quit`."""
        while True:
            try:
                code = self._draw(reply, keeper.session)
                if reply.wants and any(isinstance(said, DoorCommand) for said in reply.said):
                    reply = keeper.go_on([])  # The match may have moved on meanwhile.
                    continue
                if not reply.wants:
                    return code
                line = _ask_or_quit(ask, reply)
                keeper.session.width = self.screens.out.width
                reply = keeper.hear(line)
            except QuestionDropped:
                reply = keeper.look_again()
            except KeyboardInterrupt:  # A long command is given up, and the evening goes on.
                if not keeper.session.at_table:
                    raise
                reply = keeper.go_on([])

    def read_piped(self, keeper: Keeper) -> int:
        """Run piped lines up to the first refusal. A verdict of "no" does not stop them."""
        number = 0  # of the line that is being read or answered
        try:
            for reply in chain([keeper.greet()], map(keeper.hear, piped_lines())):
                for said in reply.said:
                    self._show(said, keeper.session)
                if not reply.wants:
                    break
                number += 1
        except Fault as fault:
            return self.screens.refuse(fault, keeper.session.json, line=number)
        return 0

    def ask_plainly(self, reply: Reply) -> str:
        assert reply.wants
        self.screens.err.write(reply.wants.text + " ")
        return input()

    def _draw(self, reply: Reply, session: Session) -> int:
        """Show each message of the reply, and return the exit code of the last."""
        code = 0
        for said in reply.said:
            try:
                code = self._show(said, session)
            except Fault as fault:
                code = self.screens.refuse(fault, session.json)
        return code

    def _show(self, said: Message, session: Session) -> int:
        match said:
            case Refusal(fault):
                raise fault
            case Note(view):
                self.screens.for_prompt(session.json).show(view)
                return 0
            case Answer():
                return self.screens.answer(said)
            case DoorCommand(order, its_session, warnings):
                self.screens.err.show(warnings)
                return self._run_door_command(order, its_session)

    def _run_door_command(self, order: Order, session: Session) -> int:
        if order.command.name == "watch":
            from .watch_command import watch

            return watch(session, self.screens, **order.arguments)
        if order.command.name == "share":
            from .share_command import share

            return share(session, self.screens, **order.arguments)
        if order.command.name == "table":
            from ..keeper.open_table import open_table

            keeper = open_table(session, **order.arguments)
        else:
            from ..night.desk.desk_keeper import open_desk

            keeper = open_desk(session)
        if not session.can_ask:
            return self.read_piped(keeper)
        from .editor import prompt_on

        self.converse(
            keeper,
            keeper.greet(),
            prompt_on(self.screens.for_prompt(session.json), session.mode, keeper.news),
        )
        return 0


def _ask_or_quit(ask: Callable[[Reply], str], reply: Reply) -> str:
    try:
        return ask(reply)
    except (EOFError, KeyboardInterrupt):
        return "quit"


def _parse(session: Session, words: list[str]) -> Order | Answer:
    from .parser import parse

    return parse(session, words)
