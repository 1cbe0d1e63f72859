"""Small pieces of English."""

from collections.abc import Iterable
from typing import NamedTuple

from ...referee.meld import Meld
from ...referee.shown import MULTIPLES
from ...rules.cards import Card
from ...scoring.deal import Judged


class Styled(NamedTuple):
    """A paragraph that stands out. In any paragraph, backticks mark a command."""

    text: str
    style: str


Prose = str | Styled


def warning(text: str) -> Styled:
    return Styled(f"Warning: {text}", "yellow")


def plain(paragraph: Prose) -> str:
    return paragraph if isinstance(paragraph, str) else paragraph.text


def listed(items: Iterable[object], joint: str = "and") -> str:
    *first, last = [*map(str, items)] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def faces(cards: Iterable[Card]) -> str:
    return " ".join(card.face for card in cards)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def meld_name(meld: Meld) -> str:
    name = meld.name if meld.times == 1 else f"{MULTIPLES.get(meld.times, meld.times)} {meld.name}"
    return f"{name} in {meld.suit}" if meld.suit else name


def a_meld(meld: Meld) -> str:
    name = meld_name(meld)
    return name if meld.name.endswith(" around") else f"a {name}"


def itemised(melds: Iterable[Meld], unsaid: object = None) -> str:
    """`run 15, marriage in clubs 2`. The suit that goes without saying is left out."""
    return ", ".join(
        f"{meld_name(meld._replace(suit=None) if meld.suit == unsaid else meld)} {meld.points}"
        for meld in melds
    )


def side_does(deal: Judged, side: int, verb: str, singular: str = "") -> str:
    """`Ann+Cy need`, but `Ann needs`."""
    alone = len(deal.seating.sides[side]) == 1
    return f"{deal.seating.side_name(side)} {(singular or verb + 's') if alone else verb}"


def contract_of(deal: Judged) -> str:
    """`Ann 20♥`, as far as it is known."""
    if deal.auction.bidder is None:
        return ""
    symbol = deal.facts.trump.symbol if deal.facts.trump else ""
    return f"{deal.seating.names[deal.auction.bidder]} {deal.auction.bid}{symbol}"
