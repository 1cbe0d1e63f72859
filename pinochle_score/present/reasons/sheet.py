"""Entries and results that do not fit the match as it stands, in words."""

from ...base.faults.sheet import (
    AdjustmentAhead,
    CallsFixDealer,
    DealIsScored,
    EditedSince,
    EnteredElsewhere,
    FaultyTotals,
    MatchOver,
    NoSuchDeal,
    NothingToClear,
    NothingToUndo,
    SheetFault,
    UnfinishedDeal,
    WrongResult,
    WrongWinner,
)
from ..phrases import typed
from .steps import EDIT

_UNSCORED = "left out, since the deal does not score"


def _to_correct(correction: tuple[int, str] | None) -> str:
    return " To correct deal {}: `{}`.".format(*correction) if correction else ""


def explain(fault: SheetFault) -> tuple[str, str]:
    match fault:
        case DealIsScored(number, command):
            return (
                f"Deal {number} is scored, and the next has no contract yet.",
                f"To correct deal {number}: `{command}`.",
            )
        case MatchOver(winner, correction):
            return (
                f"The match is over: {winner or 'nobody'} won.",
                "`undo` takes back the last entry, and `new` starts a "
                f"match.{_to_correct(correction)}",
            )
        case FaultyTotals():
            return (
                "A faulty deal is missing from the totals, so they cannot name a winner.",
                "Mend it first (see `verify`), or stop with `end --abandon`.",
            )
        case NoSuchDeal(number, last):
            return (f"There is no deal {number}.", f"The deals run from 1 to {last}: see `score`.")
        case NothingToClear(number):
            return (
                f"Deal {number} has no entries to clear.",
                "Just deal again. `redeal --deal N` strikes out an earlier deal.",
            )
        case CallsFixDealer(first, command):
            return (
                f"This deal's calls are recorded from {first}, and another dealer would reassign "
                "them.",
                f"Clear them with `redeal`, or replace them with `contract`. Then `{command}`.",
            )
        case UnfinishedDeal():
            return (
                "It has no result, and only the last deal may be unfinished.",
                "Leave it as it is, or strike it out with `redeal --deal N`.",
            )
        case AdjustmentAhead(number):
            return (f"An adjustment is tied to deal {number}, which is not there.", EDIT)
        case NothingToUndo():
            return ("There is nothing to undo.", "To change something else, enter it again.")
        case EnteredElsewhere(commands):
            return (
                f"The last entry was made elsewhere: {typed(commands)}.",
                "Take it back there, or in the shell.",
            )
        case EditedSince(commands):
            return (
                "The record holds something written by hand that "
                f"taking back {typed(commands)} would spoil.",
                "Enter the right value, with `--deal N` in a match, or edit the file again.",
            )
        case WrongResult(what, side, written, right):
            return (
                f"The {what} of {side} is written as {written}, and should be "
                f"{_UNSCORED if right is None else right}.",
                EDIT,
            )
        case WrongWinner(claimed, winner):
            return (
                f"The winner is written as {claimed}, and should be {winner or 'nobody'}.",
                EDIT,
            )
