"""Why the referee says no, or cannot rule."""

from collections.abc import Sequence

from .fault import Code, Illegal, NotUnderstood

code = Code["RulingFault"]


@code("mixed-claim")
class MixedClaim(NotUnderstood): ...


@code("claim-needs-trump")
class ClaimNeedsTrump(NotUnderstood):
    suits: Sequence[str]


@code("claim-too-high")
class ClaimTooHigh(Illegal):
    claim: int
    points: int


@code("card-missing")
class CardMissing(Illegal):
    meld: str
    cards: Sequence[str]


@code("copy-missing")
class CopyMissing(Illegal):
    meld: str
    cards: Sequence[str]
    copy: int


@code("meld-absorbed")
class MeldAbsorbed(Illegal):
    meld: str
    outer: str
    cards: Sequence[str]


@code("no-cards")
class NoCards(NotUnderstood): ...


@code("trump-needed")
class TrumpNeeded(NotUnderstood): ...


@code("not-in-hand")
class NotInHand(NotUnderstood):
    card: str


@code("trick-is-full")
class TrickIsFull(Illegal):
    players: int


@code("too-many-played")
class TooManyPlayed(Illegal):
    count: int
    most: int


RulingFault = (
    MixedClaim
    | ClaimNeedsTrump
    | ClaimTooHigh
    | CardMissing
    | CopyMissing
    | MeldAbsorbed
    | NoCards
    | TrumpNeeded
    | NotInHand
    | TrickIsFull
    | TooManyPlayed
)
