"""A correction changes one of the figures that a deal has on record, which are listed here."""

from contextlib import suppress
from typing import Literal, NamedTuple

from ..base.faults import Fault
from ..match.auction import callers
from ..match.deal import Judged
from ..match.facts import Seats
from ..match.replay import State
from ..referee.declared_melds import Reading, reading
from ..referee.meld import meld_table, total
from ..referee.shown_meld import Shown
from ..rules.cards import Suit


class Figure(NamedTuple):
    what: Literal["call", "bid", "meld", "tricks"]
    seats: Seats
    value: int | None  # None is a pass
    deal: int
    place: int = 0  # of a call, among the deal's calls


def figures_of(state: State, number: int) -> list[Figure]:
    """Return a deal's figures in the order of play. Calls count only while the auction lasts."""
    deal, found = state.deal(number), []
    if (declarer := deal.auction.declarer) is not None:
        found.append(Figure("bid", (declarer,), deal.auction.bid, number))
    else:
        calls = zip(
            callers(deal.facts.calls, deal.lineup, deal.rules), deal.facts.calls, strict=False
        )
        found += [Figure("call", (seat,), bid, number, at) for at, (seat, bid) in enumerate(calls)]
    found += [Figure("meld", hand.seats, hand.points, number) for hand in deal.hands_in_turn]
    tricks = deal.tricks or dict(deal.facts.tricks)
    return found + [Figure("tricks", side, points, number) for side, points in tricks.items()]


def figures_entered(before: State, after: State) -> list[Figure]:
    """Return the figures that are new in `after`, without trick points that were only deduced."""
    found: list[Figure] = []
    for number, facts in enumerate(after.match.deals, 1):
        if before.match.deals[number - 1 : number] != (facts,):
            old = figures_of(before, number) if number <= before.open_number else []
            new = (one for one in figures_of(after, number) if one not in old)
            found += [one for one in new if one.what != "tricks" or one.seats in dict(facts.tricks)]
    return found


def worth(shown: Shown, deal: Judged) -> int:
    """Return what the melds would score alone in that deal, or 0 if no hand could show them."""
    return total(_counted(shown, deal).melds) + shown.points


def adds_to_entry(shown: Shown, seats: Seats, deal: Judged) -> bool | None:
    """Return whether melds that are named add to the player's entry, or None if that is in doubt.

    It is in doubt if they repeat a meld or a card of the entry, or if the entry is a bare number,
    which may include them already.
    """
    hands = [hand for hand in deal.hands if hand.seats == seats and hand.points]
    if deal.rules.stock or shown.is_number or not hands:
        return False
    had, more = hands[0], _counted(shown, deal)
    is_named_again = any(
        old.name == new.name and (old.suit == new.suit or None in (old.suit, new.suit))
        for old in had.reading.melds
        for new in more.melds
    )
    shares_a_card = {*shown.cards} & {*had.reading.cards} or {*had.shown.cards} & {*more.cards}
    if had.shown.is_number or is_named_again or shares_a_card:
        return None
    return True


def restates_itself(shown: Shown, deal: Judged) -> bool:
    """Return whether the cards may only spell out a meld that is named, as in `pinochle QS JD`."""
    in_cards = {meld.name for meld in _counted(Shown(shown.cards), deal).melds}
    names = {named.name for named in shown.names}
    return not in_cards.isdisjoint({*names, *map(deal.rules.in_trump, names)})


def _counted(shown: Shown, deal: Judged) -> Reading:
    with suppress(Fault):
        return reading(shown, meld_table(deal.rules, deal.facts.trump or Suit.HEARTS))
    return Reading((), ())
