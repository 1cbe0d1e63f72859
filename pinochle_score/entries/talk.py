"""Bare answers at the table prompt: each word answers the question that is then open."""

from collections.abc import Callable

from ..base.faults.fault import NotUnderstood
from ..base.faults.meld import AddToWhom
from ..base.faults.words import MeldOrTricks, NotACall, WordsLeftOver
from ..base.fields import replace
from ..base.text import fold, is_number, quote, read_number
from ..rules.cards import as_suit, read_suit
from ..scoring import who
from ..scoring.deal import Phase
from ..scoring.replay import State
from ..scoring.who import is_somebody
from .change import deal_number
from .corrections import Redeal
from .dealing import Call, Trump
from .entry import Entered, Entry
from .question import Question, next_question
from .words import (
    Words,
    bid_apart,
    meld_for,
    read_contract,
    read_meld,
    read_pass,
    read_trick_flags,
    read_tricks,
    split_who,
    tricks_for,
)

PASSES = ("p", "pass", "パス")
TRICK_FLAGS = ("--no-trick", "--took-trick")
_Read = tuple[Entry, Words]  # an entry, and the words that are left


def answer(words: Words, state: State, enter: Callable[[Entry, State], Entered]) -> list[Entered]:
    """The entries in one line, which never reaches into the next deal."""
    number = deal_number(state, None)
    entered: list[Entered] = []
    while words:
        if state.open_number != number or state.outcome:
            raise WordsLeftOver(words=" ".join(words))
        entry, words = _read(words, state)
        entered.append(enter(entry, state))
        state = entered[-1].after
    return entered


def _read(words: Words, state: State) -> _Read:
    question = next_question(state)
    if contract := _contract(words, state):
        # What follows a contract is meld, so it must not slide onto a later question.
        starts_again = contract[1] and state.open.facts.melds
        return (Redeal(), words) if starts_again else contract
    if question.phase == Phase.AUCTION:
        return _call(words, state)
    if question.phase == Phase.TRUMP:
        if is_number(words[0]) or fold(words[0]) in PASSES:
            return _call(words, state)  # The auction says why that is too late.
        return Trump(read_suit(words[0])), words[1:]
    if question.phase == Phase.MELD:
        return _meld(words, question, state)
    return _tricks(words, question, state)


def _contract(words: Words, state: State) -> _Read | None:
    """`bob 24 s`, which is understood at any point of a deal."""
    name, rest = split_who(words, state.lineup)
    rest = bid_apart(rest)
    if len(rest) < 2 or not is_number(rest[0]) or not as_suit(rest[1]) or is_number(name):
        return None
    # After a pass that could end the auction, `p 15 h` is calls and trump, and is not Pat's.
    could_end_auction = len(state.open.auction.passed) >= state.rules.players - 2
    if fold(name) in PASSES and (could_end_auction or not is_somebody(name, state.lineup)):
        return None
    if state.phase == Phase.TRICKS and len(rest) == 3 and is_somebody(rest[1], state.lineup):
        return None  # `ann 14 d 11` gives Dee's trick points.
    return read_contract([name, *rest[:2]], state), rest[2:]


def _call(words: Words, state: State) -> _Read:
    word, rest = words[0], words[1:]
    if is_number(word):
        return Call(read_number(word, "bid")), rest
    if fold(word) == "pass" and rest and _is_only_a_name(" ".join(rest), state):
        return read_pass(rest, state), ()
    if fold(word) in PASSES:
        return Call(None), rest
    name, rest = split_who(words, state.lineup)
    if not rest or not (is_number(rest[0]) or fold(rest[0]) in PASSES):
        unknown = rest[0] if rest and is_somebody(name, state.lineup) else name
        raise NotACall(word=unknown)
    bid = read_number(rest[0], "bid") if is_number(rest[0]) else None
    return Call(bid, who.player(name, state.lineup)), rest[1:]


def _meld(words: Words, question: Question, state: State) -> _Read:
    figures = fold(" ".join(words)).replace(" /", "/").replace("/ ", "/").split()
    if all(_is_figure(word) for word in figures):
        return meld_for(question.seats, figures[0] if figures else "", state.rules), figures[1:]
    text = " ".join(words)
    try:
        entry = meld_for(question.seats, text, state.rules)
    except NotUnderstood:
        name, rest = split_who(words, state.lineup)
        if not rest or not is_somebody(name, state.lineup):
            raise
        return read_meld(words, state), ()
    if entry.add:  # The side that is asked has nothing to add to, so it is meant for another.
        raise _add_to_whom(text, state)
    return entry, ()


def _tricks(words: Words, question: Question, state: State) -> _Read:
    took_trick = read_trick_flags(*(flag in words for flag in TRICK_FLAGS))
    words = [word for word in words if word not in TRICK_FLAGS] or [""]
    if fold(words[0]).startswith("+"):
        raise _add_to_whom(" ".join(words), state)
    deal = state.open
    name, rest = split_who(words, state.lineup)
    if not rest or not is_somebody(name, state.lineup):
        first = deal.sides_in_turn.index(deal.lineup.side_of(question.seats[0]))
        figures = dict(zip(deal.sides_in_turn[first:], words, strict=False))
        return replace(tricks_for(figures, took_trick), in_parts=True), words[len(figures) :]
    if not _is_figure(rest[0]) or "/" in fold(" ".join(rest)):
        return read_meld(words, state), ()
    seats = who.find(name, state.lineup)
    if len(rest) == len(seats) == 1 and seats[0] in deal.silent_partners():
        raise MeldOrTricks(who=quote(deal.lineup.name(seats)), points=rest[0])
    return replace(read_tricks(words, state, took_trick), in_parts=True), ()


def _add_to_whom(text: str, state: State) -> NotUnderstood:
    melded = [seats for seats, _ in state.open.facts.melds] or state.lineup.sides
    commands = [f"meld {quote(state.lineup.name(seats))} {text}" for seats in melded]
    return AddToWhom(commands=commands)


def _is_figure(word: str) -> bool:
    parts = fold(word).split("/")
    numbers = all(is_number(part) and not part.startswith("+") for part in parts)
    return numbers or fold(word) in ("none", *TRICK_FLAGS)


def _is_only_a_name(word: str, state: State) -> bool:
    return fold(word) not in PASSES and is_somebody(word, state.lineup)
