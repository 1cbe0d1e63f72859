"""Where a match stands, and what comes next."""

from collections.abc import Iterator

from ...entries.question import next_question
from ...rules.text import quote
from ...scoring.deal import Phase
from ...scoring.replay import State
from .phrases import Prose, contract_of, counted, warning
from .refusals import mending, worded


def next_step(state: State) -> str:
    """The next entry, as a shell command."""
    question = next_question(state)
    name, deal = state.seating.name(question.seats), state.open
    match question.phase:
        case Phase.AUCTION:
            dealer = state.seating.names[deal.facts.dealer]
            start = f"{dealer} deals. " if deal.facts.is_blank else ""
            return f"{start}{name}'s call: `bid {question.figure}` or more, or `pass`."
        case Phase.TRUMP:
            return f"{name} names trump: `trump SUIT`."
        case Phase.MELD:
            return f"Next: `meld {quote(name)} N`, or their cards or melds by name."
        case Phase.TRICKS:
            sides = [
                side for side in deal.sides_in_turn[:-1] if side not in dict(deal.facts.tricks)
            ]
            figures = " ".join(f"{quote(state.seating.side_name(side))} N" for side in sides)
            return f"Next, trick points (of {state.rules.trick_points}): `tricks {figures}`."
    return "`new` starts another match, and `undo` takes back the last entry."


def prompt_question(state: State) -> str:
    """The next entry, as a question."""
    question = next_question(state)
    name, whole = state.seating.name(question.seats), state.rules.trick_points
    match question.phase:
        case Phase.AUCTION:
            return f"{name}: {question.figure} or more, or pass?"
        case Phase.TRUMP:
            return "Trump?"
        case Phase.MELD:
            return f"{name} meld?"
        case Phase.TRICKS:
            need = f"need {question.figure} " if question.figure else ""
            return f"{name} trick points ({need}of {whole})?"
    return "Rematch (y/n)?"


def totals_of(state: State) -> str:
    pairs = zip(state.seating.side_names, state.totals, strict=True)
    return ", ".join(f"{name} {points}" for name, points in pairs)


def open_deal(state: State) -> Iterator[Prose]:
    deal = state.open
    if state.is_mid_deal:
        parts = [f"Deal {state.open_number}: {deal.seating.names[deal.facts.dealer]} dealt."]
        if contract := contract_of(deal):
            parts.append(f"{'Highest bid: ' if deal.auction.turn is not None else ''}{contract}.")
        if melds := [f"{deal.seating.name(hand.seats)} {hand.points}" for hand in deal.hands]:
            parts.append(f"Meld: {', '.join(melds)}.")
        yield " ".join(parts)


def record_faults(state: State, most: int = 5) -> Iterator[Prose]:
    for fault in state.faults[:most]:
        yield warning(f"{worded(fault).reason} {mending(fault)}".strip())
    if state.faults:
        yield (
            f"The record has {counted(len(state.faults), 'fault')}, and a faulty deal does not "
            "score. Mend it with `--deal N`, `undo` or an editor; `verify` checks it."
        )
