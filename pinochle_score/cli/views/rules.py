"""The card that a table agrees on before play."""

from collections.abc import Iterator

from ...rules.model import Rules
from ...rules.tables import differences, preset, preset_names
from ..screen import Block
from ..wording.phrases import Styled
from ..wording.rules import absorbing, card_lines, meld_cards
from .tables import table

_WITH_KEYS = 76  # the narrowest screen that has room for the keys' names


def rules_card(rules: Rules, heading: str, width: int) -> Iterator[Block]:
    # A preset as it stands is compared with the default one.
    base, changed = rules.preset, differences(rules)
    if not changed:
        base, changed = preset().name, differences(rules, preset())

    def mark(*keys: str) -> str:
        return "*" if changed.keys() & keys else ""

    legend = f"* differs from {base}." if changed else f"Presets: {', '.join(preset_names())}."
    yield Styled(f"{heading} {legend}", "bold")
    columns = 3 if width >= _WITH_KEYS else 2
    lines = [(mark(*keys), text, keys[0])[:columns] for keys, text in card_lines(rules)]
    yield table([""] * columns, lines, left=columns)
    times = range(1, rules.copies + 1)
    melds = [
        (
            mark(f"melds.{meld.name}"),
            meld.name,
            meld_cards(meld),
            *(meld.points_for(n) if n <= meld.most_in(rules.copies) else None for n in times),
        )
        for meld in rules.melds_in_play
    ]
    yield table(("", "Meld", "Cards", *(f"x{n}" for n in times)), melds, left=3)
    yield from absorbing(rules)
