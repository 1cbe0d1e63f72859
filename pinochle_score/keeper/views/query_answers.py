"""These sentences answer what players ask."""

from collections.abc import Iterator

from ...base.english import capital, listed
from ...language.sentences.table_requests import Query
from ...match.auction import callers, lowest_bid
from ...match.deal import Judged, Phase
from ...match.ending import leader
from ...match.facts import Seats
from ...match.replay import State
from ...referee.declared_melds import reading
from ...referee.meld import meld_table, total
from ...referee.shown_meld import Shown
from ...rules.cards import Suit
from .deal_phrases import itemised, side_does
from .ending_lines import victory
from .explanations import explain_deal
from .glossary import term_lines
from .situation import declarers_need, goal, totals_of


def answer_to(query: Query, state: State) -> Iterator[str]:
    """Yield the answer. With no deal named, it is about the latest deal that has one."""
    match query.topic:
        case "score":
            yield _standing(state)
        case "worth":
            yield from _worth(query.shown or Shown(), state)
        case "need" | "target":
            yield from _needs(query, state)
        case "dealer" | "turn":
            yield from _whose_turn(query, state)
        case "contract" | "meld" | "tricks" | "deal":
            yield _of_a_deal(query, state)
    if query.term:
        yield term_lines(query.term, state.rules)[0]


def _worth(shown: Shown, state: State) -> Iterator[str]:
    trump = state.open.facts.trump
    suit = trump or next((one.suit for one in shown.names if one.suit), None) or Suit.HEARTS
    if shown.cards and not trump:
        yield f"If {suit} are trump:"
    melds = reading(shown, meld_table(state.rules, suit)).melds
    parts = itemised(melds, suit)
    detail = f" ({parts})" if parts else ""
    yield f"That is worth {total(melds)}{detail}."


def _standing(state: State) -> str:
    if state.outcome:
        return f"{totals_of(state)}. {victory(state)}"
    if not (first := leader(state.totals)):
        return f"{totals_of(state)}: it is level at the top."
    best, second = sorted(state.totals, reverse=True)[:2]
    seats = state.lineup.columns[first[0]]
    return f"{totals_of(state)}. {side_does(state.open, seats, 'lead')} by {best - second}."


def _needs(query: Query, state: State) -> Iterator[str]:
    """Yield what the declarers need for their bid, and what anyone else needs for the match."""
    deal = state.open
    if query.topic == "need" and deal.declarers and not state.outcome:
        waiting = [deal.lineup.names[seat] for seat in deal.players_yet_to_meld()]
        yield declarers_need(deal, deal.declarers)
        if waiting:
            yield f"That is before the meld of {listed(waiting)}."
        if {*query.seats} <= {*deal.declarers}:
            return
    yield f"The match is {goal(state.rules._replace(target=state.target))}."
    if state.target and not state.outcome:
        sides = zip(state.lineup.columns, state.totals, strict=True)
        lacking = (f"{side_does(deal, who, 'need')} {max(state.target - n, 0)}" for who, n in sides)
        yield f"{listed(lacking)}."


def _whose_turn(query: Query, state: State) -> Iterator[str]:
    deal = state.deal(query.deal or state.open_number)
    names, dealer = deal.lineup.names, deal.facts.dealer
    if deal != state.open:
        yield f"{names[dealer]} dealt deal {query.deal}."
    elif deal.auction.turn is not None:
        lowest = lowest_bid(deal.auction.bid, state.rules)
        yield f"{names[dealer]} deals. It is {names[deal.auction.turn]}'s call: {lowest} or more."
    else:
        yield f"{names[dealer]} dealt, and {names[(dealer + 1) % len(names)]} deals next."
        if query.topic == "turn" and state.phase == Phase.MELD:
            waiting = listed(names[seat] for seat in deal.players_yet_to_meld())
            yield f"The meld of {waiting} is to come."


def _of_a_deal(query: Query, state: State) -> str:
    is_of_play = query.topic in ("tricks", "deal")
    is_last = state.closed and (
        not state.is_mid_deal or (is_of_play and not state.open.facts.tricks)
    )
    number = query.deal or (state.closed[-1].number if is_last else state.open_number)
    deal = state.deal(number)
    parts = {"contract": _contract(deal), "meld": _meld(deal, query.seats), "tricks": _play(deal)}
    return f"Deal {number}: {parts.get(query.topic) or ' '.join(parts.values())}"


def _contract(deal: Judged) -> str:
    auction, names = deal.auction, deal.lineup.names
    trump = f"{capital(deal.facts.trump)} are trump." if deal.facts.trump else "Trump is not named."
    seats = callers(deal.facts.calls, deal.lineup, deal.rules)
    calls = listed(
        f"{names[seat]} passed" if call is None else f"{names[seat]} bid {call}"
        for seat, call in zip(seats, deal.facts.calls, strict=False)
    )
    if auction.declarer is None:
        lowest = f"The lowest bid is {lowest_bid(auction.bid, deal.rules)}."
        return f"{calls or 'Nobody has bid'}. {lowest} {trump}" if deal.rules.has_auction else trump
    said = f"{names[auction.declarer]} has it at {auction.bid}. {trump}"
    return f"{said} {calls}." if calls else said


def _meld(deal: Judged, seats: Seats) -> str:
    hands = deal.hands_at(seats) if seats else deal.hands_in_turn
    if not hands:
        for_whom = f" for {deal.lineup.name(seats)}" if seats else ""
        return f"No meld is entered{for_whom}."
    each = [f"{deal.lineup.name(hand.seats)} {hand.points}" for hand in hands]
    pools = [
        pool
        for pool in deal.melds
        if len(deal.hands_at(pool)) > 1 and {*pool} <= {*(seats or pool)}
    ]
    sums = [f" {deal.lineup.name(pool)} have {deal.melds[pool]}." for pool in pools]
    return f"Meld: {', '.join(each)}.{''.join(sums)}"


def _play(deal: Judged) -> str:
    if not deal.scores:
        return "No trick points are entered."
    took = listed(f"{deal.lineup.name(side)} {n}" for side, n in (deal.tricks or {}).items())
    scored = listed(
        f"{name} {n}" for name, n in zip(deal.lineup.column_names, deal.points, strict=True)
    )
    sentences = [f"Trick points: {took}."] if took else []
    if explanations := explain_deal(deal):
        sentences += explanations
    elif deal.made:
        sentences.append("The bid was made.")
    return " ".join([*sentences, f"It scored {scored}."])
