"""What a question to the referee borrows from the match under way."""

from collections import Counter

from ..base.faults.names import PlayerCount
from ..base.faults.rulings import TrumpNeeded
from ..base.faults.words import WrongWords
from ..referee.meld import fewest_cards
from ..referee.tricks import Players
from ..rules.cards import Cards, Suit, read_suit
from ..rules.model import Rules
from ..scoring import who
from ..scoring.deal import Judged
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
    """Who plays with a called partner is not known, so each then counts alone."""
    sides = rules.players if rules.partner == "called" else rules.sides
    return Players(alternating(range(rules.players), sides))


def led_by(leader: str | None, state: State, rules: Rules) -> Players:
    """The declarer leads, unless another is named."""
    deal, lineup = state.open, state.lineup
    first = who.player(leader, lineup) if leader else deal.leader
    if not leader and deal.auction.turn is not None:
        raise WrongWords("check tricks CARDS --leader NAME")
    lineup.check_plays(first)
    seats = lineup.clockwise_from(first)
    names = tuple(lineup.names[seat] for seat in seats)
    if len(names) != rules.players:
        raise PlayerCount(len(names), rules.players)
    sides = [tuple(sorted(map(seats.index, side))) for side in lineup.sides_from(seats[0])]
    return Players(sides, names, tuple(_shown_by(seat, deal) for seat in seats))


def _shown_by(seat: int, deal: Judged) -> Cards:
    """Nothing follows from a side's entry, or from cards that a declarer may have buried."""
    for hand in deal.hands:
        if hand.seats == (seat,):
            sure = Counter(hand.reading.cards)
            if deal.rules.kitty and seat == deal.auction.declarer:
                sure &= fewest_cards(hand.reading.melds)
            # With a stock, a dix may have been given for the turned card.
            return tuple(
                card for card in sure.elements() if not (deal.rules.stock and card.rank == "9")
            )
    return ()
