"""What the prompt shows around the question: the status, the running meld, and completions."""

from rich.cells import cell_len

from ...base.faults.fault import Fault
from ...base.text import fold, is_number
from ...entries.hearing import Hearing
from ...entries.meld_talk import hear_melds
from ...entries.melding import ShowMeld
from ...entries.question import Manner, next_question
from ...entries.sentences import hear_line
from ...entries.words import split_line
from ...present.prompts import status
from ...scoring.deal import Phase
from ...scoring.replay import State
from .. import completion
from ..catalogue import CHECKS, COMMANDS
from ..drawing.cells import clipped
from .lines import is_command

_JOINT = " │ "
_BY_LAST_WORD: dict[str, completion.Words] = {
    "check": lambda state: CHECKS,
    "help": lambda state: COMMANDS,
    "resume": completion.match_ids,
    "--set": completion.rule_keys,
    **dict.fromkeys(("rules", "--rules"), completion.presets),
    **dict.fromkeys(("trump", "--trump", "in"), completion.suits),
    **dict.fromkeys(
        ("bid", "pass", "contract", "meld", "tricks", "partner", "out"), completion.players
    ),
}


def status_lines(state: State, width: int, typed: str, manner: Manner) -> list[str]:
    """The status, on as many lines as the width needs."""
    room = max(width // len(state.totals) - 8, 2)
    first, *parts = status(
        state, lambda name: clipped(name, room), _typed_meld(typed, state, manner)
    )
    lines = [first]
    for part in parts:
        if cell_len(lines[-1] + _JOINT + part) + 2 <= width:
            lines[-1] += _JOINT + part
        else:
            lines.append(part)
    return [f" {line} " for line in lines]


def _typed_meld(line: str, state: State, manner: Manner) -> int | None:
    """What the meld typed so far would count. A last word that is half typed is left out."""
    try:
        words = split_line(line)
    except Fault:
        return None
    for some in filter(None, (words, words[:-1])):
        hearing = Hearing(state, manner)
        try:
            if fold(some[0]) == "meld":
                hear_melds(some[1:], hearing)
            elif is_command(some, state, manner):
                break
            else:
                hear_line(some, hearing)
        except Fault:
            continue
        entered = hearing.entered[-1]
        if isinstance(entered.entry, ShowMeld):
            return entered.after.deal(entered.number).meld(entered.entry.seats)
    return None


def suggestions(before: list[str], typed: str, state: State | None, manner: Manner) -> list[str]:
    """Only the likeliest kind of word that fits is offered, so that one Tab mostly does."""
    found = (
        completion.starting_with(typed, state, kind) for kind in _likeliest(before, state, manner)
    )
    return next(filter(None, found), [])


def _likeliest(before: list[str], state: State | None, manner: Manner) -> list[completion.Words]:
    players, suits, melds = completion.players, completion.suits, completion.melds
    if not before:
        by_phase = {Phase.TRUMP: [suits], Phase.MELD: [melds, players]}
        phase = state and next_question(state, manner).phase
        answers: list[completion.Words] = [*by_phase.get(phase, [players])] if phase else []
        return [*answers, lambda state: COMMANDS]
    last = fold(before[-1])
    if last in _BY_LAST_WORD:
        return [_BY_LAST_WORD[last]]
    if is_number(last):
        return [suits, players, melds]
    return [melds, suits, players]
