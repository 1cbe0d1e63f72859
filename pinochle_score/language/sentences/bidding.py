"""The ways to take a clause of the auction: a call, or the contract."""

from functools import partial
from itertools import pairwise

from ...base.faults.words import Incomplete
from ...base.text import fold
from ...entries.corrections import Redeal
from ...entries.dealing import Call, Contract
from ...scoring.deal import Judged
from ...scoring.match import Seats
from .clauses import Clause
from .draft import Draft, Ways, callers, checking_slots, could_be, deal_of, mends, the_one
from .token import senses

_OF_PLAY = {"tricks", "last_trick", "set"}
_MOST_RAISED = 5  # steps: `bumps it two` is two more


def passes(clause: Clause, draft: Draft) -> Ways:
    deal, sense = draft.state.open, clause.who and clause.who.sense
    draft = checking_slots(clause, draft, "who", "numbers").doubting(
        unless=not (clause.is_past(draft.state) or clause.cues & _OF_PLAY)
    )
    seats = draft.people(clause, deal)
    if "dealer" in clause.cues and not seats:
        seats = (deal.facts.dealer,)
    if sense in ("everyone", "others"):
        yield partial(_all_pass, draft, clause.left_out)
    elif clause.numbers:
        yield partial(draft.doubting(unless=not seats).then, *[Call(None)] * clause.numbers[0])
    elif seats and mends(clause) and seats[0] in callers(deal) and seats[0] != deal.auction.turn:
        yield partial(recall, draft, seats[0], None)
    elif seats and sense not in ("we", "they"):
        turn = deal.auction.turn
        order = deal.lineup.clockwise_from(seats[0] if turn is None else turn)
        in_turn = sorted(seats, key=lambda seat: (*order, seat).index(seat))
        yield partial(draft.then, *(Call(None, seat) for seat in in_turn))
    else:
        last = draft.entries[-1] if draft.entries else None
        is_past = "passed" in fold(clause.text)
        # After a name, it may be more about that player.
        is_again = (
            isinstance(last, Call)
            and last.seat is not None
            and not (last.bid and clause.tokens[0].sense in ("stop", "and") and not is_past)
        )
        is_sure = sense in (None, "he", "i") and not (is_again and draft.is_spoken)
        if not is_sure and is_again and last == Call(None, getattr(last, "seat", None)):
            yield draft.doubting
        yield partial(draft.doubting(unless=is_sure).then, Call(None))


def _all_pass(draft: Draft, but: Seats) -> Draft:
    number = draft.state.open_number
    while draft.state.open.auction.turn not in but:
        draft = draft.then(Call(None))
        if draft.state.open_number != number or draft.state.open.auction.turn is None:
            return draft
    return draft.doubting()


def recall(draft: Draft, seat: int, call: int | None) -> Draft:
    """The auction entered again, with that player's last call changed."""
    deal = draft.state.open
    calls, seats = list(deal.facts.calls), callers(deal)
    at = max(n for n, caller in enumerate(seats) if caller == seat)
    calls[at] = call
    again = [Call(one, caller) for one, caller in zip(calls, seats, strict=True)]
    return draft.then(Redeal(), *again).doubting(unless=not deal.facts.trump)


def call_ways(clause: Clause, draft: Draft, bid: int) -> Ways:
    """Before any call, one out of turn may be the auction's result."""
    deal = draft.state.open
    seat = the_one(clause, draft, deal)
    if "dealer" in clause.cues and seat is None:
        seat = deal.facts.dealer
    seats = tuple(sorted(draft.people(clause, deal) or ()))
    is_vague = (
        (clause.who and seat is None and not could_be(clause, draft, deal, deal.auction.turn))
        or (seats[1:] and seats not in deal.lineup.sides)
        or clause.cues & {*_OF_PLAY, "meld", "score"}
        or (("is_it", "number") in pairwise(senses(clause.tokens)) and "bid" not in clause.cues)
    )
    draft = checking_slots(clause, draft, "who", "numbers").doubting(unless=not is_vague)
    if not deal.rules.record_trump:
        yield from contract_ways(clause, draft)
        return
    step = deal.rules.bid_step
    is_a_raise = 0 < bid <= _MOST_RAISED * step < deal.rules.min_bid
    if "bid" in clause.cues and deal.auction.bid and is_a_raise:
        bid, draft = deal.auction.bid + bid, draft.doubting(unless=bid == step)
    more = clause.numbers[1:]
    is_stray = draft.is_spoken and draft.entries and not (clause.who or "bid" in clause.cues)
    draft = draft.doubting(
        unless=not (is_stray and getattr(draft.entries[-1], "seat", None) is not None)
    )
    is_a_list = not clause.who and not clause.cues & {"bid", "has", "got"}
    yield partial(
        draft.doubting(unless=is_a_list or not more).then, Call(bid, seat), *map(Call, more)
    )
    if seat is not None and seat != deal.auction.turn and draft.is_spoken:
        if not deal.facts.calls:
            yield from contract_ways(clause, draft.doubting())
        elif draft.doubts and seat in callers(deal):
            yield partial(recall, draft, seat, bid)


def contract_ways(clause: Clause, draft: Draft) -> Ways:
    """What is unsaid stays as it is, or as the calls have it."""
    number = deal_of(clause, draft)
    is_whole = clause.who and clause.numbers and not clause.old
    if is_whole and clause.deal is None and number != draft.state.open_number:
        is_another = the_one(clause, draft, draft.state.open) != draft.state.deal(number).leader
        yield from contract_in(clause, draft.doubting(unless=is_another), draft.state.open_number)
        draft = draft.doubting(unless=not is_another)
    yield from contract_in(clause, draft, number)


def contract_in(clause: Clause, draft: Draft, number: int) -> Ways:
    deal = draft.state.deal(number)
    auction, seat = deal.auction, the_one(clause, draft, deal)
    is_stuck = any(word in fold(clause.text) for word in ("stuck", "dump", "forced", "minimum"))
    if seat is None:
        is_the_dealers = "dealer" in clause.cues or (is_stuck and auction.bidder is None)
        seat = deal.lineup.order[-1] if is_the_dealers else auction.bidder
        is_sure = auction.turn is None or is_the_dealers or clause.numbers[:1] == [auction.bid]
        draft = draft.doubting(unless=is_sure and could_be(clause, draft, deal, seat))
        seat = auction.turn if seat is None or not (is_sure or not clause.numbers) else seat
    stuck_at = deal.rules.stuck_bid if is_stuck else None
    standing = auction.bid if seat == auction.bidder or auction.turn is None else None
    if seat is None or not (bid := next(iter(clause.numbers), standing or stuck_at)):
        raise Incomplete(clause.text, "the bid")
    is_new = auction.turn is None and (seat, bid) != (auction.bidder, auction.bid)
    is_meant = mends(clause) or clause.deal or (clause.who and clause.numbers and clause.suit)
    is_played = deal.facts.melds and not clause.cues & {"bid", "won"} and draft.is_spoken
    if is_new and is_played and not mends(clause) and not clause.deal:
        draft = draft.doubting()
    if is_new and not is_meant and (draft.is_spoken or not clause.who):
        draft = draft.doubting()
    draft = draft.doubting(unless=mends(clause) or not clause.cues & _OF_PLAY)
    if clause.cues & {"has", "meld"} and auction.turn is None and not clause.suit:
        draft = draft.doubting(unless="won" in clause.cues and mends(clause))
    draft = checking_slots(
        clause, checking_the_old(clause, draft, deal), "who", "numbers", "suit", "old"
    )
    entry = Contract(seat, bid, clause.suit, deal=draft.flag(number))
    yield partial(_and_the_rest, draft, entry, clause.numbers[1:])


def _and_the_rest(draft: Draft, contract: Contract, figures: list[int]) -> Draft:
    """Figures after a contract go on into the deal, as bare ones do."""
    if not figures:
        return draft.then(contract)
    name, suit = draft.state.lineup.names[contract.seat], [contract.trump] if contract.trump else []
    is_sure = figures[1:] and not contract.deal
    return draft.answering([name, *map(str, (contract.bid, *suit, *figures))]).doubting(
        unless=is_sure
    )


def checking_the_old(clause: Clause, draft: Draft, deal: Judged) -> Draft:
    """With a doubt if what it says is wrong is not what the deal has."""
    if not (old := clause.old):
        return draft
    has = {"number": deal.auction.bid, "suit": deal.facts.trump, "name": (deal.auction.bidder,)}
    return draft.doubting(old.text, unless=has.get(old.sense) in (old.value, None, (None,)))
