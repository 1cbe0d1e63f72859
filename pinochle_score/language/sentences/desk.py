"""A sentence at an event's desk: a question, a ruling or a result."""

import re
from collections.abc import Iterator

from ...base.faults.names import AmbiguousPlayer
from ...base.faults.words import OneAtATime, TableTalk
from ...base.text import fold
from ...events.event import Event
from ..arguments import Words
from .desk_order import DeskOrder, round_words, values
from .desk_words import settled_at_the_desk
from .grouping import for_the_desk
from .lexer import spans
from .requests import is_a_question
from .rulings import RULINGS, a_ruling
from .slips import a_result
from .token import Token, Tokens, senses

_MOST_WORDS = 60
_RESPELT = {
    "half (an )?hour": "30 minutes",
    "an hour": "60 minutes",
    "not one": "not: one",  # `not one thirty`, which is no way to say none
    r"\b([3-9]\d|\d{3}):(?=\d)": r"\1-",  # totals, and no time of day
}


def desk_order(words: Words, event: Event, last_table: int | None = None) -> DeskOrder | None:
    """`last_table` is the one whose result was the last entry."""
    text = " ".join(words)
    for typed, meant in _RESPELT.items():
        text = re.sub(typed, meant, text, flags=re.IGNORECASE)
    names = [(name, number) for number, entrant in enumerate(event.entrants) for name in entrant]
    tokens = [one for span in spans(text, names, event.terms.rules, True) for one in span[0]]
    if len(tokens) > _MOST_WORDS:
        return None
    tokens = settled_at_the_desk(tokens, event)
    for token in tokens:
        if token.sense == "name" and token.value[1:] and not token.is_slip:
            raise AmbiguousPlayer(token.text, [event.name(one) for one in token.value])
    tokens = for_the_desk(tokens, event.round)
    if _asks(tokens):
        return _a_question(tokens, event)
    tokens = list(_without_asides(tokens))
    goes_on = event.round + 1 in values(tokens, "deal") and len(values(tokens, "number")) == 2
    if len({*values(tokens, "table")}) > 1 or (goes_on and "next" in fold(text)):
        raise OneAtATime()
    return a_ruling(tokens, event) or a_result(tokens, event, last_table)


def _asks(tokens: Tokens) -> bool:
    """A bare `standings` does, but not `erase the score`."""
    found = {*senses(tokens)}
    is_an_order = found & RULINGS or len(values(tokens, "number")) > 1
    return is_a_question(tokens) and bool(found & {"ask", "?"} or not is_an_order)


def _a_question(tokens: Tokens, event: Event) -> DeskOrder:
    if named := values(tokens, "name"):
        return DeskOrder(["card", event.name(named[0][0])])
    return DeskOrder(round_words(tokens))


def _without_asides(tokens: Tokens) -> Iterator[Token]:
    """A hedge makes talk of a line, or just a doubt if it stands apart, as a reason does."""
    telling = {"number", "table", "deal", "next", *RULINGS}
    parts: list[Tokens] = [[]]
    for token in tokens:
        parts += [[]] * (token.sense in ("stop", "and"))
        parts[-1].append(token)
    for part in parts:
        hedge = next((one for one in part if one.sense == "hedge"), None)
        if hedge and (telling & {*senses(part)} or not telling & {*senses(tokens)}):
            raise TableTalk(hedge.text)
        if hedge:
            yield from (one for one in part if one.sense in ("stop", "name"))
        yield from [hedge] if hedge else part
