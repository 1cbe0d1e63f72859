"""A sentence at a card table is proved by the rows, or else guessed at."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from ...base.faults import Fault
from ...rules.rule_set import Rules
from ..hearing import Hearing
from ..questions import is_only_a_question, may_be_a_question
from .clues import Clues, cue_words
from .guesser import Guess, likeliest
from .matcher import Sure, Unproved, prove, words_of
from .table_draft import TableDraft
from .table_guesses import PHRASES, guess_at_the_table
from .table_phrases import GRAMMAR, LOOSE_GRAMMAR, card_words
from .table_requests import Inquiry, Query
from .table_rows import TABLE_ROWS
from .tokens import Token, cut
from .weights import FLOOR, FLOOR_AFTER_A_REFUSAL, FLOOR_IN_A_QUESTION

if TYPE_CHECKING:
    from .question_reader import QuestionSentence


class TableSentence:
    def __init__(self, text: str, hearing: Hearing) -> None:
        lineup, self._rules = hearing.state.lineup, hearing.state.rules
        self._names = (*lineup.seating.others, *((n, at) for at, n in enumerate(lineup.names)))
        self._text = text
        self._known = _known_words(self._rules)
        self._start = TableDraft(hearing.on_trial(), hearing.speaker.seat_of_we(lineup))
        self.tokens = cut(text, self._names, self._known, self._rules.trick_points > 100)

    @property
    def has_grammar(self) -> bool:
        """Return whether it has any word that a short answer would not."""
        return any(one.word in _row_words() - {"pass", "p"} for one in self.tokens)

    @property
    def is_only_a_question(self) -> bool:
        """Return whether it can only be a question. `did Bob renege` is read as `did he renege`."""
        names = [one for one in self.tokens if one.people and len(one.word) > 1]
        said = " ".join("he" if one in names else one.text for one in self.tokens if one.text)
        return is_only_a_question(said.replace(" '", "'"), names_a_player=bool(names))

    def proof(self) -> Sure[TableDraft] | Unproved:
        return prove(self.tokens, GRAMMAR, TABLE_ROWS, self._start, self._rules)

    def inquiry(self) -> Inquiry | None:
        """Return the question about the game that the line surely is, if it is one."""
        proof = self._as_a_question.proof()
        return proof.draft.request if isinstance(proof, Sure) else None

    @cached_property
    def _as_a_question(self) -> "QuestionSentence":
        from .question_reader import QuestionSentence

        return QuestionSentence(self._text, self._names, self._rules)

    def guesses(self, refusal: Fault | None) -> list[Guess[TableDraft]]:
        """Return the likeliest readings. After a refusal, only a very likely one is any help."""
        start = self._start
        if self.is_only_a_question:  # Offer only answers, so that no reply can change the match.
            clues = self._clues([*self.tokens, Token("", "?")])  # The mark is often left off.
            found = guess_at_the_table(clues, start, FLOOR_IN_A_QUESTION)
            found = [one for one in found if _only_answers(one.draft)]
        else:
            floor = FLOOR_AFTER_A_REFUSAL if refusal else FLOOR
            found = guess_at_the_table(self._clues(self.tokens), start, floor)
        is_asked = self.is_only_a_question or may_be_a_question(self._text)
        for asked, score in self._as_a_question.guesses(is_asked):
            found.append(Guess(start._replace(request=asked.request), score))
        return likeliest(found)

    def _clues(self, tokens: list[Token]) -> Clues:
        return Clues.of_line(
            tokens, self._names, self._known, LOOSE_GRAMMAR, self._rules, PHRASES, "table"
        )


def _only_answers(draft: TableDraft) -> bool:
    return isinstance(draft.request, Query) or draft.request == "settle"


@lru_cache(maxsize=1)
def _row_words() -> frozenset[str]:
    return words_of(TABLE_ROWS, GRAMMAR)


@lru_cache(maxsize=4)
def _known_words(rules: Rules) -> frozenset[str]:
    return _row_words() | cue_words("table") | card_words(rules)
