"""Calls and contracts that the rules forbid."""

from .fault import Code, Illegal, NotUnderstood

code = Code["AuctionFault"]


@code("out-of-turn")
class OutOfTurn(Illegal):
    player: str
    turn: str
    lowest: int


@code("already-passed")
class AlreadyPassed(Illegal):
    player: str
    turn: str
    lowest: int


@code("bid-too-low")
class BidTooLow(Illegal):
    bid: int
    high: int
    turn: str
    lowest: int


@code("bid-under-minimum")
class BidUnderMinimum(Illegal):
    bid: int
    lowest: int


@code("bid-off-step")
class BidOffStep(Illegal):
    bid: int
    step: int
    allowed: int


@code("dealer-is-stuck")
class DealerIsStuck(Illegal):
    player: str
    bid: int


@code("auction-over")
class AuctionOver(Illegal):
    player: str
    bid: int


@code("passed-out")
class PassedOut(Illegal): ...


@code("calls-disagree")
class CallsDisagree(Illegal):
    player: str
    bid: int


@code("no-contract")
class NoContract(Illegal): ...


@code("no-auction")
class NoAuction(Illegal): ...


@code("no-single-calls")
class NoSingleCalls(NotUnderstood): ...


@code("sits-out")
class SitsOut(Illegal):
    player: str


@code("no-partner")
class NoPartner(Illegal):
    player: str


@code("partners-are-fixed")
class PartnersAreFixed(Illegal): ...


@code("own-partner")
class OwnPartner(Illegal):
    player: str


@code("no-moon")
class NoMoon(Illegal): ...


@code("no-claiming")
class NoClaiming(Illegal): ...


@code("no-turned-card")
class NoTurnedCard(Illegal): ...


@code("no-trump")
class NoTrump(Illegal):
    player: str


AuctionFault = (
    OutOfTurn
    | AlreadyPassed
    | BidTooLow
    | BidUnderMinimum
    | BidOffStep
    | DealerIsStuck
    | AuctionOver
    | PassedOut
    | CallsDisagree
    | NoContract
    | NoAuction
    | NoSingleCalls
    | SitsOut
    | NoPartner
    | PartnersAreFixed
    | OwnPartner
    | NoMoon
    | NoClaiming
    | NoTurnedCard
    | NoTrump
)
