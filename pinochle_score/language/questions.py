"""A line's form tells whether it is a question, before any sentence is read."""

import re
from collections.abc import Sequence

from ..base.faults import NotUnderstood
from ..base.text import fold

_ASKING = r"(what|wat|how|why|who|when|where|which)('?s)?|whose"
_MODAL = r"(can|could|may|must|should|shall|do|does|did|am|will|would)(n'?t|'t)?"
_INVERTED = (
    rf"({_MODAL}|is|are) "
    r"(i|we|it|he|she|they|a|an|the|there|my|our|this|that|anyone|someone|you have|you need)"
)
_NO_QUESTION = r"what an? |(what|how) about|(when|where) (you|i|we|he|she|they)\b"
_OPENINGS = (
    rf"(?!{_NO_QUESTION})({_ASKING}|{_INVERTED}|is|are|does)",
    r"(did|was|has|have) (i|we|he|they)",
    r"(can|must|should) (?!(you|somebody|anybody|not|be|have|read|say)\b)\w+",
    r"do (the )?[a-z]+s \w+|do (?!you).*\?",  # as in `do defenders meld`
)
_CORRECTING = r" (fix|change|correct|undo|make (it|that)|add|take (it |that )?back|go back)"
_CARD = r"(10|[akqjt9]) ?[shdc♠♥♦♣]"
# Each of these makes a line a question, wherever it stands.
_ASKING_CLAUSES = (
    rf"({_ASKING}|{_INVERTED})\b.*\?",
    r"how (many|much|high|come)",
    r"(what|why|which)('s| (is|are|was it|does|do|did|can|happens|now|beats|wins|one|card)|\W*$)",
    rf"(?<!so )(?<!as )(?<!neither )({_MODAL} (i|we)(?!{_CORRECTING})|does (he|it|that))",
    r"(so|then|but) does(?! he)|do (they|you have)",
    r"(is|are) (it|that|this|they|those|there)(?!\W*$)",
    # These ask for a meaning, a worth or a choice.
    r"explain|define|whether|difference between|penalty for \w+ing$|bid or pass|pass or bid",
    r"(?<!n't )(?<!not )(worth|means?)\W*$|(counts?|counts? for|worth) (any|some)thing",
    # These speak of a card in play, which is never entered.
    rf"{_CARD} (on {_CARD}|(was )?led)|led (the )?{_CARD}",
    r"allowed|legal|(ok|okay) to|is .{1,24} (ok|okay|fine|alright)",
)
_A_QUESTION = rf"(^({'|'.join(_OPENINGS)})|\b({'|'.join(_ASKING_CLAUSES)}))(?!\w)"
_SEEKING_ASSENT = r"\?!*$|(?<!all )(?<!'s )(?<!is )\bright\W*$"
# A few words or a correction may follow the mark, as in `what did Bob have? Eight`.
_ANSWERING_ITSELF = rf"\?(\W*\w+(\W+\w+){{0,3}}[.!]*$|.*{_CORRECTING})"
_A_FAVOUR = r"(can|could|do) you"
_REQUESTS = (
    r"(tell|teach|help|show|give|for) (me|us)|understand|meaning|list|means"
    r"|never played|i (do ?n'?o?t|wonder|forg[eo]t)|(i'?m|i am) (new|confused|lost)"
    r"|values?|ranking|rank the|order of|(highest|lowest) card|^(total )?points (for|in)|number of"
    r"|no idea"
)
_IN_JAPANESE = "とは|って[何な]|[はが][何誰]|何[点枚人勝]|[でま]すか|なぜ|どうして|どうな|教えて"
# No list of players has one of these in lower case, unless commas part its longer names.
_OF_A_SENTENCE = frozenset(
    """the of to in for about it my our their you have partners teams stakes rules money lets let's
    please meld trump card cards bid trick tricks score points wins record""".split()
)


class NoAnswer(NotUnderstood, rule="not-an-entry"):
    words: str
    reason = "There is no answer here to “{words}”, and nothing is recorded."
    advice = "`explain` gives the game, and lists the terms. `help` shows what you can type."


class NoMatchToAsk(NotUnderstood, rule="no-match"):
    words: str
    reason = "There is no match yet, and the rules have no answer to “{words}”."
    advice = "Start one, as in `new Ann Bob Cy Dee`. `explain` gives the game, and lists the terms."


def is_only_a_question(text: str, names_a_player: bool = False) -> bool:
    """Return whether the line has a form that no entry has. `Bob has 6?` may still be one."""
    folded = fold(text)
    if re.search(_ANSWERING_ITSELF, folded):
        return False
    if re.search(_SEEKING_ASSENT, folded) and not (names_a_player or re.match(_A_FAVOUR, folded)):
        return True
    return bool(re.search(_A_QUESTION, folded))


def may_be_a_question(text: str) -> bool:
    signs = rf"\?|{_IN_JAPANESE}|\b({_ASKING}|{_REQUESTS}|{_INVERTED}|{_A_FAVOUR})\b"
    return bool(re.search(signs, fold(text))) or is_only_a_question(text)


def is_no_list_of_players(words: Sequence[str]) -> bool:
    """Return whether a reply to “Players?” is a question, or some other sentence."""
    text = " ".join(words)
    is_a_sentence = "," not in text and not _OF_A_SENTENCE.isdisjoint(words)
    has_only_capitals = len(words) > 1 and text.istitle() and "?" not in text
    return not has_only_capitals and (is_a_sentence or may_be_a_question(text))
