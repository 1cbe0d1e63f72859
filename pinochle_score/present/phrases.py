"""Small pieces of English."""

from collections.abc import Iterable, Sequence

from ..referee.meld import Meld
from ..rules.cards import Card
from ..scoring.deal import Judged
from ..scoring.match import Seats

_NOUNS = {
    "rules": "the rules",
    "record": "the record",
    "steps": "the undo steps",
    "steps[]": "an undo step",
    "deals[]": "a deal",
    "calls[]": "a call",
    "meld[]": "a meld",
    "melds[]": "a meld's name",
    "players[]": "a name",
    "adjustments[]": "an adjustment",
    "substitutions[]": "a substitution",
    "seating[]": "a round",
    "tables[]": "a table",
    "line": "a line",
    "note": "a note",
}


def listed(items: Iterable[object], joint: str = "and") -> str:
    *first, last = [*map(str, items)] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def faces(cards: Iterable[str]) -> str:
    return " ".join(map(face, cards))


def face(card: str) -> str:
    return Card(card).face


def either(commands: Iterable[str]) -> str:
    return listed((f"`{command}`" for command in commands), "or")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def itemised(melds: Iterable[Meld], unsaid: object = None) -> str:
    """`run 15, marriage in clubs 2`. The suit that goes without saying is left out."""
    return ", ".join(
        f"{(meld._replace(suit=None) if meld.suit == unsaid else meld).title} {meld.points}"
        for meld in melds
    )


def side_does(deal: Judged, side: Seats, verb: str, singular: str = "") -> str:
    """`Ann+Cy need`, but `Ann needs`."""
    return f"{deal.lineup.name(side)} {(singular or verb + 's') if len(side) == 1 else verb}"


def noun(key: str) -> str:
    """What a key of a file holds."""
    return _NOUNS.get(key, key)


def contract_of(deal: Judged) -> str:
    """`Ann 20♥`, as far as it is known."""
    symbol = deal.facts.trump.symbol if deal.facts.trump else ""
    if deal.auction.bidder is None:
        return symbol and f"Trump {symbol}"
    return (
        f"{deal.lineup.names[deal.auction.bidder]} {deal.auction.bid}{symbol}"
        + " moon" * deal.facts.moon
    )


def typed(commands: Iterable[str]) -> str:
    return ", ".join(f"`{command}`" for command in commands)


def tables_called(numbers: Sequence[int]) -> str:
    return f"table{'s' * (len(numbers) > 1)} {listed(numbers)}"
