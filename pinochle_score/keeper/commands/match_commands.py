"""These commands start a match, or go back to a stored one."""

from ...base.faults import Usage
from ...language.arguments import Words
from ...language.player_lists import read_players
from ...match.entries.starting import new_match, played_on, read_dealer
from ...match.stakes import read_stakes
from ...store import home, rules_in_use
from ...store.formats.reading import read_date
from ..replies import Answer
from ..session import Session
from ..views import match_json
from ..views.match_replies import score_view


def new(
    session: Session,
    names: Words,
    dealer: str | None = None,
    rules: str | None = None,
    settings: Words = (),
    stakes: str = "",
    date: str = "",
) -> Answer:
    if session.is_at_a_prompt and not rules:
        last = rules_in_use.for_a_question(session.current, None, None)[1]
        chosen = rules_in_use.for_another_match(last, names, settings)
    else:
        chosen = rules_in_use.for_a_match(rules, settings)
    players = read_players(names, chosen.rules).names
    first_dealer = read_dealer(dealer, players, chosen.rules)
    match = new_match(players, first_dealer, chosen.rules)
    if date:
        match = played_on(match, read_date(date, "--date"))
    return session.start(match._replace(stakes=read_stakes(stakes).text), chosen)


def resume(session: Session, match: str) -> Answer:
    if session.current.named:
        raise Usage("--file or PINOCHLE_FILE names a match, so there is none to resume")
    state = session.current.resume(home.find(match))
    return session.answer(lambda: match_json.match(state), score_view(state, session.mode))
