"""A question about the game is proved by its rows, or else guessed at. It needs no match."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from ...referee.terms import TERMS
from ...rules.rule_set import Rules
from ..questions import may_be_a_question
from .clues import STOPS, Clue, Clues, cue_words
from .guesser import Guess, Step, best_guesses
from .matcher import Sure, Unproved, prove, words_of
from .question_rows import QUESTION_GRAMMAR, QUESTION_ROWS, Asked
from .table_phrases import LOOSE_GRAMMAR, WhichDeal, card_words
from .table_requests import Errand, Inquiry, Reason, explaining, standings
from .tokens import Names, cut
from .weights import FLOOR_FOR_A_TERM

_PHRASES = {"deal": "DEAL", "meld": "MELD"}
_MOST_MELDS = 2
# Each of these is a cue, and a weight for every term.
_TONES = ("this match", "in general", "supposing", "trivia")
# A question is weighed as a whole, so its steps rest on no one word.
_THE_LINE = Clue("cue", "question", 0, 0)


class QuestionSentence:
    def __init__(self, text: str, names: Names, rules: Rules) -> None:
        self._text, self._names, self._rules = text, names, rules
        self._known = _known_words(rules)
        self._tokens = cut(text, names, self._known, rules.trick_points > 100)

    def proof(self) -> Sure[Asked] | Unproved:
        return prove(self._tokens, QUESTION_GRAMMAR, QUESTION_ROWS, Asked(), self._rules)

    def guesses(self) -> list[Guess[Asked]]:
        words = [token for token in self._tokens if token.word not in STOPS]
        # A question has many everyday words, so only a word of the game is taken to be misspelt.
        jargon = frozenset({*card_words(self._rules), *TERMS, "bidding", "melding", "tricks"})
        clues = Clues.of_line(
            words,
            self._names,
            self._known,
            LOOSE_GRAMMAR,
            self._rules,
            _PHRASES,
            "question",
            jargon,
        )
        if not clues.line.words:
            return []
        tone = () if may_be_a_question(self._text) else ("no question",)
        steps = [step._replace(features=step.features + tone) for step in self._steps(clues)]
        return best_guesses(clues, steps, Asked(), "auction", _judge, FLOOR_FOR_A_TERM)

    def _steps(self, clues: Clues) -> Iterator[Step[Asked]]:
        """Yield a step for each thing that could be asked."""
        general = tuple(tone for tone in _TONES if clues.cues(tone))
        for term in (*TERMS, "marriage", "run"):  # Those melds are often described, and not named.
            yield _step(f"ask about {term}", explaining(term), general)
        for meld in clues.of("meld")[::-1][:_MOST_MELDS]:  # as in `is the nine part of a run?`
            for named in meld.value.names[:1]:
                yield _step("ask about a meld", explaining(named.name), (*general, "names a meld"))
            if len(meld.value.cards) > 1:
                counting = Errand(("check", "meld", *meld.value.cards), "count the meld in that")
                yield _step("ask about cards", counting, general)
        seats = tuple(token.people[0] for token in clues.line.tokens if len(token.people) == 1)
        which = next((clue.value for clue in clues.of("deal")), WhichDeal())
        is_of_a_loss = bool(clues.cues("lose", "set")) and not clues.of("deal")
        named = ("named in a question",) if seats or clues.of("deal") else ()
        yield _step("ask why", Reason(which.number, which.ago, seats[:1], is_of_a_loss), named)
        yield _step("ask stats", standings(None), named)


def _step(kind: str, request: Inquiry, features: tuple[str, ...]) -> Step[Asked]:
    return Step(kind, _THE_LINE, partial(_asking, request), features=features, alone=True)


def _asking(request: Inquiry, draft: Asked) -> Asked:
    return Asked(request)


def _judge(draft: Asked, left_over: Sequence[Clue]) -> list[str]:
    """A question may mention any figure, suit or meld, which it only restates."""
    return ["value restated" for _ in left_over]


@lru_cache(maxsize=4)
def _known_words(rules: Rules) -> frozenset[str]:
    return words_of(QUESTION_ROWS, QUESTION_GRAMMAR) | cue_words("question") | card_words(rules)
