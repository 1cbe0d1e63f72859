"""Why a deal, or the match, went as it did."""

from collections.abc import Iterator

from ..base.fields import replace
from ..entries.corrections import Adjust
from ..scoring.deal import Judged
from ..scoring.match import Side
from ..scoring.points import Why
from ..scoring.replay import State
from .blocks import Prose, Styled
from .phrases import side_does


def why_so(deal: Judged) -> list[str]:
    """Why each side that was set, or lost its meld, came off so."""
    return [
        _why(deal, side, why)
        for side in deal.sides_in_turn
        if deal.scores and (why := deal.scores[side].why)
    ]


def victory(state: State) -> str:
    assert state.outcome
    last, target, (column,) = state.scored[-1], state.rules.target, state.outcome.winners
    winners = last.deal.lineup.columns[column]
    text = f"{side_does(last.deal, winners, 'win')} with {state.totals[column]}"
    if sum(points >= target for points in state.totals) == 1 and not state.rules.win_on_bid:
        return f"{text}, the first to reach {target}."
    if state.rules.win_on_bid:
        return f"{text}, having reached {target} and made the bid."
    if last.deal.auction.declarer in winners:
        who = "both sides" if len(state.totals) == 2 else "several players"
        return f"{text}: when {who} reach {target}, the last to declare wins."
    return f"{text}, the highest of those who reached {target}."


def ending(state: State) -> Iterator[Prose]:
    if not state.outcome:
        return
    yield Styled(victory(state), "bold green")
    first, last = state.scored[-1].number + 1, len(state.match.deals)
    if first == last and not state.match.deals[-1].is_blank:
        yield f"Deal {last} is kept, but does not count: the match had ended."
    elif first < last:
        yield f"Deals {first} to {last} are kept, but do not count: the match had ended."


def cause_of(deal: Judged, side: Side, why: Why) -> str:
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


def _why(deal: Judged, side: Side, why: Why) -> str:
    assert deal.scores is not None
    name, lost = deal.lineup.name(side), -deal.scores[side].points
    if why in (Why.CONCEDED, Why.RENEGED):
        did = "conceded" if why == Why.CONCEDED else "reneged"
        return f"{name} {did}, which costs the bid, {lost}. The others score their meld."
    cause = cause_of(deal, side, why)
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


def past_the_target(entry: Adjust, before: State, after: State) -> Iterator[Prose]:
    """An adjustment between deals ends nothing, which a table may not expect."""
    target = after.rules.target
    if not after.outcome and before.totals[entry.column] < target <= after.totals[entry.column]:
        text = f"That passes {target}, but a match ends only with a deal."
        if after.scored and not entry.deal:
            within = replace(entry, deal=after.scored[-1].number)
            text += f" To count it within the last one: `undo`, `{within.command(after)}`."
        elif not entry.deal:
            text += " With `--deal N`, it counts within that deal."
        yield text
