"""The questions that start a match at the prompt."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ...base.faults.fault import Fault
from ...entries.players import Listed, check_seats, read_players
from ...entries.starting import new_match, read_dealer
from ...present import prompts
from ...records import choosing
from ...rules.chosen import Chosen
from ...scoring.match import Match
from ...scoring.replay import State
from ..session import Session

_T = TypeVar("_T")
AskWords = Callable[[str], list[str]]


def set_up(
    session: Session, ask: AskWords, words: Sequence[str], last: State | None, asked: Chosen | None
) -> None:
    """Start a match from the answer to the question who is playing, and two more."""
    seated = read_players(words) if words or last is None else Listed(last.lineup.names)
    players = seated.names
    offer = asked or choosing.for_these_players(len(players), last)
    check_seats(seated, offer.rules)

    def until_understood(question: str, read: Callable[[list[str]], _T]) -> _T:
        while True:
            try:
                return read(ask(question))
            except Fault as fault:
                session.refuse(fault)

    def read_rules(words: list[str]) -> Chosen:
        answer = choosing.as_answered(offer, words)
        check_seats(seated, answer.rules)
        return answer

    dealer = until_understood(
        prompts.dealer_question(players),
        lambda words: read_dealer(" ".join(words), players, offer.rules),
    )
    session.out.show(prompts.rules_offer(offer))
    chosen = until_understood(prompts.RULES_QUESTION, read_rules)
    begin(session, new_match(players, dealer, chosen.rules), chosen)


def begin(session: Session, match: Match, chosen: Chosen) -> None:
    if path := session.current.move_on():
        session.out.show([prompts.kept_in(path)])
    session.start(match, chosen)
