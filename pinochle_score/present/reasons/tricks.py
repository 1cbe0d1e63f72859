"""Trick points that cannot be, and other faults in how a deal ends, in words."""

from ...base.faults.tricks import (
    EveryoneTookATrick,
    MeldMissing,
    NoConceding,
    NotTheDeclarers,
    PointsWithoutTrick,
    SideTwice,
    TrickBothWays,
    TrickFault,
    TrickOrNone,
    TricksDoNotAddUp,
    TricksOffStep,
    TricksOutOfRange,
    TwoEndings,
    TwoFiguresNeeded,
)
from ...base.quoting import quote
from ..phrases import listed
from .steps import EDIT

_COUNT_AGAIN = "Count the trick points again, and enter them with `tricks WHO N`."
_NONE = "`none` means no trick, so it cannot be --took-trick."
_FLAGS = "--no-trick and --took-trick contradict each other."


def explain(fault: TrickFault) -> tuple[str, str]:
    match fault:
        case MeldMissing(side):
            return (
                f"There is no meld entry for {side}.",
                f"Enter it first, even if there was none: `meld {quote(side)} 0`.",
            )
        case TricksOutOfRange(points, whole):
            return (f"Trick points run from 0 to {whole}, so not {points}.", _COUNT_AGAIN)
        case TricksOffStep(points, step, whole):
            return (f"Trick points (of {whole}) come in {step}s, so not {points}.", _COUNT_AGAIN)
        case TricksDoNotAddUp(figures, whole):
            return (
                f"{listed(figures)} make {sum(figures)}, and a deal has {whole} trick points.",
                _COUNT_AGAIN,
            )
        case SideTwice(side):
            return (f"Both figures are for {side}.", "Give one figure a side.")
        case TwoFiguresNeeded(names):
            return (
                "With three sides, it takes two figures to settle the trick points.",
                f"Type `tricks {quote(names[0])} N {quote(names[1])} N`.",
            )
        case TrickOrNone(side, points):
            return (
                f"{side}: {points} trick points does not say whether a trick was taken.",
                "Add `--no-trick`, or `--took-trick` for a trick that was worth nothing.",
            )
        case TrickBothWays(said_none):
            return (_NONE if said_none else _FLAGS, "`--help` lists what can be typed.")
        case PointsWithoutTrick(side, points):
            return (f"{side} cannot have {points} trick points and no trick.", _COUNT_AGAIN)
        case EveryoneTookATrick():
            return ("Every side has points, so each took a trick.", "Drop `--no-trick`.")
        case NoConceding():
            return (
                "These rules have no conceding.",
                "Play the deal out, or allow it with `amend --set concede=true`.",
            )
        case NotTheDeclarers(side):
            return (
                f"That is for the declarers, and not for {side}.",
                "Check the contract with `score`.",
            )
        case TwoEndings():
            return ("A deal ends in just one of tricks, concede, renege and out.", EDIT)
