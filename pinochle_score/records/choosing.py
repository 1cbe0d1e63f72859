"""Which rules a command goes by, when the user has not said."""

from collections.abc import Sequence
from contextlib import suppress

from ..base.faults.fault import Fault
from ..base.faults.names import PlayerCount
from ..base.text import fold
from ..entries.players import read_players
from ..rules.chosen import Chosen
from ..rules.keys import SET_COSTS
from ..rules.presets import preset, presets_for, presets_joined
from ..scoring.replay import State
from . import disk
from .current import Current
from .rule_files import find_rules, saved_rules

_Settings = Sequence[str] | None


def for_a_match(name: str | None = None, settings: _Settings = None) -> Chosen:
    if name:
        return Chosen(find_rules(name)).with_settings(settings)
    saved = saved_rules()
    return (Chosen(saved, "saved") if saved else Chosen(preset(), "default")).with_settings(
        settings
    )


def for_another_match(last: State | None, words: Sequence[str], settings: _Settings) -> Chosen:
    """The table's rules, if they seat these players."""
    if last:
        with suppress(PlayerCount):
            kept = Chosen(last.rules, "last match").with_settings(settings)
            read_players(words, kept.rules)
            return kept
    return for_a_match(None, settings)


def for_these_players(count: int, last: State | None) -> Chosen:
    """The saved rules, else the last match's, else a preset: the first that seats so many."""
    default = for_a_match()
    offers = [default] if default.source == "saved" else []
    offers += [Chosen(last.rules, "last match")] if last else []
    offers += [default, *(Chosen(preset(name)) for name in presets_for(count))]
    return next((offer for offer in offers if offer.rules.players == count), default)


def for_a_question(
    current: Current, name: str | None, settings: _Settings
) -> tuple[Chosen, State | None]:
    """The rules, and the match if there is one. A match that cannot be read stops no question."""
    try:
        file = current.find()
        state = file.load().state if file and disk.exists(file.path) else None
        chosen = Chosen(state.rules, "match") if state else Chosen(preset())
    except Fault:
        state, chosen = None, Chosen(preset(), "unreadable match")
    if name:
        chosen = Chosen(find_rules(name))
    return chosen.with_settings(settings), state


def in_force(current: Current, name: str | None, settings: _Settings) -> Chosen:
    """The match's rules, or else those that the next match would get."""
    chosen, _ = for_a_question(current, name, settings)
    return for_a_match(None, settings) if chosen.source == "named" and not name else chosen


def as_answered(offer: Chosen, words: Sequence[str]) -> Chosen:
    """Each word is what a set costs, a `key=value`, or the name of other rules."""
    chosen = offer._replace(source="named") if offer.source == "default" else offer
    for word in presets_joined(words):
        if fold(word) == "bid" and chosen.rules == preset():
            chosen = Chosen(preset("american"))  # Tables that take off the bid also concede.
        elif fold(word) in SET_COSTS or "=" in word:
            chosen = Chosen(chosen.rules).with_settings(
                [word if "=" in word else f"set_costs={word}"]
            )
        elif fold(word) not in ("y", "yes", "--rules", "--set"):
            chosen = for_a_match(word)
    return chosen
