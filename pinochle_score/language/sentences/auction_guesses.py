"""These steps guess at the auction: calls, the contract, trump, the dealer and a partner."""

from functools import partial

from ...match.auction import looks_like_a_slip, lowest_bid
from ...match.entries.corrections import ChangeDealer
from ...match.entries.dealing import Call, Partner, Trump
from .clues import Clue
from .deal_clues import DealClues, Make, Steps, Subject, entering, in_turn
from .table_draft import TableDraft


def bids(context: DealClues, clue: Clue, who: Subject) -> Steps:
    """Yield the steps in which a figure is a call, a call that is changed, or the contract."""
    seat, bid, rules = who.seats[0], clue.value, context.deal.rules
    if bid < min(rules.min_bid, rules.stuck_bid or rules.min_bid):
        return
    features = ["far too high"] if looks_like_a_slip(bid, rules) else []
    if len(who.seats) > 1:
        features.append("side for one")
        if context.deal.auction.bidder in who.seats:
            seat = context.deal.leader
    elif not context.flag:
        yield context.step("call", clue, who, _call(seat, bid), *features)
    if calls := [one for one in context.figures if (one.what, one.seats) == ("call", who.seats)]:
        changing = partial(TableDraft.with_figure, old=calls[-1], value=bid)
        yield context.step("recall", clue, who, changing, writes=("call", who.seats))
    contract = partial(
        TableDraft.with_contract, seat=seat, bid=bid, suit=None, number=context.number
    )
    yield context.step("contract", clue, who, contract, *features, writes=("bid", ()))
    for suit in context.clues.of("suit")[:2]:
        make, weights = partial(contract, suit=suit.value), (*features, "with a suit")
        yield context.step("contract", clue, who, make, *weights, writes=("bid", ()), also=(suit,))


def passes(context: DealClues, clue: Clue, who: Subject) -> Steps:
    if context.clues.cues("pass"):  # The clue may be just `so does`.
        make = in_turn([_call(seat, None) for seat in who.seats])
        yield context.step("pass", clue, who, make, writes=("pass", who.seats))


def all_pass(context: DealClues, clue: Clue) -> Steps:
    if context.clues.cues("everyone"):
        yield context.step("all pass", clue, None, lambda draft: draft.passed_to(None))


def lowest_raise(context: DealClues, clue: Clue, who: Subject) -> Steps:
    bid = lowest_bid(context.deal.auction.bid, context.deal.rules)
    yield context.step("raise", clue, who, _call(who.seats[0], bid))


def trump(context: DealClues, clue: Clue) -> Steps:
    def make(draft: TableDraft) -> TableDraft:
        if draft.deal.auction.bid and not context.flag:
            draft = draft.passed_to(None)
        return draft.then(Trump(clue.value, deal=context.flag))

    yield context.step("trump", clue, None, make, writes=("trump", ()))


def dealer(context: DealClues, clue: Clue, who: Subject) -> Steps:
    if who.clue and who.clue.value.role != "DEALER":
        yield context.step("dealer", clue, who, entering(ChangeDealer(who.seats[0])))


def declarer_or_partner(context: DealClues, name: Clue, who: Subject) -> Steps:
    """Yield the steps that need only a player's name."""
    auction, seat = context.deal.auction, who.seats[0]
    bid = auction.bid or context.deal.rules.stuck_bid
    make = partial(TableDraft.with_contract, seat=seat, bid=bid, suit=None, number=context.number)
    denied = [
        one.seats[0] for one in context.people if one.clue and context.clues.is_denied(one.clue)
    ]
    replaces = auction.bidder != seat and auction.bidder in denied
    features = ("mends", "gives the old value") if replaces else ()
    yield context.step("declarer", name, who, make, *features, writes=("bid", ()))
    if context.deal.rules.partner != "called":
        return
    if seat != auction.declarer:
        yield context.step("partner", name, who, entering(Partner(who.seats, deal=context.flag)))
    elif "alone" in context.clues.line.words:
        yield context.step("partner", name, who, entering(Partner((), deal=context.flag)))


def _call(seat: int, bid: int | None) -> Make:
    """Return a player's call, which comes after a pass for any who were skipped."""
    return lambda draft: draft.passed_to(seat).then(Call(bid, seat))
