"""What a player shows for meld (cards, names or a number), and how it is stored."""

from typing import NamedTuple

from ..rules.cards import Cards, Suit
from ..rules.meld_names import MULTIPLES, ROUNDHOUSE, ROUNDHOUSE_MELDS, runs_on
from ..rules.rule_set import Rules


class Named(NamedTuple):
    """A meld as it was said: `double pinochle`, `marriage clubs`."""

    name: str
    times: int = 1
    suit: Suit | None = None
    traditional: str = ""  # the old name that was used, such as `100 aces`

    @property
    def text(self) -> str:
        return " ".join(filter(None, (MULTIPLES.get(self.times), self.name, self.suit)))


class Shown(NamedTuple):
    """One hand's meld. It is a mixture once something has been added to it."""

    cards: Cards = ()
    names: tuple[Named, ...] = ()
    points: int = 0  # given as a bare number

    @property
    def is_number(self) -> bool:
        return not (self.cards or self.names)

    @property
    def text(self) -> str:
        """The one spelling that records use."""
        if self.is_number:
            return str(self.points)
        extra = [f"+{self.points}"] if self.points else []
        names = [named.text + "," * runs_on(named.name) for named in self.names[:-1]]
        return " ".join([*names, *(last.text for last in self.names[-1:]), *self.cards, *extra])

    def plus(self, more: "Shown") -> "Shown":
        return Shown(self.cards + more.cards, self.names + more.names, self.points + more.points)


Hands = tuple[Shown, ...]


def hands_text(hands: Hands) -> str:
    return " / ".join(hand.text for hand in hands)


def meld_names(rules: Rules) -> list[str]:
    """The melds that can be declared under these rules."""
    names = [rule.name for rule in rules.melds_in_play]
    if ROUNDHOUSE not in names and set(ROUNDHOUSE_MELDS) <= set(names):
        names.append(ROUNDHOUSE)
    return names
