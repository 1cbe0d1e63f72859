"""This module says which entry the match is waiting for, and from whom."""

from enum import StrEnum

from ...base.fields import Value
from ..auction import lowest_bid
from ..deal import Phase
from ..facts import Seats
from ..needs import to_make
from ..replay import State


class PromptMode(StrEnum):
    """The mode says how meld is asked for: by player, by side or, in the shell, not at all."""

    SHELL = "shell"
    PLAYER = "player"
    SIDE = "side"


class Waiting(Value):
    deal: int
    phase: Phase
    seats: Seats = ()  # who is asked
    figure: int | None = None  # the lowest bid, or the trick points that would make the bid


def waiting_for(state: State, mode: PromptMode) -> Waiting:
    deal, number, phase = state.open, state.open_number, state.phase
    if phase == Phase.OVER:
        return Waiting(number, phase)
    if state.turn is not None:
        lowest = lowest_bid(deal.auction.bid, state.rules) if phase == Phase.AUCTION else None
        return Waiting(number, phase, (state.turn,), lowest)
    if mode == PromptMode.PLAYER and (waiting := deal.players_yet_to_meld()):
        return Waiting(number, Phase.MELD, (waiting[0],))
    if phase == Phase.MELD:
        return Waiting(number, phase, deal.yet_to_meld()[0])
    if deal.forfeiture() and (silent := deal.silent_partners()):
        return Waiting(number, Phase.MELD, (silent[0],))  # There may be no play to ask about.
    side = next(side for side in deal.sides_in_turn if side not in dict(deal.facts.tricks))
    if side != deal.declarers:
        return Waiting(number, phase, side)
    needed = state.rules.trick_points if deal.facts.moon else to_make(deal)
    return Waiting(number, phase, side, needed)
