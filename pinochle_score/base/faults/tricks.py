"""Trick points that cannot be, and other faults in how a deal ends."""

from collections.abc import Sequence

from .fault import Code, Illegal, NotUnderstood

code = Code["TrickFault"]


@code("meld-missing")
class MeldMissing(Illegal):
    side: str


@code("tricks-out-of-range")
class TricksOutOfRange(Illegal):
    points: int
    whole: int


@code("tricks-off-step")
class TricksOffStep(Illegal):
    points: int
    step: int
    whole: int


@code("tricks-do-not-add-up")
class TricksDoNotAddUp(Illegal):
    figures: Sequence[int]
    whole: int


@code("side-twice")
class SideTwice(NotUnderstood):
    side: str


@code("two-figures-needed")
class TwoFiguresNeeded(NotUnderstood):
    names: Sequence[str]


@code("trick-or-none")
class TrickOrNone(NotUnderstood):
    side: str
    points: int
    seats: tuple[int, ...]


@code("usage")
class TrickBothWays(NotUnderstood):
    said_none: bool


@code("points-without-trick")
class PointsWithoutTrick(Illegal):
    side: str
    points: int


@code("everyone-took-a-trick")
class EveryoneTookATrick(Illegal): ...


@code("no-conceding")
class NoConceding(Illegal): ...


@code("not-the-declarers")
class NotTheDeclarers(Illegal):
    side: str


@code("two-endings")
class TwoEndings(Illegal): ...


TrickFault = (
    MeldMissing
    | TricksOutOfRange
    | TricksOffStep
    | TricksDoNotAddUp
    | SideTwice
    | TwoFiguresNeeded
    | TrickOrNone
    | TrickBothWays
    | PointsWithoutTrick
    | EveryoneTookATrick
    | NoConceding
    | NotTheDeclarers
    | TwoEndings
)
