"""This module decides which card wins a trick, and which cards may be played to it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..base.faults import Illegal, NotUnderstood, WrongWords
from ..rules.cards import Card, Cards, NoCards, Suit
from ..rules.rule_set import Rules


class NotInHand(NotUnderstood, rule="not-in-hand"):
    card: str
    reason = "The {card:face} is not in that hand."
    advice = "List it after `--hand` too."


class TrickIsFull(Illegal, rule="trick-is-full"):
    players: int
    reason = "A trick has {players} cards, so that one is complete."
    advice = "Give only the cards played before this one."


class Duty(NamedTuple):
    """A duty is what the rules ask of a player, with the cards that would satisfy it."""

    kind: Literal["lead", "free", "follow", "trump", "discard"]
    cards: Cards
    to_beat: Card | None = None  # set when the player can beat it, and so must


class PlayRuling(NamedTuple):
    card: Card | None  # the one in question, if any
    trick: Cards
    duty: Duty

    @property
    def valid(self) -> bool:
        return not self.card or self.card in self.duty.cards


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Return whether the card beats the best so far. Of two identical cards, the first wins."""
    return card.outranks(best) if card.suit == best.suit else card.suit == trump


def winning_position(trick: Sequence[Card], trump: Suit) -> int:
    best = 0
    for position, card in enumerate(trick):
        if beats(card, trick[best], trump):
            best = position
    return best


def duty(
    hand: Sequence[Card], trick: Sequence[Card], trump: Suit, rules: Rules, with_stock: bool = False
) -> Duty:
    held = tuple(dict.fromkeys(hand))
    if not trick:
        return Duty("lead", held)
    if with_stock:
        return Duty("free", held)
    led = trick[0].suit
    if following := tuple(card for card in held if card.suit == led):
        owed = Duty("follow", following)
    elif trumps := tuple(card for card in held if card.suit == trump):
        owed = Duty("trump", trumps)
    else:
        return Duty("discard", held)
    best = trick[winning_position(trick, trump)]
    winners = tuple(card for card in owed.cards if beats(card, best, trump))
    if winners and (rules.must_beat == "always" or led == trump):
        return Duty(owed.kind, winners, best)
    return owed


def legal_plays(
    hand: Cards, trick: Cards, trump: Suit, rules: Rules, no_stock: bool = False
) -> Duty:
    """Check that the position is possible, and return the player's duty in it."""
    if not hand:
        raise NoCards()
    rules.check_hand(hand)
    rules.check_deck(hand + trick)
    if len(trick) >= rules.players:
        raise TrickIsFull(players=rules.players)
    # A hand stays full for as long as there is a stock to draw from.
    with_stock = rules.stock > 0 and len(hand) == rules.hand_size and not no_stock
    return duty(hand, trick, trump, rules, with_stock)


def rule_on_play(
    played: Cards, hand: Cards, trick: Cards, trump: Suit, rules: Rules, no_stock: bool
) -> PlayRuling:
    if len(played) > 1:
        raise WrongWords("check play CARD --hand CARDS --trick CARDS")
    if played and played[0] not in hand:
        raise NotInHand(played[0])
    return PlayRuling(
        played[0] if played else None, trick, legal_plays(hand, trick, trump, rules, no_stock)
    )
