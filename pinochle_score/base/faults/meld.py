"""Meld that no hand could hold, or that cannot be entered so."""

from collections.abc import Sequence

from .fault import Code, Illegal, NotUnderstood

code = Code["MeldFault"]


@code("negative-meld")
class NegativeMeld(Illegal):
    points: int


@code("impossible-meld")
class ImpossibleMeld(Illegal):
    points: int
    hands: int
    trump: str | None
    nearest: Sequence[int]


@code("too-many-copies")
class TooManyCopies(Illegal):
    card: str
    count: int
    copies: int


@code("not-in-deck")
class NotInDeck(Illegal):
    card: str


@code("too-many-cards")
class TooManyCards(Illegal):
    count: int
    most: int


@code("deck-runs-out")
class DeckRunsOut(Illegal):
    card: str
    count: int
    copies: int
    holders: Sequence[tuple[str, int]]


@code("meld-not-played")
class MeldNotPlayed(Illegal):
    name: str


@code("only-in-trump")
class OnlyInTrump(Illegal):
    name: str
    trump: str | None


@code("not-in-that-suit")
class NotInThatSuit(Illegal):
    name: str
    suit: str | None


@code("too-many-hands")
class TooManyHands(NotUnderstood):
    count: int


@code("meld-twice")
class MeldTwice(Illegal):
    player: str
    side: str


@code("side-has-melded")
class SideHasMelded(Illegal):
    side: str
    text: str
    command: str


@code("whose-hand")
class WhoseHand(NotUnderstood):
    command: str


@code("add-or-replace")
class AddOrReplace(NotUnderstood): ...


@code("too-many-melds")
class TooManyLaid(Illegal):
    most: int


@code("not-all-meld")
class NotAllMeld(Illegal):
    cards: Sequence[str]


@code("deck-runs-out")
class TooManyOfAMeld(Illegal):
    name: str
    count: int
    most: int


@code("needs-trump")
class NeedsTrump(Illegal): ...


@code("melds-apart")
class MeldsApart(Illegal):
    side: str


@code("add-to-whom")
class AddToWhom(NotUnderstood):
    commands: Sequence[str]


MeldFault = (
    NegativeMeld
    | ImpossibleMeld
    | TooManyCopies
    | NotInDeck
    | TooManyCards
    | DeckRunsOut
    | MeldNotPlayed
    | OnlyInTrump
    | NotInThatSuit
    | TooManyHands
    | MeldTwice
    | SideHasMelded
    | WhoseHand
    | AddOrReplace
    | TooManyLaid
    | NotAllMeld
    | TooManyOfAMeld
    | NeedsTrump
    | MeldsApart
    | AddToWhom
)
