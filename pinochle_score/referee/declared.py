"""What cards and named melds are worth, and which cards they take."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..base.faults.fault import Illegal
from ..base.faults.meld import MeldNotPlayed, NotInThatSuit, OnlyInTrump
from ..rules.cards import Card, Cards, Suit, in_order
from ..rules.meld_names import ROUNDHOUSE, ROUNDHOUSE_MELDS
from ..rules.model import MeldRule
from .meld import Meld, MeldTable, fewest_cards, total
from .shown import Named, Shown

_Place = tuple[str, Suit | None]  # a meld's name and its suit
_MOST_CHOICES = 500


class Reading(NamedTuple):
    """One way to take what a player showed. A marriage with no suit leaves several."""

    melds: tuple[Meld, ...]
    cards: Cards
    left_out: tuple[Meld, ...]  # in those cards, but not declared
    second_copies: Cards  # needed because two of the names overlap


@lru_cache(maxsize=512)
def readings(shown: Shown, table: MeldTable) -> tuple[Reading, ...]:
    """The readings that one hand could hold, the most modest first."""
    table.rules.check_hand(shown.cards)
    laid_down = table.count(shown.cards)
    if not shown.names:
        return (Reading(tuple(laid_down), shown.cards, (), ()),)
    found, faults = [], []
    for melds in declarations(shown.names, table, beside=laid_down):
        cards = in_order((fewest_cards(melds) | Counter(shown.cards)).elements())
        try:
            table.rules.check_hand(cards)
        except Illegal as fault:
            faults.append(fault)
            continue
        held = table.count(cards)
        counted = _promoted(melds, held)
        second = _second_copies(shown.names, melds, table)
        found.append(Reading(tuple(counted), cards, left_out(counted, held), second))
    if not found:
        raise faults[0]
    return tuple(sorted(found, key=lambda reading: (total(reading.melds), len(reading.cards))))


def declarations(
    names: Iterable[Named], table: MeldTable, beside: Iterable[Meld] = (), any_suit: bool = False
) -> list[list[Meld]]:
    """Every list of melds that the names could mean.

    With `any_suit`, a marriage with no suit may also be the royal one.
    """
    names = list(names)
    roundhouses = [named for named in names if _is_alias(named, table)]
    choices = [Counter({(meld.name, meld.suit): meld.times for meld in beside})]
    for named in names:
        if named not in roundhouses:
            grown = (
                choice + Counter({place: named.times})
                for choice in choices
                for place in _places(named, table, any_suit)
            )
            distinct = {frozenset(choice.items()): choice for choice in grown}
            choices = list(islice(distinct.values(), _MOST_CHOICES))
    times = sum(named.times for named in roundhouses)
    return [_melds(choice + _roundhouse(times, choice, table), table) for choice in choices]


def left_out(declared: Iterable[Meld], held: Iterable[Meld]) -> tuple[Meld, ...]:
    times = {(meld.name, meld.suit): meld.times for meld in declared}
    return tuple(meld for meld in held if meld.times > times.get((meld.name, meld.suit), 0))


def _is_alias(named: Named, table: MeldTable) -> bool:
    return named.name == ROUNDHOUSE and ROUNDHOUSE not in table.rows


def _places(named: Named, table: MeldTable, any_suit: bool) -> list[_Place]:
    rule = table.rows.get(named.name)
    if rule is None:
        raise MeldNotPlayed(name=named.name)
    suits = table.suits_for(rule)
    places = [(rule.name, suit) for suit in suits]
    royal = [(twin.name, table.trump) for twin in _trump_twins(rule, table)]
    if named.suit is None and places:
        return places + (royal if any_suit else [])
    if named.suit in suits:
        return [(rule.name, named.suit)]
    if named.suit == table.trump and royal:
        return royal
    if rule.scope == "trump":
        raise OnlyInTrump(name=rule.name, trump=table.trump)
    raise NotInThatSuit(name=rule.name, suit=named.suit)


def _trump_twins(rule: MeldRule, table: MeldTable) -> list[MeldRule]:
    """What a plain-suit meld is called in trump: a marriage there is the royal marriage."""
    if rule.scope != "plain" or table.trump is None:
        return []
    return [row for row in table.rows.values() if (row.scope, row.cards) == ("trump", rule.cards)]


def _roundhouse(times: int, declared: Counter[_Place], table: MeldTable) -> Counter[_Place]:
    """The melds of a roundhouse, less any that a declared meld absorbs."""
    if not times:
        return Counter()
    places = Counter(
        {
            (name, suit): times
            for name in ROUNDHOUSE_MELDS
            for suit in table.suits_for(table.rows[name])
        }
    )
    for (name, suit), count in declared.items():
        places.subtract({(absorbed, suit): count for absorbed in table.rows[name].absorbs})
    return +places


def _melds(places: Counter[_Place], table: MeldTable) -> list[Meld]:
    return [Meld.of(table.rows[name], suit, times) for (name, suit), times in places.items()]


def _promoted(declared: list[Meld], held: list[Meld]) -> list[Meld]:
    """Where declared melds make up a larger one, as a run and a royal may, that one counts."""
    names = {meld.name for meld in declared}
    larger = [meld for meld in held if meld.name not in names and names & set(meld.absorbs)]
    replaced = {name for meld in larger for name in (meld.name, *meld.absorbs)}
    kept = [meld for meld in declared if meld.name not in replaced]
    return [meld for meld in held if meld.name in replaced] + kept


def _second_copies(names: Iterable[Named], melds: list[Meld], table: MeldTable) -> Cards:
    """Cards that are needed again because a name repeats what another already holds."""
    again: set[Card] = set()
    roundhouses = sum(named.times for named in names if _is_alias(named, table))
    for meld in melds:
        repeats = meld.name in ROUNDHOUSE_MELDS and 0 < roundhouses < meld.times
        if repeats or meld.cards_beside(melds).total() > len(meld.cards):
            again.update(meld.cards)
    return in_order(again)
