"""What the prompt shows around the question: the status, the running meld, and completions."""

from rich.cells import cell_len

from ...entries.answers import answer
from ...entries.entry import enter
from ...entries.play import ShowMeld
from ...entries.words import read_meld, split_line
from ...rules.faults import Fault
from ...rules.text import fold, is_number
from ...scoring.deal import Phase
from ...scoring.replay import State
from .. import completion
from ..catalogue import CHECKS, COMMANDS
from ..screen import clipped
from ..wording.phrases import contract_of
from .lines import is_command

_JOINT = " │ "
_BY_LAST_WORD: dict[str, completion.Source] = {
    "check": lambda state: CHECKS,
    "help": lambda state: COMMANDS,
    "resume": completion.match_ids,
    "--set": completion.rule_keys,
    **dict.fromkeys(("rules", "--rules"), completion.presets),
    **dict.fromkeys(("trump", "--trump", "in"), completion.suits),
    **dict.fromkeys(("bid", "pass", "contract", "meld", "tricks"), completion.players),
}


def status_lines(state: State, width: int, running: str = "") -> list[str]:
    """The totals, the dealer, the bid and trump, on as many lines as the width needs."""
    deal, seating = state.open, state.seating
    room = max(width // len(state.totals) - 8, 4)
    totals = zip(seating.side_names, state.totals, strict=True)
    parts = ["  ".join(f"{clipped(name, room)} {points}" for name, points in totals)]
    if state.winner is None:
        dealer = clipped(seating.names[deal.facts.dealer], room)
        parts += [f"deal {state.open_number}, {dealer} deals", contract_of(deal), running]
    lines = [parts[0]]
    for part in filter(None, parts[1:]):
        if cell_len(lines[-1] + _JOINT + part) + 2 <= width:
            lines[-1] += _JOINT + part
        else:
            lines.append(part)
    return [f" {line} " for line in lines]


def running_total(line: str, state: State) -> str:
    """What the meld typed so far would count. A last word that is half typed is left out."""
    try:
        words = split_line(line)
    except Fault:
        return ""
    for some in filter(None, (words, words[:-1])):
        try:
            if fold(some[0]) == "meld":
                entered = enter(read_meld(some[1:], state), state)
            elif is_command(some):
                break
            else:
                entered = answer(some, state, enter)[-1]
        except Fault:
            continue
        if isinstance(entered.entry, ShowMeld):
            return f"meld = {entered.after.deal(entered.number).meld_at(entered.entry.seats)}"
    return ""


def suggestions(before: list[str], typed: str, state: State | None) -> list[str]:
    """Only the likeliest kind of word that fits is offered, so that one Tab mostly does."""
    found = (completion.starting_with(typed, state, kind) for kind in _likeliest(before, state))
    return next(filter(None, found), [])


def _likeliest(before: list[str], state: State | None) -> list[completion.Source]:
    players, suits, melds = completion.players, completion.suits, completion.melds
    if not before:
        by_phase = {Phase.TRUMP: [suits], Phase.MELD: [melds, players]}
        answers: list[completion.Source] = [*by_phase.get(state.phase, [players])] if state else []
        return [*answers, lambda state: COMMANDS]
    last = fold(before[-1])
    if last in _BY_LAST_WORD:
        return [_BY_LAST_WORD[last]]
    if is_number(last):
        return [suits, players, melds]
    return [melds, suits, players]
