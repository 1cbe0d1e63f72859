"""Calls and contracts that the rules forbid, in words."""

from ...base.faults.auction import (
    AlreadyPassed,
    AuctionFault,
    AuctionOver,
    BidOffStep,
    BidTooLow,
    BidUnderMinimum,
    CallsDisagree,
    DealerIsStuck,
    NoAuction,
    NoClaiming,
    NoContract,
    NoMoon,
    NoPartner,
    NoSingleCalls,
    NoTrump,
    NoTurnedCard,
    OutOfTurn,
    OwnPartner,
    PartnersAreFixed,
    PassedOut,
    SitsOut,
)
from .steps import EDIT


def explain(fault: AuctionFault) -> tuple[str, str]:
    match fault:
        case OutOfTurn(player, turn, lowest):
            return (f"It is not {player}'s turn: calls go clockwise.", _whose_call(turn, lowest))
        case AlreadyPassed(player, turn, lowest):
            return (f"{player} has passed and cannot call again.", _whose_call(turn, lowest))
        case BidTooLow(_, high, turn, lowest):
            return (
                f"A bid must be higher than the last, which is {high}.",
                _whose_call(turn, lowest),
            )
        case BidUnderMinimum(bid, lowest):
            return (f"The lowest bid is {lowest}, so {bid} is too low.", f"Bid {lowest} or more.")
        case BidOffStep(bid, step, allowed):
            return (
                f"Bids go up by {step} here, so {bid} is no bid.",
                f"The next one is {allowed}.",
            )
        case DealerIsStuck(player, bid):
            return (
                f"The others passed, so {player}, the dealer, must take it at {bid}.",
                "Go on with `trump SUIT`, or take back a pass with `undo`.",
            )
        case AuctionOver(player, bid):
            return (
                f"The auction is over: {player} has it at {bid}.",
                "To change that, use `contract PLAYER N SUIT` or `undo`.",
            )
        case PassedOut():
            return ("Everyone passed, so there is no contract.", "Use `contract PLAYER N SUIT`.")
        case CallsDisagree(player, bid):
            return (f"The calls do not end with {player} at {bid}.", EDIT)
        case NoContract():
            return (
                "The auction is not over, so there is no declarer yet.",
                "Finish it with `bid` and `pass`, or enter its result: `contract PLAYER N SUIT`.",
            )
        case NoAuction():
            return (
                "Nobody bids under these rules, so there is no bid to win or lose.",
                "`trump SUIT` opens a deal, and `adjust WHO N` gives a penalty.",
            )
        case NoSingleCalls():
            return (
                "With no trump to write down, the prompt takes only the auction's result.",
                "Type the declarer and the bid: `NAME N`.",
            )
        case SitsOut(player):
            return (
                f"{player} deals, and sits this deal out.",
                "Name another player, or correct the dealer with `amend --dealer NAME`.",
            )
        case NoPartner(player):
            return (
                f"It is not known who plays with {player}.",
                "Enter that first: `partner NAME`, or `partner none`.",
            )
        case PartnersAreFixed():
            return (
                "No partner is called under these rules.",
                "`amend --swap A B` changes the seats.",
            )
        case OwnPartner(player):
            return f"{player} is the declarer.", "To play alone: `partner none`."
        case NoMoon():
            return (
                "These rules have no shooting the moon.",
                "Allow it with `amend --set moon=bonus`, or with `flat` or `game`.",
            )
        case NoClaiming():
            return (
                "The game is claimed during play only in `two-handed`, when it has a target.",
                "Enter the trick points with `tricks WHO N`.",
            )
        case NoTurnedCard():
            return "No card is turned for trump under these rules.", "Name the suit: `trump SUIT`."
        case NoTrump(player):
            return (f"{player} has not named trump yet.", "Enter it first: `trump SUIT`.")


def _whose_call(turn: str, lowest: int) -> str:
    return f"It is {turn}'s call: `bid {lowest}` or `pass`."
