"""The words that can come next, for the shell's completion and the table prompt's."""

from collections.abc import Callable, Iterable

from ..base.faults.fault import Fault
from ..base.text import fold
from ..records import home
from ..referee.shown import meld_names
from ..rules.cards import Suit
from ..rules.keys import KEYS
from ..rules.presets import preset, preset_names
from ..scoring.replay import State
from .session import Session

Words = Callable[[State | None], Iterable[str]]


def players(state: State | None) -> Iterable[str]:
    return dict.fromkeys([*state.lineup.names, *state.lineup.column_names]) if state else ()


def suits(state: State | None) -> Iterable[str]:
    return [suit.value for suit in Suit]


def melds(state: State | None) -> Iterable[str]:
    names = meld_names(state.rules if state else preset())
    return [*(name.removesuffix(" around") for name in names), "double"]


def presets(state: State | None) -> Iterable[str]:
    return preset_names()


def rule_keys(state: State | None) -> Iterable[str]:
    return [f"{key}=" for key in KEYS if key not in ("preset", "melds", "card_points")]


def match_ids(state: State | None) -> Iterable[str]:
    return [path.stem for path in home.stored()]


def starting_with(typed: str, state: State | None, *sources: Words) -> list[str]:
    words = dict.fromkeys(word for source in sources for word in source(state))
    return [word for word in words if fold(word).startswith(fold(typed))]


def for_shell(*sources: Words) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        try:
            state = Session().current.state()
        except Fault:
            state = None
        # typer keeps only the words that start with just what was typed, letter case and all.
        found = starting_with(incomplete, state, *sources)
        return [incomplete + word[len(incomplete) :] for word in found]

    return complete
