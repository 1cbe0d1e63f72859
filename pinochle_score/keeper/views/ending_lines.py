"""These lines say how a match ended, or why it has not."""

from collections.abc import Iterator

from ...base.english import counted
from ...base.fields import replace
from ...match.deal import Judged
from ...match.ending import Ending
from ...match.entries.corrections import Adjust
from ...match.facts import Column
from ...match.replay import State
from .blocks import Prose, Styled


def ending(state: State) -> Iterator[Prose]:
    if not state.outcome:
        return
    yield Styled(victory(state), "bold green" if state.winner else "bold")
    first = state.outcome.deal + 1
    deals = state.match.deals
    if first == len(deals) and not deals[-1].is_blank:
        why = "the match had ended" if state.deal(first).scores else "it is unfinished"
        yield f"Deal {first} is kept, but does not count: {why}."
    elif first < len(deals):
        yield f"Deals {first} to {len(deals)} are kept, but do not count: the match had ended."


def victory(state: State) -> str:
    assert state.outcome
    winners, reason, number = state.outcome
    rules, totals = state.rules, state.totals
    is_one = len(winners) == 1 and len(state.lineup.columns[winners[0]]) == 1
    wins = f"{state.winner} {'wins' if is_one else 'win'}"
    result = f"{wins} with {totals[winners[0]]}" if winners else f"It is a draw at {max(totals)}"
    match reason:
        case Ending.TARGET:
            return result + _at_the_target(state, state.deal(number), winners[0])
        case Ending.MOON:
            did = "shooting the moon wins" if state.deal(number).made else "missing the moon loses"
            return f"{wins}: {did} the match."
        case Ending.CLAIM:
            return f"{wins}: {_claim(state, state.deal(number))}"
        case Ending.LEAD:
            return f"{result}: a lead of {rules.lead} ends the match."
        case Ending.FLOOR:
            return f"{result}: a total of -{rules.floor} or lower ends the match."
        case Ending.DEALS:
            return f"{result}, after {counted(len(state.scored), 'deal')}."
        case Ending.CALLED:
            return f"{result}: the match was stopped there."
        case Ending.PAPER:
            return f"{result}, by the final totals on paper."
        case Ending.ABANDONED:
            return "The match was abandoned. It has no winner, and is left out of the standings."


def why_play_goes_on(before: State, after: State) -> Iterator[Prose]:
    """Yield why a match goes on after a deal, though its target or its last deal was reached."""
    if after.target != before.target:
        yield f"More than one reached {before.target}, so the match is now to {after.target}."
    elif 0 < after.target <= max(after.totals):
        why = "it takes a bid that is made" if after.rules.win_on_bid else "the highest are level"
        yield f"{after.target} is reached, but {why}, so play goes on."
    elif after.match.no_draw and 0 < after.rules.deals <= len(after.scored):
        yield "The totals are level, and one side must win, so play another deal."


def past_the_target(entry: Adjust, before: State, after: State) -> Iterator[Prose]:
    """Yield a note that an adjustment between deals ends nothing, which a table may not expect."""
    target = after.target
    if (
        target
        and not after.outcome
        and before.totals[entry.column] < target <= after.totals[entry.column]
    ):
        text = f"That passes {target}, but a match ends only with a deal."
        if after.scored and not entry.deal:
            within = replace(entry, deal=after.scored[-1].number)
            text += f" To count it within the last one: `undo`, `{within.command(after)}`."
        elif not entry.deal:
            text += " With `--deal N`, it counts within that deal."
        yield text


def _at_the_target(state: State, deal: Judged, winner: Column) -> str:
    target = state.target
    if state.rules.win_on_bid:
        return f", having reached {target} and made the bid."
    if sum(points >= target for points in state.totals) == 1:
        return f", the first to reach {target}."
    if deal.auction.declarer in deal.lineup.columns[winner] and state.rules.both_out == "declarer":
        who = "both sides" if len(state.totals) == 2 else "several"
        return f": when {who} reach {target}, the last to declare wins."
    return f", the highest of those who reached {target}."


def _claim(state: State, deal: Judged) -> str:
    assert deal.facts.claim
    seat = deal.facts.claim[0]
    name = deal.lineup.names[seat]
    points = state.totals[deal.lineup.column_of(seat)]
    how = "reaches" if points >= state.target else "is short of"
    return f"{name} claimed the game with {points}, which {how} {state.target}."
