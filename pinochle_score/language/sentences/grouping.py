"""Tokens that belong together, made one: a deal, a side, a hand of meld, a sum, an old figure."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ...base.text import fold
from ...scoring.deal import Phase
from ...scoring.match import Side
from ...scoring.replay import State
from .counts import with_exceptions, with_points_only
from .hands import with_melds
from .token import IDLE, SIGNS_OF_MENDING, Token, Tokens, nearest_to, sense_at, senses, text_of

_WITH_AN_ENDING = (["name", "'s", "and"], ["name", "filler", "and"])
_WAS_WRONG = re.compile(
    "wrong|typo|miscount|mistake|error|incorrect|you ('ve got|have|put).*"
    "|i (only )?(put|typed|wrote|entered|heard|hit|gave h..)"
)


def grouped(tokens: Tokens, state: State) -> Tokens:
    tokens = _deals(tokens, state.open_number, state.is_mid_deal)
    tokens = with_melds(tokens, state.rules)
    tokens = _called(tokens, state.open.leader) if state.phase == Phase.PARTNER else tokens
    tokens = _people(tokens, state.open.lineup.sides if state.phase == Phase.TRICKS else ())
    tokens = with_exceptions(tokens, state.rules.trick_points)
    for step in (with_points_only, _margins, _denials, _sums, _changes):
        tokens = step(tokens)
    return tokens


def for_the_desk(tokens: Tokens, round: int) -> Tokens:
    """A round is named as a deal is."""
    return _changes(_people(_deals(tokens, round, is_begun=True), ()))


def _deals(tokens: Tokens, now: int, is_begun: bool) -> Tokens:
    """`hand 2`, `the first deal`, `last hand`, `two hands ago`."""
    found, at = list(tokens), 0
    while "hand" in senses(found[at:]):
        at += senses(found[at:]).index("hand")
        before, after = nearest_to(found, at, ("filler",), -1), nearest_to(found, at, ("filler",))
        is_japanese = not found[at].text.isascii()
        one, other = (sense_at(found, place) for place in (before, after))
        start, end = before, at
        if other == "ago" and one in ("number", "the"):
            number, end = now - (found[before].value or 1), after
        elif one == "nth" or (one == "number" and is_japanese):
            number = found[before].value or 1
        elif one in ("last", "this", "next"):
            number = now + {"last": -1, "this": 0, "next": is_begun}[one]
        elif other == "number" and _is_a_deals_number(found, at, after):
            number, start, end = found[after].value, at, after
        else:
            at += 1
            continue
        text = text_of(found[start : end + 1])
        found[start : end + 1] = [Token("deal", number, text)]
        at = start + 1
    return found


def _is_a_deals_number(tokens: Tokens, at: int, after: int) -> bool:
    """It is not in `Bob's hand is 12`, or in `Cy wins the hand 14 to 11`."""
    between = {token.text for token in tokens[at + 1 : after]}
    return between <= {"#", "number"} and sense_at(tokens, at - 1) not in ("'s", "the")


def _called(tokens: Tokens, declarer: int) -> Tokens:
    """`Bob called Dee` and `Dee is his partner` say the one thing."""
    cues = {"partner", "called", "names", "bid"}
    others = [one for one in tokens if one.sense == "name" and one.value != (declarer,)]
    is_told = cues & {*senses(tokens)} or any(fold(one.text)[:4] == "call" for one in tokens)
    if len(others) != 1 or not is_told or tokens[0].sense == "is_it":
        return tokens
    rest = (one for one in tokens if one.sense not in {*cues, *IDLE, "name", "he"})
    return [*others, Token("called"), *rest]


def _people(tokens: Tokens, sides: Sequence[Side]) -> Tokens:
    """`Bob and Dee`, `Bob's team`, `Art and his partner`, `May's partner`.

    Players of one of the `sides` need no joint between them.
    """
    found: Tokens = []
    for token in tokens:
        at = nearest_to(found, len(found), ("the", "'s", "filler"), -1)
        if token.sense == "name" == sense_at(found, len(found) - 1):
            is_a_side = tuple(sorted(found[-1].value + token.value)) in sides
            found += [Token("and")] * is_a_side
            at += is_a_side
        if token.sense == "name" and senses(found[-3:]) in _WITH_AN_ENDING:
            del found[-2]
            at -= 1
        is_linked = (
            sense_at(found, at) in ("and", "plus", "/") and sense_at(found, at - 1) == "name"
        )
        if token.sense == "name" and is_linked and at == len(found) - 1:
            first = found[at - 1]
            both = first._replace(
                value=first.value + token.value, text=f"{first.text}+{token.text}"
            )
            found[at - 1 :] = [both._replace(is_doubtful=first.is_doubtful or token.is_doubtful)]
        elif token.sense == "name" and senses(found[-2:]) == ["he", "and"]:  # `him and Walt`
            found[-2:] = [token, Token("team")]
        elif is_linked and (token.sense == "partner" or (token.sense == "i" and sides)):
            found[at:] = [token._replace(sense="team")]
        elif token.sense == "partner" and sense_at(found, at) == "name" and found[at + 1 :]:
            is_theirs = found[at + 1].sense == "'s" or not found[at + 1].text.isascii()
            whose = token._replace(value=found[at].value)
            found[at:] = [whose] if is_theirs else [*found[at:], token]
        else:
            found.append(token)
    return found


def _margins(tokens: Tokens) -> Tokens:
    """`one short`, `set by 2` and `3 to spare` say how far from the bid, and are no score."""
    found = list(tokens)
    for at, token in enumerate(tokens):
        if token.sense != "number":
            continue
        after = nearest_to(tokens, at, ("filler",))
        if sense_at(tokens, after) == "short":
            is_over = fold(tokens[after].text) == "to spare"
            found[at] = token._replace(sense="margin", value=token.value * (1 if is_over else -1))
        elif sense_at(tokens, at - 1) == "by" and {"set", "made", "short"} & {*senses(tokens)}:
            sign = 1 if "made" in senses(tokens) else -1
            found[at] = token._replace(sense="margin", value=token.value * sign)
    return found


def _denials(tokens: Tokens) -> Tokens:
    """`didn't have any meld` and `neither has anything` are none."""
    found = list(tokens)
    for at, token in enumerate(tokens):
        said = fold(" ".join(one.text for one in tokens[at : at + 2]))
        if token.sense != "not" and not said.startswith(("neither", "never took", "never got")):
            continue
        ahead = list(takewhile(lambda one: one.sense != "stop", tokens[at + 1 :]))
        words = {word for one in ahead for word in fold(one.text).split()}
        is_total = words & {"any", "anything", "single", "thing"} or (
            ahead[-1:] and (senses(ahead[-2:]) in (["the", "tricks"], ["has", "meld"], ["meld"]))
        )
        if is_total and not {"number", "shown", "hedge", "last_trick"} & {*senses(ahead)}:
            found[at] = token._replace(sense="none")
            found[at + 1 : at + 1 + len(ahead)] = [
                one._replace(sense="filler") if one.sense == "win" else one for one in ahead
            ]
    return found


def _sums(tokens: Tokens) -> Tokens:
    """`15 + 4 + 1`, and `15 counters, plus one for the last trick`."""
    found: Tokens = []
    for at, token in enumerate(tokens):
        joint = nearest_to(found, len(found), ("filler", "the"), -1)
        first = nearest_to(
            found, joint, ("filler", "stop", "tricks", "of", "meld", "including"), -1
        )
        is_for_last = (
            sense_at(tokens, nearest_to(tokens, at, ("filler", "the", "stop"))) == "last_trick"
        )
        adds = sense_at(found, joint) == "plus" or (sense_at(found, joint) == "and" and is_for_last)
        if token.sense == "number" and adds and sense_at(found, first) == "number":
            found[first] = found[first]._replace(
                value=found[first].value + token.value,
                is_doubtful=found[first].is_doubtful or token.is_doubtful,
            )
            kept = [one for one in found[first + 1 : joint] if one.sense != "stop"]
            found[first + 1 :] = [*kept, Token("including")]
        else:
            found.append(token)
    return found


def _changes(tokens: Tokens) -> Tokens:
    """In `8, not 6` and `6 -> 8` the 6 is the old figure. Any other `not` is a hedge."""
    found, kinds = list(tokens), ("number", "suit", "name", "shown")
    is_mending = bool(SIGNS_OF_MENDING & {*senses(tokens)})
    for at, token in enumerate(tokens):
        if token.sense == "not":
            old = nearest_to(found, at, ("filler", "the", "of"))
            others = senses([*found[:at], *found[old + 1 :]])
            sense = sense_at(found, old)
            has_new = sense in others or (sense == "number" and {"none", "shown"} & {*others})
            if sense in kinds and has_new:
                found[at], found[old] = Token("fix", text=token.text), Token("old", found[old])
                suit = nearest_to(found, old, ("of",))  # `not 21 in diamonds`
                if (
                    sense == "number"
                    and sense_at(found, suit) == "suit"
                    and "suit" in senses(found[:at])
                ):
                    found[suit] = Token("filler")
            else:
                found[at] = token._replace(sense="hedge")
        elif _WAS_WRONG.fullmatch(fold(token.text)) and token.sense in ("fix", "from"):
            step = 1 if token.sense == "from" else -1
            old = nearest_to(found, at, (*IDLE, "hand"), step)
            sense = sense_at(found, old)
            if sense and sense in ("number", "suit") and senses(found).count(sense) > 1:
                found[at], found[old] = token._replace(sense="fix"), Token("old", found[old])
        elif token.sense == "becomes" or (token.sense == "to" and is_mending):
            old = nearest_to(found, at, {*IDLE, "stop", "meld", "tricks", "bid"} - {"to"}, -1)
            if sense_at(found, old) in kinds and found[old].sense in senses(found[at:]):
                found[old] = Token("old", found[old])
            elif fold(token.text) == "but":
                found[at] = token._replace(sense="stop")
                continue
            found[at] = token._replace(sense="fix")
    return found
