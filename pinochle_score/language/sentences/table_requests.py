"""A sentence at the table may make one of these requests in place of an entry."""

from typing import Literal, NamedTuple

from ...match.facts import Seats
from ...match.lineup import Lineup
from ...referee.shown_meld import Shown

Topic = Literal[
    "score", "need", "target", "dealer", "turn", "contract", "meld", "tricks", "deal", "worth"
]


class Query(NamedTuple):
    """The speaker asks a question about the match."""

    topic: Topic
    seats: Seats = ()
    deal: int | None = None
    shown: Shown | None = None


class WeAre(NamedTuple):
    """The speaker says which side is theirs."""

    seat: int  # of one of us
    is_i: bool = False


Request = Query | WeAre | Literal["undo", "settle", "rematch"]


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
        return (
            f"we are {lineup.name(side)}"
            if len(side) == 2
            else f"I am {lineup.names[request.seat]}"
        )
    if isinstance(request, Query):
        deal = f" in deal {request.deal}" if request.deal else ""
        return _QUESTIONS[request.topic].format(
            deal=deal, meld=request.shown and request.shown.text
        )
    return request
