"""A line's form tells whether it is a question, before any sentence is read."""

import re
from collections.abc import Sequence

from ..base.faults import NotUnderstood
from ..base.text import fold

_ASKING = r"(what|wat|how|why|who|when|where|which)('?s)?|whose"
_INVERTED = (
    r"(can|could|may|must|should|shall|do|does|did|am|is|are|will|would)(n'?t|'t)? "
    r"(i|we|it|he|she|they|a|an|the|there|my|our|this|that|anyone|someone|you have|you need)"
)
_OPENING = (
    rf"(?!what an? |(what|how) about)({_ASKING}|{_INVERTED}|is|are|does)\b"
    r"|(can|do|must|should) (?!you).*\?"
)
_REQUESTS = (
    r"(can|could|do|would) you|(tell|teach|help|show|give|for) (me|us)|explain|define"
    r"|understand|meaning|list|means"
    r"|i (do ?n'?o?t|wonder|forg[eo]t)|(i'?m|i am) (new|confused|lost)"
)
_IN_JAPANESE = "とは|って[何な]|[はが][何誰]|何[点枚人勝]|[でま]すか|なぜ|どうして|どうな|教えて"
# No list of players has one of these words, unless commas part its longer names.
_OF_A_SENTENCE = frozenset(
    "the of to in for about it my you have partners teams stakes lets let's please".split()
)


class NoAnswer(NotUnderstood, rule="not-an-entry"):
    words: str
    reason = "There is no answer here to “{words}”, and nothing is recorded."
    advice = "`explain` gives the game, and lists the terms. `help` shows what you can type."


def is_only_a_question(text: str) -> bool:
    """Return whether the line has a form that no entry has. `Bob has 6?` may still be one."""
    return bool(re.match(rf"{_OPENING}|.*\b({_ASKING}|{_INVERTED})\b.*\?$", fold(text)))


def may_be_a_question(text: str) -> bool:
    signs = rf"^({_OPENING})|\?|{_IN_JAPANESE}|\b({_ASKING}|{_INVERTED}|{_REQUESTS})\b"
    return bool(re.search(signs, fold(text)))


def is_no_list_of_players(words: Sequence[str]) -> bool:
    """Return whether a reply to “Players?” is a question, or some other sentence."""
    text = " ".join(words)
    is_a_sentence = "," not in text and not _OF_A_SENTENCE.isdisjoint(map(fold, words))
    return is_a_sentence or may_be_a_question(text)
