"""A hearing collects the entries of one line or command, which stand or fall together.

Where it could mean two things, a doubt is raised. On a terminal that is put as a question, and the
line is heard again with the reply.
"""

import re
from collections.abc import Callable, Mapping
from copy import copy
from functools import cache

from ..base.faults import Doubt, Fault
from ..base.fields import replace
from ..base.text import fold
from ..match import who
from ..match.deal import Judged
from ..match.entries.dealing import Tricks, restated
from ..match.entries.entry import Entered, Entry, enter
from ..match.entries.melding import ShowMeld
from ..match.entries.waiting import PromptMode, Waiting, waiting_for
from ..match.facts import Seats, Side
from ..match.judging import TrickOrNone
from ..match.lineup import Lineup
from ..match.replay import State
from ..referee.meld_words import as_shown
from ..rules.rule_set import Rules
from .arguments import meld_for
from .figures import Figure, figures_entered


class MeldAwaited(Doubt, rule="meld-awaited"):
    player: str
    rules: Rules
    reason = "The deal waits for the meld of {player}."
    advice = "Enter it, with 0 for none."
    question = "{player} meld?"
    options = ()
    hint = "Type a number or the melds' names, or `undo` to drop this entry."

    def takes(self, reply: str) -> bool:
        return bool(reply) and as_shown(self.meld_in(reply), self.rules) is not None

    def meld_in(self, reply: str) -> str:
        """Return the reply without any opening such as `Ann has`."""
        return re.sub(rf"^{re.escape(fold(self.player))}:? (has |melds )?", "", reply)


class Speaker:
    """This is who is typing, as far as they have said. It lasts for one sitting on one device."""

    def __init__(self) -> None:
        self.we = ""  # the name of one of us
        self.i = ""

    def seat_of_we(self, lineup: Lineup) -> int | None:
        return next(iter(who.exactly(self.we, lineup) or ()), None)

    def seat_of_i(self, lineup: Lineup) -> int | None:
        return next(iter(who.exactly(self.i, lineup) or ()), None)


class Hearing:
    def __init__(
        self,
        state: State,
        mode: PromptMode,
        replies: Mapping[str, str] | None = None,
        speaker: Speaker | None = None,
        before: Callable[[], State | None] = lambda: None,
    ) -> None:
        """`before` returns the match as it was before the record's last entry, if that is known."""
        self.start, self.mode = state, mode
        self.entered: list[Entered] = []
        self.replies, self.speaker = replies or {}, speaker or Speaker()
        self._before = cache(before)
        self._is_on_trial = False

    def on_trial(self) -> "Hearing":
        """Return a copy on which to try a reading. It takes each doubt's first reading unasked."""
        trial = copy(self)
        trial.entered, trial._is_on_trial = list(self.entered), True
        return trial

    def last_figures(self) -> list[Figure]:
        """Return the figures that the record's last entry gave."""
        before = self._before()
        return figures_entered(before, self.start) if before else []

    def last_spoken_of(self, what: str = "") -> Seats:
        """Return the seats that the last entry gave such figures for, or () if they are mixed."""
        whose = {one.seats for one in self.last_figures() if what in ("", one.what)}
        return whose.pop() if len(whose) == 1 else ()

    @property
    def state(self) -> State:
        return self.entered[-1].after if self.entered else self.start

    @property
    def question(self) -> Waiting:
        return waiting_for(self.state, self.mode)

    @property
    def deal(self) -> Judged:
        """Return the deal that was open when the line began."""
        return self.state.deal(min(self.start.open_number, self.state.open_number))

    @property
    def is_closed(self) -> bool:
        """Return whether the line has brought that deal to its end."""
        return self.state.open_number > self.start.open_number

    @property
    def awaited(self) -> list[int]:
        """Return the players who have still to be asked for their meld."""
        return self.deal.players_yet_to_meld() if self.mode == PromptMode.PLAYER else []

    def chooses_first(self, doubt: Doubt) -> bool:
        """Return whether the reply is for the first of the doubt's two readings."""
        return self._is_on_trial or doubt.is_affirmed(self.replies)

    def enter(self, entry: Entry) -> None:
        # A conceded deal closes once each side has a meld, so a partner's meld is a correction.
        if isinstance(entry, ShowMeld) and self.is_closed and self.awaited:
            entry = replace(entry, deal=self.start.open_number)
        try:
            self.entered.append(enter(entry, self.state))
        except TrickOrNone as doubt:
            said = {Side(doubt.seats): self.chooses_first(doubt)}
            if isinstance(entry, Tricks) and not doubt.where:
                entry = replace(entry, took_trick={**entry.took_trick, **said})
            else:  # A correction has raised the question about trick points entered earlier.
                self.enter(restated(self.state, doubt.where["deal"], said))
            self.enter(entry)
        except Fault as fault:
            if not self.entered:
                raise
            raise fault.at(after=[one.command for one in self.entered]) from None

    def finished(self) -> list[Entered]:
        """Return the entries, after asking for any meld that the deal they closed still lacks."""
        while self.is_closed and self.awaited:
            seat = self.awaited[0]
            doubt = MeldAwaited(self.deal.lineup.names[seat], self.state.rules)
            said = doubt.meld_in(doubt.reply(self.replies))
            self.enter(meld_for((seat,), said, self.state.rules))
        return self.entered
