"""The meld entries of one deal, valued under its trump and checked against its deck."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..base.faults.fault import Fault, Illegal
from ..base.faults.meld import ImpossibleMeld, MeldTwice, TooManyHands
from ..referee.deck import share_deck
from ..referee.declared import Reading, readings
from ..referee.meld import MeldTable, meld_table, total
from ..referee.reach import reach
from ..referee.shown import Hands, Shown, read_hands
from ..rules.cards import Card, Suit
from ..rules.model import Rules
from .lineup import Lineup
from .match import Deal, Seats


class Hand(NamedTuple):
    """One player's meld, or a side's where the entry does not say whose it is."""

    seats: Seats
    shown: Shown
    reading: Reading
    points: int


def looks_too_large(shown: Shown, rules: Rules) -> bool:
    return shown.points * 2 > rules.trick_points * 3


def value_melds(deal: Deal, lineup: Lineup, rules: Rules) -> tuple[list[Hand], list[Fault]]:
    """The hands that could be valued, and what is wrong with the others."""
    table = meld_table(rules, deal.trump)
    faults: list[Fault] = list(_overlaps(deal, lineup))
    entered: list[tuple[Seats, Shown, tuple[Reading, ...]]] = []
    for seats, text in deal.melds:
        try:
            entered += _read_entry(seats, text, table)
        except Fault as fault:
            faults.append(fault.at(meld_of=lineup.name(seats)))
    chosen = [options[0] for *_, options in entered]
    if sum(1 for reading in chosen if reading.cards) > 1:
        try:
            named = [(lineup.name(seats), options) for seats, _, options in entered]
            chosen = share_deck(named, rules.copies)
        except Fault as fault:
            faults.append(fault)
    hands = [
        Hand(seats, shown, reading, total(reading.melds) + shown.points)
        for (seats, shown, _), reading in zip(entered, chosen, strict=True)
    ]
    return hands, faults


def lacks_trump_marriage(hands: Sequence[Hand], declarer: int, trump: Suit, rules: Rules) -> bool:
    """Whether the declarer's entry shows that there is none. A number may well hide one."""
    marriage = (Card.of("K", trump), Card.of("Q", trump))
    worth = total(meld_table(rules, trump).count(marriage))
    return any(
        declarer in hand.seats
        and hand.shown.points < worth
        and not set(marriage) <= set(hand.reading.cards)
        for hand in hands
    )


def _overlaps(deal: Deal, lineup: Lineup) -> Iterator[Illegal]:
    entered = [seats for seats, _ in deal.melds]
    for side in entered:
        for seat in side:
            if len(side) > 1 and (seat,) in entered:
                yield MeldTwice(player=lineup.names[seat], side=lineup.name(side))


@lru_cache(maxsize=512)
def _read_entry(
    seats: Seats, text: str, table: MeldTable
) -> list[tuple[Seats, Shown, tuple[Reading, ...]]]:
    hands = read_hands(text, table.rules)
    if len(hands) > len(seats):
        raise TooManyHands(count=len(hands))
    owners = [seats] if len(hands) == 1 else [(seat,) for seat in seats]
    options = [readings(shown, table) for shown in hands]
    _check_numbers(hands, options, len(seats), table)
    return list(zip(owners, hands, options, strict=True))


def _check_numbers(
    hands: Hands, options: list[tuple[Reading, ...]], players: int, table: MeldTable
) -> None:
    """A number alone must fit its hand. Once it is mixed with names, the entry's sum must fit."""
    for shown in hands:
        if shown.is_number:
            _check_total(shown.points, players // len(hands), table)
    if any(shown.points and not shown.is_number for shown in hands):
        named = sum(total(found[0].melds) for found in options)
        _check_total(named + sum(shown.points for shown in hands), players, table)


def _check_total(points: int, hands: int, table: MeldTable) -> None:
    if reach(table).rules_out(points, hands):
        nearest = reach(table).nearest(points, hands)
        raise ImpossibleMeld(points=points, hands=hands, trump=table.trump, nearest=nearest)
