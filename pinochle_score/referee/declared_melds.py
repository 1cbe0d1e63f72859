"""This module works out what cards and named melds are worth, and which cards they take."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import islice
from operator import and_
from typing import NamedTuple

from ..base.faults import Illegal
from ..rules.cards import Card, Cards, Suit, in_order
from ..rules.meld_names import ROUNDHOUSE, ROUNDHOUSE_MELDS
from ..rules.rule_set import Rules
from .meld import Meld, MeldTable, fewest_cards, total
from .shown_meld import Named, Shown

_Place = tuple[str, Suit | None]  # a meld's name and its suit
_MOST_CHOICES = 500


class MeldNotPlayed(Illegal, rule="meld-not-played"):
    name: str
    reason = "“{name}” is no meld under these rules."
    advice = "`rules` lists the melds."


class OnlyInTrump(Illegal, rule="only-in-trump"):
    name: str
    trump: str | None
    advice = "Leave it out, or correct trump with `trump SUIT`."

    @property
    def reason(self) -> str:
        return f"A {{name}} counts only in trump, and trump is {self.trump or 'not named'}."


class NotInThatSuit(Illegal, rule="not-in-that-suit"):
    name: str
    suit: str | None
    reason = "There is no {name} in {suit}."
    advice = "Leave out the suit."


class Reading(NamedTuple):
    """A reading is the melds and cards that a player showed, as far as they are known.

    A marriage that is named with no suit leaves its suit and its cards unknown.
    """

    melds: tuple[Meld, ...]  # with no suit where that is unknown
    cards: Cards  # those that the hand is sure to hold
    left_out: tuple[Meld, ...] = ()  # in those cards, but not declared
    second_copies: Cards = ()  # needed because two of the names overlap


@lru_cache(maxsize=512)
def reading(shown: Shown, table: MeldTable) -> Reading:
    """Return the lowest-scoring reading of the shown meld that one hand could hold."""
    table.rules.check_hand(shown.cards)
    laid_down = table.count(shown.cards)
    if not shown.names:
        return Reading(tuple(laid_down), shown.cards)
    ways = _possible_meanings(
        declarations(shown.names, table, beside=laid_down), shown.cards, table.rules
    )
    sure = reduce(and_, (cards for _, cards in ways))
    declared, cards = min(ways, key=lambda way: (total(way[0]), -len(way[0]), way[1].total()))
    counted = _promoted(declared, table.count(cards.elements()))
    named_suits = [
        table.trump,
        *(one.suit for one in laid_down),
        *(one.suit for one in shown.names),
    ]
    is_open = len(ways) > 1
    return Reading(
        tuple(
            meld._replace(suit=None) if is_open and meld.suit not in named_suits else meld
            for meld in counted
        ),
        in_order(sure.elements()),
        left_out(counted, table.count(sure.elements()), by_suit=not is_open),
        tuple(card for card in _second_copies(shown.names, declared, table) if sure[card] > 1),
    )


def _possible_meanings(
    meanings: list[list[Meld]], laid_down: Cards, rules: Rules
) -> list[tuple[list[Meld], Counter[Card]]]:
    """Return the meanings that fit in a hand, with their cards, or raise the first one's fault."""
    ways, faults = [], []
    for melds in meanings:
        cards = fewest_cards(melds) | Counter(laid_down)
        try:
            rules.check_hand(in_order(cards.elements()))
            ways.append((melds, cards))
        except Illegal as fault:
            faults.append(fault)
    if not ways:
        raise faults[0]
    return ways


def declarations(
    names: Iterable[Named], table: MeldTable, beside: Iterable[Meld] = (), any_suit: bool = False
) -> list[list[Meld]]:
    """Return every list of melds that the names could mean.

    With `any_suit`, a marriage with no suit may also be the royal one.
    """
    names = list(names)
    roundhouses = [named for named in names if _is_roundhouse_shorthand(named, table)]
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


def left_out(
    declared: Iterable[Meld], held: Iterable[Meld], by_suit: bool = True
) -> tuple[Meld, ...]:
    """Return the melds that are held more times than they were declared."""

    def place(meld: Meld) -> _Place:
        return meld.name, (meld.suit if by_suit else None)

    times = Counter(place(meld) for meld in declared for _ in range(meld.times))
    missed = []
    for meld in held:
        times[place(meld)] -= meld.times
        if times[place(meld)] < 0:
            missed.append(meld)
    return tuple(missed)


def _is_roundhouse_shorthand(named: Named, table: MeldTable) -> bool:
    return named.name == ROUNDHOUSE and ROUNDHOUSE not in table.rows


def _places(named: Named, table: MeldTable, any_suit: bool) -> list[_Place]:
    rule = table.rows.get(named.name)
    if rule is None:
        raise MeldNotPlayed(name=named.name)
    suits = table.suits_for(rule)
    places = [(rule.name, suit) for suit in suits]
    twin = table.rules.in_trump(rule.name)
    royal: list[_Place] = [(twin, table.trump)] if table.trump and twin != rule.name else []
    if named.suit is None and places:
        return places + (royal if any_suit else [])
    if named.suit in suits:
        return [(rule.name, named.suit)]
    if named.suit == table.trump and royal:
        return royal
    if rule.scope == "trump":
        raise OnlyInTrump(name=rule.name, trump=table.trump)
    raise NotInThatSuit(name=rule.name, suit=named.suit)


def _roundhouse(times: int, declared: Counter[_Place], table: MeldTable) -> Counter[_Place]:
    """Return the melds of a roundhouse, less any that a declared meld absorbs."""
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
    return +places  # The plus drops the counts that are not above zero.


def _melds(places: Counter[_Place], table: MeldTable) -> list[Meld]:
    return [Meld.of(table.rows[name], suit, times) for (name, suit), times in places.items()]


def _promoted(declared: list[Meld], held: list[Meld]) -> list[Meld]:
    """Replace declared melds with the larger one that they make, as a run and a royal may."""
    names = {meld.name for meld in declared}
    larger = [meld for meld in held if meld.name not in names and names & set(meld.absorbs)]
    replaced = {name for meld in larger for name in (meld.name, *meld.absorbs)}
    kept = [meld for meld in declared if meld.name not in replaced]
    return [meld for meld in held if meld.name in replaced] + kept


def _second_copies(names: Iterable[Named], melds: list[Meld], table: MeldTable) -> Cards:
    """Return the cards that are needed again because two of the names overlap."""
    again: set[Card] = set()
    roundhouses = sum(named.times for named in names if _is_roundhouse_shorthand(named, table))
    for meld in melds:
        repeats = meld.name in ROUNDHOUSE_MELDS and 0 < roundhouses < meld.times
        if repeats or meld.cards_beside(melds).total() > len(meld.cards):
            again.update(meld.cards)
    return in_order(again)
