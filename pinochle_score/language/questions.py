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
_NO_QUESTION = r"what an? |(what|how) about|(when|where) (you|i|we|he|she|they)\b"
_OPENING = (
    rf"(?!{_NO_QUESTION})({_ASKING}|{_INVERTED}|is|are|does)\b|(can|do|must|should) (?!you).*\?"
)
_OF_THE_RULES = r"allowed to|(counts? for|worth|is that) anything"
_REQUESTS = (
    r"(tell|teach|help|show|give|for) (me|us)|explain|define|understand|meaning|list|means"
    r"|never played|i (do ?n'?o?t|wonder|forg[eo]t)|(i'?m|i am) (new|confused|lost)"
)
_IN_JAPANESE = "とは|って[何な]|[はが][何誰]|何[点枚人勝]|[でま]すか|なぜ|どうして|どうな|教えて"
# No list of players has one of these in lower case, unless commas part its longer names.
_OF_A_SENTENCE = frozenset(
    """the of to in for about it my you have partners teams stakes rules money lets let's
    please""".split()
)


class NoAnswer(NotUnderstood, rule="not-an-entry"):
    words: str
    reason = "There is no answer here to “{words}”, and nothing is recorded."
    advice = "`explain` gives the game, and lists the terms. `help` shows what you can type."


class NoMatchToAsk(NotUnderstood, rule="no-match"):
    words: str
    reason = "There is no match yet, and the rules have no answer to “{words}”."
    advice = "Start one, as in `new Ann Bob Cy Dee`. `explain` gives the game, and lists the terms."


def is_only_a_question(text: str) -> bool:
    """Return whether the line has a form that no entry has. `Bob has 6?` may still be one."""
    folded = fold(text)
    if "?" in folded and not folded.rstrip("!").endswith("?"):  # Something else follows it.
        return False
    forms = rf"{_OPENING}|.*\b({_OF_THE_RULES})\b|.*\b({_ASKING}|{_INVERTED})\b.*\?"
    return bool(re.match(forms, folded))


def may_be_a_question(text: str) -> bool:
    signs = f"{_ASKING}|{_REQUESTS}|{_OF_THE_RULES}|{_INVERTED}|(can|could|do) you"
    return bool(re.search(rf"^({_OPENING})|\?|{_IN_JAPANESE}|\b({signs})\b", fold(text)))


def is_no_list_of_players(words: Sequence[str]) -> bool:
    """Return whether a reply to “Players?” is a question, or some other sentence."""
    text = " ".join(words)
    is_a_sentence = "," not in text and not _OF_A_SENTENCE.isdisjoint(words)
    return is_a_sentence or may_be_a_question(text)
