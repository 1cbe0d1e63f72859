"""The keeper of one device, whose questions no other device can answer."""

from ..base.faults.fault import Doubt
from ..base.faults.sharing import ArePlayers
from ..base.text import fold
from ..entries.waiting import Manner
from ..language.players import read_players
from ..present.prompts import what_to_type
from ..records.current import Current
from . import guests
from .commands import COMMANDS
from .keeper import Said
from .replies import Answer, Question
from .session import Exchange, Session
from .table import TableKeeper, as_in_the_shell, is_command


class Phone(TableKeeper):
    """For a script, it answers in JSON and asks nothing."""

    def __init__(self, current: Current, manner: Manner, can_ask: bool) -> None:
        session = Session(can_ask=can_ask)
        session.current, session.manner, session.json = current, manner, not session.can_ask
        session.admit, session.parse = guests.admit, guests.parse
        super().__init__(session)

    @property
    def question(self) -> Question | None:
        return self._pending.question if self._pending else None

    @property
    def doubt(self) -> Doubt | None:
        return self._pending.doubt if self._pending else None

    def drop_question(self) -> None:
        self._pending, self.session.exchange = None, Exchange()

    def take(self, words: list[str]) -> list[Said]:
        if not (words and self.session.can_ask):
            return super().take(words)
        if fold(" ".join(as_in_the_shell(words))) == "help":
            *help, _on_tab = what_to_type(n for n, one in COMMANDS.items() if guests.is_open(one))
            return [Answer(help)]
        if words[1:] and not (is_command(words) or self._state() or words[-1].endswith("?")):
            self.session.confirm(ArePlayers(read_players(words).names))
            words = ["new", *words]
        return super().take(words)
