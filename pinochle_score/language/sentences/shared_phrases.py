"""The table and the desk share these phrases for numbers, names, suits and apologies."""

import re
from collections.abc import Iterator

from ...rules.cards import Suit, as_suit
from ..vocabulary import NO_NAMES, ORDINALS
from .everyday_words import EVERYDAY
from .patterns import Grammar, Line
from .tokens import text_of


def _number(line: Line, at: int) -> Iterator[tuple[int, int]]:
    """Read a figure. `One` is left out, as in `Bob took one`, and so is one with a minus sign."""
    token = line.tokens[at]
    if token.number is None or token.number < 0 or token.word == "one":
        return
    # `One forty one twenty` could be 141 and 20, or 140 and 120.
    is_long = len(re.findall("[a-z]+", token.word)) > 2
    runs_on = any(one.number and one.word[0].isalpha() for one in line.tokens[at + 1 : at + 2])
    if not (is_long and runs_on):
        yield at + 1, token.number


def _label(line: Line, at: int) -> Iterator[tuple[int, int]]:
    """Read the number of a deal, a round or a table."""
    if (number := line.tokens[at].number) and number > 0:
        yield at + 1, number


def _ordinal(line: Line, at: int) -> Iterator[tuple[int, int]]:
    word = line.words[at]
    if word in ORDINALS:
        yield at + 1, ORDINALS.index(word) + 1
    elif re.fullmatch(r"[0-9]{1,4}(st|nd|rd|th)", word):
        yield at + 1, int(word[:-2])


def _name(line: Line, at: int) -> Iterator[tuple[int, int]]:
    for person in line.tokens[at].people:
        yield at + 1, person


def _suit(line: Line, at: int) -> Iterator[tuple[int, Suit]]:
    """Read a suit, unless it is a player's name. One letter may be either."""
    word = line.words[at]
    if (suit := as_suit(word)) and not (line.tokens[at].people and len(word) > 1):
        yield at + 1, suit


def _new_name(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """Read up to three words that mean nothing else, with their capitals if the script has any."""
    for end in range(at + 1, min(at + 3, len(line.tokens)) + 1):
        token = line.tokens[end - 1]
        is_a_word = any(token.word in words for words in (line.grammar.words, NO_NAMES, EVERYDAY))
        if is_a_word or not token.text.isalpha() or token.text[0].islower():
            return
        if (name := text_of(line.tokens[at:end])) not in NO_NAMES:
            yield end, name


SHARED = Grammar(
    phrases={
        "PLAYER": "NAME [さん|ちゃん|くん|君]",
        "AND": "and|+|/|と|・",
        "POINTS": "points|point|点|ポイント",
        "IS": "is|are|'s|'re",
        "WAS": "IS|was|were|WAS_MEANT",
        "WAS_MEANT": "should (be|read)",
        "SHOULD_HAVE_BEEN": "should have been",  # Of a bid or of trump, this may be hindsight.
        "NOT": "[,] (not|instead of|rather than)",
        "ZERO": "nothing|none|nil|zip|zilch|nada|squat",
        "OOPS": """(oops|whoops|sorry|actually|correction|no wait|wait no|my bad|[my] mistake
            |fix|typo|revised|ごめん|ごめんなさい|すみません|訂正) [,|.]""",
        "WAIT": "(no|wait|hold on|hang on) [,|.]",
        "SORRY": "(OOPS|WAIT)...",
        "CHANGE": "change|correct|update|amend|make|set|lower|reduce",
        "LAST_ENTRY": """that [last] [one|entry|line]
            |[the|my] last (one|entry|line|thing [i (typed|entered)])""",
        "UNDO": """undo [it|last]|take LAST_ENTRY back|cross LAST_ENTRY out|go back
            |(undo|scratch|strike|delete|cancel|erase|remove|take back) LAST_ENTRY
            |[今の [は|を]] (取り消し [て]|取消|元に戻して) [ください]""",
        "GA": "は|が",
        "DESU": "です|でした|だ|だよ|だった",
        "REPLACED_BY": "じゃなくて|ではなくて|ではなく|じゃなく",
    },
    slots={
        "N": _number,
        "LABEL": _label,
        "NTH": _ordinal,
        "NAME": _name,
        "NEW_NAME": _new_name,
        "SUIT": _suit,
    },
    values={},
)
