"""These base classes and helpers find the deal that an entry is for, and change it."""

from abc import ABC, abstractmethod

from ...base.faults import Illegal
from ...base.fields import KW_ONLY, Value, replace
from ...base.quoting import quote
from ..deal import Judged
from ..facts import Deal, Match, Seats
from ..lineup import next_dealer
from ..replay import State


class DealIsScored(Illegal, rule="deal-is-scored"):
    number: int
    command: str
    reason = "Deal {number} is scored, and the next has no contract yet."
    advice = "To correct deal {number}: `{command}`."


class MatchOver(Illegal, rule="match-over"):
    winner: str | None
    number: int = 0
    command: str = ""  # that would correct that deal

    @property
    def reason(self) -> str:
        return (
            "The match is over: {winner} won." if self.winner else "The match is over: nobody won."
        )

    @property
    def advice(self) -> str:
        correction = " To correct deal {number}: `{command}`." if self.command else ""
        return "`undo` takes back the last entry, and `new` starts a match." + correction


class NoSuchDeal(Illegal, rule="no-such-deal"):
    number: int
    last: int
    reason = "There is no deal {number}."

    @property
    def advice(self) -> str:
        return "The deals run from 1 to {last}: see `score`." if self.last else "None has begun."


class InADeal(Value):
    _: KW_ONLY
    deal: int | None = None  # `--deal`, for a correction

    @property
    def flag(self) -> str:
        return "" if self.deal is None else f" --deal {self.deal}"

    def who(self, seats: Seats, state: State) -> str:
        """Return the name of those seats in the entry's deal, quoted as it would be typed."""
        return quote(state.deal(self.deal or state.open_number).lineup.name(seats))


class AfterTheContract(InADeal, ABC):
    """This entry is for a deal in play. If that deal was just scored, `--deal` is suggested."""

    def apply(self, state: State) -> Match:
        if self.deal is None and state.scored and not state.is_mid_deal and not self.opens(state):
            last = state.scored[-1].number
            command = replace(self, deal=last).command(state)
            if state.outcome:
                raise MatchOver(state.winner, last, command)
            raise DealIsScored(last, command)
        number = deal_number(state, self.deal)
        return with_deal(state.match, number, self.changed(state.deal(number), state))

    def opens(self, state: State) -> bool:
        """Return whether this may be a deal's first entry."""
        return False

    @abstractmethod
    def changed(self, deal: Judged, state: State) -> Deal:
        """Return the deal's facts with this entry made."""

    @abstractmethod
    def command(self, state: State) -> str: ...


def deal_number(state: State, asked: int | None) -> int:
    """Return the deal that an entry is for: the one that `--deal` names, or else the open one."""
    if asked is None:
        if state.outcome:
            raise MatchOver(state.winner)
        return state.open_number
    last = max(len(state.match.deals), 0 if state.outcome else state.open_number)
    if not 1 <= asked <= last:
        raise NoSuchDeal(asked, last)
    return asked


def with_deal(match: Match, number: int, deal: Deal) -> Match:
    """Return the match with that deal replaced or added."""
    return with_deals(match, (*match.deals[: number - 1], deal, *match.deals[number:]))


def with_deals(match: Match, deals: tuple[Deal, ...]) -> Match:
    """Return the match with these deals, less a last one that is blank and dealt in turn."""
    if deals and deals[-1] == Deal(next_dealer(match, deals[:-1])):
        deals = deals[:-1]
    return match._replace(deals=deals)
