"""Meld that no hand could hold, or that cannot be entered so, in words."""

from collections.abc import Sequence

from ...base.faults.meld import (
    AddOrReplace,
    AddToWhom,
    DeckRunsOut,
    ImpossibleMeld,
    MeldFault,
    MeldNotPlayed,
    MeldsApart,
    MeldTwice,
    NeedsTrump,
    NegativeMeld,
    NotAllMeld,
    NotInDeck,
    NotInThatSuit,
    OnlyInTrump,
    SideHasMelded,
    TooManyCards,
    TooManyCopies,
    TooManyHands,
    TooManyLaid,
    TooManyOfAMeld,
    WhoseHand,
)
from ..phrases import either, face, faces, listed
from .steps import LOOK_AGAIN


def explain(fault: MeldFault) -> tuple[str, str]:
    match fault:
        case NegativeMeld(points):
            return ("Meld cannot be negative.", f"For a penalty, use `adjust WHO {points}`.")
        case ImpossibleMeld():
            return (_no_hand(fault), "Count the meld again, or give its cards or names.")
        case TooManyCopies(card, count, copies):
            return (
                f"That takes {count} of the {face(card)}, and the deck has {copies}.",
                LOOK_AGAIN,
            )
        case NotInDeck(card):
            return (f"This deck has no {face(card)}.", LOOK_AGAIN)
        case TooManyCards(count, most):
            return (f"That takes {count} cards, and a hand has {most}.", LOOK_AGAIN)
        case DeckRunsOut(card, count, copies, holders):
            return (
                f"That takes {count} of the {face(card)}, and the deck has {copies}: "
                f"{_shown_by(holders)}.",
                "Look at the cards again, and enter whichever meld is wrong anew.",
            )
        case MeldNotPlayed(name):
            return (f"“{name}” is no meld under these rules.", "`rules` lists the melds.")
        case OnlyInTrump(name, trump):
            return (
                f"A {name} counts only in trump, and trump is {trump or 'not named'}.",
                "Leave it out, or correct trump with `trump SUIT`.",
            )
        case NotInThatSuit(name, suit):
            return (f"There is no {name} in {suit}.", "Leave out the suit.")
        case TooManyHands(count):
            return (
                f"`/` parts partners' hands, and {count} is not one for each.",
                "Give one meld for a player. For partners, name the side and give one each.",
            )
        case MeldTwice(player, side):
            return (f"There is meld for both {player} and {side}.", "Enter the side's anew.")
        case SideHasMelded(side, text, command):
            return (
                f"{side} already have one entry for both hands: {text}.",
                f"Change it as a side: `{command}`.",
            )
        case WhoseHand(command):
            return (
                "It is not clear whose hand that adds to.",
                f"Type `{command}`, or the same with the partners' places swapped.",
            )
        case AddOrReplace():
            return ("That both adds and replaces.", "Put + before each hand, or before none.")
        case TooManyLaid(most):
            return (
                f"A deal has room for {most} melds, dixes apart: "
                "one a trick while the stock lasts.",
                "`score` shows those that are entered.",
            )
        case TooManyOfAMeld(name, count, most):
            return f"That makes {count} of “{name}”, and one deck holds {most}.", LOOK_AGAIN
        case NeedsTrump():
            return (
                "Cards and suits cannot be counted, since trump is not written down.",
                "Give a number or names with no suit, or name trump with `trump SUIT`.",
            )
        case MeldsApart(side):
            return (
                f"One meld entry for {side} needs them to be partners in this deal.",
                "Enter each player's own, after `undo` if the joint one is in.",
            )
        case NotAllMeld(cards):
            return (
                f"Among those cards, {faces(cards)} cannot be part of any meld.",
                "To build on cards that are down, name the meld or give all its cards.",
            )
        case AddToWhom(commands):
            return ("It is not clear whose meld that adds to.", f"Type {either(commands)}.")


def _no_hand(fault: ImpossibleMeld) -> str:
    hands = {1: "No hand", 2: "No two hands"}.get(fault.hands, f"No {fault.hands} hands")
    trump = f" with {fault.trump} as trump" if fault.trump else ""
    are = "totals are" if len(fault.nearest) > 1 else "total is"
    near = f" The nearest {are} {listed(fault.nearest)}." if fault.nearest else ""
    return f"{hands} can hold {fault.points} meld{trump}.{near}"


def _shown_by(holders: Sequence[tuple[str, int]]) -> str:
    *earlier, (last, count) = holders
    return listed([*(f"{who} has shown {n}" for who, n in earlier), f"{last} shows {count}"])
