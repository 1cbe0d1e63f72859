"""A sentence at a card table is proved by the rows, or else guessed at."""

from functools import lru_cache

from ...base.faults import Fault
from ...referee.shown_meld import meld_names
from ...rules.cards import Suit
from ...rules.meld_names import MULTIPLES
from ...rules.rule_set import Rules
from ..hearing import Hearing
from .clues import Clues, cue_words
from .guesser import Guess
from .matcher import Sure, Unproved, prove, words_of
from .table_draft import TableDraft
from .table_guesses import PHRASES, guess_at_the_table
from .table_phrases import GRAMMAR, LOOSE_GRAMMAR
from .table_rows import TABLE_ROWS
from .tokens import cut
from .weights import FLOOR, FLOOR_AFTER_A_REFUSAL


class TableSentence:
    def __init__(self, text: str, hearing: Hearing) -> None:
        lineup, self._rules = hearing.state.lineup, hearing.state.rules
        self._names = (*lineup.seating.others, *((n, at) for at, n in enumerate(lineup.names)))
        self._known = _known_words(self._rules)
        self._start = TableDraft(hearing.on_trial(), hearing.speaker.seat_of_we(lineup))
        self.tokens = cut(text, self._names, self._known, self._rules.trick_points > 100)

    @property
    def has_grammar(self) -> bool:
        """Return whether it has any word that a short answer would not."""
        return any(one.word in _row_words() - {"pass", "p"} for one in self.tokens)

    def proof(self) -> Sure[TableDraft] | Unproved:
        return prove(self.tokens, GRAMMAR, TABLE_ROWS, self._start, self._rules)

    def guesses(self, refusal: Fault | None) -> list[Guess[TableDraft]]:
        """Return the likeliest readings. After a refusal, only a very likely one is any help."""
        clues = Clues.of_line(
            self.tokens, self._names, self._known, LOOSE_GRAMMAR, self._rules, PHRASES, "table"
        )
        return guess_at_the_table(clues, self._start, FLOOR_AFTER_A_REFUSAL if refusal else FLOOR)


@lru_cache(maxsize=1)
def _row_words() -> frozenset[str]:
    return words_of(TABLE_ROWS, GRAMMAR)


@lru_cache(maxsize=4)
def _known_words(rules: Rules) -> frozenset[str]:
    melds = (word for name in meld_names(rules) for word in name.split())
    plurals = (
        form for word in (*melds, *(suit.singular for suit in Suit)) for form in (word, f"{word}s")
    )
    return (
        _row_words() | cue_words("table") | {*plurals, *MULTIPLES.values(), "ace", "jack", "deece"}
    )
