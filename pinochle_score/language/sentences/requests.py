"""What a sentence can ask for that is no figure: an answer, an undo, a new name, another match."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple

from ...base.text import fold
from ...entries.corrections import Rename, Substitute
from ...entries.in_a_deal import deal_number
from ...referee.shown import Shown
from ...scoring.lineup import Lineup
from ...scoring.match import Seats
from ...scoring.names import checked_names
from ...scoring.replay import State
from .clauses import Clause
from .draft import Draft
from .lexer import is_a_word
from .token import IDLE, PEOPLE, Token, Tokens, senses
from .vocabulary import Sense

_TOPICS = {"score", "need", "win", "worth", "turn", "target", "dealer", "bid", "won", "trump"}
_TOPICS |= {"names", "meld", "tricks", "took", "set", "made", "has", "got", "pass", "total"}
_DOINGS = {"rename", "misdeal", "concede", "renege", "pass", "dealer", "undo"}


class Query(NamedTuple):
    topics: frozenset[Sense]
    seats: Seats = ()
    deal: int | None = None
    shown: Shown | None = None


class WeAre(NamedTuple):
    seat: int  # of one of us
    is_i: bool = False


Request = Query | WeAre | Literal["undo", "settle", "rematch", "new_game"]


def is_a_question(tokens: Tokens) -> bool:
    """Even with no question mark: `did Cy have six`, `score please`."""
    found = [sense for sense in senses(tokens) if sense not in ("filler", "stop", "and")]
    if "please" in found and "ask" not in found and "score" not in found:
        return False
    is_inverted = found[:1] == ["is_it"] and found[1:2] and found[1] in {*PEOPLE, "the", "suit"}
    opening = fold(" ".join(one.text for one in tokens[:2]))
    is_inverted = is_inverted or opening.startswith(("is it", "was it", "is that", "was that"))
    is_a_heading = {"score", "need", "worth", "target"} & {*found} and (
        "number" not in found and ("worth" in found or not {"shown", "named", "suit"} & {*found})
    )
    return bool({"ask", "?"} & {*found} or is_inverted or (is_a_heading and not _DOINGS & {*found}))


def query_of(tokens: Tokens, draft: Draft) -> Query | None:
    """An aside before the question is passed over."""
    state, clause = draft.state, Clause()
    asked = senses(tokens).index("ask") if "ask" in senses(tokens) else 0
    if "unknown" in senses(tokens[:asked]):
        tokens = tokens[asked:]
    for token in tokens:
        if token.sense not in PEOPLE or not clause.who:
            clause.add(token)
    words = {fold(token.text) for token in tokens}
    topics = {cue for cue in clause.cues if cue in _TOPICS}
    topics |= {"dealer"} if "deal" in words and "score" not in topics else set()
    topics |= {"bid"} if "raise" in clause.cues else set()
    topics |= {"turn"} if "next" in clause.cues else set()
    topics |= {"win"} if clause.numbers == [state.target] else set()
    topics |= (
        {"won"} if clause.suit or "rename" in clause.cues or "declarer" in senses(tokens) else set()
    )
    topics |= (
        {"worth"} if clause.shown and (not clause.who or not topics & {"has", "meld"}) else set()
    )
    topics |= {"has"} if clause.who and words & {"how much", "you put"} and not topics else set()
    topics -= {"score"} if "so far" in words and topics & {"meld", "bid", "tricks"} else set()
    topics |= {"score"} if words & {"points", "pts", "点"} and not topics else set()
    if (
        not topics
        or len(clause.doubts) > len(topics) + 1 + ("?" in clause.cues)
        or ("pass" in topics and clause.doubts)
    ):
        return None
    number = None if clause.deal is None else deal_number(state, clause.deal)
    seats = draft.people(clause, state.deal(number) if number else state.open)
    return Query(frozenset(topics), seats or (), number, clause.shown)


def who_we_are(tokens: Tokens, state: State) -> tuple[WeAre | None, Tokens]:
    """From any part of the line that says just that, as `Ann and Cy are us` does. And the rest."""
    said, rest = None, []
    parts = [list(group) for _, group in groupby(tokens, lambda token: token.sense == "stop")]
    is_all = sum(one.sense not in {*IDLE, "stop", "team"} for one in tokens) == 2
    for part in [[one for one in tokens if one.sense != "stop"]] if is_all else parts:
        telling = {
            one.sense: one for one in part if one.sense not in {*IDLE, "team", "total", "and"}
        }
        telling.pop("fix" if any(fold(one.text) == "mean" for one in part) else "filler", None)
        names = [one.value for one in part if one.sense == "name"]
        pronoun = next(iter(telling.keys() & {"we", "they", "i"}), None)
        if telling.keys() == {"name", "partner"} and "my" in (fold(one.text) for one in part):
            said = said or WeAre(names[0][0])
        elif len(names) == 1 and telling.keys() == {"name", pronoun}:
            sides = [
                side for side in state.lineup.sides if (names[0][0] in side) != (pronoun == "they")
            ]
            seat = names[0][0] if pronoun != "they" else sides[0][0]
            said = said or WeAre(seat, is_i=pronoun == "i" and "and" not in senses(part))
        elif not (said and telling.keys() <= {"they", "others", "stop"}):
            rest += part
    if not said:
        return None, tokens
    ours = {*state.lineup.side_of(said.seat)}
    others = (
        one for one in rest if one.sense not in {*IDLE, "stop", "and", "team", "partner", "i"}
    )
    is_of_us = all(one.sense == "name" and {*one.value} <= ours for one in others)
    return said, [] if is_of_us else rest


def new_name(tokens: Tokens, draft: Draft) -> Draft | None:
    """`Change Jack's name to John`, `it's Kathy, not Cathy`, or `Eve takes over for Bob`."""
    found, lineup = senses(tokens), draft.state.lineup
    old = next((one for one in tokens if one.sense == "name" and _is_whole(one, lineup)), None)
    is_plain = {"rename", "replaces"} & {*found}
    if (
        not old
        or {"number", "suit", "meld", "tricks", "bid"} & {*found}
        or not (is_plain or {"not", "fix"} & {*found})
    ):
        return None
    runs = groupby(tokens, lambda one: _could_be_a_name(one, old, lineup))
    names = [_joined(run) for is_a_name, run in runs if is_a_name]
    if not names or (not is_plain and (names[1:] or len(tokens) > 7 or "named" in found)):
        return None
    likely = [name for name in names if not name.islower()] or names
    name = likely[0 if "replaces" in found else -1]
    name = name.title() if name.islower() and not lineup.names[old.value[0]].islower() else name
    kind = Substitute(old.value[0], name) if "replaces" in found else None
    entry = kind or Rename(lineup.names[old.value[0]], *checked_names([name]))
    is_longer = fold(name).startswith(fold(old.text)) and len(tokens) < 7
    is_sure = ("rename" in found or is_longer) and not names[1:] and "hedge" not in found
    return draft.doubting(unless=is_sure).then(entry)


def _is_whole(token: Token, lineup: Lineup) -> bool:
    name = fold(lineup.names[token.value[0]])
    return fold(token.text).replace(" ", "").removesuffix("s") in (
        *(word.removesuffix("s") for word in name.split()),
        name.replace(" ", "").removesuffix("s"),
    )


def _could_be_a_name(token: Token, old: Token, lineup: Lineup) -> bool:
    """A new name may be a near miss, or the start of the old one."""
    if token.sense == "name":
        return token is not old and (token.value == old.value or not _is_whole(token, lineup))
    is_a_slip = token.sense != "'s" and token.text.isalpha() and not is_a_word(token.text)
    return token.sense == "unknown" or token.is_doubtful or (is_a_slip and token.text[0].isupper())


def _joined(tokens: Iterable[Token]) -> str:
    words = [token.text for token in tokens]
    return (" " if all(word[0] < "\u3000" for word in words) else "").join(words)
