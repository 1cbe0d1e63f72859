"""The questions that start a match at the prompt."""

from collections.abc import Callable, Sequence
from functools import partial

from ...base.text import fold
from ...entries.players import Listed, check_seats, read_players
from ...entries.starting import new_match, read_dealer
from ...entries.words import split_line
from ...present import prompts
from ...records import choosing
from ...rules.chosen import Chosen
from ...scoring.match import Match
from ...scoring.replay import State
from ..session import Session
from .asking import ask_for_rules, until_understood


def set_up(
    session: Session,
    ask: Callable[[str], str],
    words: Sequence[str],
    last: State | None,
    asked: Chosen | None,
) -> None:
    """Start a match from the answer to the question who is playing, and two more."""
    seated = read_players(words) if words or last is None else Listed(last.open.lineup.names)
    players = seated.names
    offer = asked or choosing.for_these_players(seated, last)
    check_seats(seated, offer.rules)

    def read_rules(line: str) -> Chosen:
        if fold(line) in ("ask", "--ask"):
            return ask_for_rules(session, ask, offer.rules)
        answer = choosing.as_answered(offer, split_line(line))
        check_seats(seated, answer.rules)
        return answer

    dealer = until_understood(
        session,
        partial(ask, prompts.dealer_question(players)),
        lambda line: read_dealer(" ".join(split_line(line)), players, offer.rules),
    )
    session.out.show(prompts.rules_offer(offer))
    chosen = until_understood(session, partial(ask, prompts.RULES_QUESTION), read_rules)
    begin(session, new_match(players, dealer, chosen.rules), chosen)


def begin(session: Session, match: Match, chosen: Chosen) -> None:
    if path := session.current.move_on():
        session.out.show([prompts.kept_in(path)])
    session.start(match, chosen)
