"""Entries and results that do not fit the match as it stands."""

from collections.abc import Sequence

from .fault import Code, Illegal, NotUnderstood

code = Code["SheetFault"]


@code("deal-is-scored")
class DealIsScored(Illegal):
    number: int
    command: str


@code("match-over")
class MatchOver(Illegal):
    winner: str | None
    correction: tuple[int, str] | None = None


@code("faulty-totals")
class FaultyTotals(Illegal): ...


@code("no-such-deal")
class NoSuchDeal(Illegal):
    number: int
    last: int


@code("nothing-to-clear")
class NothingToClear(Illegal):
    number: int


@code("calls-fix-dealer")
class CallsFixDealer(Illegal):
    first: str
    command: str


@code("unfinished-deal")
class UnfinishedDeal(Illegal): ...


@code("adjustment-ahead")
class AdjustmentAhead(Illegal):
    number: int


@code("nothing-to-undo")
class NothingToUndo(Illegal): ...


@code("entered-elsewhere")
class EnteredElsewhere(NotUnderstood):
    commands: Sequence[str]


@code("edited-since")
class EditedSince(Illegal):
    commands: Sequence[str]


@code("wrong-result")
class WrongResult(Illegal):
    what: str
    side: str
    written: int
    right: int | None


@code("wrong-winner")
class WrongWinner(Illegal):
    claimed: str
    winner: str | None


SheetFault = (
    DealIsScored
    | MatchOver
    | FaultyTotals
    | NoSuchDeal
    | NothingToClear
    | CallsFixDealer
    | UnfinishedDeal
    | AdjustmentAhead
    | NothingToUndo
    | EnteredElsewhere
    | EditedSince
    | WrongResult
    | WrongWinner
)
