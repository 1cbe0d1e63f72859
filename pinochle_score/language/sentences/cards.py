"""Each run of melds and cards in a sentence, as what it shows."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from ...base.faults.fault import NotUnderstood
from ...base.text import fold
from ...referee.meld_words import read_shown
from ...rules.card_words import read_cards
from ...rules.model import Rules
from .token import PEOPLE, Token, Tokens, nearest_to, sense_at, senses

_OF_A_MELD = {"named", "rank", "card"}
_WITHIN_A_MELD = {"suit", "trump", "number", "and", "plus", "stop", "/", "the", "of", "filler"}
_WITHIN_A_MELD |= {"around", "praise", "times", "to", "'s", "including"}
_BETWEEN_RANKS = ("and", "stop", "/", "filler", "the", "plus")
_AROUND = {"a": "aces", "k": "kings", "q": "queens", "j": "jacks"}


def with_melds(tokens: Tokens, rules: Rules) -> Tokens:
    tokens = _whole_cards(_with_aces(_as_cards(_with_doubles(tokens))))
    found, at = list[Token](), 0
    while at < len(tokens):
        if not _opens_a_meld(tokens, at):
            found.append(tokens[at])
            at += 1
            continue
        end = _end_of_meld(tokens, at)
        token, at = _shown(tokens, at, end, rules)
        found.append(token)
    return found


def _as_cards(tokens: Tokens) -> Tokens:
    """A nine or a ten among cards is a rank, and `the nine` is a dix."""
    found = list(tokens)
    for at, token in enumerate(tokens):
        if (
            token.sense == "rank"
            and sense_at(tokens, nearest_to(tokens, at, ("filler",))) == "around"
        ):
            found[at] = token._replace(sense="named", value=_AROUND.get(token.value, token.value))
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


def _with_doubles(tokens: Tokens) -> Tokens:
    """`All eight jacks`. Without `all`, the 8 may be points, which kings around are worth."""
    found = list(tokens)
    for at, (count, meld) in enumerate(pairwise(tokens)):
        if count[:2] != ("number", 8) or meld.value not in _AROUND.values():
            continue
        is_all = at > 0 and fold(tokens[at - 1].text) == "all"
        if is_all or meld.value != "kings":
            found[at] = Token("filler", text=count.text)
            found[at + 1] = meld._replace(value=f"double {meld.value}", is_doubtful=not is_all)
        elif not count.text.isdecimal():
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
        text = " ".join(one.text for one in (*found[start:], token))
        found[start:] = [
            token._replace(sense="card", value=read_cards(f"{ranks} {token.value}"), text=text)
        ]
    return found


def _is_a_dix(tokens: Tokens, at: int) -> bool:
    article = nearest_to(tokens, at, ("filler", "praise"), -1)
    if sense_at(tokens, article) != "the" or sense_at(tokens, at + 1) == "tricks":
        return False
    is_among_melds = "named" in senses(tokens) or "add" in senses(tokens)
    is_alone = fold(tokens[article].text) != "a" and senses(tokens).count("number") == 1
    return is_among_melds or is_alone


def _opens_a_meld(tokens: Tokens, at: int) -> bool:
    if at == len(tokens):
        return False
    token, following = tokens[at], sense_at(tokens, nearest_to(tokens, at, ("filler", "times")))
    if token.sense in ("suit", "trump"):
        return following in _OF_A_MELD and sense_at(tokens, at - 1) != "number"
    if token.sense == "number":  # a count, as in `2 x marriage` and `four jacks`
        return following == "named" and token.value <= 4
    return token.sense in _OF_A_MELD


def _end_of_meld(tokens: Tokens, at: int) -> int:
    """Just after its last meld, card or suit."""
    end = at + 1
    for place in range(at + 1, len(tokens)):
        sense = tokens[place].sense
        is_its_suit = sense in ("suit", "trump") and sense_at(tokens, place + 1) != "names"
        if sense in _OF_A_MELD or (is_its_suit and "number" not in senses(tokens[end:place])):
            end = place + 1
        elif sense not in _WITHIN_A_MELD and not (
            sense == "each" and _opens_a_meld(tokens, place + 1)
        ):
            break
    return end


def _shown(tokens: Tokens, at: int, end: int, rules: Rules) -> tuple[Token, int]:
    """A figure just after the melds is theirs if it restates or adds to them."""
    figure = nearest_to(tokens, end - 1, ("filler", "stop", "plus", "and", "times"))
    is_anothers = sense_at(tokens, nearest_to(tokens, figure)) in PEOPLE and figure > end
    ends = [figure + 1, end] if sense_at(tokens, figure) == "number" and not is_anothers else [end]
    for last in ends:
        run = tokens[at:last]
        text = " ".join(token.text for token in run)
        with suppress(NotUnderstood):
            shown = read_shown(" ".join(_meld_words(run)), rules)
            is_doubtful, is_slip = (
                any(one.is_doubtful for one in run),
                any(one.is_slip for one in run),
            )
            is_doubtful = is_doubtful or _may_be_misread(run)
            return Token("shown", shown, text, is_doubtful, is_slip), last
    return Token("unknown", None, text), end


def _may_be_misread(run: Tokens) -> bool:
    """A large meld that is named twice may just be said again. A slash may part two hands."""
    large = [one.value.removesuffix("around").strip() for one in run if one.sense == "named"]
    large = [name for name in large if not name.startswith(("marriage", "dix"))]
    is_suitless = "rank" in senses(run) and "trump" not in senses(run)
    return is_suitless or len({*large}) < len(large) or ("/", "named") in pairwise(senses(run))


def _meld_words(run: Tokens) -> Iterator[str]:
    """In the words that the referee reads."""
    suits = senses(run).count("suit")
    for at, token in enumerate(run):
        name = next((one for one in run[at + 1 :] if one.sense not in ("filler", "times")), token)
        last = next((one for one in reversed(run[:at]) if one.sense in _OF_A_MELD), token)
        is_named = last.sense == "named"
        if token.sense == "number" and name.sense == "named" and _is_a_count(token, name):
            more = token.value - max(suits if "marriages" in name.value else 0, 1)
            yield from [name.value.removesuffix("s"), ","] * more * (token.value < 4)
        elif token.sense == "number" and sense_at(run, at - 1) == "times" and is_named:
            yield from [",", last.value] * (token.value - 1)
        elif token.sense == "named" and "marriages" in token.value and suits > 1:
            yield "marriage"
        elif token.sense == "suit" and is_named and _is_another_suit(run, at):
            yield f", marriage {token.value}"
        elif token.value in _AROUND.values() and not _is_of_a_suit(run, at):
            yield f"{token.value} around"
        elif token.sense in ("named", "rank", "suit", "number"):
            yield str(token.value)
        elif token.sense == "card":
            yield " ".join(token.value)
        elif token.sense in ("trump", "plus", "and") and not fold(token.text).endswith("one in"):
            yield "and" if token.sense == "plus" else token.sense
        elif token.sense == "stop" and sense_at(
            run, nearest_to(run, at, ("filler", "and", "of"))
        ) not in ("number", "suit"):
            yield ","


def _is_of_a_suit(run: Tokens, at: int) -> bool:
    """`both queens of spades` are cards."""
    return senses(run[at + 1 : at + 3]) == ["of", "suit"]


def _is_a_count(number: Token, name: Token) -> bool:
    """`2 x marriage` is two of them, and `four jacks` just the one meld."""
    is_around = name.value.split()[0] in ("aces", "kings", "queens", "jacks")
    return bool(
        number.value in (1, 4) if is_around else number.value == 1 or number.value in (2, 3)
    )


def _is_another_suit(run: Tokens, at: int) -> bool:
    """The second in `marriages in clubs and spades`."""
    before = nearest_to(run, at, ("and", "stop", "of", "filler", "plus", "/"), -1)
    return sense_at(run, before) == "suit" and sense_at(run, at + 1) not in _OF_A_MELD
