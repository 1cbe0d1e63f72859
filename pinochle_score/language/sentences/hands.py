"""Each run of melds and cards in a sentence, as what it shows."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise, takewhile

from ...base.faults.fault import NotUnderstood
from ...base.text import fold
from ...referee.meld_words import read_shown
from ...rules.model import Rules
from .cards import AROUND, with_cards
from .token import PEOPLE, Token, Tokens, nearest_to, sense_at, senses, text_of

_OF_A_MELD = {"named", "rank", "card"}
_WITHIN_A_MELD = {"suit", "trump", "number", "and", "plus", "stop", "/", "the", "of", "filler"}
_WITHIN_A_MELD |= {"around", "praise", "times", "to", "'s", "including"}
_PLURALS = ("marriages", "royal marriages", "pinochles", "runs", "dixes", "nines")


def with_melds(tokens: Tokens, rules: Rules) -> Tokens:
    tokens = with_cards(tokens)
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
        text = text_of(run)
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
    is_uncounted = not _suit_places(run)[1:] and any(
        one.value in _PLURALS and not {"number", "times"} & {*senses(run[max(at - 2, 0) : at + 2])}
        for at, one in enumerate(run)
        if one.sense == "named"
    )
    if is_suitless or is_uncounted:
        return True
    return len({*large}) < len(large) or ("/", "named") in pairwise(senses(run))


def _meld_words(run: Tokens) -> Iterator[str]:
    """In the words that the referee reads."""
    suits = _suit_places(run)
    for at, token in enumerate(run):
        name = next((one for one in run[at + 1 :] if one.sense not in ("filler", "times")), token)
        last = next((one for one in reversed(run[:at]) if one.sense in _OF_A_MELD), token)
        is_named = last.sense == "named"
        if token.sense == "number" and name.sense == "named" and _is_a_count(token, name):
            yield from _all_but_the_last(run[run.index(name, at) :], token.value)
        elif token.sense == "number" and sense_at(run, at - 1) == "times" and is_named:
            yield from [",", last.value] * (token.value - 1)
        elif token.sense == "named" and "marriages" in token.value and suits[1:]:
            yield "marriage"
        elif at in suits and is_named and _is_another_suit(run, at):
            yield f", marriage {token.value or 'trump'}"
        elif token.value in AROUND.values() and not _is_of_a_suit(run, at):
            yield f"{token.value} around"
        elif token.sense in ("named", "rank", "suit", "number"):
            yield str(token.value)
        elif token.sense == "card":
            yield " ".join(token.value)
        elif token.sense in ("trump", "plus", "and") and not fold(token.text).endswith("one in"):
            yield "and" if token.sense == "plus" else token.sense
        elif token.sense == "stop" and not _goes_with_the_last(run, at):
            yield ","


def _goes_with_the_last(run: Tokens, at: int) -> bool:
    """What follows the comma in `a run, 15` and `a marriage, in trump`."""
    after = nearest_to(run, at, ("filler", "and", "of"))
    is_trump = sense_at(run, after) == "trump" and sense_at(run, after + 1) not in _OF_A_MELD
    return is_trump or sense_at(run, after) in ("number", "suit")


def _suit_places(run: Tokens) -> list[int]:
    """Trump is one of them, but `hearts, trump` is one suit said twice."""
    places = [at for at, one in enumerate(run) if one.sense in ("suit", "trump")]
    befores = (sense_at(run, nearest_to(run, at, ("stop", "filler", "of"), -1)) for at in places)
    pairs = zip(places, befores, strict=True)
    return [at for at, before in pairs if {run[at].sense, before} != {"suit", "trump"}]


def _all_but_the_last(run: Tokens, count: int) -> list[str]:
    """Of several melds of the name that opens the run, those that its later words will not give.

    `Two marriages in hearts` share the suit, and `two marriages, one in hearts` do not.
    """
    own = list(takewhile(lambda one: one.sense not in _OF_A_MELD, run[1:]))
    places = _suit_places(own)
    are_apart = [fold(own[at - 1].text).endswith("one in") and at > 0 for at in places]
    is_adjacent = bool(places) and {*senses(own[: places[0]])} <= {"of", "filler"}
    is_shared = is_adjacent and all(are_apart[1:])
    more = count - (1 if is_shared or "marriages" not in run[0].value else max(len(places), 1))
    suit = [str(own[places[0]].value or "trump")] if is_shared else []
    return [run[0].value.removesuffix("s"), *suit, ","] * more * (count < 4)


def _is_of_a_suit(run: Tokens, at: int) -> bool:
    """`both queens of spades` are cards."""
    return senses(run[at + 1 : at + 3]) == ["of", "suit"]


def _is_a_count(number: Token, name: Token) -> bool:
    """`2 x marriage` is two of them, and `four jacks` just the one meld."""
    is_around = name.value.split()[0] in AROUND.values()
    return number.value in ((1, 4) if is_around else (1, 2, 3))


def _is_another_suit(run: Tokens, at: int) -> bool:
    """The second in `marriages in clubs and spades`."""
    before = nearest_to(run, at, ("and", "stop", "of", "filler", "plus", "/"), -1)
    return sense_at(run, before) in ("suit", "trump") and sense_at(run, at + 1) not in _OF_A_MELD
