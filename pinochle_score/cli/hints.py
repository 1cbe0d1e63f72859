"""What the prompt shows around the question: the status, the running meld, and completions."""

from ..base.faults.fault import Fault
from ..base.text import fold, is_number
from ..entries.melding import ShowMeld
from ..entries.waiting import Manner, waiting_for
from ..keeper import completion
from ..keeper.commands import COMMANDS
from ..keeper.completion import Offer
from ..keeper.table import is_command
from ..language.arguments import read_meld, split_line
from ..language.hearing import Hearing
from ..language.lines import hear_if_sure
from ..present.prompts import status
from ..scoring.deal import Phase
from ..scoring.replay import State
from .drawing.cells import cell_len, clipped

_JOINT = " │ "
_EVERY_COMMAND = [one for command in COMMANDS.values() for one in (command, *command.kinds)]
_BY_LAST_WORD: dict[str, Offer] = {
    **{
        part.flag or command.name: part.offers[0]
        for command in _EVERY_COMMAND
        for part in command.parts
        if part.offers
    },
    **{
        name: completion.just(*(kind.example.split()[1] for kind in command.kinds))
        for name, command in COMMANDS.items()
        if command.kinds
    },
    "help": completion.just(*COMMANDS),
    "in": completion.suits,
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
                hearing.enter(read_meld(some[1:], state))
            elif is_command(some, state, manner):
                break
            else:
                hear_if_sure(some, hearing)
        except Fault:
            continue
        if hearing.entered and isinstance((entered := hearing.entered[-1]).entry, ShowMeld):
            return entered.after.deal(entered.number).meld(entered.entry.seats)
    return None


def suggestions(before: list[str], typed: str, state: State | None, manner: Manner) -> list[str]:
    """Only the likeliest kind of word that fits is offered, so that one Tab mostly does."""
    found = (
        completion.starting_with(typed, state, kind) for kind in _likeliest(before, state, manner)
    )
    return next(filter(None, found), [])


def _likeliest(before: list[str], state: State | None, manner: Manner) -> list[Offer]:
    players, suits, melds = completion.players, completion.suits, completion.melds
    if not before and not state:  # The question is who is playing.
        return [completion.known, lambda state: COMMANDS]
    if not before:
        by_phase = {Phase.TRUMP: [suits], Phase.MELD: [melds, players]}
        phase = state and waiting_for(state, manner).phase
        answers: list[Offer] = [*by_phase.get(phase, [players])] if phase else []
        return [*answers, lambda state: COMMANDS]
    last = fold(before[-1])
    if last in _BY_LAST_WORD:
        return [_BY_LAST_WORD[last]]
    if not state or fold(before[0]) in ("new", "paper", "people", "stats", "amend"):
        return [completion.known]
    if is_number(last):
        return [suits, players, melds]
    return [melds, suits, players]
