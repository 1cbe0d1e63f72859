"""A sentence at the desk is proved by the rows, or else guessed at."""

from functools import cache

from ...language.sentences.clues import Clues, cue_words
from ...language.sentences.guesser import Guess
from ...language.sentences.matcher import Sure, Unproved, prove, words_of
from ...language.sentences.tokens import cut
from ..model.event import Event
from .desk_guesses import PHRASES, guess_at_the_desk
from .desk_orders import DeskDraft
from .desk_rows import DESK_ROWS, GRAMMAR


class DeskSentence:
    def __init__(self, text: str, event: Event, before: Event | None) -> None:
        """Cut the text into tokens. `before` is the night as it was before its last change."""
        self._start = DeskDraft(event, _latest(before, event))
        self._rules = event.terms.rules
        self._names = tuple((name, at) for at, (name, _) in enumerate(self._start.players))
        self.tokens = cut(text, self._names, _known_words(), in_hundreds=True)

    def proof(self) -> Sure[DeskDraft] | Unproved:
        return prove(self.tokens, GRAMMAR, DESK_ROWS, self._start, self._rules)

    def guesses(self) -> list[Guess[DeskDraft]]:
        clues = Clues.of_line(
            self.tokens, self._names, _known_words(), GRAMMAR, self._rules, PHRASES, "desk"
        )
        return guess_at_the_desk(clues, self._start)


def _latest(before: Event | None, now: Event) -> tuple[int, int] | None:
    """Return the round and the table of the result that the last change entered, if just one."""
    if not before:
        return None
    entered = [
        (number, table)
        for number, (was, is_now) in enumerate(zip(before.rounds, now.rounds, strict=False), 1)
        for table, (old, new) in enumerate(zip(was.tables, is_now.tables, strict=False), 1)
        if new.result and new.result != old.result
    ]
    return entered[0] if len(entered) == 1 else None


@cache
def _known_words() -> frozenset[str]:
    return words_of(DESK_ROWS, GRAMMAR) | cue_words("desk")
