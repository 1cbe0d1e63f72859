"""These functions offer the words that can come next, for completion in the shell and prompt."""

from collections.abc import Callable, Iterable

from ..base.text import fold
from ..match.replay import State
from ..referee.shown_meld import meld_names
from ..rules.cards import Suit
from ..rules.presets import preset, preset_names
from ..rules.settings import KEYS
from ..store import home

Offer = Callable[[State | None], Iterable[str]]


def players(state: State | None) -> Iterable[str]:
    return dict.fromkeys([*state.lineup.names, *state.lineup.column_names]) if state else ()


def suits(state: State | None) -> Iterable[str]:
    return [suit.value for suit in Suit]


def melds(state: State | None) -> Iterable[str]:
    names = meld_names(state.rules if state else preset())
    return [*(name.removesuffix(" around") for name in names), "double"]


def terms(state: State | None) -> Iterable[str]:
    from ..referee.terms import term_names

    return term_names(state.rules if state else preset())


def presets(state: State | None) -> Iterable[str]:
    return preset_names()


def rule_keys(state: State | None) -> Iterable[str]:
    return [f"{key}=" for key in KEYS if key not in ("preset", "melds", "card_points")]


def match_ids(state: State | None) -> Iterable[str]:
    return [path.stem for path in home.stored()]


def just(*words: str) -> Offer:
    return lambda state: words


def starting_with(typed: str, state: State | None, *offers: Offer) -> list[str]:
    words = dict.fromkeys(word for offer in offers for word in offer(state))
    return [word for word in words if fold(word).startswith(fold(typed))]
