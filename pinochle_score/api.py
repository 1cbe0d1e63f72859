"""Scripts call these functions, which take what people type and return what `--json` prints."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .base.faults import Fault
from .keeper.views import match_json
from .keeper.views.refusals import worded
from .referee import meld
from .referee.legal_plays import legal_plays as plays_allowed
from .rules import card_words
from .rules.cards import Cards, read_suit
from .rules.presets import DEFAULT_PRESET
from .store.match_file import MatchFile
from .store.rule_files import find_rules

_Cards = str | Iterable[str]
_Path = str | os.PathLike[str]


class PinochleError(ValueError):
    """The input is not understood, or the rules forbid it. `rule` is a stable code."""

    rule: str


def read_cards(text: str) -> list[str]:
    """Read cards in any form that the commands accept, and return their two-character codes."""
    try:
        return [str(card) for card in _cards(text)]
    except Fault as fault:
        raise _public(fault) from None


def count_meld(cards: _Cards, trump: str, *, rules: _Path = DEFAULT_PRESET) -> dict[str, Any]:
    """Return one hand's `points` and `melds`. `rules` is a preset's name or a rules file."""
    try:
        suit = read_suit(trump)
        return match_json.melds(meld.count_meld(_cards(cards), suit, find_rules(os.fspath(rules))))
    except Fault as fault:
        raise _public(fault) from None


def legal_plays(
    hand: _Cards, trick: _Cards, trump: str, *, rules: _Path = DEFAULT_PRESET
) -> list[str]:
    """Return the cards of the hand that may be played to the trick so far, each once."""
    try:
        suit = read_suit(trump)
        owed = plays_allowed(_cards(hand), _cards(trick), suit, find_rules(os.fspath(rules)))
        return [str(card) for card in owed.cards]
    except Fault as fault:
        raise _public(fault) from None


def load_match(path: _Path) -> dict[str, Any]:
    """Replay a record and return what `score --json` prints. Its `faults` list any breaches."""
    try:
        return match_json.match(MatchFile(Path(path)).load().state)
    except Fault as fault:
        raise _public(fault) from None


def _cards(cards: _Cards) -> Cards:
    return card_words.read_cards(cards if isinstance(cards, str) else " ".join(cards))


def _public(fault: Fault) -> PinochleError:
    error = PinochleError(worded(fault).reason)
    error.rule = fault.rule
    return error
