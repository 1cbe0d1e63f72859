"""These helpers word lists, counts and cards in English."""

from collections.abc import Iterable, Sequence

_FACES = str.maketrans(dict(zip("TSHDC", ("10", *"♠♥♦♣"), strict=True)))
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
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else (plural or noun + 's')}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def either(commands: Iterable[str]) -> str:
    """Return the commands in backticks, joined by "or"."""
    return listed((f"`{command}`" for command in commands), "or")


def typed(commands: Iterable[str]) -> str:
    """Return the commands in backticks, joined by commas."""
    return ", ".join(f"`{command}`" for command in commands)


def tables_called(numbers: Sequence[int]) -> str:
    word = "tables" if len(numbers) > 1 else "table"
    return f"{word} {listed(numbers)}"


def noun(key: str) -> str:
    """Return the words for what a file's key holds, such as "a deal" for `deals[]`."""
    return _NOUNS.get(key, key)


def faces(cards: Iterable[str]) -> str:
    return " ".join(map(face, cards))


def face(card: str) -> str:
    """Return the card as it is printed on its face: `10♥` for `TH`."""
    return card.translate(_FACES)


def a_meld(title: str) -> str:
    """Return the meld's title as it starts a sentence: "A run", but "Aces around"."""
    return capital(title) if title.endswith(" around") else f"A {title}"
