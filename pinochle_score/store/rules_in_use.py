"""These functions choose the rules that a command goes by when the user has not said."""

from collections.abc import Sequence
from contextlib import suppress

from ..base.faults import Fault
from ..base.text import fold, squash
from ..language.player_lists import Listed, OtherSides, check_seats, read_players
from ..language.rule_answers import with_cost
from ..match.replay import State
from ..rules.presets import ChosenRules, preset, presets_for, presets_joined, sitting_out
from ..rules.rule_set import SET_COSTS, PlayerCount
from . import disk
from .current import Current
from .rule_files import find_rules, saved_rules

_Settings = Sequence[str] | None


def for_a_match(name: str | None = None, settings: _Settings = None) -> ChosenRules:
    if name:
        return ChosenRules(find_rules(name)).with_settings(settings)
    saved = saved_rules()
    chosen = ChosenRules(saved, "saved") if saved else ChosenRules(preset(), "default")
    return chosen.with_settings(settings)


def for_another_match(last: State | None, words: Sequence[str], settings: _Settings) -> ChosenRules:
    """Return the last match's rules if they seat these players, or else the default."""
    if last:
        with suppress(PlayerCount, OtherSides):
            kept = ChosenRules(last.rules, "last match").with_settings(settings)
            read_players(words, kept.rules)
            return kept
    return for_a_match(None, settings)


def for_these_players(listed: Listed, last: State | None) -> ChosenRules:
    """Return the first rules to seat these players: the saved, the last match's, or a preset."""
    default = for_a_match()
    count = len(listed.names)
    offers = [default] if default.source == "saved" else []
    if last:
        offers.append(ChosenRules(last.rules, "last match"))
    offers += [default, *(ChosenRules(preset(name)) for name in presets_for(count))]
    if listed.sides == 3 and count == 6:
        offers.append(offers[-1].with_settings(["sides=3"]))
    offers += [_with_one_out(ChosenRules(preset(name)), count) for name in sitting_out(count)]
    for offer in offers:
        with suppress(PlayerCount, OtherSides):
            check_seats(listed, offer.rules)
            return offer
    return default


def for_a_question(
    current: Current, name: str | None, settings: _Settings
) -> tuple[ChosenRules, State | None]:
    """Return the rules, and the match if there is one. An unreadable match stops no question."""
    try:
        file = current.find()
        state = file.load().state if file and disk.exists(file.path) else None
        chosen = ChosenRules(state.rules, "match") if state else ChosenRules(preset())
    except Fault:
        state, chosen = None, ChosenRules(preset(), "unreadable match")
    if name:
        chosen = ChosenRules(find_rules(name))
    return chosen.with_settings(settings), state


def in_force(current: Current, name: str | None, settings: _Settings) -> ChosenRules:
    """Return the match's rules, or else those that the next match would get."""
    chosen, _ = for_a_question(current, name, settings)
    return for_a_match(None, settings) if chosen.source == "named" and not name else chosen


def as_answered(offer: ChosenRules, words: Sequence[str]) -> ChosenRules:
    """Return the offered rules as the user's answer changes them.

    Each word is what a set costs, a way to sit, a `key=value`, or the name of other rules.
    """
    chosen = offer._replace(source="named") if offer.source == "default" else offer
    seats = offer.rules.seats
    for word in presets_joined(words):
        if fold(word) in SET_COSTS:
            chosen = ChosenRules(with_cost(chosen.rules, fold(word)))
        elif "=" in word or fold(word) == "pairs":
            chosen = ChosenRules(chosen.rules).with_settings([word if "=" in word else "sides=3"])
        elif squash(word) in ("sitout", "sit", "out"):
            if not chosen.rules.sit_out:
                chosen = _with_one_out(for_a_match(next(iter(sitting_out(seats)), None)), seats)
        elif fold(word) not in ("y", "yes", "--rules", "--set"):
            chosen = _with_one_out(for_a_match(word), seats)
    return chosen


def _with_one_out(chosen: ChosenRules, seats: int) -> ChosenRules:
    """Return the rules with the dealer sitting out, if they are for one player too few."""
    rules = chosen.rules
    fits = rules.has_auction and not rules.sit_out and rules.players == seats - 1
    return chosen.with_settings(["sit_out=true"]) if fits else chosen


def for_an_event(name: str | None, settings: _Settings) -> ChosenRules:
    """Return an event's rules, passing over a saved default that is not for two pairs."""
    chosen = for_a_match(name)
    is_other_form = chosen.source == "saved" and not chosen.rules.has_two_pairs
    return (ChosenRules(preset()) if is_other_form else chosen).with_settings(settings)
