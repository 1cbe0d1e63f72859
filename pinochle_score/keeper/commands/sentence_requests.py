"""A sentence can ask for things other than entries, such as an answer or a rematch."""

from ...base.faults import NotUnderstood
from ...base.fields import replace
from ...language.sentences.table_requests import (
    Pairing,
    PlayInQuestion,
    Query,
    ReadOnlyCommand,
    Reason,
    Request,
    WeAre,
)
from ...match.replay import State
from ...referee.legal_plays import legal_plays
from ...rules.cards import Card, Cards, Suit
from ...rules.rule_set import Rules
from ...store.rules_in_use import in_force
from ..replies import Answer
from ..running import answer_to_command
from ..session import Session
from ..views import match_json
from ..views.deal_reasons import last_deal_scoring, last_loss
from ..views.query_answers import answer_to
from .explain_commands import explain_a_deal
from .match_commands import new_partners


class TrumpMatters(NotUnderstood, rule="trump-needed"):
    reason = "That depends on trump, which is not named."
    advice = "Ask again, and add such words as `with spades as trump`."


class LeadMatters(NotUnderstood, rule="lead-needed"):
    suit: str
    reason = "You must follow {suit} if you can, and the rest depends on which card was led."
    advice = "Ask again, and name that card."


def fulfil(request: Request, session: Session) -> Answer:
    match request:
        case str():
            return answer_to_command(request.split(), session)
        case ReadOnlyCommand(words):
            return answer_to_command(words, session)
        case PlayInQuestion():
            return _rule_on(request, session)
        case Pairing(sides):
            return new_partners(session, sides)
        case Reason():
            return explain_a_deal(session, _deal_meant(request, session.current.state()))
        case Query() | WeAre():
            return _about_the_match(request, session)


def _rule_on(play: PlayInQuestion, session: Session) -> Answer:
    """Rule on a play. Trump or the card led may be unknown, if the ruling is the same for any."""
    state, rules = session.current.state_if_any(), in_force(session.current, None, None).rules
    trump = play.trump or (state.open.facts.trump if state else None)
    trumps = [trump] if trump else list(Suit)
    tricks = _leads(play.led, play.hand, rules) if play.led else [play.trick]
    duties = [[legal_plays(play.hand, one, suit, rules) for suit in trumps] for one in tricks]
    if len(set(duties[0])) > 1:
        raise TrumpMatters()
    asked = set(play.card or play.hand)
    if len({frozenset(asked.intersection(duty.cards)) for row in duties for duty in row}) > 1:
        raise LeadMatters(str(play.led))
    ruled = PlayInQuestion(play.card, play.hand, tricks[0], play.trump if trump else trumps[0])
    answer = answer_to_command(ruled.typed.split(), session)
    if not play.led:
        return answer
    note = f"Any lead of {play.led} gives the same answer. Suppose it is the {tricks[0][0].face}."
    return replace(answer, view=[note, *answer.view])


def _leads(suit: Suit, hand: Cards, rules: Rules) -> list[Cards]:
    """Return each card of the suit that another player could lead, from the highest down."""
    cards = [Card.of(rank, suit) for rank in rules.ranks]
    return [(card,) for card in cards if hand.count(card) < rules.copies] or [(cards[0],)]


def _deal_meant(reason: Reason, state: State) -> int | None:
    if reason.points is not None:
        points = -reason.points if reason.is_of_a_loss else reason.points
        if number := last_deal_scoring(points, state, reason.seats):
            return number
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
