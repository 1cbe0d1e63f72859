"""A review of played tricks finds their winners, their points, and the first renege."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..base.faults import LOOK_AGAIN, Illegal
from ..rules.cards import Card, Cards, NoCards, Suit
from ..rules.rule_set import Rules
from .legal_plays import Duty, duty, winning_position


class TooManyPlayed(Illegal, rule="too-many-played"):
    count: int
    most: int
    reason = "That is {count} cards, and a deal has {most}."
    advice = LOOK_AGAIN


class Players(NamedTuple):
    """These people play the tricks. Seats count clockwise from the first leader, who is 0."""

    sides: Sequence[tuple[int, ...]]  # The first leader's side comes first.
    names: tuple[str, ...] = ()  # if they are known
    shown: tuple[Cards, ...] = ()  # what each laid down as meld


class Trick(NamedTuple):
    cards: Cards
    seats: tuple[int, ...]  # who played each card
    winner: int | None  # None for an unfinished trick


class Breach(NamedTuple):
    trick: int  # from 1
    seat: int
    card: Card
    led: Suit
    duty: Duty
    proof: Card  # a card that should have been played instead
    proof_trick: int | None  # when it was played, or None if it was only shown as meld
    shown: Cards  # every card of the meld that makes the play illegal


class Review(NamedTuple):
    trump: Suit
    tricks: list[Trick]
    points: list[int]  # by side, the first leader's first
    complete: bool
    renege: Breach | None
    suspicion: Breach | None  # a renege, unless cards of the meld went in earlier tricks


def review_tricks(
    cards: Cards, trump: Suit, players: Players, rules: Rules, from_start: bool = False
) -> Review:
    if not cards:
        raise NoCards()
    rules.check_deck(cards)
    whole_deal = rules.trick_count * rules.players
    if len(cards) > whole_deal:
        raise TooManyPlayed(count=len(cards), most=whole_deal)
    tricks = _tricks(cards, trump, rules.players)
    complete = len(cards) == whole_deal
    points = _points(tricks, complete, players, rules)
    by_meld = _renege(tricks, trump, players.shown, rules)
    if from_start:
        return Review(trump, tricks, points, complete, by_meld, None)
    by_play = _renege(tricks, trump, (), rules)
    return Review(trump, tricks, points, complete, by_play, None if by_play else by_meld)


def _tricks(cards: Cards, trump: Suit, players: int) -> list[Trick]:
    tricks = []
    leader = 0
    for start in range(0, len(cards), players):
        played = cards[start : start + players]
        seats = tuple((leader + turn) % players for turn in range(len(played)))
        leader = seats[winning_position(played, trump)]
        tricks.append(Trick(played, seats, leader if len(played) == players else None))
    return tricks


def _points(tricks: list[Trick], complete: bool, players: Players, rules: Rules) -> list[int]:
    points = [
        sum(rules.points_of(trick.cards) for trick in tricks if trick.winner in seats)
        + (rules.last_trick if complete and tricks[-1].winner in seats else 0)
        for seats in players.sides
    ]
    if complete:  # Any cards not played were buried by the declarer, who led first.
        points[0] += rules.trick_points - sum(points)
    return points


def _renege(
    tricks: list[Trick], trump: Suit, shown: Sequence[Cards], rules: Rules
) -> Breach | None:
    """Return the first illegal play, judged by the player's later cards and unplayed meld."""
    plays = [
        (number, position, seat, card)
        for number, trick in enumerate(tricks, 1)
        for position, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True))
    ]
    # While the stock lasts, any card may be played.
    for number, position, seat, card in plays[rules.stock :]:
        own = [(other, when) for when, _, who, other in plays if who == seat]
        gone = Counter(other for other, when in own if when < number)
        unplayed = list(Counter(shown[seat] if shown else ()) - gone)
        held: list[tuple[Card, int | None]] = [(other, None) for other in unplayed]
        held += [(other, when) for other, when in own if when >= number]
        before = tricks[number - 1].cards[:position]
        owed = duty([other for other, _ in held], before, trump, rules)
        if card not in owed.cards:
            proof, when = next(play for play in held if play[0] in owed.cards)
            telling = [
                one for one in unplayed if card not in duty([card, one], before, trump, rules).cards
            ]
            return Breach(number, seat, card, before[0].suit, owed, proof, when, tuple(telling))
    return None
