"""These commands start a match, or go back to a stored one."""

from collections.abc import Sequence

from ...base.faults import Doubt, Usage
from ...base.fields import replace
from ...base.text import fold
from ...language.arguments import Words
from ...language.player_lists import Listed, check_seats, read_players
from ...language.sentences.everyday_words import EVERYDAY
from ...match.entries import starting
from ...match.entries.starting import new_match, played_on, read_dealer, with_stakes_kept
from ...match.facts import Match, Seats
from ...match.replay import State
from ...match.stakes import read_stakes
from ...rules.presets import ChosenRules
from ...store import home, rules_in_use
from ...store.formats.reading import read_date
from ..replies import Answer
from ..session import Session
from ..views import match_json
from ..views.match_replies import score_view
from ..views.prompts import kept_in


class MatchUnderWay(Doubt, rule="match-under-way"):
    reason = "This match is not over."
    advice = "`end` stops it now, and `new NAMES` leaves it unfinished."
    question = "Leave it unfinished, and start another with the same players (y/n)?"
    tells_its_reason = True


class OddNames(Doubt, rule="odd-names"):
    names: Sequence[str]
    reason = "Those may not be names."
    question = "Start a new match for {names:and} (y/n)?"
    insists = False


def new(
    session: Session,
    names: Words,
    dealer: str | None = None,
    rules: str | None = None,
    settings: Words = (),
    stakes: str = "",
    date: str = "",
) -> Answer:
    if [fold(name) for name in names] == ["partners"]:
        if dealer or rules or settings or stakes or date:
            raise Usage("`new partners` takes no flags: use `amend` once the match has started")
        return new_partners(session)
    _, last = rules_in_use.for_a_question(session.current, None, None)
    if session.is_at_a_prompt and not rules:
        chosen = rules_in_use.for_another_match(last, names, settings)
    else:
        chosen = rules_in_use.for_a_match(rules, settings)
    players = read_players(names, chosen.rules).names
    if session.is_at_a_prompt and not EVERYDAY.isdisjoint(players):
        session.confirm(OddNames(players))  # It may be talk, such as `new deck after this hand`.
    first_dealer = read_dealer(dealer, players, chosen.rules)
    match = new_match(players, first_dealer, chosen.rules)
    if date:
        match = played_on(match, read_date(date, "--date"))
    if session.is_at_a_prompt and not stakes:
        return session.start(with_stakes_kept(match, session.current.latest_first()), chosen, last)
    return session.start(match._replace(stakes=read_stakes(stakes).text), chosen, last)


def rematch(session: Session) -> Answer:
    last = session.current.state()
    return _play_again(session, last, starting.rematch(last))


def new_partners(session: Session, sides: Sequence[Seats] = ()) -> Answer:
    """Start the next match in those sides, or else in the next pairing."""
    last = session.current.state()
    seats = tuple(seat for row in zip(*sides, strict=True) for seat in row)
    match = starting.with_new_partners(last, seats)
    if sides:
        check_seats(Listed(match.players, len(sides)), last.rules)
    return _play_again(session, last, match)


def _play_again(session: Session, last: State, match: Match) -> Answer:
    """Start another match of the same players. Ask first if the last one is not over."""
    if session.current is session.event_table:
        raise Usage("A table of an event plays just the one match")
    if not last.outcome:
        session.confirm(MatchUnderWay())
    path = session.current.move_on()
    answer = session.start(match, ChosenRules(last.rules, "last match"), last)
    return replace(answer, warnings=[kept_in(path)] if path else [])


def resume(session: Session, match: str) -> Answer:
    if session.current.named:
        raise Usage("--file or PINOCHLE_FILE names a match, so there is none to resume")
    state = session.current.resume(home.find(match))
    return session.answer(lambda: match_json.match(state), score_view(state, session.mode))
