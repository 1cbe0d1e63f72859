"""The auction: whose call it is, which calls are allowed, and who wins it."""

from typing import NamedTuple

from ..rules.faults import Illegal
from ..rules.model import Rules
from .match import Call, Deal
from .seating import Seating


class Auction(NamedTuple):
    dealer: int
    turn: int | None  # None once it is over
    bidder: int | None = None
    bid: int | None = None
    passed: tuple[int, ...] = ()
    stuck: bool = False

    @property
    def declarer(self) -> int | None:
        return self.bidder if self.turn is None else None

    @property
    def passed_out(self) -> bool:
        return self.turn is None and self.bidder is None


def lowest_bid(above: int | None, rules: Rules) -> int:
    """The first bid that is allowed over that one."""
    if above is None or above < rules.min_bid:
        return rules.min_bid
    bid = above + rules.bid_step - (above - rules.min_bid) % rules.bid_step
    if 0 < rules.big_bid < bid:
        floor = max(above, rules.big_bid)
        return floor + rules.big_step - floor % rules.big_step
    return bid


def looks_like_a_slip(bid: int, rules: Rules) -> bool:
    return bid > max(rules.trick_points, rules.min_bid) * 2


def after_call(
    auction: Auction, call: Call, seating: Seating, rules: Rules, seat: int | None = None
) -> Auction:
    """The auction after one more call, by the given seat or else by whoever's turn it is."""
    if auction.turn is None:
        if auction.stuck and call == auction.bid and seat in (None, auction.dealer):
            return auction  # The stuck dealer only says aloud what is settled.
        raise _too_late(auction, seating)
    lowest = lowest_bid(auction.bid, rules)
    asked = {"turn": seating.names[auction.turn], "lowest": lowest}
    if seat is not None and seat != auction.turn:
        rule = "already-passed" if seat in auction.passed else "out-of-turn"
        raise Illegal(rule, player=seating.names[seat], **asked)
    if call is None:
        return _moved_on(auction._replace(passed=(*auction.passed, auction.turn)), rules)
    if auction.bid is not None and call <= auction.bid:
        raise Illegal("bid-too-low", bid=call, high=auction.bid, **asked)
    _check_bid(call, rules)
    return _moved_on(auction._replace(bidder=auction.turn, bid=call), rules)


def run_auction(deal: Deal, seating: Seating, rules: Rules) -> tuple[Auction, Illegal | None]:
    """As much of the auction as is legal, and what stopped it."""
    auction = Auction(deal.dealer, turn=(deal.dealer + 1) % len(seating.names))
    try:
        for call in deal.calls:
            auction = after_call(auction, call, seating, rules)
        if deal.declarer is None or deal.bid is None:
            return auction, None
        if deal.calls:
            if (auction.declarer, auction.bid) != (deal.declarer, deal.bid):
                raise Illegal("calls-disagree", player=seating.names[deal.declarer], bid=deal.bid)
            return auction, None
        auction = auction._replace(turn=None, bidder=deal.declarer, bid=deal.bid)
        if not (deal.declarer == deal.dealer and deal.bid == rules.stuck_bid > 0):
            _check_bid(deal.bid, rules)
    except Illegal as fault:
        return auction, fault
    return auction, None


def _check_bid(bid: int, rules: Rules) -> None:
    if bid < rules.min_bid:
        raise Illegal("bid-under-minimum", bid=bid, lowest=rules.min_bid)
    if (allowed := lowest_bid(bid - 1, rules)) != bid:
        step = rules.big_step if 0 < rules.big_bid < bid else rules.bid_step
        raise Illegal("bid-off-step", bid=bid, step=step, allowed=allowed)


def _moved_on(auction: Auction, rules: Rules) -> Auction:
    assert auction.turn is not None
    clockwise = [(auction.turn + step) % rules.players for step in range(1, rules.players + 1)]
    still_in = [seat for seat in clockwise if seat not in auction.passed]
    if still_in in ([], [auction.bidder]):
        return auction._replace(turn=None)
    if still_in == [auction.dealer] and auction.bidder is None and rules.stuck_bid:
        return auction._replace(turn=None, bidder=auction.dealer, bid=rules.stuck_bid, stuck=True)
    return auction._replace(turn=still_in[0])


def _too_late(auction: Auction, seating: Seating) -> Illegal:
    if auction.bidder is None:
        return Illegal("passed-out")
    rule = "dealer-is-stuck" if auction.stuck else "auction-over"
    return Illegal(rule, player=seating.names[auction.bidder], bid=auction.bid)
