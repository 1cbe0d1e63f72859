"""Which words of a sentence are cards, and which melds are counted or denied."""

from itertools import pairwise

from ...base.text import fold
from ...referee.meld_words import COUNTS
from ...rules.card_words import read_cards
from .token import Token, Tokens, nearest_to, sense_at, senses, text_of

_BETWEEN_RANKS = ("and", "stop", "/", "filler", "the", "plus")
_SEVERAL = (2, 3)  # Four of a name are one meld, as in `four jacks`.
AROUND = {"a": "aces", "k": "kings", "q": "queens", "j": "jacks"}


def with_cards(tokens: Tokens) -> Tokens:
    for step in (_with_counts, _with_doubles, _as_cards, _with_aces, _whole_cards, _less_denied):
        tokens = step(tokens)
    return tokens


def _as_cards(tokens: Tokens) -> Tokens:
    """A nine or a ten among cards is a rank, and `the nine` is a dix."""
    found = list(tokens)
    for at, token in enumerate(tokens):
        if (
            token.sense == "rank"
            and sense_at(tokens, nearest_to(tokens, at, ("filler",))) == "around"
        ):
            found[at] = token._replace(sense="named", value=AROUND.get(token.value, token.value))
        if token.sense != "number" or token.value not in (9, 10):
            continue
        before = sense_at(found, nearest_to(found, at, ("stop", "and", "/", "filler"), -1))
        near = nearest_to(tokens, at, ("filler",))
        is_of = sense_at(tokens, near) == "of" and fold(tokens[near].text) == "of"
        suit = sense_at(tokens, near + is_of) in ("suit", "trump")
        beside = "rank" in (before, sense_at(tokens, nearest_to(tokens, at, ("stop", "/"))))
        is_short = sense_at(tokens, near) == "suit" and not tokens[near].text[1:]  # `AS 10S`
        is_listed = is_short and "card" in senses(tokens)
        if beside or is_listed or (suit and (is_of or token.value == 9)):
            found[at] = Token("rank", str(token.value), token.text)
        elif token.value == 9 and _is_a_dix(tokens, at):
            found[at] = Token("named", "dix", token.text)
    return found


def _with_aces(tokens: Tokens) -> Tokens:
    """Beside a card, `AS` and `AH` are no idle words."""
    found = list(tokens)
    for at, token in enumerate(tokens):
        if token.sense == "filler" and fold(token.text) in ("as", "ah"):
            places = (nearest_to(tokens, at, ("filler", "stop", "and"), step) for step in (-1, 1))
            if any(sense_at(tokens, place) in ("card", "rank") for place in places):
                found[at] = token._replace(sense="card", value=read_cards(token.text))
    return found


def _with_counts(tokens: Tokens) -> Tokens:
    """A count stands just before its meld: `a pair of marriages`, `two heart marriages`."""
    found = [part for token in tokens for part in _count_and_name(token)]
    for at, count in enumerate(found):
        if count.sense != "number" or count.value not in _SEVERAL:
            continue
        if senses(found[at + 1 : at + 3]) in (["of", "named"], ["of", "suit"], ["of", "trump"]):
            is_a_meld = "named" in senses(found[at + 2 : at + 4])
            del found[at + 1 : at + 1 + is_a_meld]
        is_suited = senses(found[at + 1 : at + 3]) in (["suit", "named"], ["trump", "named"])
        if is_suited and found[at + 2].value.endswith("s"):
            found[at + 1 : at + 3] = [found[at + 2], found[at + 1]]
    return found


def _count_and_name(token: Token) -> Tokens:
    if token.sense == "named":
        word, _, name = token.value.partition(" ")
        if COUNTS.get(word) in _SEVERAL and name.endswith("s"):
            return [Token("number", COUNTS[word]), token._replace(value=name)]
    return [token]


def _with_doubles(tokens: Tokens) -> Tokens:
    """`All eight jacks`. Without `all`, the 8 may be points, which kings around are worth."""
    found = list(tokens)
    for at, (count, meld) in enumerate(pairwise(tokens)):
        if count[:2] != ("number", 8) or meld.value not in AROUND.values():
            continue
        is_all = at > 0 and fold(tokens[at - 1].text) == "all"
        if is_all or meld.value != "kings":
            found[at] = Token("filler", text=count.text)
            found[at + 1] = meld._replace(value=f"double {meld.value}", is_doubtful=not is_all)
        else:
            found[at] = count._replace(is_doubtful=True)
    return found


def _whole_cards(tokens: Tokens) -> Tokens:
    """Ranks take the suit that follows them: `K/Q clubs`, `the ace and ten of hearts`."""
    found: Tokens = []
    for token in tokens:
        start = nearest_to(found, len(found), ("of", "filler"), -1)
        if token.sense != "suit" or sense_at(found, start) != "rank":
            found.append(token)
            continue
        while sense_at(found, before := nearest_to(found, start, _BETWEEN_RANKS, -1)) == "rank":
            start = before
        ranks = " ".join(one.value for one in found[start:] if one.sense == "rank")
        text = text_of([*found[start:], token])
        found[start:] = [
            token._replace(sense="card", value=read_cards(f"{ranks} {token.value}"), text=text)
        ]
    return found


def _less_denied(tokens: Tokens) -> Tokens:
    """`A run but no dix` is a run. With no joint, as in `a run, no dix`, it may be a correction."""
    found = list(tokens)
    for at in reversed(range(2, len(tokens))):
        if (word := fold(found[at].text)) not in ("no", "without"):
            continue
        end = nearest_to(found, at, ("the", "suit", "trump"))
        if sense_at(found, end) not in ("named", "rank"):
            continue
        is_joined = fold(found[at - 1].text) in ("but", "with", "and")
        is_apart = found[end].sense == "named" or found[end].value == "9"  # unlike a run's jack
        is_sure = (is_joined or word == "without") and is_apart and "named" in senses(found[:at])
        end += 2 * (senses(found[end + 1 : end + 3]) in (["of", "suit"], ["of", "trump"]))
        text = text_of(found[at : end + 1])
        found[at - is_joined : end + 1] = [Token("filler", None, text, not is_sure)]
    return found


def _is_a_dix(tokens: Tokens, at: int) -> bool:
    article = nearest_to(tokens, at, ("filler", "praise"), -1)
    if sense_at(tokens, article) != "the" or sense_at(tokens, at + 1) == "tricks":
        return False
    is_among_melds = "named" in senses(tokens) or "add" in senses(tokens)
    is_alone = fold(tokens[article].text) != "a" and senses(tokens).count("number") == 1
    return is_among_melds or is_alone
