"""A question about the game is proved by its rows, or else guessed at. It needs no match."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from ...referee.terms import TERMS
from ...rules.rule_set import Rules
from .clues import STOPS, Clue, Clues, cue_words
from .everyday_words import EVERYDAY
from .guesser import Guess, Step, best_guesses
from .matcher import Sure, Unproved, prove, words_of
from .patterns import Grammar
from .question_cues import SUBJECTS
from .question_phrases import QUESTION_GRAMMAR
from .question_rows import QUESTION_ROWS, QuestionDraft
from .table_phrases import LOOSE_GRAMMAR, WhichDeal, card_words
from .table_requests import Inquiry, Reason, a_play, counting, explaining, standings
from .tokens import Names, Token, cut
from .weights import FLOOR_FOR_A_TERM

# A play's clues are found in this order, so `CARDS` are those that are not in the trick.
_OF_A_PLAY = {"trump": "TRUMPS", "trick": "FOLLOWING", "cards": "SOME_CARDS"}
_OF_A_TERM = {"deal": "DEAL", "meld": "MELD"}
_MOST_MELDS = 2
# Each of these is a cue, and a weight for every term.
_TONES = ("this match", "in general", "supposing", "unknowable")
# A question has many everyday words, so only a word of the game is taken to be misspelt.
_JARGON = "trump trick tricks bidding melding counter declarer renege concede kitty".split()
# A question is weighed as a whole, so its steps rest on no one word.
_THE_LINE = Clue("cue", "question", 0, 0)


class QuestionSentence:
    def __init__(self, text: str, names: Names, rules: Rules) -> None:
        self._names, self._rules = names, rules
        self._known = _known_words(rules)
        self._tokens = cut(text, names, self._known, rules.trick_points > 100)

    def proof(self) -> Sure[QuestionDraft] | Unproved:
        return prove(self._tokens, QUESTION_GRAMMAR, QUESTION_ROWS, QuestionDraft(), self._rules)

    def guesses(self, is_asked: bool) -> list[Guess[QuestionDraft]]:
        """Return the likeliest questions. `is_asked` says whether the line has the form of one."""
        words = [token for token in self._tokens if token.word not in STOPS]
        clues = self._clues(words, LOOSE_GRAMMAR, _OF_A_TERM)
        if not clues.line.words:
            return []
        steps = [*_terms(clues), *_of_the_past(clues)]
        steps += _plays(self._clues(self._tokens, QUESTION_GRAMMAR, _OF_A_PLAY))
        of_the_line = _about_the_line(clues, is_asked)
        steps = [step._replace(features=step.features + of_the_line) for step in steps]
        return best_guesses(clues, steps, QuestionDraft(), "auction", _judge, FLOOR_FOR_A_TERM)

    def _clues(self, tokens: list[Token], grammar: Grammar, phrases: Mapping[str, str]) -> Clues:
        jargon = frozenset({*card_words(self._rules), *_JARGON})
        return Clues.of_line(
            tokens, self._names, self._known, grammar, self._rules, phrases, "question", jargon
        )


def _about_the_line(clues: Clues, is_asked: bool) -> tuple[str, ...]:
    """Return the features that all readings share. A known subject makes odd words cost less."""
    has_a_subject = clues.cues(*SUBJECTS) or clues.of("meld")
    strange = "strange word" if is_asked and has_a_subject else "strange word with no subject"
    form = () if is_asked else ("no question",)
    return form + (strange,) * clues.strange_words()


def _terms(clues: Clues) -> Iterator[Step[QuestionDraft]]:
    tones = tuple(tone for tone in _TONES if clues.cues(tone))
    for term in (*TERMS, "marriage", "run"):  # Those melds are often described, and not named.
        yield _step(f"ask about {term}", explaining(term), tones)
    for meld in clues.of("meld")[::-1][:_MOST_MELDS]:  # as in `is the nine part of a run?`
        if meld.value.names:
            term = meld.value.names[0].name
            yield _step("ask about a meld", explaining(term), (*tones, "names a meld"))
        if len(meld.value.cards) > 1:
            yield _step("ask about cards", counting(meld.value.cards), tones)


def _of_the_past(clues: Clues) -> Iterator[Step[QuestionDraft]]:
    seats = tuple(token.people[0] for token in clues.line.tokens if len(token.people) == 1)
    which = next((clue.value for clue in clues.of("deal")), WhichDeal())
    is_of_a_loss = bool(clues.cues("lose", "set")) and not (clues.of("deal") or clues.cues("melds"))
    named = ("named in a question",) if seats or clues.of("deal") else ()
    yield _step("ask why", Reason(which.number, which.ago, seats[:1], is_of_a_loss), named)
    yield _step("ask stats", standings(()), named)


def _plays(clues: Clues) -> Iterator[Step[QuestionDraft]]:
    """Yield a play, if the line has one trick and one hand, and any other card is of that hand."""
    tricks, groups = clues.of("trick"), sorted((one.value for one in clues.of("cards")), key=len)
    if len(tricks) == 1 and groups and len(groups[-1]) > 1:
        *others, hand = groups
        card = tuple({card for group in others for card in group})
        trump = next((clue.value for clue in clues.of("trump")), None)
        if len(card) <= 1 and set(card) <= set(hand):
            yield _step("ask about a play", a_play(card, hand, tricks[0].value, trump), ())


def _step(kind: str, request: Inquiry, features: tuple[str, ...]) -> Step[QuestionDraft]:
    return Step(kind, _THE_LINE, partial(_asking, request), features=features, alone=True)


def _asking(request: Inquiry, draft: QuestionDraft) -> QuestionDraft:
    return QuestionDraft(request)


def _judge(draft: QuestionDraft, left_over: Sequence[Clue]) -> list[str]:
    """Return a feature for each unused clue, since a question may mention any value."""
    return ["value restated" for _ in left_over]


@lru_cache(maxsize=4)
def _known_words(rules: Rules) -> frozenset[str]:
    words = words_of(QUESTION_ROWS, QUESTION_GRAMMAR) | cue_words("question")
    return words | card_words(rules) | EVERYDAY
