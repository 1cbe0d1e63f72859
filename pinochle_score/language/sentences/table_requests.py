"""A sentence at the table may make one of these requests in place of an entry."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...base.quoting import quote
from ...match.facts import Seats
from ...match.lineup import Lineup
from ...referee.shown_meld import Shown
from ...rules.cards import Cards, Suit

Topic = Literal[
    "score", "need", "target", "dealer", "turn", "contract", "meld", "tricks", "deal", "worth"
]
FROM_PAPER = "from paper"  # the note on a total that is carried over


class Query(NamedTuple):
    """The speaker asks a question about the match."""

    topic: Topic
    seats: Seats = ()
    deal: int | None = None
    shown: Shown | None = None
    term: str = ""  # a word whose meaning may be what is asked


class WeAre(NamedTuple):
    """The speaker says which side is theirs."""

    seat: int  # of one of us
    is_i: bool = False


class ReadOnlyCommand(NamedTuple):
    """The speaker asks something that is answered by a command, which records nothing."""

    words: tuple[str, ...]
    title: str  # what it does, in words

    @property
    def typed(self) -> str:
        return " ".join(map(quote, self.words))


class Reason(NamedTuple):
    """The speaker asks why a deal scored as it did."""

    number: int = 0
    ago: int = 0
    seats: Seats = ()
    is_of_a_loss: bool = False  # The deal is the last in which those seats, or any, lost points.
    points: int | None = None  # what those seats scored or lost in it, if that is said

    @property
    def typed(self) -> str:
        return f"why {self.number}" if self.number else "why"


class PlayInQuestion(NamedTuple):
    """The speaker asks whether a card may be played, or with no card, which may."""

    card: Cards
    hand: Cards
    trick: Cards
    trump: Suit | None
    led: Suit | None = None  # in place of the trick, if only the suit of its lead is given

    @property
    def typed(self) -> str:
        if self.led:
            trump = f"{self.trump} are trump, " if self.trump else ""
            asked = f"can I play {self.card[0]}" if self.card else "what can I play"
            return f"{trump}{self.led} led, I hold {' '.join(self.hand)}, {asked}?"
        flag = ("--trump", self.trump) if self.trump else ()
        return " ".join(
            ("check play", *self.card, "--hand", *self.hand, "--trick", *self.trick, *flag)
        )


class Pairing(NamedTuple):
    """The same people are to play the next match in these sides."""

    sides: tuple[Seats, ...]


Inquiry = ReadOnlyCommand | Reason | PlayInQuestion  # These can be asked with no match.
Request = Query | WeAre | Pairing | Inquiry | Literal["undo", "settle", "rematch", "new partners"]


_QUESTIONS: dict[Topic, str] = {
    "score": "what is the score?",
    "need": "what do the bidders need?",
    "target": "how many to win?",
    "dealer": "who deals{deal}?",
    "turn": "whose turn is it?",
    "contract": "what is the contract{deal}?",
    "meld": "what is the meld{deal}?",
    "tricks": "what were the trick points{deal}?",
    "deal": "what happened{deal}?",
    "worth": "what is {meld} worth?",
}


def typed_as(request: Request, lineup: Lineup) -> str:
    """Return a line that makes the request without a question."""
    if isinstance(request, WeAre):
        side = lineup.side_of(request.seat)
        if len(side) == 2:
            return f"we are {lineup.name(side)}"
        return f"I am {lineup.names[request.seat]}"
    if isinstance(request, Pairing):
        return " against ".join(map(lineup.name, request.sides))
    if isinstance(request, Inquiry):
        return request.typed
    if isinstance(request, Query):
        deal = f" in deal {request.deal}" if request.deal else ""
        return _QUESTIONS[request.topic].format(
            deal=deal, meld=request.shown and request.shown.text
        )
    return request


def explaining(term: str) -> ReadOnlyCommand:
    from ...referee.terms import title_of

    return ReadOnlyCommand(("explain", term), f"explain {title_of(term)}")


def counting(cards: Cards) -> ReadOnlyCommand:
    return ReadOnlyCommand(("check", "meld", *cards), "count the meld in that")


def standings(players: Sequence[str]) -> ReadOnlyCommand:
    flags = (word for player in players for word in ("--player", player))
    return ReadOnlyCommand(("stats", *flags), "show the standings over all matches")


def a_play(card: Cards, hand: Cards, trick: Cards | Suit, trump: Suit | None) -> PlayInQuestion:
    """Return the play in question. The hand may have been given as the other cards."""
    whole_hand = hand if set(card) <= set(hand) else card + hand
    if isinstance(trick, Suit):
        return PlayInQuestion(card, whole_hand, (), trump, led=trick)
    return PlayInQuestion(card, whole_hand, trick, trump)
