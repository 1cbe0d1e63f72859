"""The auction decides whose call it is, which calls are allowed, and who wins the bid."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..base.faults import EDIT, Illegal
from ..rules.rule_set import Rules
from .facts import BidOrPass, Deal
from .lineup import Lineup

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
    reason_if_unrecorded = "The dealer would be stuck with the bid before that call."
    advice = "Go on with `trump SUIT`, or take back a pass with `undo`."


class AuctionOver(Illegal, rule="auction-over"):
    player: str
    bid: int
    reason = "The auction is over: {player} has it at {bid}."
    reason_if_unrecorded = "The auction would be over before that call."
    advice = "To change that, use `contract PLAYER N SUIT` or `undo`."


class PassedOut(Illegal, rule="passed-out"):
    reason = "Everyone passed, so there is no contract."
    advice = "Use `contract PLAYER N SUIT`."


class CallsDisagree(Illegal, rule="calls-disagree"):
    player: str
    bid: int
    reason = "The calls do not end with {player} at {bid}."
    advice = EDIT


class NoAuction(Illegal, rule="no-auction"):
    reason = "Nobody bids under these rules, so there is no bid to win or lose."
    advice = "`trump SUIT` opens a deal, and `adjust WHO N` gives a penalty."


class Auction(NamedTuple):
    turn: int | None  # None once it is over
    bidder: int | None = None
    bid: int | None = None
    passed: tuple[int, ...] = ()
    stuck: bool = False
    is_held: bool = True  # Two players hold no auction.

    @property
    def declarer(self) -> int | None:
        return self.bidder if self.turn is None else None

    @property
    def passed_out(self) -> bool:
        return self.is_held and self.turn is None and self.bidder is None


def lowest_bid(above: int | None, rules: Rules) -> int:
    """Return the lowest bid allowed over `above`, which is None before anyone has bid."""
    if above is None or above < rules.min_bid:
        return rules.min_bid
    bid = above + rules.bid_step - (above - rules.min_bid) % rules.bid_step
    for figure, multiple in rules.multiples:
        if bid > figure:
            floor = max(above, figure)
            bid = floor + multiple - floor % multiple
    return bid


def looks_like_a_slip(bid: int, rules: Rules) -> bool:
    """Return whether the bid is so high that it was probably mistyped."""
    return bid > max(rules.trick_points, rules.min_bid) * 2


def after_call(
    auction: Auction, call: BidOrPass, lineup: Lineup, rules: Rules, seat: int | None = None
) -> Auction:
    """Return the auction after one more call, made by `seat` or else by the player in turn."""
    turn, bidder, bid, passed, *_ = auction
    if turn is None:
        if auction.stuck and call == bid and seat in (None, bidder):
            return auction  # The stuck player only says aloud what is settled.
        raise _too_late(auction, lineup)
    if seat is not None and seat != turn:
        lineup.check_plays(seat)
        wrong = AlreadyPassed if seat in passed else OutOfTurn
        raise wrong(lineup.names[seat], lineup.names[turn], lowest_bid(bid, rules))
    if call is None:
        passed = (*passed, turn)
    elif bid is not None and call <= bid:
        raise BidTooLow(call, bid, lineup.names[turn], lowest_bid(bid, rules))
    else:
        _check_bid(call, rules)
        bidder, bid = turn, call
    if rules.auction == "once":
        to_call = list(lineup.order[lineup.order.index(turn) + 1 :])
    else:
        to_call = [one for one in lineup.clockwise_from(turn)[1:] if one not in passed]
    if not to_call or to_call == [bidder]:
        return Auction(None, bidder, bid, passed)
    if bidder is None and len(to_call) == 1 and rules.stuck_bid:
        return Auction(None, to_call[0], rules.stuck_bid, passed, stuck=True)
    return Auction(to_call[0], bidder, bid, passed)


def callers(calls: tuple[BidOrPass, ...], lineup: Lineup, rules: Rules) -> list[int]:
    """Return who made each call, as far as the calls are legal."""
    auction = Auction(lineup.order[0])
    seats = []
    with suppress(Illegal):
        for call in calls:
            turn = auction.turn
            auction = after_call(auction, call, lineup, rules)
            seats.append((auction.bidder or 0) if turn is None else turn)
    return seats


def run_auction(deal: Deal, lineup: Lineup, rules: Rules) -> tuple[Auction, Illegal | None]:
    """Return the auction as far as it is legal, and the fault that stopped it, if any."""
    if not rules.has_auction:
        has_bids = deal.calls or deal.declarer is not None
        return Auction(None, is_held=False), NoAuction() if has_bids else None
    return _run_cached(deal.calls, deal.declarer, deal.bid, lineup, rules)


@lru_cache(maxsize=512)  # A table's auctions are much alike.
def _run_cached(
    calls: tuple[BidOrPass, ...],
    declarer: int | None,
    bid: int | None,
    lineup: Lineup,
    rules: Rules,
) -> tuple[Auction, Illegal | None]:
    auction = Auction(turn=lineup.order[0])
    try:
        for call in calls:
            auction = after_call(auction, call, lineup, rules)
        if declarer is None or bid is None:
            return auction, None
        if calls:
            if (auction.declarer, auction.bid) != (declarer, bid):
                raise CallsDisagree(lineup.names[declarer], bid)
            return auction, None
        lineup.check_plays(declarer)
        auction = Auction(None, declarer, bid)
        is_stuck = rules.stuck_bid > 0 and bid == rules.stuck_bid and declarer == lineup.order[-1]
        if not is_stuck:
            _check_bid(bid, rules)
    except Illegal as fault:
        return auction, fault
    return auction, None


def _check_bid(bid: int, rules: Rules) -> None:
    if bid < rules.min_bid:
        raise BidUnderMinimum(bid=bid, lowest=rules.min_bid)
    if (allowed := lowest_bid(bid - 1, rules)) != bid:
        step = rules.bid_step
        for figure, multiple in rules.multiples:
            if bid > figure:
                step = multiple
        raise BidOffStep(bid=bid, step=step, allowed=allowed)


def _too_late(auction: Auction, lineup: Lineup) -> Illegal:
    if auction.bidder is None or auction.bid is None:
        return PassedOut() if auction.is_held else NoAuction()
    late = DealerIsStuck if auction.stuck else AuctionOver
    return late(lineup.names[auction.bidder], auction.bid)
