"""A line as tokens: each word or run of words, with every sense that it could have."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, takewhile

from ...base.text import clean, fold
from ...referee.meld_words import leading_name
from ...referee.shown import meld_names
from ...rules.card_words import in_one_word
from ...rules.cards import Suit, as_suit
from ...rules.model import Rules
from ...scoring.match import Seats
from ...scoring.who import without_accents
from . import japanese, vocabulary
from .numbers import number_at
from .token import Token, Way
from .vocabulary import Sense

_KATAKANA = "[ァ-ヺー]"
_ATOM = re.compile(
    rf"--[a-z-]+|[-=]>|s/b\b|w/|'(?:s|ll|re|ve|d|m)\b|\d+(?:st|nd|rd|th)\b|\d+(?:[.:]\d+)?"
    rf"|(?<![\w/:)-])-\d+|{_KATAKANA}+|[^\W\d_\u3040-\u9fff]+(?:'(?!(?:s|ll|re|ve|d|m)\b)[a-z]+)?|\S",
    re.IGNORECASE,
)
_A_SPARE_CARD = (
    r"(?i)\brun (?:with|w/?|and|plus) (?:an? )?(?:extra|spare) (king|queen)(?: of trump)?(?! and)\b"
)
_LOST = "\N{REPLACEMENT CHARACTER}"
_LONGEST_PHRASE = 10  # atoms
_SURE_SLIP = 6  # letters, from which a word with one slip is not in doubt
_MOST_SLIPS = 6  # in a line, after which no more words are looked for


Span = list[Way]  # the ways to take the same words, the likeliest first
_Phrases = dict[tuple[str, ...], tuple[Sense, ...]]
Names = Sequence[tuple[str, int]]  # each with its seat


def atoms(text: str) -> list[str]:
    """Words, numbers and marks. Japanese is cut at every character, but for a run of katakana."""
    text = unicodedata.normalize("NFKC", clean(text)).replace("’", "'").replace("、", ",")
    text = re.sub("[\ufe0e\ufe0f]", "", text)  # which a phone puts after a suit's sign
    text = re.sub("(?i)\\ba(?=[♠♥♦♣♤♡♢♧])", "ace ", text)
    text = re.sub("(?i)\\b9'?s(?= of)|(?<=both )9'?s", "nines", text)
    text = re.sub(_A_SPARE_CARD, r"run with \1", text)
    found = []
    for before, atom in pairwise(["", *_ATOM.findall(text.replace("−", "-"))]):
        if atom != "." or vocabulary.SPELLINGS.get(before.casefold()) != "royal":  # `roy. marr.`
            spelt = _spelt_out(vocabulary.SPELLINGS.get(atom.casefold(), ""))
            found += spelt or _spelt_out(atom)
    return found


def _spelt_out(word: str) -> list[str]:
    if word.casefold().endswith("n't"):
        return [word[:-3], "not"]
    return _ATOM.findall(word) if "'" in word else [word] * bool(word)


def spans(text: str, names: Names, rules: Rules, at_desk: bool = False) -> list[Span]:
    typed = _atoms_keeping(text, names)
    words = [fold(atom) for atom in typed]
    lexer = _Lexer(names, rules, at_desk)
    found: list[Span] = []
    start = at = 0
    while at < len(words):
        seats, length = lexer.whole_name(words, at)
        if not length:
            at += 1
            continue
        found += lexer.between_names(typed[start:at], after_a_name=start > 0)
        name = (Token("name", seats, " ".join(typed[at : at + length])),)
        others = lexer.besides_a_name(words, at, length)
        ways: Span = [(one._replace(text=name[0].text),) for one in others]
        is_a_thing = ways and words[at - 1 : at] in (["a"], ["the"])
        found.append(ways if is_a_thing else [name, *ways])
        start = at = at + length
    return [*found, *lexer.between_names(typed[start:], after_a_name=start > 0)]


def _atoms_keeping(text: str, names: Names) -> list[str]:
    """A name is never respelt: Mar is not a marriage."""
    ours = [name for name, _ in names if fold(name) in vocabulary.SPELLINGS]
    parts = re.split(rf"(?i)\b({'|'.join(map(re.escape, ours))})\b", text) if ours else [text]
    return [atom for n, part in enumerate(parts) for atom in ([part] if n % 2 else atoms(part))]


class _Lexer:
    def __init__(self, names: Names, rules: Rules, at_desk: bool) -> None:
        self._phrases = _phrases(at_desk)
        self._names, self._rules = _spellings_of(tuple(names)), rules
        self._in_hundreds, self._slips = at_desk or rules.trick_points > 100, 0

    def whole_name(self, words: list[str], at: int) -> tuple[Seats, int]:
        """A name, or any word of one. Several seats mean that it fits them all."""
        for length in range(min(len(words) - at, _LONGEST_PHRASE), 0, -1):
            if seats := self._names.get(_unaccented(" ".join(words[at : at + length]))):
                return seats, length
        return (), 0

    def besides_a_name(self, words: list[str], at: int, length: int) -> list[Token]:
        """What else a name could be: Jack a card, Dix a meld, or Will the start of `will pass`."""
        before, after = words[at - 1] if at else "", next(iter(words[at + length :]), "")
        word = words[at]
        is_a_subject = {*_senses(after)} & _AFTER_A_NAME and not (
            word == "will" and before in self._names
        )
        if length > 1 or is_a_subject or after == ":":
            return []
        if word in ("will", "may"):
            is_a_verb = before.isalpha() and after in _AFTER_WILL
            return [Token("filler" if word == "will" else "hedge")] * is_a_verb
        token, used = self._known([word, after], 0)
        if used == 2 and token[0].sense == "named":  # Royal, in `royal marriage`
            return [Token("trump")]
        stands_apart = before in ("", ".", "!") and (before or after in self._names)
        doubts = {"suit": before not in ("in", "of"), "named": stands_apart, "rank": False}
        fitting = (one for one in token if used == 1 and one.sense in doubts)
        return [one._replace(is_doubtful=bool(doubts[one.sense])) for one in fitting]

    def between_names(self, typed: list[str], after_a_name: bool) -> Iterator[Span]:
        words, at = [fold(atom) for atom in typed], 0
        while at < len(words):
            way, length = self._known(words, at)
            text = " ".join(typed[at : at + max(length, 1)])
            ways = [way] if length else []
            is_an_article = after_a_name and not at and words[at] == "a"  # `give Bob a 10`
            if length < 2 and not is_an_article:
                ways = self._as_a_name(words, at, way) or ways or [self._near_miss(words[at])]
                ways += [(Token("unknown"),)] * ways[0][0].is_doubtful
            ways += [(Token("unknown"),)] * (words[at] == "one" and length == 1)  # `a good one`
            ways += [(Token("named", "dix"),)] * (words == ["nine"])
            yield [tuple(token._replace(text=text) for token in way) for way in ways]
            at += max(length, 1)

    def _known(self, words: list[str], at: int) -> tuple[Way, int]:
        """The longest thing that starts here. Of two as long, the first that is tried."""
        rest = words[at : at + _LONGEST_PHRASE]
        found = [
            number_at(rest, self._in_hundreds),
            _phrase(rest, self._phrases),
            _card_word(rest[0]),
            self._meld(rest),
        ]
        return max(found, key=lambda one: one[1])

    def _meld(self, words: list[str]) -> tuple[Way, int]:
        named, length = leading_name(list(takewhile(str.isalnum, words[:4])), self._rules)
        if not named or words[0] == "a":
            return (), 0
        return (Token("named", " ".join(words[:length])),), length

    def _as_a_name(self, words: list[str], at: int, known: Way) -> list[Way]:
        """The start of a name, or `bobs`. A word of the vocabulary is one only before a figure."""
        word, following = _unaccented(words[at]), next(iter(words[at + 1 :]), "")
        owns = not known or {*_senses(following)} & {"meld", "bid", "team", "partner"}
        if owns and word[-1:] == "s" and (seats := self._names.get(word[:-1])):
            return [(Token("name", seats), Token("'s"))]
        fits = (seats for name, seats in self._names.items() if name.startswith(word))
        seats = tuple(sorted({seat for some in fits for seat in some}))
        if not seats or not word.isalpha():
            return []
        speaks = (
            following.isdecimal()
            or following in (*":+/&=",)
            or {*_senses(following)} & _AFTER_AN_INITIAL
        )
        if not known:
            return [(Token("name", seats, is_doubtful=len(word) < 3 and not speaks),)]
        opens = not at or words[at - 1] in (*",+&/:", "and") or words[at - 1].isdecimal()
        sense = known[0].sense
        is_an_initial = len(word) == 1 and word.isascii() and word != "i" and sense != "pass"
        if not (is_an_initial and opens and (speaks or (sense == "suit" and following and not at))):
            return []
        otherwise = known[0]._replace(
            is_doubtful=bool(speaks) and (sense == "suit" or not following.isdecimal())
        )
        return [(Token("name", seats),), *[(otherwise,)] * (sense != "the" or bool(at))]

    def _near_miss(self, word: str) -> Way:
        self._slips += 1
        if "ぁ" <= word <= "ゖ":  # an ending, since those that deny are in the vocabulary
            return (Token("filler"),)
        if not word.isalnum():
            is_idle = not word.isascii() and word != _LOST  # as an emoji is
            return (Token("filler" if is_idle else "unknown"),)
        if cards := in_one_word(word) if len(word) < 3 or not word.isalpha() else ():
            return (Token("card", cards),)
        if len(word) < 3 or not word.isascii() or self._slips > _MOST_SLIPS:
            return (Token("unknown"),)
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extract

        known = [*self._names, *_words_of(self._rules)]
        hits = extract(word, known, scorer=OSA.distance, score_cutoff=1 + (len(word) > 6), limit=4)
        best = [other for other, distance, _ in hits if distance == hits[0][1]]
        slight = [other for other in best if _is_slight(word, other)]
        if (
            not slight
            and word.endswith("ly")
            and len(word) > _SURE_SLIP
            and not (hits and hits[0][1] == 1)
        ):
            return (Token("filler"),)  # The adverbs that hedge are in the vocabulary.
        if not (best := slight[-1:] or best):
            return (Token("unknown"),)
        ways = [
            (Token("name", self._names[one]),) if one in self._names else self._known([one], 0)[0]
            for one in best
        ]
        is_sure = (
            (bool(slight) or (len(word) >= _SURE_SLIP and hits[0][1] == 1))
            and len({way[0].sense for way in ways}) == 1
            and ways[0][0].sense != "number"
            and (ways[0][0].sense != "name" or (bool(slight) and len(word) > 4))
        )
        is_a_thing = ways[0][0].sense in ("name", "number", "suit", "named")
        if not is_sure and (
            ways[0][0].sense in ("filler", "hedge", "praise") or (hits[0][1] > 1 and not is_a_thing)
        ):
            return (Token("unknown"),)
        return tuple(token._replace(is_doubtful=not is_sure, is_slip=True) for token in ways[0])


_AFTER_A_NAME = {"has", "got", "took", "bid", "pass", "meld", "'s", "won"}
_AFTER_AN_INITIAL = {
    *_AFTER_A_NAME,
    "dealer",
    "concede",
    "renege",
    "moon",
    "names",
    "is_it",
    "tricks",
}
_AFTER_WILL = "pass bid take be go deal have open call name meld play say start try raise".split()


def _phrase(words: list[str], phrases: _Phrases) -> tuple[Way, int]:
    for length in range(len(words), 0, -1):
        if senses := phrases.get(tuple(words[:length])):
            return tuple(Token(sense, is_echo=n > 0) for n, sense in enumerate(senses)), length
    return (), 0


def _card_word(word: str) -> tuple[Way, int]:
    if suit := as_suit(word):
        return (Token("suit", suit),), 1
    if rank := vocabulary.RANKS.get(word) or japanese.RANKS.get(word):
        return (Token("rank", rank),), 1
    return ((Token("rank", "k q"),), 1) if word == "kq" else ((), 0)


def _senses(word: str) -> tuple[Sense, ...]:
    return _phrases().get((word,), ())


def is_a_word(word: str) -> bool:
    """Whether the vocabulary has it, as it has `no`, which may also start the name Nora."""
    return bool(_senses(fold(word))) or fold(word) in vocabulary.NUMBERS


@cache
def _phrases(at_desk: bool = False) -> _Phrases:
    found: _Phrases = {
        (mark,): (sense,) for sense, marks in vocabulary.MARKS.items() for mark in marks
    }
    tables = [vocabulary.AT_THE_DESK] * at_desk + [vocabulary.ENGLISH, japanese.JAPANESE]
    for key, text in (row for table in tables for row in table.items()):
        for phrase in text.split(","):
            is_plain = phrase.isascii() and "'" not in phrase
            words = phrase.split() if is_plain else _ATOM.findall(phrase)
            found.setdefault(tuple(words), key if isinstance(key, tuple) else (key,))
    return found


@lru_cache(maxsize=4)
def _words_of(rules: Rules) -> list[str]:
    """What a slip may be for, with the words of the game first."""
    melds = [word for name in meld_names(rules) for word in name.split()[:1]]
    game = [*Suit, *melds, *(f"{meld}s" for meld in melds if meld[-1] != "s")]
    single = [words[0] for words in _phrases() if len(words) == 1 and words[0].isascii()]
    return [word for word in (*game, *single, *vocabulary.NUMBERS, *vocabulary.TENS) if word[3:]]


@lru_cache(maxsize=8)
def _spellings_of(names: tuple[tuple[str, int], ...]) -> dict[str, Seats]:
    """Each whole name, and any word of one or its initials that mean nothing else."""
    parts: dict[str, set[int]] = defaultdict(set)
    wholes = {}
    for name, seat in names:
        words = [_unaccented(fold(atom)) for atom in _ATOM.findall(name)]
        wholes[" ".join(words)] = (seat,)
        each = fold(name).replace("-", " ").split()
        for part in (*each, "".join(each), "".join(word[0] for word in each)):
            if part[1:] and not is_a_word(part) and not (part.isdecimal() or in_one_word(part)):
                parts[" ".join(_ATOM.findall(_unaccented(part)))].add(seat)
    return {part: tuple(sorted(seats)) for part, seats in parts.items()} | wholes


def _unaccented(word: str) -> str:
    return word if word.isascii() else without_accents(word)


def _is_slight(typed: str, word: str) -> bool:
    """A letter doubled, two that changed places, or a vowel left out of a longer word."""
    has_its_letters = typed[0] == word[0] and {*typed} == {*word}
    lacks_a_vowel = len(word) > len(typed) > 4 and {*word} - {*typed} <= {*"aeiou"}
    return (has_its_letters and len(typed) > 3) or (lacks_a_vowel and {*typed} <= {*word})
