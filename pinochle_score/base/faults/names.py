"""Names that fit nobody at the table, or that no player may have."""

from collections.abc import Sequence
from typing import Literal

from .fault import Code, Illegal, NotUnderstood

NameFlaw = Literal["empty", "control", "number", "reserved", "flag", "plus", "side"]

code = Code["NameFault"]


@code("unknown-player")
class UnknownPlayer(NotUnderstood):
    word: str
    nearest: str
    names: Sequence[str]


@code("no-such-player")
class NoSuchPlayer(NotUnderstood):
    word: str
    nearest: str


@code("ambiguous-player")
class AmbiguousPlayer(NotUnderstood):
    word: str
    names: Sequence[str]


@code("not-a-side")
class NotASide(NotUnderstood):
    word: str
    sides: Sequence[str]


@code("not-a-player")
class NotAPlayer(NotUnderstood):
    word: str
    player: str


@code("not-seated")
class NotSeated(Illegal):
    player: str
    names: Sequence[str]


@code("bad-name")
class BadName(NotUnderstood):
    name: str
    why: NameFlaw
    suggestion: str


@code("same-name")
class SameName(NotUnderstood):
    name: str
    suggestion: str


@code("player-count")
class PlayerCount(NotUnderstood):
    count: int
    players: int


@code("other-sides")
class OtherSides(NotUnderstood):
    given: int
    sides: int | None  # None if partners change


@code("seats-in-use")
class SeatsInUse(Illegal):
    command: str


@code("seats-are-fixed")
class SeatsAreFixed(Illegal):
    count: int
    players: int


NameFault = (
    UnknownPlayer
    | NoSuchPlayer
    | AmbiguousPlayer
    | NotASide
    | NotAPlayer
    | NotSeated
    | BadName
    | SameName
    | PlayerCount
    | OtherSides
    | SeatsInUse
    | SeatsAreFixed
)
