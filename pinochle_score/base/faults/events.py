"""What an event cannot do, or cannot read."""

from collections.abc import Sequence

from .fault import Code, Illegal, NotUnderstood

code = Code["EventFault"]


@code("no-event")
class NoEvent(NotUnderstood): ...


@code("not-a-match")
class NotAMatch(NotUnderstood): ...


@code("not-an-event")
class NotAnEvent(NotUnderstood): ...


@code("too-few-players")
class TooFewPlayers(Illegal):
    count: int


@code("pairs-and-singles")
class PairsAndSingles(NotUnderstood):
    name: str
    in_pairs: bool


@code("not-for-an-event")
class NotForAnEvent(NotUnderstood):
    rules: str


@code("which-column")
class WhichColumn(NotUnderstood):
    row: str


@code("no-such-table")
class NoSuchTable(Illegal):
    number: int
    tables: int


@code("no-such-round")
class NoSuchRound(Illegal):
    number: int
    current: int


@code("has-no-table")
class HasNoTable(Illegal):
    name: str
    round: int


@code("results-missing")
class ResultsMissing(Illegal):
    round: int
    tables: Sequence[int]


@code("has-a-result")
class HasAResult(NotUnderstood):
    table: int
    result: str
    command: str


@code("event-over")
class EventOver(Illegal): ...


@code("has-left")
class HasLeft(Illegal):
    name: str


@code("seated-twice")
class SeatedTwice(Illegal):
    name: str
    round: int


@code("unseated")
class Unseated(Illegal):
    name: str
    round: int


@code("reseated")
class Reseated(Illegal):
    table: int


@code("moved-on")
class MovedOn(Illegal):
    round: int


EventFault = (
    NoEvent
    | NotAMatch
    | NotAnEvent
    | TooFewPlayers
    | PairsAndSingles
    | NotForAnEvent
    | WhichColumn
    | NoSuchTable
    | NoSuchRound
    | HasNoTable
    | ResultsMissing
    | HasAResult
    | EventOver
    | HasLeft
    | SeatedTwice
    | Unseated
    | Reseated
    | MovedOn
)
