"""What every entry does: it gives new facts, which stand only if they add no fault."""

from collections import Counter
from typing import NamedTuple, Protocol

from ..rules import limits
from ..rules.faults import Fault, Illegal
from ..scoring.match import Match
from ..scoring.replay import State, replay


class Entry(Protocol):
    def apply(self, state: State) -> Match:
        """The facts with this entry among them."""

    def command(self, state: State) -> str:
        """The shell words that would enter it in this state."""


class Entered(NamedTuple):
    entry: Entry
    before: State
    after: State

    @property
    def command(self) -> str:
        return self.entry.command(self.before)

    @property
    def number(self) -> int:
        """The deal that it was for."""
        return deal_asked(self.entry) or self.before.open_number


def deal_asked(entry: Entry) -> int | None:
    """The entry's `--deal`, if it takes one."""
    return getattr(entry, "deal", None)


def enter(entry: Entry, state: State) -> Entered:
    match = entry.apply(state)
    limits.check(len(match.deals), limits.DEALS, "deals in a match")
    limits.check(len(match.adjustments), limits.ADJUSTMENTS, "adjustments in a match")
    limits.check(len(match.substitutions), limits.SUBSTITUTIONS, "substitutions in a match")
    limits.check(len(match.deals[-1].calls) if match.deals else 0, limits.CALLS, "calls in a deal")
    after = replay(match)
    # A new name rewords the faults that were there, and can add none.
    if match.players == state.match.players and (added := added_faults(state, after)):
        raise added[0].at(entry=entry, own_deal=deal_asked(entry) or state.open_number)
    return Entered(entry, state, after)


def added_faults(before: State, after: State) -> list[Fault]:
    known = Counter(fault.identity for fault in before.faults)
    now = Counter(fault.identity for fault in after.faults)
    return [fault for fault in after.faults if now[fault.identity] > known[fault.identity]]


def deal_number(state: State, asked: int | None) -> int:
    """The deal that an entry is for: the one that `--deal` asks for, or else the open one."""
    if asked is None:
        if state.winner is not None:
            raise Illegal("match-over", winner=state.seating.side_name(state.winner))
        return state.open_number
    last = max(len(state.match.deals), state.open_number if state.winner is None else 0)
    if not 1 <= asked <= last:
        raise Illegal("no-such-deal", number=asked, last=last)
    return asked


def deal_flag(asked: int | None) -> str:
    return "" if asked is None else f" --deal {asked}"
