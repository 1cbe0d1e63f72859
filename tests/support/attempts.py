"""Trying a newcomer's line at a prompt or the desk, against the commands that it means."""

import shlex

from pinochle_score.features import FEATURES
from pinochle_score.keeper.conversation import Keeper
from pinochle_score.keeper.replies import Refusal
from pinochle_score.keeper.session import Session
from pinochle_score.night.night_file import event_in_use
from pinochle_score.store.current import Current

from .prompt import Prompt

DESK = (
    "Ann",
    "Bob",
    "Cy",
    "Dee",
    "Eve",
    "Flo",
    "Gus",
    "Hal",
    "Mary Lee",
    "Tom Ortiz",
    "Will",
    "Rosa",
)


def run(*commands):
    for command in commands:
        (said,) = Keeper(Session(FEATURES)).hear_command(shlex.split(command)).said
        assert not isinstance(said, Refusal), (command, said.fault.rule)


def seat_in_order(names):
    """Start a night at which the names sit side by side, four to a table."""
    run(f"event new {shlex.join(names)} --rounds 3 --seed 1 --plan classic")
    for place, name in enumerate(names):
        event = event_in_use(None).load().state.event
        if (sitter := event.name(event.current.seated[place])) != name:
            run(f"event swap {shlex.join([name, sitter])}")


def match_outcome():
    """What a scorekeeper would call the same, however the auction and the melds were given."""
    state = Current().state()
    deals = [
        (deal.facts.dealer, deal.auction.turn, deal.auction.bidder, deal.auction.bid)
        + (deal.facts.trump, [(hand.seats, hand.points) for hand in deal.hands], deal.tricks)
        + (deal.facts.concede, deal.facts.renege, deal.facts.partner, deal.points)
        + (deal.facts.calls if deal.auction.turn is not None else ())
        for deal in (*(row.deal for row in state.closed), state.open)
    ]
    return state.lineup.names, state.totals, deals


def night_outcome():
    event = event_in_use(None).load().state.event
    adjusted = [one[:2] for one in event.adjustments]
    played = event.rounds[: event.round] if event.results or not event.left else ()
    tables = [one.tables for one in played] if len(event.entrants) == len(DESK) else ()
    return event.entrants, event.left, tables, adjusted, event.stays, bool(event.clock), event.over


def _prepared(case):
    if case.get("desk"):
        seat_in_order(DESK)
        run(*(f"event {command}" for command in case["setup"]))
        return Prompt("event desk")
    run(f"new {shlex.join(case['names'])} --rules {case.get('rules', 'basic')}", *case["setup"])
    return Prompt().say(*case.get("before", ()))


def verdict(case):
    """Return `at once`, `with y`, `offered`, `missed` or `wrong`, and what the keeper said."""
    outcome, prefix = (night_outcome, "event ") if case.get("desk") else (match_outcome, "")
    _prepared(case)
    run(*(prefix + command for command in case["same_as"]))
    meant = outcome()

    def after(*lines):
        """Return the prompt after those lines, and whether it has done what was meant."""
        prompt = _prepared(case)
        start = outcome()
        for line in lines:
            if "plan" in prompt.enter(line).question:  # This one follows every join and leave.
                prompt.enter("")
        is_shown = all(word.lower() in prompt.last.lower() for word in case.get("shows", ()))
        is_answered = is_shown and not prompt.rule and not prompt.options
        is_right = outcome() == meant and (is_answered or case["kind"] != "question")
        return prompt, is_right, outcome() != start

    prompt, is_right, has_changed = after(case["line"])
    said = f"{prompt.last} {prompt.question}"
    if is_right or has_changed:
        return "at once" if is_right else "wrong", said
    for place, (reply, _) in enumerate(prompt.options[:-1]):
        if after(case["line"], "y" if place == 0 else reply)[1]:
            return "offered" if place else "with y", said
    return "missed", said
