"""What a question to the referee borrows from the match under way."""

from ..base.faults.rulings import TrumpNeeded
from ..referee.tricks import Players
from ..rules.cards import Suit, read_suit
from ..rules.model import Rules
from ..scoring import who
from ..scoring.lineup import alternating
from ..scoring.replay import State


def read_trump(word: str | None, state: State | None) -> Suit:
    """The suit given, or else the open deal's."""
    if word:
        return read_suit(word)
    if state is None or state.open.facts.trump is None:
        raise TrumpNeeded()
    return state.open.facts.trump


def anyone(rules: Rules) -> Players:
    return Players(alternating(range(rules.players), rules.sides))


def led_by(leader: str, state: State, rules: Rules) -> Players:
    lineup = state.lineup
    seats = lineup.clockwise_from(who.player(leader, lineup))
    names = tuple(lineup.names[seat] for seat in seats)
    rules.check_players(names)
    sides = [tuple(sorted(map(seats.index, side))) for side in lineup.sides_from(seats[0])]
    return Players(sides, names)
