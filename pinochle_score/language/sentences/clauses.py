"""A sentence cut into clauses, each with one subject and one thing said of it."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from ...base.text import fold
from ...referee.shown import Shown
from ...rules.cards import Suit
from ...scoring.match import Seats
from ...scoring.replay import State
from . import vocabulary
from .token import IDLE, PEOPLE, Token, Tokens, senses, text_of
from .vocabulary import Sense

_ENDS = {"stop", "and", "/", "?"}
_VALUES = {"number", "shown", "none", "all"}
_VERBS = {"has", "got", "took", "bid", "names"}
_TELLING = {
    *_VERBS,
    "won",
    "meld",
    "tricks",
    "last_trick",
    "set",
    "made",
    "add",
    "minus",
    "penalty",
}
_WHOLE_IN_ITSELF = {"pass", "dealer", "concede", "renege", "misdeal", "moon", "called"}
MENDING = {"fix", "oops", "wait", "make_it", "undo"}


class Clause:
    def __init__(self) -> None:
        self.who: Token | None = None
        self.numbers: list[int] = []
        self.shown: Shown | None = None
        self.suit: Suit | None = None
        self.old: Token | None = None  # what it corrects
        self.margin: int | None = None  # over the bid, or under it
        self.deal: int | None = None
        self.cues: set[Sense] = set()
        self.doubts: list[str] = []  # the words that are not accounted for
        self.tokens: Tokens = []

    @property
    def has_a_value(self) -> bool:
        return bool(self.numbers or self.shown or self.cues & {"none", "all"})

    @property
    def says_something(self) -> bool:
        return bool(self.has_a_value or self.suit or self.cues & _WHOLE_IN_ITSELF)

    @property
    def text(self) -> str:
        return text_of(self.tokens)

    @property
    def left_out(self) -> Seats:
        """Dee, in `everyone but Dee`."""
        return self.who.value or () if self.who and self.who.sense == "everyone" else ()

    @property
    def is_near_a_name(self) -> bool:
        """Whether cards follow a name that is a card too."""
        return bool(self.who and fold(self.who.text) in vocabulary.RANKS)

    @property
    def is_loose(self) -> bool:
        """Whether a figure with no verb has too many idle words around it."""
        idle = (fold(one.text) for one in self.tokens if one.sense in ("filler", "praise", "to"))
        loose = [
            word
            for word in idle
            if word[:1].isalpha() and word.isascii() and word not in vocabulary.GLUE
        ]
        is_named = self.who and self.who.sense == "name"
        return len(loose) > bool(is_named) and not self.cues & (_TELLING | MENDING)

    def is_past(self, state: State) -> bool:
        return self.deal not in (None, state.open_number)

    def has_room_for(self, token: Token) -> bool:
        if token.sense in PEOPLE:
            is_the_same = self.who and not self.says_something and _refines(token, self.who)
            return self.who is None or bool(is_the_same) or _is_an_object(token, self)
        if token.sense == "shown":
            return not (self.shown or self.cues & {"pass", "none"})
        if token.sense == "number":
            is_a_pair = senses(self.tokens[-2:-1]) == ["number"] and self.tokens[-1].text in (
                "-",
                "to",
            )
            return (is_a_pair and not self.who) or not (
                self.numbers or self.cues & {"pass", "none"}
            )
        if token.sense == "pass":
            return "pass" not in self.cues and not (self.numbers and self.numbers[0] > 3)
        return not (token.sense == "suit" and (self.suit or "pass" in self.cues))

    def add(self, token: Token) -> None:
        self.tokens.append(token)
        if token.is_doubtful or token.sense == "unknown":
            self.doubts.append(token.text)
        match token.sense:
            case "number":
                self.numbers.append(token.value)
            case "shown":
                self.shown = token.value
            case "suit":
                self.suit = token.value
            case "old" | "margin" | "deal":
                if getattr(self, token.sense) not in (None, token.value):
                    self.doubts.append(token.text)
                setattr(self, token.sense, token.value)
            case sense if sense in PEOPLE:
                self._add_person(token)
            case sense:
                self.cues.add(sense)

    def _add_person(self, token: Token) -> None:
        """A name says more than a pronoun does, but the pronoun must still fit it."""
        if self.who and self.who.sense != token.sense:
            self.cues.add(token.sense if self.who.sense == "name" else self.who.sense)
        if not self.who or token.sense == "name":
            self.who = token


def clauses(tokens: Tokens) -> list[Clause]:
    found: list[Clause] = []
    for piece in _pieces(tokens):
        if found and _goes_on(found[-1], piece):
            for token in piece.tokens:
                found[-1].add(token)
        else:
            found.append(piece)
    _spread(found)
    return found


def _pieces(tokens: Tokens) -> Iterator[Clause]:
    """A piece ends at a joint, or where it has no room for the next token."""
    piece = Clause()
    for token in tokens:
        if token.sense in _ENDS or not piece.has_room_for(token):
            done, verbs = piece.tokens, 0
            if token.sense not in PEOPLE | _ENDS:
                tail = takewhile(lambda one: one.sense in _VERBS | IDLE | MENDING, reversed(done))
                verbs = len(list(tail))
            yield _of(done[: len(done) - verbs])
            piece = _of(done[len(done) - verbs :])
        piece.add(token)
    yield piece


def _of(tokens: Tokens) -> Clause:
    clause = Clause()
    for token in tokens:
        clause.add(token)
    return clause


def _goes_on(last: Clause, piece: Clause) -> bool:
    """Whether the piece is more of the same clause."""
    is_an_aside = "unknown" in senses(last.tokens) and not (last.says_something or last.who)
    if "hedge" in last.cues | piece.cues or (is_an_aside and "stop" in senses(piece.tokens[:1])):
        return False
    if not last.says_something and not (last.who and piece.who):
        return True
    if last.who and piece.who:
        is_the_same = last.who.value == piece.who.value and last.who.sense == piece.who.sense
        is_again = piece.who.sense == "he" and "pass" in last.cues & piece.cues
        is_open = not last.says_something or not piece.says_something or is_again
        return is_open and (is_the_same or _refines(piece.who, last.who))
    if piece.cues & MENDING and (piece.says_something or not piece.old):
        return False
    if piece.who:
        return (
            not piece.says_something
            and "ditto" not in piece.cues
            and not last.cues & _WHOLE_IN_ITSELF - {"dealer"}
        )
    return _completes(last, piece)


def _completes(last: Clause, piece: Clause) -> bool:
    """For a piece with no subject of its own."""
    if piece.cues & _WHOLE_IN_ITSELF:
        return not last.has_a_value and piece.cues & _WHOLE_IN_ITSELF <= last.cues - {"pass"}
    if not piece.says_something:
        return True
    if last.cues & _WHOLE_IN_ITSELF or piece.shown:
        return bool(piece.shown and last.numbers and not last.shown and not last.suit)
    if piece.suit:
        return not last.suit and not last.shown and not (piece.numbers and last.numbers)
    if not last.has_a_value:
        return True
    has_another_verb = piece.cues & {"meld", "tricks", "took", "bid", "won"} - last.cues
    has_another_figure = last.numbers and piece.numbers and piece.cues & {"took", "got"}
    is_apart = has_another_verb or has_another_figure
    return not is_apart or bool(last.shown and not piece.cues & {"tricks", "took"})


def _refines(token: Token, who: Token) -> bool:
    """Whether two subjects may be the same people: `they took it, May for 22`."""
    if token.sense == "name":
        return who.sense not in ("name", "everyone", "partner")
    if who.sense in ("we", "they", "i", "everyone"):
        return token.sense in (who.sense, "declarers", "defenders")
    return token.sense in ("he", "they", "we", "declarer", "declarers", "defenders")


def _is_an_object(token: Token, clause: Clause) -> bool:
    """`Cy puts down 9 for us`."""
    is_named = clause.who and clause.who.sense == "name"
    return bool(is_named) and token.sense in ("we", "they") and clause.tokens[-1].text == "for"


def _spread(found: list[Clause]) -> None:
    """A deal, a heading such as `meld:` and a word of correction reach the clauses after them."""
    deal = next((clause.deal for clause in found if clause.deal is not None), None)
    named = None
    for last, clause in pairwise([Clause(), *found]):
        named = last.who.value if last.who and last.who.sense == "name" else named
        if clause.who and not clause.says_something and clause.cues & {"ditto", "add"}:
            clause.numbers = last.numbers[:1]
            clause.cues = clause.cues - {"add"} | last.cues & {"pass", "none", "has"}
        if last.numbers and not last.who and clause.who and senses(clause.tokens[:1]) == ["number"]:
            clause.doubts.append("")  # In `14 11 us`, either figure may be ours.
        deal = clause.deal = deal if clause.deal is None else clause.deal
        clause.cues |= last.cues & MENDING
        if not last.says_something and clause.has_a_value and last.cues & {"set", "made"}:
            clause.cues |= last.cues & {"set", "made"}  # `Bob is set: the others took 16`
            last.cues = last.cues - {"set", "made", "bid"} | {"rest"}
        if not clause.cues & {"meld", "tricks", "took", "bid", "won", "has"} and not clause.suit:
            clause.cues |= last.cues & {"meld", "tricks", "has"}
        if clause.who and clause.who.sense in ("he", "partner") and not clause.who.value:
            clause.who = clause.who._replace(value=named)
    if found[1:] and not found[-1].says_something:  # `Cy 8, my bad`
        for clause in found:
            clause.cues |= found[-1].cues & MENDING
