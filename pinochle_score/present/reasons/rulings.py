"""Why the referee says no, or cannot rule, in words."""

from ...base.faults.rulings import (
    CardMissing,
    ClaimNeedsTrump,
    ClaimTooHigh,
    CopyMissing,
    MeldAbsorbed,
    MixedClaim,
    NoCards,
    NotInHand,
    RulingFault,
    TooManyPlayed,
    TrickIsFull,
    TrumpNeeded,
)
from ..phrases import capital, face, listed
from .steps import LOOK_AGAIN

_NTH = {2: "second", 3: "third", 4: "fourth"}


def _a_meld(meld: str) -> str:
    return capital(meld) if meld.endswith(" around") else f"A {meld}"


def explain(fault: RulingFault) -> tuple[str, str]:
    match fault:
        case MixedClaim():
            return ("A claim is one number, or names.", "Try `--claim 16` or `--claim run dix`.")
        case ClaimNeedsTrump(suits):
            return (
                f"That claim holds only if trump is {listed(suits, 'or')}.",
                "Say what trump is: `--trump SUIT`.",
            )
        case ClaimTooHigh(claim, points):
            return (f"The cards are worth {points}, not {claim}.", "")
        case CardMissing(meld, cards):
            return (f"{_a_meld(meld)} needs the {listed(map(face, cards))}.", "")
        case CopyMissing(meld, cards, copy):
            return (
                f"{_a_meld(meld)} needs a {_NTH.get(copy, 'further')} {listed(map(face, cards))}.",
                "",
            )
        case MeldAbsorbed(meld, outer, cards):
            return (
                f"The {meld} inside a {outer} is not counted again: it needs another "
                f"{listed(map(face, cards))}.",
                "",
            )
        case NoCards():
            return ("No cards were given.", "Give cards such as AS 10H QD.")
        case TrumpNeeded():
            return ("Trump is not known.", "Say what it is: `--trump SUIT`.")
        case NotInHand(card):
            return (f"The {face(card)} is not in that hand.", "List it after `--hand` too.")
        case TrickIsFull(players):
            return (
                f"A trick has {players} cards, so that one is complete.",
                "Give only the cards played before this one.",
            )
        case TooManyPlayed(count, most):
            return (f"That is {count} cards, and a deal has {most}.", LOOK_AGAIN)
