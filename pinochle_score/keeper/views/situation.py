"""These lines say where a match stands, what each side needs, and what comes next."""

from collections.abc import Iterator

from ...base.english import counted, listed
from ...base.quoting import quote
from ...match.deal import Judged, Phase
from ...match.entries.waiting import PromptMode, waiting_for
from ...match.facts import Side
from ...match.needs import to_claim, to_go_out, to_make
from ...match.replay import State
from ...rules.rule_set import Rules
from .blocks import Prose, Styled, warning
from .deal_phrases import contract_of, side_does, trick_points
from .explanations import cause_of
from .refusals import mending, worded


def next_step(state: State) -> str:
    """Return a sentence that gives the next entry as a shell command."""
    question = waiting_for(state, PromptMode.SHELL)
    name = state.lineup.name(question.seats)
    deal = state.open
    match question.phase:
        case Phase.AUCTION:
            dealer = state.lineup.names[deal.facts.dealer]
            out = " and sits out" if state.rules.sit_out else ""
            start = f"{dealer} deals{out}. " if deal.facts.is_blank else ""
            if not state.rules.record_trump:
                return f"{start}Next: `contract PLAYER N`, from {question.figure} up."
            return f"{start}{name}'s call: `bid {question.figure}` or more, or `pass`."
        case Phase.TRUMP if not state.rules.has_auction:
            return f"{name} deals: `trump SUIT`, or the turned card, as in `trump 9H`."
        case Phase.PARTNER:
            return f"{name} calls a card: `partner NAME`, or `partner none` to play alone."
        case Phase.TRICKS if state.rules.stock:
            return (
                "Next: `meld WHO MELD` as each is laid, "
                f"then `tricks WHO N` (of {state.rules.trick_points})."
            )
        case Phase.TRUMP:
            return f"{name} names trump: `trump SUIT`."
        case Phase.MELD:
            return f"Next: `meld {quote(name)} N`, or their cards or melds by name."
        case Phase.TRICKS:
            sides = [
                side for side in deal.sides_in_turn[:-1] if side not in dict(deal.facts.tricks)
            ]
            figures = " ".join(f"{quote(deal.lineup.name(side))} N" for side in sides)
            return f"Next, trick points (of {state.rules.trick_points}): `tricks {figures}`."
        case Phase.OVER:
            return "`new` starts another match, and `undo` takes back the last entry."


def goal(rules: Rules) -> str:
    """Return what the match is played to, such as `to 150`."""
    goals = {
        f"to {rules.target}": rules.target,
        f"to a lead of {rules.lead}": rules.lead,
        f"to a total of -{rules.floor}": rules.floor,
        f"for {counted(rules.deals, 'deal')}": rules.deals,
    }
    return listed([text for text, is_on in goals.items() if is_on] or ["to a moon"], "or")


def totals_of(state: State) -> str:
    pairs = zip(state.lineup.column_names, state.totals, strict=True)
    return ", ".join(f"{name} {points}" for name, points in pairs)


def open_deal(state: State) -> Iterator[Prose]:
    deal = state.open
    if state.is_mid_deal:
        parts = [f"Deal {state.open_number}: {deal.lineup.names[deal.facts.dealer]} dealt."]
        if contract := contract_of(deal):
            parts.append(f"{'Highest bid: ' if deal.auction.turn is not None else ''}{contract}.")
        if deal.facts.partner and deal.declarers:
            parts.append(f"Partners: {deal.lineup.name(deal.declarers)}.")
        if melds := [f"{deal.lineup.name(hand.seats)} {hand.points}" for hand in deal.hands]:
            parts.append(f"Meld: {', '.join(melds)}.")
        yield " ".join(parts)


def record_faults(state: State, most: int = 5) -> Iterator[Prose]:
    for fault in state.faults[:most]:
        yield warning(f"{worded(fault).reason} {mending(fault)}".strip())
    if state.faults:
        yield (
            f"The record has {counted(len(state.faults), 'fault')}, and a faulty deal does not "
            "score. Mend it with `--deal N`, `undo` or an editor; `verify` checks it."
        )


def needs(state: State, mode: PromptMode = PromptMode.SHELL) -> Iterator[Prose]:
    """Yield the trick points that each side needs, once the meld is in."""
    deal = state.open
    if state.phase != Phase.TRICKS or deal.faults:
        return
    if mode == PromptMode.PLAYER and deal.players_yet_to_meld():
        return
    if deal.declarers is None:
        yield from _to_claim(state)
        return
    if deal.declarers in dict(deal.facts.tricks):  # They have counted, and the others are counting.
        return
    yield Styled(declarers_need(deal, deal.declarers), "bold")
    yield from silent_partners(deal, None)
    if deal.forfeiture() or deal.facts.moon:
        return
    going_out = [
        f"{_nearest_out(state, pool)} {_play_needed(deal, pool, points)}"
        for pool in deal.pools_in_turn
        if (points := to_go_out(state, pool)) is not None
    ]
    if going_out:
        rules = state.rules
        is_theirs = len(going_out) > 1 and rules.both_out == "declarer" and not rules.target_rise
        tie = " If the declarer goes out, that wins." if is_theirs else ""
        yield f"To go out at {state.target}, {listed(going_out)}.{tie}"


def _nearest_out(state: State, pool: Side) -> str:
    """Return `NAME needs`. Of partners with their own totals, name the higher, who needs less."""
    deal = state.open
    if state.rules.has_own_totals:
        higher = max(pool, key=lambda seat: state.totals[deal.lineup.column_of(seat)])
        return side_does(deal, (higher,), "need")
    return side_does(deal, pool, "need")


def _to_claim(state: State) -> Iterator[Prose]:
    deal = state.open
    lacking = [(pool, to_claim(state, pool)) for pool in deal.pools_in_turn]
    near = [
        f"{side_does(deal, pool, 'need')} {counted(n, 'trick point')}"
        for pool, n in lacking
        if n is not None
    ]
    if near:
        yield f"To claim {state.target} with `out WHO N`, {listed(near)}."


def silent_partners(deal: Judged, number: int | None) -> Iterator[Prose]:
    for seat in deal.silent_partners():
        name = deal.lineup.names[seat]
        flag = f" --deal {number}" if number else ""
        yield Styled(
            f"{name}: none entered. If there was meld: `meld {quote(name)} N{flag}`.", "yellow"
        )


def _play_needed(deal: Judged, side: Side, points: int) -> str:
    if points:
        return f"{counted(points, 'trick point')} (of {deal.rules.trick_points})"
    return "just one trick" if deal.score_with(side, 0, took_trick=False).why else "nothing more"


def declarers_need(deal: Judged, side: Side) -> str:
    bid, meld = deal.auction.bid, deal.meld(side)
    if forfeiture := deal.forfeiture():
        return (
            f"As entered, {side_does(deal, side, 'are', 'is')} set: {cause_of(deal, *forfeiture)}."
        )
    if deal.facts.moon:
        return f"{side_does(deal, side, 'need')} every trick."
    if (points := to_make(deal)) is not None:
        return f"{side_does(deal, side, 'need')} {_play_needed(deal, side, points)} to make {bid}."
    whole = trick_points(deal.rules.trick_points, deal.rules)
    text = f"The bid of {bid} cannot be made: {meld} meld and all {whole} fall short."
    with_one, without = (-deal.score_with(side, 0, took).points for took in (True, False))
    if with_one < without:
        return f"{text} One trick still cuts the loss from {without} to {with_one}."
    way_out = " `concede` ends it now." if deal.rules.concede else ""
    return f"{text} A trick saves nothing.{way_out}"
