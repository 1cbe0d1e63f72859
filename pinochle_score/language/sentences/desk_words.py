"""The words whose neighbours decide what they are at the desk, and the tables that they number."""

from ...base.text import fold
from ...events.event import Event
from .desk_order import values
from .token import Token, Tokens, nearest_to, sense_at, senses, text_of
from .vocabulary import Sense

_LETTERS: dict[str, Sense] = {"t": "table", "r": "hand", "a": "side_a", "b": "side_b"}
_ABOUT_TO = ("want to", "wants to", "going to")
_DEALS = ("deals", "hands")
_UNFINISHED = {"so far", "leading", "lead", "leads", "in the lead", "ahead", "behind", "losing"}
_UNFINISHED |= {"winning", "trailing", "trail", "beating", "currently", "right now", "still"}
_BEFORE_A_TABLE = ("", "on", "at", "from", "#", "and", "edit", "redo", "fix")


def settled_at_the_desk(tokens: Tokens, event: Event) -> Tokens:
    found, names = list(tokens), {fold(name) for entrant in event.entrants for name in entrant}
    for at, token in enumerate(tokens):
        if fold(token.text) not in names and (sense := _by_its_neighbours(tokens, at)):
            is_a_guess = token.sense in ("hedge", "not")
            found[at] = Token(sense, text=token.text, is_doubtful=is_a_guess)
        elif token.sense == "number" and fold(text_of(tokens[at + 1 : at + 2])) in _DEALS:
            found[at] = Token("filler", is_doubtful=token.value != event.terms.deals)
    return _with_a_bare_table(_with_tables(found), len(event.current.tables))


def _by_its_neighbours(tokens: Tokens, at: int) -> Sense | None:
    token, found = tokens[at], senses(tokens)
    before, after = sense_at(tokens, at - 1), sense_at(tokens, at + 1)
    word, words = fold(token.text), [fold(one.text) for one in tokens]
    has_a_figure = sense_at(tokens, nearest_to(tokens, at, ("filler", "total", "has"))) == "number"
    if word in _LETTERS and has_a_figure and (word in ("t", "r") or {"a", "b"} <= {*words}):
        return _LETTERS[word]
    cases: dict[Sense, object] = {
        "filler": (token.sense == "ask" and before in ("name", "undo") and "?" not in found)
        or (token.sense == "?" and "please" in found)
        or (word in _DEALS and before == "number")
        or (word in _ABOUT_TO and after in ("seats", "swap", "leaves", "stays")),
        "beat": word == "w" and before == "name" and "-" in words,  # and else it is `with`
        "lost": word == "l" and before == "name",
        "team": word == "two" and before == "'s",  # `Ann's pair`
        "stop": word == "but" and "not" not in found,
        "unknown": (token.is_slip and token.is_doubtful and _is_a_common_word(token, tokens))
        or (word in _UNFINISHED and "number" in found and "ask" not in found),
        "becomes": word == "to" and _changes_one_figure(words, at),
        "penalty": word == "loses" and found.count("number") == 1,
        "undo": word == "off" and "table" in found and "score" in found,
        "each": word == "all" and before == "number",
        "fix": (token.sense == "hedge" and word.startswith("should") and has_a_figure)
        or (word == "not" and before == "unknown" and after == "name"),  # a new name
    }
    return next((sense for sense, is_so in cases.items() if is_so), None)


def _is_a_common_word(token: Token, tokens: Tokens) -> bool:
    """`ran` is no slip for Ray in a line that gives names their capitals."""
    has_capitals = any(one.sense == "name" and one.text.istitle() for one in tokens)
    return token.sense == "name" and token.text.islower() and has_capitals


def _changes_one_figure(words: list[str], at: int) -> bool:
    """`change the 103 to 113`, and not `change it: 103 to 113`."""
    return "change" in words[:at] and words[max(at - 2, 0)] in ("the", "that", "from")


def _with_tables(tokens: Tokens) -> Tokens:
    """Each `table` takes its number, which comes first in `second table` and in Japanese."""
    found = list(tokens)
    for at, token in reversed(list(enumerate(tokens))):
        before = sense_at(found, at - 1)
        is_after = before == "nth" or (before == "number" and token.text[:1] in ("番", "卓"))
        place = at - 1 if is_after else nearest_to(found, at, ("filler",))
        is_theirs = before in ("'s", "last")  # `Ann's table 212 187`
        if token.sense == "table" and sense_at(found, place) in ("number", "nth") and not is_theirs:
            number, rest = found[place].value, Token("filler")
            if number > 100 and not found[place].text.isdecimal():  # `table two eighty-three`
                number, rest = number // 100, found[place]._replace(value=number % 100)
            found[at], found[place] = token._replace(value=number), rest
    return found


def _with_a_bare_table(tokens: Tokens, tables: int) -> Tokens:
    """The first figure may be a table if it is one too many, as in `slip from 3: 92 to 67`."""
    found = senses(tokens)
    figures = [
        at
        for at, sense in enumerate(found)
        if sense == "number" and sense_at(tokens, at - 1) != "hand"
    ]
    wanted = 0 if {"void", "stays"} & {*found} else 1 if "tie" in found else 2
    if values(tokens, "table") or len(figures) != wanted + 1:
        return tokens
    token = tokens[at := figures[0]]
    if not 1 <= token.value <= tables:
        return tokens
    is_sure = (fold(tokens[at - 1].text) if at else "") in _BEFORE_A_TABLE
    return [*tokens[:at], token._replace(sense="table", is_doubtful=not is_sure), *tokens[at + 1 :]]
