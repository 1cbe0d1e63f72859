"""Where a match stands: what is needed, what comes next, and why a deal or the match went so."""

from collections.abc import Iterator

from ...entries.question import next_question
from ...rules.text import quote
from ...scoring.deal import Judged, Phase
from ...scoring.needs import to_go_out, to_make
from ...scoring.points import Why
from ...scoring.replay import State
from .phrases import Prose, Styled, contract_of, counted, listed, side_does, warning
from .refusals import mending, worded


def next_step(state: State) -> str:
    """The next entry, as a shell command."""
    question = next_question(state)
    name, deal = state.seating.name(question.seats), state.open
    match question.phase:
        case Phase.AUCTION:
            dealer = state.seating.names[deal.facts.dealer]
            start = f"{dealer} deals. " if deal.facts.is_blank else ""
            return f"{start}{name}'s call: `bid {question.figure}` or more, or `pass`."
        case Phase.TRUMP:
            return f"{name} names trump: `trump SUIT`."
        case Phase.MELD:
            return f"Next: `meld {quote(name)} N`, or their cards or melds by name."
        case Phase.TRICKS:
            sides = [
                side for side in deal.sides_in_turn[:-1] if side not in dict(deal.facts.tricks)
            ]
            figures = " ".join(f"{quote(state.seating.side_name(side))} N" for side in sides)
            return f"Next, trick points (of {state.rules.trick_points}): `tricks {figures}`."
    return "`new` starts another match, and `undo` takes back the last entry."


def prompt_question(state: State) -> str:
    """The next entry, as a question."""
    question = next_question(state)
    name, whole = state.seating.name(question.seats), state.rules.trick_points
    match question.phase:
        case Phase.AUCTION:
            return f"{name}: {question.figure} or more, or pass?"
        case Phase.TRUMP:
            return "Trump?"
        case Phase.MELD:
            return f"{name} meld?"
        case Phase.TRICKS:
            need = f"need {question.figure} " if question.figure else ""
            return f"{name} trick points ({need}of {whole})?"
    return "Rematch (y/n)?"


def totals_of(state: State) -> str:
    pairs = zip(state.seating.side_names, state.totals, strict=True)
    return ", ".join(f"{name} {points}" for name, points in pairs)


def open_deal(state: State) -> Iterator[Prose]:
    deal = state.open
    if state.winner is None and not deal.facts.is_blank:
        parts = [f"Deal {state.open_number}: {deal.seating.names[deal.facts.dealer]} dealt."]
        if contract := contract_of(deal):
            parts.append(f"{'Highest bid: ' if deal.auction.turn is not None else ''}{contract}.")
        if melds := [f"{deal.seating.name(hand.seats)} {hand.points}" for hand in deal.hands]:
            parts.append(f"Meld: {', '.join(melds)}.")
        yield " ".join(parts)


def needs(state: State) -> Iterator[Prose]:
    """What the play must bring, once the meld is in."""
    deal = state.open
    if state.phase != Phase.TRICKS or deal.declarers is None or deal.faults:
        return
    yield Styled(_declarers_need(deal, deal.declarers), "bold")
    yield from silent_partners(deal, None)
    if deal.forfeiture():
        return
    going_out = [
        f"{side_does(deal, side, 'need')} {_play_needed(deal, side, points)}"
        for side in deal.sides_in_turn
        if (points := to_go_out(state, side)) is not None
    ]
    if going_out:
        tie = " If the declarers go out, they win." if len(going_out) > 1 else ""
        yield f"To go out at {state.rules.target}, {listed(going_out)}.{tie}"


def silent_partners(deal: Judged, number: int | None) -> Iterator[Prose]:
    for seat in deal.silent_partners():
        name, flag = deal.seating.names[seat], f" --deal {number}" if number else ""
        yield Styled(
            f"{name}: none entered. If there was meld: `meld {quote(name)} N{flag}`.", "yellow"
        )


def why_so(deal: Judged) -> list[str]:
    """Why each side that was set, or lost its meld, came off so."""
    return [
        _why(deal, side, why)
        for side in deal.sides_in_turn
        if deal.scores and (why := deal.scores[side].why)
    ]


def victory(state: State) -> str:
    assert state.winner is not None
    last, target = state.scored[-1], state.rules.target
    text = f"{side_does(last.deal, state.winner, 'win')} with {state.totals[state.winner]}"
    if sum(points >= target for points in state.totals) == 1 and not state.rules.win_on_bid:
        return f"{text}, the first to reach {target}."
    if state.rules.win_on_bid:
        return f"{text}, having reached {target} and made the bid."
    if state.winner == last.deal.declarers:
        return f"{text}: more than one side reached {target}, and then the last to declare wins."
    return f"{text}, the highest of those who reached {target}."


def ending(state: State) -> Iterator[Prose]:
    if state.winner is None:
        return
    yield Styled(victory(state), "bold green")
    first, last = state.scored[-1].number + 1, len(state.match.deals)
    if first == last and not state.match.deals[-1].is_blank:
        yield f"Deal {last} is kept, but does not count: the match had ended."
    elif first < last:
        yield f"Deals {first} to {last} are kept, but do not count: the match had ended."


def record_faults(state: State, most: int = 5) -> Iterator[Prose]:
    for fault in state.faults[:most]:
        yield warning(f"{worded(fault).reason} {mending(fault)}".strip())
    if state.faults:
        yield (
            f"The record has {counted(len(state.faults), 'fault')}, and a faulty deal does not "
            "score. Mend it with `--deal N`, `undo` or an editor; `verify` checks it."
        )


def _play_needed(deal: Judged, side: int, points: int) -> str:
    if points:
        return f"{counted(points, 'trick point')} (of {deal.rules.trick_points})"
    return "just one trick" if deal.score_with(side, 0, took_trick=False).why else "nothing more"


def _declarers_need(deal: Judged, side: int) -> str:
    bid, meld = deal.auction.bid, deal.meld(side)
    if forfeiture := deal.forfeiture():
        return f"As entered, {side_does(deal, side, 'are', 'is')} set: {_cause(deal, *forfeiture)}."
    if (points := to_make(deal)) is not None:
        return f"{side_does(deal, side, 'need')} {_play_needed(deal, side, points)} to make {bid}."
    whole = deal.rules.trick_points
    text = f"The bid of {bid} cannot be made: {meld} meld and all {whole} trick points fall short."
    with_one, without = (-deal.score_with(side, 0, took).points for took in (True, False))
    if with_one < without:
        return f"{text} One trick still cuts the loss from {without} to {with_one}."
    way_out = " `concede` ends it now." if deal.rules.concede else ""
    return f"{text} A trick saves nothing.{way_out}"


def _cause(deal: Judged, side: int, why: Why) -> str:
    rules, meld = deal.rules, deal.meld(side)
    tricks = deal.tricks[side] if deal.tricks else 0
    return {
        Why.SHORT: f"{meld} meld and {tricks} trick points make {meld + tricks}, "
        f"short of {deal.auction.bid}",
        Why.NO_TRICK: "no trick was taken",
        Why.NO_POINT: "no trick point was taken",
        Why.MIN_TRICKS: f"{tricks} trick points are under the {rules.min_tricks} that it takes",
        Why.MIN_MELD: f"{meld} meld is under the {rules.min_meld} that it takes",
        Why.NO_MARRIAGE: "the declarer showed no trump marriage",
    }[why]


def _why(deal: Judged, side: int, why: Why) -> str:
    assert deal.scores is not None
    name, lost = deal.seating.side_name(side), -deal.scores[side].points
    if why in (Why.CONCEDED, Why.RENEGED):
        did = "conceded" if why == Why.CONCEDED else "reneged"
        return f"{name} {did}, which costs the bid, {lost}. The others score their meld."
    cause = _cause(deal, side, why)
    if side != deal.declarers:
        what = "no meld" if why == Why.MIN_MELD else "nothing"
        void = f", so the meld of {deal.meld(side)} is void" if deal.meld(side) else ""
        return f"{side_does(deal, side, 'score')} {what}: {cause}{'' if lost else void}."
    is_set = side_does(deal, side, "are", "is") + " set"
    if deal.forfeiture():
        return f"{is_set} without play: {cause}. That costs the bid, {lost}."
    costs = deal.rules.set_costs
    cost = {
        "both": "the bid and the meld",
        "meld": "the bid" if why == Why.NO_TRICK else "the meld",
    }
    return f"{is_set}: {cause}. That costs {cost.get(costs, 'the bid')}, {lost}."
