"""An entry of any kind gives new facts, which stand only if they add no fault.

An entry's `apply` returns the changed match, and its `command` the shell words that would enter it.
"""

from typing import NamedTuple

from ...base import limits
from ...base.faults import Fault, added_faults
from ...referee.meld import DeckRunsOut
from ..judging import MeldMissing, MeldsApart, TrickOrNone
from ..replay import State, UnfinishedDeal, replay
from ..trick_points import PointsWithoutTrick
from ..who import NotASide
from .corrections import (
    Adjust,
    ChangeDate,
    ChangeDealer,
    ChangeRules,
    ChangeStakes,
    End,
    Redeal,
    Rename,
    Substitute,
    Swap,
)
from .deal_entries import broken_entry
from .dealing import Call, Claim, Concede, Contract, Moon, Partner, Renege, Tricks, Trump
from .in_a_deal import InADeal
from .melding import ShowMeld

Dealing = Call | Contract | Trump | ShowMeld | Partner | Moon | Tricks | Concede | Renege | Claim
_Amendment = ChangeRules | ChangeStakes | ChangeDate | Rename | Substitute | Swap | ChangeDealer
Correction = Redeal | Adjust | _Amendment | End
Entry = Dealing | Correction

# These are faults of the meld or the play, which a change of contract can bring about.
_AFTER_THE_CONTRACT = (DeckRunsOut, MeldMissing, MeldsApart, NotASide, PointsWithoutTrick)


class Entered(NamedTuple):
    entry: Entry
    before: State
    after: State

    @property
    def command(self) -> str:
        return self.entry.command(self.before)

    @property
    def asked(self) -> int | None:
        """Return the deal that the entry named with `--deal`, if it named one."""
        return self.entry.deal if isinstance(self.entry, InADeal) else None

    @property
    def number(self) -> int:
        """Return the number of the deal that the entry was for."""
        return self.asked or self.before.open_number


def enter(entry: Entry, state: State) -> Entered:
    """Apply the entry and replay the match. If that adds a fault, raise it."""
    match = entry.apply(state)
    limits.check(len(match.deals), limits.DEALS, "deals in a match")
    limits.check(len(match.adjustments), limits.ADJUSTMENTS, "adjustments in a match")
    limits.check(len(match.substitutions), limits.SUBSTITUTIONS, "substitutions in a match")
    limits.check(len(match.deals[-1].calls) if match.deals else 0, limits.CALLS, "calls in a deal")
    entered = Entered(entry, state, replay(match))
    # A new name rewords the faults that were there, and can add none.
    if not isinstance(entry, Rename) and (added := added_faults(state, entered.after)):
        fault = added[0]
        if _is_to_blame(entered, fault):
            raise fault.at(blame="entry")
        if "deal" in fault.where:
            fault = fault.at(breaks=broken_entry(fault, entered.after))
        raise fault.at(blame="record")
    return entered


def _is_to_blame(entered: Entered, fault: Fault) -> bool:
    """Return whether the entry is wrong in itself, and does not just clash with the record."""
    entry = entered.entry
    if isinstance(entry, ChangeRules | ChangeDealer) or isinstance(fault, UnfinishedDeal):
        return False
    if isinstance(fault, TrickOrNone):  # `Tricks` raises this itself when it is the cause.
        return False
    is_later = "meld_of" in fault.where or isinstance(fault, _AFTER_THE_CONTRACT)
    if is_later and isinstance(entry, Trump | Contract | Partner):
        return False
    return fault.where.get("deal") == entered.number
