"""Each device has a keeper of its own, whose questions no other device can answer."""

from collections.abc import Sequence
from functools import partial

from ..base.faults import Doubt
from ..base.text import fold
from ..features import COMMANDS, FEATURES
from ..keeper.conversation import Message
from ..keeper.replies import Answer, Question
from ..keeper.session import Exchange, Parser, Session
from ..keeper.table_keeper import TableKeeper, as_in_the_shell, is_command
from ..keeper.views.prompts import what_to_type
from ..language.player_lists import read_players
from ..language.questions import is_no_list_of_players
from ..match.entries.waiting import PromptMode
from ..store.current import Current
from . import phone_permissions


class ArePlayers(Doubt, rule="are-players"):
    names: Sequence[str]
    reason = "There is no match yet."
    advice = "Start one, as in `new Ann Bob Cy Dee`."
    question = "Start a match for {names:and} (y/n)?"
    insists = False


class PhoneKeeper(TableKeeper):
    """This keeper hears one device. For a script, it answers in JSON and asks nothing."""

    def __init__(self, current: Current, mode: PromptMode, can_ask: bool, parse: Parser) -> None:
        session = Session(FEATURES, can_ask=can_ask)
        session.current = current
        session.mode = mode
        session.json = not session.can_ask
        session.admit = phone_permissions.admit
        session.parse = partial(phone_permissions.parse, parse)
        super().__init__(session)

    @property
    def question(self) -> Question | None:
        return self._pending.question if self._pending else None

    @property
    def doubt(self) -> Doubt | None:
        return self._pending.doubt if self._pending else None

    def drop_question(self) -> None:
        self._pending = None
        self.session.exchange = Exchange()

    def interpret(self, words: list[str]) -> list[Message]:
        if not (words and self.session.can_ask):
            return super().interpret(words)
        if fold(" ".join(as_in_the_shell(words))) == "help":
            *help, _terminal_hint = what_to_type(
                name for name, one in COMMANDS.items() if phone_permissions.is_open(one)
            )
            return [Answer(help)]
        if len(words) > 1 and not (
            is_command(words, COMMANDS) or self._state() or is_no_list_of_players(words)
        ):
            self.session.confirm(ArePlayers(read_players(words).names))
            words = ["new", *words]
        return super().interpret(words)
