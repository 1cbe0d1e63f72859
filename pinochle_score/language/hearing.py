"""One line or command, as it becomes entries that stand or fall together.

Where it could mean two things, a doubt is raised. On a terminal that is put as a question, and the
line is heard again with the reply.
"""

from collections.abc import Callable, Mapping

from ..base.faults.fault import Doubt
from ..base.faults.tricks import TrickOrNone
from ..base.faults.words import MeldAwaited
from ..base.fields import replace
from ..entries.dealing import Tricks, restated
from ..entries.entry import Entered, Entry, enter
from ..entries.melding import ShowMeld
from ..entries.waiting import Manner, Waiting, waiting_for
from ..scoring import who
from ..scoring.deal import Judged
from ..scoring.lineup import Lineup
from ..scoring.match import Side
from ..scoring.replay import State
from .arguments import meld_for


class Speaker:
    """Who is typing, as far as they have said. It lasts for one sitting, on one device."""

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
        manner: Manner,
        replies: Mapping[str, str] | None = None,
        speaker: Speaker | None = None,
        before: Callable[[], tuple[str, int]] = lambda: ("", 0),
    ) -> None:
        """`before` gives the command of the record's last entry, and the deal that it was for."""
        self.start, self.manner = state, manner
        self.entered: list[Entered] = []
        self.replies, self.speaker, self._before = replies or {}, speaker or Speaker(), before
        self.is_a_command = False  # whose meld replaces, as no sentence's does unasked
        self._is_on_trial = False

    def on_trial(self) -> "Hearing":
        """A copy on which to try a reading. It supposes a yes, where this one would ask."""
        trial = Hearing(self.start, self.manner, self.replies, self.speaker, self._before)
        trial.entered, trial.is_a_command = list(self.entered), self.is_a_command
        trial._is_on_trial = True
        return trial

    def last_entry(self) -> tuple[str, int]:
        last = self.entered[-1] if self.entered else None
        return (last.command, last.number) if last else self._before()

    @property
    def state(self) -> State:
        return self.entered[-1].after if self.entered else self.start

    @property
    def question(self) -> Waiting:
        return waiting_for(self.state, self.manner)

    @property
    def deal(self) -> Judged:
        """The deal that was open when the line began."""
        return self.state.deal(min(self.start.open_number, self.state.open_number))

    @property
    def is_closed(self) -> bool:
        """Whether the line has brought that deal to its end."""
        return self.state.open_number > self.start.open_number

    @property
    def awaited(self) -> list[int]:
        """The players who have still to be asked for their meld."""
        return self.deal.yet_to_speak() if self.manner.waits_for_everyone else []

    def chooses_first(self, doubt: Doubt) -> bool:
        """Whether the reply is for the first of the doubt's two readings."""
        return self._is_on_trial or doubt.is_affirmed(self.replies)

    def enter(self, entry: Entry) -> None:
        # One entry a side scores a conceded deal, so a partner's meld then corrects it.
        if isinstance(entry, ShowMeld) and self.is_closed and self.awaited:
            entry = replace(entry, deal=self.start.open_number)
        try:
            self.entered.append(enter(entry, self.state))
        except TrickOrNone as doubt:
            said = {Side(doubt.seats): self.chooses_first(doubt)}
            if isinstance(entry, Tricks) and not doubt.where:
                entry = replace(entry, took_trick={**entry.took_trick, **said})
            else:  # A correction has made it matter.
                self.enter(restated(self.state, doubt.where["deal"], said))
            self.enter(entry)

    def finished(self) -> list[Entered]:
        """The entries, once every player's meld is in for a deal that they closed."""
        while self.is_closed and self.awaited:
            seat = self.awaited[0]
            said = MeldAwaited(self.deal.lineup.names[seat]).reply(self.replies)
            self.enter(meld_for((seat,), said, self.state.rules))
        return self.entered
