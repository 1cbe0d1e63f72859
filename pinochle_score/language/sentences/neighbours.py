"""The few words whose neighbours, or the stage of the deal, decide what they are."""

from itertools import takewhile

from ...base.text import fold
from ...scoring.deal import Phase
from ...scoring.replay import State
from .token import IDLE, Token, Tokens, nearest_to, sense_at, senses
from .vocabulary import Sense

_SAID = {"has", "got", "meld", "name", "he"}
_THINGS = {"named", "number", "unknown", "rank", "suit", "trump"}
_ABOUT_TO = ("going to", "gonna", "wants to", "want to", "wanna", "has to", "have to", "guess")
_CHOICES = {"pass", "bid", "won", "dealer", "names", "concede", "moon", "undo", "fix"}


def settled(tokens: Tokens, state: State) -> Tokens:
    found: Tokens = []
    for at, token in enumerate(tokens):
        if _is_the_whole(tokens, at, state):
            found.append(token._replace(sense="filler"))
            continue
        sense = _by_its_neighbours(tokens, at) or _by_the_phase(token, tokens, state) or token.sense
        if (
            sense == "pass"
            and sense_at(found, at - 1) == sense
            and fold(token.text) in ("out", "away")
        ):
            sense = "unknown"
        is_turned = sense != token.sense and sense in ("becomes", "minus")
        is_a_guess = is_turned or _may_be_no_score(tokens, at)
        token = token._replace(is_doubtful=token.is_doubtful or is_a_guess)
        found.append(
            token._replace(sense=sense, value="a" if sense != token.sense == "the" else token.value)
        )
    return found


def _is_the_whole(tokens: Tokens, at: int, state: State) -> bool:
    """The 25 in `14 of the 25`."""
    before = nearest_to(tokens, at, ("the",), -1)
    is_a_part = before > 0 and fold(tokens[before].text) in ("of", "out of")
    is_all = tokens[at][:2] == ("number", state.rules.trick_points)
    return is_all and is_a_part and "number" in senses(tokens[:before])


def _by_its_neighbours(tokens: Tokens, at: int) -> Sense | None:
    token, before, after = tokens[at], sense_at(tokens, at - 1), sense_at(tokens, at + 1)
    word, following = fold(token.text), fold("".join(one.text for one in tokens[at + 1 : at + 2]))
    ahead = sense_at(tokens, nearest_to(tokens, at))
    cases: dict[Sense, object] = {
        "filler": (word in ("who", "which") and before not in (None, "stop", "and", "ask", "is_it"))
        or (word == "which" and at and "?" not in senses(tokens) and after != "team")
        or (
            word in ("->", "=>", "→")
            and (at, before, len(tokens)) == (1, "name", 3)
            and after != "name"
        )
        or (word == "." and before == "last" and after == "hand")  # `prev. deal`
        or (word == "what" and before in ("undo", "fix"))
        or (word == "4" and before == "won" and after == "number")  # `got it 4 23`
        or (word == "all" and before == "name")
        or (word[:1] == "な" and token.sense == "hedge" and "しか" in _text(tokens[:at]))
        or (
            token.sense == "hedge" and before == "none" and not word.isascii() and word[0] in "なま"
        )
        or (word == "one" and before in ("last", "this") and after != "number")
        or (word in _ABOUT_TO and (ahead in _CHOICES or following in ("go", "say", "call")))
        or (
            word == "off"
            and not {"number", "shown", "named"}
            & {before, ahead, *senses(tokens[max(at - 2, 0) : at])}
        )
        or (word.endswith(("off", "auction", "bidding")) and _opens(tokens[:at]))
        or (token.sense == "i" and tokens[at + 1 :] and _is_about_the_entry(tokens[at + 1 :])),
        "everyone": (word == "all" and after == "pass")
        or (token.sense == "rest" and ahead in ("pass", "none", "has", "out")),
        "unknown": (word in ("when", "where") and before not in (None, "stop", "filler", "and"))
        or (token.sense == "number" and following in ("card", "cards"))
        or (word == "when" and after != "is_it")
        or word in ("already", "earlier"),
        "pass": word == "by" and before in ("name", "he", "i") and after in (None, "stop"),
        "won": word == "bid" and following == "to" and sense_at(tokens, at + 2) == "name",
        "all": word == "all" and before in ("took", "tricks") and after in (None, "stop", "flag"),
        "dealer": word == "deal" and before == "'s" and after in (None, "stop"),
        "meld": word.startswith("declare") and ahead in ("named", "rank", "card"),
        "ask": word == "show" and not at,
        "bid": word.startswith("make") and word.endswith(" bid") and after == "number",
        "last_trick": word == "last" and _is_the_last_trick(tokens, at),
        "including": word in ("with", "w", "w/") and after == "last_trick",
        "nth": word == "opening" and after == "hand",
        "he": word == "her" and after == "and",
        "and": word == "or" and before == after == "name" and "none" in senses(tokens[:at]),
        "not": word == "was"
        and after in ("number", "suit")
        and after in senses(tokens[max(at - 2, 0) : at])
        and "hand" not in senses(tokens[max(at - 3, 0) : at - 1]),
        "minus": _is_not_held(tokens, at),
        "rank": word == "a" and _is_an_ace(tokens, at),
        "becomes": word.startswith("should") and token.sense == "hedge" and after == "number",
        "hedge": (word == "to" and after in ("took", "got", "has"))
        or (word.startswith("not ") and token.sense == "pass" and after == "number")
        or (word == "no" and after in _THINGS and before in _SAID)
        or (
            word == "pass"
            and (after in ("the", "i", "we", "they") or following in ("that", "those"))
        ),
    }
    return next((sense for sense, is_so in cases.items() if is_so), None)


def _is_the_last_trick(tokens: Tokens, at: int) -> bool:
    """In `plus last` and `7 and the last`."""
    joint = nearest_to(tokens, at, ("the",), -1)
    after = sense_at(tokens, at + 1)
    is_added = sense_at(tokens, joint) == "and" and "number" in senses(tokens[:joint])
    is_added = is_added and (after in (None, "stop", "and") or _text(tokens[at + 1 :]) == "one")
    return is_added or (sense_at(tokens, joint) == "plus" and after != "hand")


def _opens(tokens: Tokens) -> bool:
    return any(word in fold(_text(tokens)) for word in ("start", "open", "kick", "begin"))


def _may_be_no_score(tokens: Tokens, at: int) -> bool:
    """A number may be a card, a lead, a limit or a count that is not finished."""
    before, after = tokens[max(at - 2, 0) : at], tokens[at + 1 : at + 2]
    said = fold(" ".join(one.text for one in before))
    return tokens[at].sense == "number" and (
        said in ("is up", "is down", "is at", "won by", "win by", "the first")
        or (said == "has the" and tokens[at].value == 10 and not after)
        or any(fold(one.text) in ("so far", "ま", "まで") for one in after)
    )


def _is_not_held(tokens: Tokens, at: int) -> bool:
    """In `Bob counted a dix he doesn't have`."""
    is_denied = senses(tokens[at : at + 3]) in (["not", "has"], ["not", "has", "stop"])
    return is_denied and "named" in senses(tokens[:at])


def _is_an_ace(tokens: Tokens, at: int) -> bool:
    """In `A-10-K` and `A K Q`, and not in `a king`."""
    following = nearest_to(tokens, at, ("filler", "/", "stop"))
    is_a_rank = sense_at(tokens, following) in ("rank", "number") and tokens[following].value in (
        10,
        *"kqj",
    )
    return (
        is_a_rank
        and len(tokens[following].text) < 3
        and "rank" in senses(tokens[following : following + 3])
    )


def _text(tokens: Tokens) -> str:
    return "".join(token.text for token in tokens).replace(" ", "")


def _by_the_phase(token: Token, tokens: Tokens, state: State) -> Sense | None:
    is_bidding = state.phase == Phase.AUCTION
    if fold(token.text) in ("'ll", "will") and token.sense == "filler":
        is_foretold = state.phase in (Phase.MELD, Phase.TRICKS) and {
            "took",
            "got",
            "set",
            "made",
        } & {*senses(tokens)}
        return "hedge" if is_foretold else None
    if fold(token.text).startswith("bump") and state.phase in (Phase.MELD, Phase.TRICKS):
        return "fix"
    if token.sense == "none" and is_bidding and {"pass", "out"} & {*senses(tokens)}:
        return "filler"
    if token.sense == "out" and not state.rules.stock:
        return "pass" if is_bidding else "filler"
    if fold(token.text) == "drops" and not is_bidding:
        return "meld"
    if fold(token.text).startswith("fold"):
        return "pass" if is_bidding else "concede"
    return "pass" if token.sense == "concede" and is_bidding and state.open.facts.calls else None


def _is_about_the_entry(rest: Tokens) -> bool:
    """`I meant`, `I forgot Bob's dix`, `I have them backwards`: the speaker is no player."""
    ahead = senses(takewhile(lambda token: token.sense != "stop", rest))
    if [sense for sense in ahead if sense not in IDLE] == ["name"]:  # `I'm Ann`
        return False
    return bool({"fix", "swap", "undo", "name"} & {*ahead}) or not {*ahead} - {"add", "has", *IDLE}
