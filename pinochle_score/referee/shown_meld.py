"""A player shows meld as cards, names or a number, and these types store it."""

from typing import NamedTuple

from ..rules.cards import Cards, Suit
from ..rules.meld_names import MULTIPLES, ROUNDHOUSE, ROUNDHOUSE_MELDS, starts_another_name
from ..rules.rule_set import Rules


class Named(NamedTuple):
    """This is one meld as it was said, such as `double pinochle` or `marriage clubs`."""

    name: str
    times: int = 1
    suit: Suit | None = None
    traditional: str = ""  # the old name that was used, such as `100 aces`

    @property
    def text(self) -> str:
        words = (MULTIPLES.get(self.times), self.name, self.suit)
        return " ".join(word for word in words if word)


class Shown(NamedTuple):
    """This is one hand's meld. After an addition, it may mix cards, names and a number."""

    cards: Cards = ()
    names: tuple[Named, ...] = ()
    points: int = 0  # given as a bare number

    @property
    def is_number(self) -> bool:
        return not (self.cards or self.names)

    @property
    def text(self) -> str:
        """Return the one spelling that records use."""
        if self.is_number:
            return str(self.points)
        extra = [f"+{self.points}"] if self.points else []
        names = [named.text for named in self.names]
        for position, named in enumerate(self.names[:-1]):
            if starts_another_name(named.name):
                names[position] += ","
        return " ".join([*names, *self.cards, *extra])

    def plus(self, more: "Shown") -> "Shown":
        return Shown(self.cards + more.cards, self.names + more.names, self.points + more.points)


Hands = tuple[Shown, ...]


def hands_text(hands: Hands) -> str:
    return " / ".join(hand.text for hand in hands)


def meld_names(rules: Rules) -> list[str]:
    """Return the melds that can be declared under these rules."""
    names = [rule.name for rule in rules.melds_in_play]
    if ROUNDHOUSE not in names and set(ROUNDHOUSE_MELDS) <= set(names):
        names.append(ROUNDHOUSE)
    return names
