"""A deal's meld entries are valued under its trump and checked against its deck."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from ..base.faults import Fault, Illegal, NotUnderstood
from ..base.fields import replace
from ..referee.declared_melds import Reading, reading
from ..referee.laid_melds import LAYINGS, ImpossibleMeld, check_all_laid, lay_down
from ..referee.meld import MeldTable, check_deck_supplies, meld_table, total
from ..referee.meld_words import read_hands, read_shown
from ..referee.possible_totals import reach
from ..referee.shown_meld import Shown
from ..rules.cards import Card, Suit
from ..rules.rule_set import Rules
from .facts import Deal, Seats
from .lineup import Lineup


class TooManyHands(NotUnderstood, rule="too-many-hands"):
    count: int
    reason = "`/` parts partners' hands, and {count} is not one for each."
    advice = "Give one meld for a player. For partners, name the side and give one each."


class MeldTwice(Illegal, rule="meld-twice"):
    player: str
    side: str
    reason = "There is meld for both {player} and {side}."
    advice = "Enter the side's anew."


class NeedsTrump(Illegal, rule="needs-trump"):
    reason = "Cards and suits cannot be counted, since trump is not written down."
    advice = "Give a number or names with no suit, or name trump with `trump SUIT`."


class Hand(NamedTuple):
    """A hand is one player's meld, or a side's where the entry does not say whose it is."""

    seats: Seats
    shown: Shown
    reading: Reading
    points: int


def looks_too_large(shown: Shown, rules: Rules) -> bool:
    return shown.points * 2 > rules.trick_points * 3


def value_melds(deal: Deal, lineup: Lineup, rules: Rules) -> tuple[list[Hand], list[Fault]]:
    """Return the hands that could be valued, and the faults of the others."""
    if rules.stock:
        return _laid_in_play(deal, lineup, meld_table(rules, deal.trump))
    if deal.trump or rules.record_trump:
        return _shown_at_once(deal, lineup, meld_table(rules, deal.trump))
    # Trump is not written down, so the meld must be possible under one of the four.
    tried = []
    for suit in (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS):
        hands, faults = _shown_at_once(deal, lineup, meld_table(rules, suit))
        tried.append((hands, faults))
        if not faults:
            break
    hands, faults = min(tried, key=lambda valued: len(valued[1]))
    faults = [replace(f, trump=None) if isinstance(f, ImpossibleMeld) else f for f in faults]
    if any(hand.shown.cards or any(named.suit for named in hand.shown.names) for hand in hands):
        faults = [NeedsTrump()]
    return [_without_suits(hand) for hand in hands], faults


def _without_suits(hand: Hand) -> Hand:
    melds = tuple(meld._replace(suit=None) for meld in hand.reading.melds)
    return hand._replace(reading=Reading(melds, ()))


def _laid_in_play(deal: Deal, lineup: Lineup, table: MeldTable) -> tuple[list[Hand], list[Fault]]:
    hands: list[Hand] = []
    numbers: list[int] = []
    for seats in lineup.pools:
        texts = layings_of(seats, deal)
        if deal.turned and deal.turned.rank == "9" and seats == (deal.dealer,):
            texts.insert(0, deal.turned)  # It is the dealer's dix.
        try:
            layings = [read_shown(text, table.rules) for text in texts]
            read = lay_down(layings, table)
            shown = reduce(Shown.plus, layings, Shown())
        except Fault as fault:
            return hands, [fault.at(meld_of=lineup.name(seats))]
        numbers += [one.points for one in layings]
        if layings:
            hands.append(Hand(seats, shown, read, total(read.melds) + shown.points))
    try:
        check_deck_supplies(
            [(lineup.name(h.seats), h.reading.cards) for h in hands], table.rules.copies
        )
        check_all_laid([meld for hand in hands for meld in hand.reading.melds], numbers, table)
    except Fault as fault:
        return hands, [fault]
    return hands, []


def layings_of(seats: Seats, deal: Deal) -> list[str]:
    """Return the text of each meld that a player has laid down during play, in order."""
    return [text.strip() for text in dict(deal.melds).get(seats, "").split(LAYINGS) if text.strip()]


def _shown_at_once(deal: Deal, lineup: Lineup, table: MeldTable) -> tuple[list[Hand], list[Fault]]:
    faults: list[Fault] = list(_overlaps(deal, lineup))
    hands: list[Hand] = []
    for seats, text in deal.melds:
        try:
            hands += _read_entry(seats, text, table)
        except Fault as fault:
            faults.append(fault.at(meld_of=lineup.name(seats)))
    showing = [hand for hand in hands if hand.reading.cards]
    if len(showing) > 1:
        try:
            named = [(lineup.name(hand.seats), hand.reading.cards) for hand in showing]
            check_deck_supplies(named, table.rules.copies)
        except Fault as fault:
            faults.append(fault)
    return hands, faults


def lacks_trump_marriage(
    hands: Sequence[Hand], declarer: int, trump: Suit | None, rules: Rules
) -> bool:
    """Return whether the declarer's meld rules out a trump marriage. A number may hide one."""
    suit = trump or Suit.HEARTS  # If trump is not written down, any suit will do.
    marriage = Card.of("K", suit), Card.of("Q", suit)
    worth = total(meld_table(rules, suit).count(marriage))
    in_trump = [
        row.name for row in rules.melds if row.scope == "trump" and {"K", "Q"} <= {*row.cards}
    ]
    return any(
        declarer in hand.seats
        and hand.shown.points < worth
        and not set(marriage) <= set(hand.reading.cards)
        and not any(meld.name in in_trump for meld in hand.reading.melds)
        for hand in hands
    )


def _overlaps(deal: Deal, lineup: Lineup) -> Iterator[Illegal]:
    entered = [seats for seats, _ in deal.melds]
    for side in entered:
        for seat in side:
            if len(side) > 1 and (seat,) in entered:
                yield MeldTwice(player=lineup.names[seat], side=lineup.name(side))


@lru_cache(maxsize=512)
def _read_entry(seats: Seats, text: str, table: MeldTable) -> list[Hand]:
    entered = read_hands(text, table.rules)
    if len(entered) not in (1, len(seats)):
        raise TooManyHands(len(entered))
    owners = [seats] if len(entered) == 1 else [(seat,) for seat in seats]
    hands = []
    for owner, shown in zip(owners, entered, strict=True):
        read = reading(shown, table)
        hands.append(Hand(owner, shown, read, total(read.melds) + shown.points))
    _check_numbers(hands, len(seats), table)
    return hands


def _check_numbers(hands: list[Hand], players: int, table: MeldTable) -> None:
    """Refuse a number that its hand cannot hold or, if mixed with names, an impossible sum."""
    for hand in hands:
        if hand.shown.is_number:
            _check_total(hand.points, len(hand.seats), table)
    if any(hand.shown.points and not hand.shown.is_number for hand in hands):
        _check_total(sum(hand.points for hand in hands), players, table)


def _check_total(points: int, hands: int, table: MeldTable) -> None:
    if reach(table).rules_out(points, hands):
        nearest = reach(table).nearest(points, hands)
        raise ImpossibleMeld(points=points, hands=hands, trump=table.trump, possible=nearest)
