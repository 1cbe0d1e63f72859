"""A sentence can ask for things other than entries, such as an answer or a rematch."""

from ...base.faults import Doubt, Usage
from ...base.fields import replace
from ...language.sentences.table_requests import Query, Request, WeAre
from ...match.entries.starting import rematch as next_match
from ...match.replay import State
from ...rules.presets import ChosenRules
from ..command_table import load
from ..replies import Answer
from ..session import Session
from ..views import match_json
from ..views.prompts import kept_in
from ..views.query_answers import answer_to
from . import entry_commands


class MatchUnderWay(Doubt, rule="match-under-way"):
    reason = "This match is not over."
    advice = "`end` stops it now, and `new NAMES` leaves it unfinished."
    question = "Leave it unfinished, and start another with the same players (y/n)?"
    tells_its_reason = True


def fulfil(request: Request, session: Session) -> Answer:
    if request == "undo":
        return entry_commands.undo(session)
    if request == "settle":
        settled: Answer = load(session.features.commands["settle"].action)(session)
        return settled
    state = session.current.state()
    if isinstance(request, Query):
        lines = list(answer_to(request, state))
    elif isinstance(request, WeAre):
        lines = [_set_who_we_are(request, state, session)]
    else:
        return play_again(session, state)
    return session.answer(lambda: match_json.match(state) | {"answer": " ".join(lines)}, lines)


def _set_who_we_are(said: WeAre, state: State, session: Session) -> str:
    lineup, speaker = state.lineup, session.speaker
    speaker.we = lineup.names[said.seat]
    speaker.i = speaker.we if said.is_i else ""
    return f"“We” are {lineup.name(lineup.columns[lineup.column_of(said.seat)])}."


def rematch(session: Session) -> Answer:
    return play_again(session, session.current.state())


def play_again(session: Session, last: State) -> Answer:
    """Start a match with the same players and rules. Ask first if the last one is not over."""
    if session.current is session.event_table:
        raise Usage("A table of an event plays just the one match")
    if not last.outcome:
        session.confirm(MatchUnderWay())
    path = session.current.move_on()
    answer = session.start(next_match(last), ChosenRules(last.rules, "last match"))
    return replace(answer, warnings=[kept_in(path)] if path else [])
