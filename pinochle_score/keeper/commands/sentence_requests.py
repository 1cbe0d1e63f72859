"""A sentence can ask for things other than entries, such as an answer or a rematch."""

from ...base.faults import NotUnderstood
from ...language.sentences.table_requests import (
    Errand,
    Pairing,
    PlayInQuestion,
    Query,
    Reason,
    Request,
    WeAre,
)
from ...match.replay import State
from ...referee.legal_plays import legal_plays
from ...rules.cards import Suit
from ...store.rules_in_use import in_force
from ..replies import Answer
from ..running import run_command
from ..session import Session
from ..views import match_json
from ..views.deal_reasons import last_loss
from ..views.query_answers import answer_to
from .explain_commands import explain_a_deal
from .match_commands import new_partners


class TrumpMatters(NotUnderstood, rule="trump-needed"):
    reason = "That depends on trump, which is not named."
    advice = "Ask again, and add such words as `with spades as trump`."


def fulfil(request: Request, session: Session) -> Answer:
    match request:
        case str():
            return _run(request.split(), session)
        case Errand(words):
            return _run(list(words), session)
        case PlayInQuestion():
            return _run(_with_trump(request, session).typed.split(), session)
        case Pairing(sides):
            return new_partners(session, sides)
        case Reason():
            return explain_a_deal(session, _deal_meant(request, session.current.state()))
        case Query() | WeAre():
            return _about_the_match(request, session)


def _run(words: list[str], session: Session) -> Answer:
    """Run the command that a sentence stands for, with the same checks as if it were typed."""
    answer = run_command(words, session)
    assert isinstance(answer, Answer)
    return answer


def _with_trump(play: PlayInQuestion, session: Session) -> PlayInQuestion:
    """Return the play with a trump. If none is known, any will do where all give one ruling."""
    state = session.current.state_if_any()
    if play.trump or (state and state.open.facts.trump):
        return play
    rules = in_force(session.current, None, None).rules
    if len({legal_plays(play.hand, play.trick, suit, rules) for suit in Suit}) > 1:
        raise TrumpMatters()
    return play._replace(trump=Suit.SPADES)


def _deal_meant(reason: Reason, state: State) -> int | None:
    if reason.is_of_a_loss:
        return last_loss(state, reason.seats)
    if reason.ago and state.closed:
        return state.open_number - reason.ago
    return reason.number or None


def _about_the_match(request: Query | WeAre, session: Session) -> Answer:
    state = session.current.state()
    if isinstance(request, Query):
        lines = list(answer_to(request, state))
    else:
        lines = [_set_who_we_are(request, state, session)]
    return session.answer(lambda: match_json.match(state) | {"answer": " ".join(lines)}, lines)


def _set_who_we_are(said: WeAre, state: State, session: Session) -> str:
    lineup, speaker = state.lineup, session.speaker
    speaker.we = lineup.names[said.seat]
    speaker.i = speaker.we if said.is_i else ""
    return f"“We” are {lineup.name(lineup.columns[lineup.column_of(said.seat)])}."
