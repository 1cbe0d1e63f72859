"""The functions for scripts. They take what people type, and give what `--json` gives."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .cli import data
from .cli.wording.refusals import worded
from .records.record import RecordFile
from .records.rule_files import find_rules
from .referee import meld, play
from .rules import cards as card_words
from .rules.faults import Fault
from .rules.tables import DEFAULT_PRESET

_Cards = str | Iterable[str]
_Path = str | os.PathLike[str]


class PinochleError(ValueError):
    """Input that is not understood, or that the rules forbid. `rule` is a stable code."""

    rule: str


def read_cards(text: str) -> list[str]:
    """Cards in any form that the commands accept, as two-character codes."""
    with _as_public_errors():
        return [str(card) for card in _cards(text)]


def count_meld(cards: _Cards, trump: str, *, rules: _Path = DEFAULT_PRESET) -> dict[str, Any]:
    """The `points` and `melds` of one hand. `rules` is a preset's name or a rules file."""
    with _as_public_errors():
        suit = card_words.read_suit(trump)
        return data.melds(meld.count_meld(_cards(cards), suit, find_rules(os.fspath(rules))))


def legal_plays(
    hand: _Cards, trick: _Cards, trump: str, *, rules: _Path = DEFAULT_PRESET
) -> list[str]:
    """The cards of the hand that may be played to the trick so far, each once."""
    with _as_public_errors():
        suit = card_words.read_suit(trump)
        duty = play.legal_plays(_cards(hand), _cards(trick), suit, find_rules(os.fspath(rules)))
        return [str(card) for card in duty.cards]


def load_match(path: _Path) -> dict[str, Any]:
    """A record, replayed, as `score --json` gives it. Breaches of the rules are its `faults`."""
    with _as_public_errors():
        return data.match(RecordFile(Path(path)).load().state)


def _cards(cards: _Cards) -> card_words.Cards:
    return card_words.read_cards(cards if isinstance(cards, str) else " ".join(cards))


@contextmanager
def _as_public_errors() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        error = PinochleError(worded(fault).reason)
        error.rule = fault.rule
        raise error from None
