"""The guesser's clues are a line's people, figures, suits, melds and cue words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from ...base.limits import NOTE
from ...base.text import fold
from ...rules.rule_set import Rules
from ..vocabulary import HEDGES, MOST_TOKENS, NEGATIONS, NO_NAMES, NUMBERS, TENS
from .cues import CUES, DENIED, MISHEARD, SOUNDS
from .everyday_words import EVERYDAY
from .patterns import Grammar, Line
from .tokens import Names, Token, text_of, usual_words

STOPS = frozenset(", . ; ! ? | because so but".split())
_LONGEST_CUE = 6  # tokens
_REACH = 3  # the tokens over which a negation carries
_MOST_SLIPS = 8
_MOST_STRANGE_WORDS = 2  # A long line has many, and is no less likely for that.


class Clue(NamedTuple):
    kind: str  # `who`, `cue`, or the kind of value: `number`, `suit`, `meld`, `deal` and so on
    value: Any
    start: int
    end: int
    is_doubtful: bool = False  # It may be no such thing, so a guess need not use it.

    @property
    def places(self) -> range:
        return range(self.start, self.end)


class Clues:
    """This holds the clues of one line, in the order in which they stand."""

    @classmethod
    def of_line(
        cls,
        tokens: Sequence[Token],
        names: Names,
        known: frozenset[str],
        grammar: Grammar,
        rules: Rules,
        phrases: Mapping[str, str],
        place: str,
        misspelt: frozenset[str] | None = None,
    ) -> "Clues":
        """Return the clues in these tokens, after mending any slips of spelling.

        `phrases` maps each kind of clue to the phrase that finds it. `place` chooses the cues, as
        in `cue_phrases`. A slip is mended to one of `misspelt`, or by default to any known word.
        """
        is_short = len(tokens) <= MOST_TOKENS
        mended = _with_slips_mended(tokens, names, known, misspelt or known) if is_short else []
        return cls(Line(mended, grammar, rules), phrases, place, known)

    def __init__(
        self, line: Line, phrases: Mapping[str, str], place: str, known: frozenset[str]
    ) -> None:
        self._known = known
        self.line = line
        found: list[Clue] = []
        for kind, phrase in phrases.items():
            taken = {at for clue in found if clue.kind != "who" for at in clue.places}
            found += _matches(line, kind, phrase, taken)
        taken = {at for clue in found if clue.kind != "who" for at in clue.places}
        found += _cues(line.tokens, place, taken)
        in_cues = {at for clue in found if clue.kind == "cue" for at in clue.places}
        found += _numbers(line.tokens, taken, in_cues)
        self._keep(found)
        self._clauses = list(accumulate(word in STOPS for word in line.words))
        self._from_denials = self._denials()
        self._keep(found + self._from_denials)
        placed = {at for clue in self.all if not clue.is_doubtful for at in clue.places}
        self.unplaced = [at for at in range(len(line.words)) if at not in placed]

    def _keep(self, found: list[Clue]) -> None:
        self.all = sorted(found, key=lambda clue: clue.start)
        self._by_kind: dict[str, list[Clue]] = defaultdict(list)
        self._by_names: dict[tuple[str, ...], list[Clue]] = {}
        for clue in self.all:
            self._by_kind[clue.kind].append(clue)

    def of(self, kind: str) -> list[Clue]:
        return self._by_kind[kind]

    def cues(self, *names: str) -> list[Clue]:
        if names not in self._by_names:
            self._by_names[names] = [clue for clue in self.of("cue") if clue.value in names]
        return self._by_names[names]

    def _clause_of(self, clue: Clue) -> int:
        """Return the number of a clue's clause. A question mark belongs to the one that it ends."""
        number = self._clauses[clue.end - 1]
        return number - 1 if self.line.words[clue.start] == "?" else number

    def share_a_clause(self, one: Clue, other: Clue) -> bool:
        return self._clause_of(one) == self._clause_of(other)

    def between(self, one: Clue, other: Clue, kind: str) -> list[Clue]:
        start, end = min(one.end, other.end), max(one.start, other.start)
        return [clue for clue in self.of(kind) if start <= clue.start and clue.end <= end]

    def follows(self, clue: Clue, *cues: str) -> bool:
        """Return whether one of those cues comes just before the clue, with no value between."""
        reach = 0 if clue.kind == "who" else _REACH
        for cue in self.cues(*cues):
            most_between = 1 if cue.value == "no" else reach
            if not 0 <= clue.start - cue.end <= most_between or not self.share_a_clause(cue, clue):
                continue
            if clue.kind == "cue" or not self.between(cue, clue, clue.kind):
                return True
        return False

    def precedes(self, clue: Clue, *cues: str) -> bool:
        return any(0 <= cue.start - clue.end <= 1 for cue in self.cues(*cues))

    def is_denied(self, clue: Clue) -> bool:
        """Return whether the line says that this is not so, or that it is the old value."""
        if clue.kind == "cue":
            return clue not in self._from_denials and self.follows(clue, "not", "no")
        if clue.kind == "meld" and self.line.words[clue.start - 1 : clue.start] == ["no"]:
            return True
        if clue.kind == "suit" and len(self.of("suit")) == 1 and self.precedes(clue, "not"):
            return True  # as in `hearts are not trump`
        return self.follows(clue, "not", "old") or self.precedes(clue, "becomes")

    def strange_words(self) -> int:
        """Return how many words, such as `football`, are neither clues nor everyday words."""
        unplaced = {self.line.words[at] for at in self.unplaced if not self.line.tokens[at].people}
        strange = unplaced - EVERYDAY - self.line.grammar.words
        found = [word for word in strange if word.isascii() and word.isalpha() and len(word) > 1]
        return min(len(found), _MOST_STRANGE_WORDS)

    def reason_after(self, clue: Clue) -> str:
        """Return what follows `for` after a figure, as the note of an adjustment."""
        words = self.line.words
        start = next(
            (at + 1 for at in range(clue.end, len(words)) if words[at] == "for"), len(words)
        )
        reason = self.line.tokens[start:]
        if reason and reason[0].people:  # `for Bob` says whose it is, and not why.
            return ""
        return text_of(reason).rstrip(".!")[:NOTE]

    def new_names(self) -> list[Clue]:
        """Return the words that could be a new name: each alone, or a run with capitals."""
        in_cues = {at for clue in self.of("cue") for at in clue.places}
        tokens, found = self.line.tokens, list[Clue]()
        for at, token in enumerate(tokens):
            is_a_word = fold(token.text) in self._known or "ぁ" <= token.text <= "ゖ"
            is_a_cue = at in in_cues and not token.text.istitle()
            if is_a_word or is_a_cue or token.number or not token.text.replace(" ", "").isalpha():
                continue
            gap = self.line.words[found[-1].end : at] if found else None
            goes_on = gap in ([], ["-"]) and not token.text.islower()  # as `Mary-Jo` does
            start = found.pop().start if goes_on and not tokens[at - 1].text.islower() else at
            text = text_of(tokens[start : at + 1]).replace("- ", "-")
            found.append(Clue("name", text.title() if text.islower() else text, start, at + 1))
        return found

    def name_features(self, name: Clue) -> tuple[str, ...]:
        """Return the weights for a new name."""
        token = self.line.tokens[name.end - 1]
        if token.people and fold(token.text) == token.word:
            return ("name in use",)
        return () if token.text.islower() else ("capital",)

    def _denials(self) -> list[Clue]:
        """Return the cues that negated ones imply. For example, `not bidding` implies a pass."""
        return [
            cue._replace(value=opposite)
            for cue in self.cues(*DENIED)
            if self.follows(cue, "not", "no")
            for opposite in DENIED[cue.value].split()
        ]


def _with_slips_mended(
    tokens: Sequence[Token], names: Names, known: frozenset[str], misspelt: frozenset[str]
) -> list[Token]:
    """Return the tokens with each unknown word replaced by a name or a word that it nearly is."""
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extractOne

    spelt = {
        word: Token("", word, people=(at,)) for name, at in names for word in fold(name).split()
    }
    spelt |= {word: Token("", word) for word in sorted(misspelt - NO_NAMES) if len(word) > 4}
    spelt |= {word: Token("", word, number) for number, word in enumerate(NUMBERS) if number > 10}
    tokens = [
        Token(one.text, MISHEARD[one.word])
        if one.word in MISHEARD and one.word not in spelt
        else one
        for one in tokens
    ]
    tokens = [one for one in tokens if one.word]
    mended, words = list(tokens), list(spelt)
    unknown = [
        at
        for at, token in enumerate(tokens)
        if token.word.isascii() and token.word.isalpha() and len(token.word) > 3
        if token.word not in known
        and token.word not in ("teen", *SOUNDS)
        and not token.people
        and token.number is None
    ]
    for at in unknown[:_MOST_SLIPS]:
        word = tokens[at].word
        slips = 2 if len(word) > 5 else 1
        alike = [one for one in words if one[0] == word[0]]
        if found := extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips):
            mended[at] = spelt[found[0]]._replace(text=tokens[at].text)
    return mended


@cache
def cue_phrases(place: str) -> dict[tuple[str, ...], list[str]]:
    """Map each phrase to the cues that it gives, at the `table`, the `desk` or in a `question`."""
    phrases: dict[tuple[str, ...], list[str]] = {}
    for table in (CUES["both"], CUES[place]):
        for name, listed in table.items():
            for phrase in listed.split(","):
                words = tuple(phrase.split()) if phrase.isascii() else usual_words(phrase)
                phrases.setdefault(words, []).append(name)
    for word in NEGATIONS - {"no", "neither", "nor"}:
        phrases.setdefault((word,), []).append("not")
    for word in HEDGES:
        phrases.setdefault((word,), []).append("hedge")
    return phrases


def cue_words(place: str) -> frozenset[str]:
    return frozenset(word for phrase in cue_phrases(place) for word in phrase if word.isascii())


def _matches(line: Line, kind: str, phrase: str, taken: set[int]) -> Iterator[Clue]:
    """Yield the phrase's longest matches. For `who`, yield all, so a pair is also two names."""
    at = 0
    while at < len(line.words):
        found = [
            Clue(kind, value, at, end)
            for end, value, _ in line.phrase(phrase, at)
            if taken.isdisjoint(range(at, end))
        ]
        if kind == "who" or not found:
            yield from found
            at += 1
        else:
            longest = max(found, key=lambda clue: clue.end)
            yield longest
            at = longest.end


def _cues(tokens: Sequence[Token], place: str, taken: set[int]) -> Iterator[Clue]:
    phrases, words = cue_phrases(place), tuple(token.word for token in tokens)
    at = 0
    while at < len(words):
        ends = range(min(at + _LONGEST_CUE, len(words)), at, -1)
        end = next((end for end in ends if words[at:end] in phrases), at)
        if end > at and at not in taken and not tokens[at].people:
            yield from (Clue("cue", name, at, end) for name in phrases[words[at:end]])
            at = end
        else:
            at += 1


def _numbers(tokens: Sequence[Token], taken: set[int], in_cues: set[int]) -> Iterator[Clue]:
    """Yield each number, and each that dictation may have written as a word: `twenty to`."""
    for at, token in enumerate(tokens):
        if at in taken:
            continue
        if token.number is not None:
            is_doubtful = token.word == "one" or at in in_cues
            is_negative = at > 0 and tokens[at - 1].word in ("minus", "negative")
            number = -abs(token.number) if is_negative else token.number
            yield Clue("number", number, at, at + 1, is_doubtful)
        elif token.word in SOUNDS and not token.people:
            yield Clue("number", SOUNDS[token.word], at, at + 1, is_doubtful=True)
        following = tokens[at + 1].word if at + 1 < len(tokens) else ""
        if token.number and token.number % 10 == 0 and 0 < SOUNDS.get(following, 0) < 10:
            is_spoken = token.word.split()[-1] in TENS
            yield Clue("number", token.number + SOUNDS[following], at, at + 2, not is_spoken)
        if following == "teen" and (unit := SOUNDS.get(token.word) or token.number):
            yield Clue("number", 10 + unit, at, at + 2)
