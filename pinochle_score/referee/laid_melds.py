"""With two players, meld is laid down one at a time during play.

Cards come and go, so no hand limits it. A card still serves only once in melds of one kind, and a
meld that a larger one absorbs counts as well only if it came first.
"""

from collections import Counter
from collections.abc import Sequence

from ..base.faults import LOOK_AGAIN, Illegal
from ..rules.cards import Suit, in_order
from .declared_melds import Reading, declarations
from .meld import Meld, MeldTable, fewest_cards, total
from .possible_totals import is_plainly_impossible
from .shown_meld import Shown

LAYINGS = ";"  # separates the melds, which are in the order that they were laid


class ImpossibleMeld(Illegal, rule="impossible-meld"):
    points: int
    hands: int
    trump: str | None
    possible: Sequence[int]
    advice = "Count the meld again, or give its cards or names."

    @property
    def reason(self) -> str:
        hands = {1: "No hand", 2: "No two hands"}.get(self.hands, "No {hands} hands")
        trump = " with {trump} as trump" if self.trump else ""
        are = "totals are" if len(self.possible) > 1 else "total is"
        near = f" The nearest {are} {{possible:and}}." if self.possible else ""
        return f"{hands} can hold {{points}} meld{trump}.{near}"


class TooManyLaid(Illegal, rule="too-many-melds"):
    most: int
    reason = "A deal has room for {most} melds, dixes apart: one a trick while the stock lasts."
    advice = "`score` shows those that are entered."


class NotAllMeld(Illegal, rule="not-all-meld"):
    cards: Sequence[str]
    reason = "Among those cards, {cards:faces} cannot be part of any meld."
    advice = "To build on cards that are down, name the meld or give all its cards."


class TooManyOfAMeld(Illegal, rule="deck-runs-out"):
    name: str
    count: int
    most: int
    reason = "That makes {count} of “{name}”, and one deck holds {most}."
    advice = LOOK_AGAIN


def lay_down(layings: Sequence[Shown], table: MeldTable) -> Reading:
    melds = [meld for shown in layings for meld in _melds(shown, table)]
    apart: Counter[tuple[str, Suit | None]] = Counter()  # melds that no later one has absorbed
    for meld in melds:
        apart[meld.name, meld.suit] += meld.times
        for name in meld.absorbs:
            apart[name, meld.suit] = max(apart[name, meld.suit] - meld.times, 0)
    known = [
        Meld.of(table.rows[name], suit, times)
        for (name, suit), times in apart.items()
        if times and (suit or table.rows[name].scope == "fixed")
    ]
    cards = in_order(fewest_cards(known).elements())
    table.rules.check_deck(cards)
    return Reading(tuple(melds), cards)


def check_all_laid(melds: Sequence[Meld], numbers: Sequence[int], table: MeldTable) -> None:
    """Refuse more meld than two players can lay: one a trick while the stock lasts, plus dixes."""
    rules = table.rules
    count = sum(1 for meld in melds if not _is_dix(meld))
    most = rules.stock // rules.players
    if count + _count_non_dixes(numbers, melds, table) > most:
        raise TooManyLaid(most)
    for row in table.rows.values():
        most = row.most_in(rules.copies) * len(table.suits_for(row))
        times = sum(meld.times for meld in melds if meld.name == row.name)
        if times > most:
            raise TooManyOfAMeld(row.name, times, most)
    for points in numbers:
        if points and is_plainly_impossible(points, 1, table):
            raise ImpossibleMeld(points, 1, table.trump, ())


def _is_dix(meld: Meld) -> bool:
    """Return whether the meld is made of a single card, as the dix is."""
    return len(meld.cards) == meld.times


def _count_non_dixes(numbers: Sequence[int], melds: Sequence[Meld], table: MeldTable) -> int:
    """Count the numbers that are too large to be the dixes that the deck has left."""
    fullest = [ladder[-1][1] for ladder in table.ladders]
    dixes = [meld for meld in fullest if _is_dix(meld)]
    spare = total(dixes) - total(meld for meld in melds if _is_dix(meld))
    others = [ladder[0][1].points for ladder in table.ladders if ladder[-1][1] not in dixes]
    count = 0
    for points in sorted(number for number in numbers if number):
        if points <= spare:
            spare -= points
        elif dixes and points < min(others, default=0) and points <= total(dixes):
            raise TooManyOfAMeld(dixes[0].name, dixes[0].times + 1, dixes[0].times)
        else:
            count += 1
    return count


def _melds(shown: Shown, table: MeldTable) -> list[Meld]:
    table.rules.check_hand(shown.cards)
    melds = table.count(shown.cards)
    if idle := [card for card in shown.cards if not any(card in meld.cards for meld in melds)]:
        raise NotAllMeld(idle)
    for named in shown.names:
        first, *others = declarations([named], table)
        melds += [meld._replace(suit=None) if others else meld for meld in first]
    return melds
