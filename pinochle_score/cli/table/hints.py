"""What the prompt shows around the question: the status, the running meld, and completions."""

from rich.cells import cell_len

from ...entries.answers import answer
from ...entries.entry import enter
from ...entries.play import ShowMeld
from ...entries.words import read_meld, split_line
from ...rules.faults import Fault
from ...rules.text import fold
from ...scoring.deal import Phase
from ...scoring.replay import State
from .. import completion
from ..catalogue import CHECKS, COMMANDS
from ..screen import clipped
from ..wording.phrases import contract_of
from .lines import is_command

_JOINT = " │ "
_BY_PHASE = {
    Phase.TRUMP: (completion.suits,),
    Phase.MELD: (completion.melds, completion.players, completion.suits),
}
_BY_LAST_WORD: dict[str, completion.Source] = {
    "check": lambda state: CHECKS,
    "help": lambda state: COMMANDS,
    "resume": completion.match_ids,
    "--set": completion.rule_keys,
    **dict.fromkeys(("rules", "--rules"), completion.presets),
    **dict.fromkeys(("trump", "--trump"), completion.suits),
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
            hands = entered.after.deal(entered.number).hands
            points = sum(hand.points for hand in hands if hand.seats[0] in entered.entry.seats)
            return f"meld = {points}"
    return ""


def suggestions(before: list[str], typed: str, state: State | None) -> list[str]:
    if before and fold(before[-1]) in _BY_LAST_WORD:
        return completion.starting_with(typed, state, _BY_LAST_WORD[fold(before[-1])])
    if before:
        return completion.starting_with(
            typed, state, completion.players, completion.suits, completion.melds
        )
    answers = _BY_PHASE.get(state.phase, (completion.players,)) if state else ()
    found = completion.starting_with(typed, state, *answers)
    return found or completion.starting_with(typed, state, lambda state: COMMANDS)
