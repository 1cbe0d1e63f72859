"""What each side needs from the play of the open deal."""

from collections.abc import Iterator

from ..base.quoting import quote
from ..entries.question import Manner
from ..scoring.deal import Judged, Phase
from ..scoring.match import Side
from ..scoring.needs import to_go_out, to_make
from ..scoring.replay import State
from .blocks import Prose, Styled
from .outcomes import cause_of
from .phrases import counted, listed, side_does


def needs(state: State, manner: Manner = Manner.SHELL) -> Iterator[Prose]:
    """What the play must bring, once the meld is in."""
    deal = state.open
    if state.phase != Phase.TRICKS or deal.declarers is None or deal.faults:
        return
    if manner.waits_for_everyone and deal.yet_to_speak():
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
        name, flag = deal.lineup.names[seat], f" --deal {number}" if number else ""
        yield Styled(
            f"{name}: none entered. If there was meld: `meld {quote(name)} N{flag}`.", "yellow"
        )


def _play_needed(deal: Judged, side: Side, points: int) -> str:
    if points:
        return f"{counted(points, 'trick point')} (of {deal.rules.trick_points})"
    return "just one trick" if deal.score_with(side, 0, took_trick=False).why else "nothing more"


def _declarers_need(deal: Judged, side: Side) -> str:
    bid, meld = deal.auction.bid, deal.meld(side)
    if forfeiture := deal.forfeiture():
        return (
            f"As entered, {side_does(deal, side, 'are', 'is')} set: {cause_of(deal, *forfeiture)}."
        )
    if (points := to_make(deal)) is not None:
        return f"{side_does(deal, side, 'need')} {_play_needed(deal, side, points)} to make {bid}."
    whole = deal.rules.trick_points
    text = f"The bid of {bid} cannot be made: {meld} meld and all {whole} trick points fall short."
    with_one, without = (-deal.score_with(side, 0, took).points for took in (True, False))
    if with_one < without:
        return f"{text} One trick still cuts the loss from {without} to {with_one}."
    way_out = " `concede` ends it now." if deal.rules.concede else ""
    return f"{text} A trick saves nothing.{way_out}"
