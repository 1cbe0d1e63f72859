"""An order is what a sentence at the desk asks for."""

from typing import NamedTuple

from ...base.faults import Fault
from ...base.fields import Value
from ..model.event import Event
from ..night_words import Slip


class EnterResult(Value):
    slip: Slip
    corrects: bool = False  # It may replace a result without a further question.


class ClearTable(Value):
    round: int
    table: int


class VoidTable(Value):
    round: int
    table: int


class NextRound(Value):
    hold: bool = False


class AdjustPoints(Value):
    entrant: int
    points: int
    note: str = ""


class Join(Value):
    name: str


class Leave(Value):
    entrant: int


class ChangePlaces(Value):
    one: int
    other: int


class Stay(Value):
    entrant: int
    table: int


class RenamePlayer(Value):
    old: str
    new: str


class SetClock(Value):
    minutes: int


class EndNight(Value): ...


class StartAgain(Value):
    flags: tuple[str, ...] = ()


class StartPlayoff(Value):
    count: int
    flags: tuple[str, ...] = ()


class ShowSeason(Value):
    by: str = "points"


class ShowPrizes(Value): ...


class UndoChange(Value): ...


class ShowNight(Value):
    round: int | None = None


class ShowCard(Value):
    entrant: int


_Results = EnterResult | ClearTable | VoidTable | AdjustPoints
_Seats = Join | Leave | ChangePlaces | Stay | RenamePlayer
_Nights = EndNight | StartAgain | StartPlayoff
_Questions = ShowNight | ShowCard | ShowSeason | ShowPrizes
DeskOrder = _Results | _Seats | _Nights | _Questions | NextRound | SetClock | UndoChange

AT_THE_DESK = "desk"  # The desk's rows may be said at any time, so all have this moment.


class DeskDraft(NamedTuple):
    """A draft holds the night as the line finds it, and the one order that the line gives."""

    event: Event
    latest: tuple[int, int] | None  # the round and the table of a result that was just entered
    order: DeskOrder | None = None
    fault: Fault | None = None

    @property
    def outcome(self) -> object:
        return self.order.slip if isinstance(self.order, EnterResult) else self.order

    def moments(self) -> set[str]:
        return set() if self.order else {AT_THE_DESK}

    def then(self, order: DeskOrder) -> "DeskDraft":
        return self._replace(order=order)

    @property
    def players(self) -> list[tuple[str, int]]:
        """Return each player's name and entrant. A token's `people` are places in this list."""
        return [(name, at) for at, entrant in enumerate(self.event.entrants) for name in entrant]

    def entrant(self, players: tuple[int, ...]) -> int | None:
        """Return the one entrant that those players are, if they are one."""
        everyone = self.players
        entrants = {everyone[player][1] for player in players}
        return entrants.pop() if len(entrants) == 1 else None

    def place(self, players: tuple[int, ...], number: int) -> tuple[int, int] | None:
        """Return the table and the side that all those players share in that round."""
        everyone, places = self.players, self.event.rounds[number - 1].places
        shared = {places.get(everyone[player][1]) for player in players}
        return shared.pop() if len(shared) == 1 else None

    def tables(self, number: int | None) -> list[tuple[int, int]]:
        """Return the tables that a result may be for: that round's, or this one's and any held."""
        event = self.event
        meant = number or event.round
        if not 1 <= meant <= event.round:
            return []
        own = [(meant, at) for at in range(1, len(event.rounds[meant - 1].tables) + 1)]
        return own if number else list(dict.fromkeys([*event.outstanding, *own]))

    def result_at(self, number: int, table: int) -> tuple[int, int] | None:
        return self.event.rounds[number - 1].tables[table - 1].result
