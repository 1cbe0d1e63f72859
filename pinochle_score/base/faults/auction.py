"""Calls and contracts that the rules forbid."""

from .fault import EDIT, Illegal, NotUnderstood

_WHOSE_CALL = "It is {turn}'s call: `bid {lowest}` or `pass`."


class OutOfTurn(Illegal, rule="out-of-turn"):
    player: str
    turn: str
    lowest: int
    reason = "It is not {player}'s turn: calls go clockwise."
    advice = _WHOSE_CALL


class AlreadyPassed(Illegal, rule="already-passed"):
    player: str
    turn: str
    lowest: int
    reason = "{player} has passed and cannot call again."
    advice = _WHOSE_CALL


class BidTooLow(Illegal, rule="bid-too-low"):
    bid: int
    high: int
    turn: str
    lowest: int
    reason = "A bid must be higher than the last, which is {high}."
    advice = _WHOSE_CALL


class BidUnderMinimum(Illegal, rule="bid-under-minimum"):
    bid: int
    lowest: int
    reason = "The lowest bid is {lowest}, so {bid} is too low."
    advice = "Bid {lowest} or more."


class BidOffStep(Illegal, rule="bid-off-step"):
    bid: int
    step: int
    allowed: int
    reason = "Bids go up by {step} here, so {bid} is no bid."
    advice = "The next one is {allowed}."


class DealerIsStuck(Illegal, rule="dealer-is-stuck"):
    player: str
    bid: int
    reason = "The others passed, so {player}, the dealer, must take it at {bid}."
    supposing = "The dealer would be stuck with the bid before that call."
    advice = "Go on with `trump SUIT`, or take back a pass with `undo`."


class AuctionOver(Illegal, rule="auction-over"):
    player: str
    bid: int
    reason = "The auction is over: {player} has it at {bid}."
    supposing = "The auction would be over before that call."
    advice = "To change that, use `contract PLAYER N SUIT` or `undo`."


class PassedOut(Illegal, rule="passed-out"):
    reason = "Everyone passed, so there is no contract."
    advice = "Use `contract PLAYER N SUIT`."


class CallsDisagree(Illegal, rule="calls-disagree"):
    player: str
    bid: int
    reason = "The calls do not end with {player} at {bid}."
    advice = EDIT


class NoContract(Illegal, rule="no-contract"):
    reason = "The auction is not over, so there is no declarer yet."
    advice = "Finish it with `bid` and `pass`, or enter its result: `contract PLAYER N SUIT`."


class NoAuction(Illegal, rule="no-auction"):
    reason = "Nobody bids under these rules, so there is no bid to win or lose."
    advice = "`trump SUIT` opens a deal, and `adjust WHO N` gives a penalty."


class NoSingleCalls(NotUnderstood, rule="no-single-calls"):
    reason = "With no trump to write down, the prompt takes only the auction's result."
    advice = "Type the declarer and the bid: `NAME N`."


class SitsOut(Illegal, rule="sits-out"):
    player: str
    reason = "{player} deals, and sits this deal out."
    advice = "Name another player, or correct the dealer with `amend --dealer NAME`."


class NoPartner(Illegal, rule="no-partner"):
    player: str
    reason = "It is not known who plays with {player}."
    advice = "Enter that first: `partner NAME`, or `partner none`."


class PartnersAreFixed(Illegal, rule="partners-are-fixed"):
    reason = "No partner is called under these rules."
    advice = "`amend --swap A B` changes the seats."


class OwnPartner(Illegal, rule="own-partner"):
    player: str
    reason = "{player} is the declarer."
    advice = "To play alone: `partner none`."


class NoMoon(Illegal, rule="no-moon"):
    reason = "These rules have no shooting the moon."
    advice = "Allow it with `amend --set moon=bonus`, or with `flat` or `game`."


class NoClaiming(Illegal, rule="no-claiming"):
    reason = "The game is claimed during play only in `two-handed`, when it has a target."
    advice = "Enter the trick points with `tricks WHO N`."


class NoTurnedCard(Illegal, rule="no-turned-card"):
    reason = "No card is turned for trump under these rules."
    advice = "Name the suit: `trump SUIT`."


class NoTrump(Illegal, rule="no-trump"):
    player: str
    reason = "{player} has not named trump yet."
    advice = "Enter it first: `trump SUIT`."
