"""The prompt shows hints around its question: the status, the running meld, and completions."""

from ..base.faults import Fault
from ..base.text import fold, is_number
from ..features import COMMANDS
from ..history.commands.history_rows import known
from ..keeper import completion
from ..keeper.completion import Offer
from ..keeper.table_keeper import is_command
from ..keeper.views.prompts import status
from ..language.arguments import read_meld, split_line
from ..language.hearing import Hearing
from ..language.lines import hear_if_sure
from ..match.deal import Phase
from ..match.entries.melding import ShowMeld
from ..match.entries.waiting import PromptMode, waiting_for
from ..match.replay import State
from .drawing.cells import cell_len, clipped

_SEPARATOR = " │ "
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


def status_lines(state: State, width: int, typed: str, mode: PromptMode) -> list[str]:
    """Return the status, on as many lines as the width needs."""
    room = max(width // len(state.totals) - 8, 2)
    first, *parts = status(state, lambda name: clipped(name, room), _typed_meld(typed, state, mode))
    lines = [first]
    for part in parts:
        if cell_len(lines[-1] + _SEPARATOR + part) + 2 <= width:
            lines[-1] += _SEPARATOR + part
        else:
            lines.append(part)
    return [f" {line} " for line in lines]


def _typed_meld(line: str, state: State, mode: PromptMode) -> int | None:
    """Return the points of the meld typed so far, leaving out a half-typed last word."""
    try:
        words = split_line(line)
    except Fault:
        return None
    for some in (words, words[:-1]):
        if not some:
            break
        hearing = Hearing(state, mode)
        try:
            if fold(some[0]) == "meld":
                hearing.enter(read_meld(some[1:], state))
            elif is_command(some, COMMANDS, state, mode):
                break
            else:
                hear_if_sure(some, hearing)
        except Fault:
            continue
        if not hearing.entered:
            continue
        entered = hearing.entered[-1]
        if isinstance(entered.entry, ShowMeld):
            return entered.after.deal(entered.number).meld(entered.entry.seats)
    return None


def suggestions(before: list[str], typed: str, state: State | None, mode: PromptMode) -> list[str]:
    """Return completions of only the likeliest kind that fits, so one Tab is mostly enough."""
    for kind in _likeliest(before, state, mode):
        if found := completion.starting_with(typed, state, kind):
            return found
    return []


def _likeliest(before: list[str], state: State | None, mode: PromptMode) -> list[Offer]:
    players, suits, melds = completion.players, completion.suits, completion.melds
    if not before and not state:  # The question is who is playing.
        return [known, lambda state: COMMANDS]
    if not before:
        by_phase = {Phase.TRUMP: [suits], Phase.MELD: [melds, players]}
        phase = state and waiting_for(state, mode).phase
        answers: list[Offer] = [*by_phase.get(phase, [players])] if phase else []
        return [*answers, lambda state: COMMANDS]
    last = fold(before[-1])
    if last in _BY_LAST_WORD:
        return [_BY_LAST_WORD[last]]
    if not state or fold(before[0]) in ("new", "paper", "people", "stats", "amend"):
        return [known]
    if is_number(last):
        return [suits, players, melds]
    return [melds, suits, players]
