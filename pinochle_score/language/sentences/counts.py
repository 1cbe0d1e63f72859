"""Numbers that are not the score as they stand: a count of tricks, or what is left out of all."""

import re

from ...base.faults.words import Incomplete
from ...base.text import fold
from .token import IDLE, PEOPLE, Token, Tokens, nearest_to, sense_at, senses, text_of
from .vocabulary import EXCEPTING

_TRICKS = re.compile(r"\b(trick|book)s?$")
_POINTS = re.compile(r"(trick )?(points?|pts?|counters?)")
_BUT = ("but", "except", *EXCEPTING)
_WHOLE = re.compile(r"\b(all|every|everything)\b")


def counts_tricks(tokens: Tokens, at: int) -> bool:
    """`two tricks`, and not `two in tricks` or `two trick points`."""
    is_a_count = tokens[at].sense == "number" or fold(tokens[at].text) == "a"
    return is_a_count and _is_followed(tokens, at, _TRICKS) and tokens[at + 1].sense == "tricks"


def with_points_only(tokens: Tokens) -> Tokens:
    """In `two tricks for 5 points`, the count says just that they took a trick."""
    found = [
        token._replace(sense="number", value=0)
        if fold(token.text) == "no" and _is_followed(tokens, at, _POINTS)
        else token
        for at, token in enumerate(tokens)
    ]
    return [
        _beside_its_points(found, at) if counts_tricks(found, at) else token
        for at, token in enumerate(found)
    ]


def _beside_its_points(tokens: Tokens, count: int) -> Token:
    """The count stays if the same people are given no points."""
    points = [
        token.value
        for at, token in enumerate(tokens)
        if token.sense == "number"
        and _is_followed(tokens, at, _POINTS)
        and not PEOPLE & {*senses(tokens[min(at, count) : max(at, count)])}
    ]
    if not points:
        return tokens[count]
    has_an_empty_trick = points[-1] == 0 and tokens[count].value != 0
    return Token("flag", text="--took-trick") if has_an_empty_trick else Token("filler")


def with_exceptions(tokens: Tokens, trick_points: int) -> Tokens:
    """`all but 3`, and `everyone but Dee`."""
    at = next((at for at, one in enumerate(tokens) if fold(one.text) in _BUT), None)
    if at is None:
        return tokens
    if "everyone" in senses(tokens[:at]) and sense_at(tokens, nearest_to(tokens, at)) == "name":
        return _everyone_but(tokens, at)
    start = nearest_to(tokens, at, ("filler", "the", "of", "tricks", "all", "unknown"), -1) + 1
    wholes = [place for place in range(start, at) if _WHOLE.search(fold(tokens[place].text))]
    return _all_but(tokens, wholes[0], at, trick_points) if wholes else tokens


def _everyone_but(tokens: Tokens, at: int) -> Tokens:
    """The name stays if more is said of it: `everyone has 4 but Dee, she has 6`."""
    found, name = list(tokens), nearest_to(tokens, at)
    everyone = senses(tokens).index("everyone")
    found[everyone] = tokens[everyone]._replace(value=tokens[name].value)
    is_said_of_all = nearest_to(tokens, everyone) == at
    goes_on = not is_said_of_all and {*senses(tokens[name + 1 :])} - {*IDLE, "stop"}
    found[at : name + 1] = [Token("stop"), tokens[name]] if goes_on else []
    return found


def _all_but(tokens: Tokens, whole: int, at: int, trick_points: int) -> Tokens:
    """Tricks that were lost do not say how many points were."""
    less = nearest_to(tokens, at)
    said = tokens[whole : less + 1 + _is_followed(tokens, less, _TRICKS)]
    text = text_of(said)
    is_of_tricks = any(_TRICKS.search(fold(one.text)) for one in said)
    if is_of_tricks and not _is_followed(tokens, less, _POINTS):
        raise Incomplete(text, "the trick points")
    if sense_at(tokens, less) != "number":
        return [*tokens[:whole], Token("hedge", text=text), *tokens[less + 1 :]]
    rest = tokens[less]._replace(value=trick_points - tokens[less].value, text=text)
    return [*tokens[:whole], Token("tricks"), rest, *tokens[less + 1 :]]


def _is_followed(tokens: Tokens, at: int, words: re.Pattern[str]) -> bool:
    return any(words.fullmatch(fold(one.text)) for one in tokens[at + 1 : at + 2])
