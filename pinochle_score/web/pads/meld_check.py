"""This pad shows the deck to tap, and the meld in the cards that are tapped."""

from collections.abc import Mapping

from ...base import limits
from ...base.faults import Fault
from ...keeper.views.blocks import Block, Styled
from ...keeper.views.page_shell import Page, pad_document, rendered
from ...keeper.views.refusals import worded
from ...keeper.views.rulings import meld_view
from ...referee.claims import rule_on_meld
from ...rules.card_words import read_cards
from ...rules.cards import RANKS, Card, Suit
from ...rules.presets import ChosenRules
from ...rules.rule_set import Rules
from .pad_parts import Key, Pad, PadRow, counted_words, link

_SPOKEN = dict(zip(RANKS, ("Ace", "Ten", "King", "Queen", "Jack", "Nine"), strict=True))


def check_pad(rules: Rules, form: Mapping[str, str]) -> Pad:
    keys = [
        Key(
            card.face,
            spoken=f"{_SPOKEN[card.rank]} of {card.suit}",
            counts=[" ".join([card] * (n + 1)) for n in range(rules.copies)],
        )
        for card in (Card.of(rank, suit) for suit in Suit for rank in rules.ranks)
    ]
    row = PadRow("count", keys, len(rules.ranks), "Cards")
    extras = [Key("Clear", to=link("check"))]
    return Pad("Check a meld", [row], extras=extras, worth=_meld_in(counted_words(form), rules))


def check_page(rules: Rules, form: Mapping[str, str]) -> str:
    """Return the meld check as a whole page for watchers, who have no other pad."""
    body = rendered("check.html", pad=check_pad(rules, form), given=form)
    return pad_document(Page("Pinochle: check a meld", body))


def _meld_in(words: str, rules: Rules) -> list[Block]:
    if not words:
        return ["Tap each card, and again for a second one."]
    try:
        limits.check(len(words), limits.LINE, "characters", "line")
        ruling = rule_on_meld(read_cards(words), None, None, rules)
    except Fault as fault:
        return [Styled(worded(fault).reason, "red")]
    return list(meld_view(ruling, ChosenRules(rules, "match")))
