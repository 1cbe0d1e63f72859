"""This module has the context that a pad is drawn for, and the parts that a deal's pads share."""

from collections.abc import Sequence
from typing import NamedTuple

from ...base.faults import Doubt, Fault
from ...base.quoting import for_posix
from ...match.deal import Judged
from ...match.entries.dealing import Concede, Moon
from ...match.entries.entry import Entry, enter
from ...match.entries.waiting import PromptMode
from ...match.facts import Seats
from ...match.replay import State
from .pad_parts import Key, link


class PadContext(NamedTuple):
    """A context says which match, deal and players a pad is for."""

    state: State
    mode: PromptMode
    number: int | None = None  # of the deal, for a correction
    who: Seats = ()
    is_typed: bool = False  # The figure is given by its digits.
    counted: str = ""  # the words of the taps so far

    @property
    def deal(self) -> Judged:
        return self.state.deal(self.number or self.state.open_number)

    @property
    def name(self) -> str:
        return self.deal.lineup.name(self.who)

    @property
    def meld_so_far(self) -> int | None:
        return self.deal.meld(self.who) if self.deal.hands_at(self.who) else None

    @property
    def adds_meld(self) -> bool:
        """Return whether a meld is laid beside the earlier ones, and does not replace them."""
        return bool(self.state.rules.stock) and not self.number

    def word(self, seats: Seats) -> str:
        return for_posix(self.deal.lineup.name(seats))

    def titled(self, title: str) -> str:
        return f"Deal {self.number}. {title}" if self.number else title

    def other(self, ask: str) -> Key:
        to = link(ask, self.number, self.who, typed=1)
        return Key("Other", to=to, spoken="Other figure", carries=ask == "contract")

    def named(self, groups: Sequence[Seats], chosen: int | None = None) -> list[Key]:
        """Return a key for each group, in seat order so that a name is always in one place."""
        name = self.deal.lineup.name
        return [Key(name(one), self.word(one), is_on=one == (chosen,)) for one in sorted(groups)]

    def allows(self, entry: Entry) -> bool:
        try:
            return enter(entry, self.state).after.match != self.state.match
        except Fault as fault:
            return isinstance(fault, Doubt)


def owners(deal: Judged, seats: Seats) -> list[Seats]:
    """Return whom these players' meld is entered for: each player, or their whole side."""
    entered = {seat: owner for owner, _ in deal.facts.melds for seat in owner}
    return list(dict.fromkeys(entered.get(seat, (seat,)) for seat in seats))


def as_entered(figure: int | None) -> str:
    return "" if figure is None else f"It was entered as {figure}."


def concede_and_moon(context: PadContext) -> list[Key]:
    entries: dict[str, Entry] = {
        "Concede": Concede(deal=context.number),
        "Moon": Moon(deal=context.number),
    }
    return [
        Key(label, entry.command(context.state))
        for label, entry in entries.items()
        if context.allows(entry)
    ]
