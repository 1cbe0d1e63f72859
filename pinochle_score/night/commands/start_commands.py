"""These commands start a night: from a list of players, or as the last night was."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from pathlib import Path

from ...base.faults import Fault, Usage
from ...base.fields import replace
from ...keeper.command_table import load
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...keeper.views.blocks import Block, warning
from ...keeper.views.match_json import Json
from ...keeper.views.refusals import worded
from ...language.arguments import Words
from ...match.player_names import SameName, same_name
from ...match.who import label
from ...rules.presets import ChosenRules
from ...store import home, rules_in_use
from ...store.formats.reading import read_date
from ..club_nights import StoredNights
from ..model.bracket import NotInABracket
from ..model.changes import started
from ..model.club_byes import earlier_byes
from ..model.event import KNOCKOUT, Entrant, Event, Terms
from ..model.night_replay import replay
from ..model.prizes import check_typed_prizes
from ..night_file import EventFile, event_in_use
from ..night_words import check_only_names, left_out, read_entrants, read_terms
from ..roster.roster_file import roster_in
from ..roster.roster_reader import Roster
from ..views.night_json import event_data
from ..views.start_replies import as_last_time, event_opening, left_unfinished, not_taken

_NOT_FOR_A_BRACKET = ("rounds", "rank", "bye", "plan")


def new(
    session: Session,
    names: Words = (),
    again: bool = False,
    without: Words = (),
    players: str = "",
    encoding: str = "",
    rules: str | None = None,
    settings: Words = (),
    date: str = "",
    **flags: str,
) -> Answer:
    if encoding and not players:
        raise Usage("--encoding says how a list was saved, and needs --players FILE")
    if without and not (again or players):
        raise Usage("--without leaves somebody out of a list, and needs --again or --players FILE")
    stored = StoredNights() if again else None
    last = stored.last(flags.get("name")) if stored else None
    if last and not rules:
        chosen = ChosenRules(last.terms.rules).with_settings(settings)
    else:
        chosen = rules_in_use.for_an_event(rules, settings)
    terms = typed_terms(flags, chosen, _terms_to_keep(last) if last else {})
    roster = Roster(list(last.entrants) if last else [], [])
    if players:
        roster = roster_in(home.typed_path(players), encoding, session.exchange.replies)
    absent = left_out(without, roster.entrants)
    entrants = _with_newcomers([one for one in roster.entrants if one not in absent], names)
    day = read_date(date, "--date") if date else None
    notes = list(not_taken(roster.skipped))
    warnings: list[Block] = []
    if stored and last:
        event = _next_week(session, stored, last, terms, entrants, day)
        notes += as_last_time(last, event, absent)
        warnings += [warning(f"a night is left out. {worded(f).reason}") for f in stored.skipped]
    else:
        event = started(terms, entrants, day)
    answer = begin(session, event, session.file_flag, chosen, notes, {"skipped": roster.skipped})
    return replace(answer, warnings=[*warnings, *answer.warnings])


class ListedAlready(SameName, rule="same-name"):
    reason = "“{name}” is on the list already."
    advice = "Name only those who join. If this is somebody else, call them `{suggestion:quoted}`."


def _with_newcomers(listed: Sequence[Entrant], names: Words) -> list[Entrant]:
    known = {label(name) for entrant in listed for name in entrant}
    check_only_names(names)
    newcomers = read_entrants(names)
    for name in chain.from_iterable(newcomers):
        if label(name) in known:
            raise ListedAlready(name, same_name(name).suggestion)
    return [*listed, *newcomers]


def typed_terms(flags: Mapping[str, str], chosen: ChosenRules, kept: Mapping[str, object]) -> Terms:
    """Return the terms that the flags give. Those in `kept` stand where no flag is given."""
    check_typed_prizes(flags.get("prizes", ""))
    terms = read_terms({**kept, **flags}, chosen.rules)
    for key in _NOT_FOR_A_BRACKET:
        if terms.move == KNOCKOUT and key in flags:
            raise NotInABracket(f"--{key}", "Leave it out. The seeds and the results settle that.")
    return terms


def _terms_to_keep(last: Event) -> dict[str, object]:
    """Return the terms that the next night inherits: all as they were planned, except the seed."""
    terms = last.terms._replace(rounds=last.planned_rounds or last.terms.rounds)
    return {key: value for key, value in terms._asdict().items() if key != "seed" and value != ""}


def _next_week(
    session: Session,
    stored: StoredNights,
    last: Event,
    terms: Terms,
    entrants: Sequence[Entrant],
    day: datetime.date | None,
) -> Event:
    """Return a night that has the last one's fixed tables, and goes on with the club's byes."""
    if terms.move == KNOCKOUT:
        return started(terms, entrants, day)
    register = load(session.features.people)()
    person = cache(lambda name: label(register.person(name)))
    players = [name for entrant in entrants for name in entrant]
    numbers = {frozenset(map(person, entrant)): at for at, entrant in enumerate(entrants)}
    staying = ((frozenset(map(person, last.entrants[who])), table) for who, table in last.stays)
    stays = [(numbers[people], table) for people, table in staying if people in numbers]
    byes = earlier_byes(stored.of_club(terms.name), players, person)
    return started(terms, entrants, day, stays, byes)


def begin(
    session: Session,
    event: Event,
    path: Path | None,
    chosen: ChosenRules,
    notes: Sequence[Block],
    data: Json,
) -> Answer:
    """Save a new night at `path`, or else as the current one, and answer with its first round."""
    night = replay(event)
    warnings = []
    kept = None
    if path:
        kept = EventFile(path).start(night)
    else:
        warnings = list(_left_unfinished())
        file = EventFile(home.path_of(str(event.id), home.EVENTS))
        home.store_as_current(file, night, home.EVENTS)
    view = event_opening(event, chosen, notes, kept, session.at_table)
    return replace(session.answer(lambda: event_data(night) | data, view), warnings=warnings)


def _left_unfinished() -> Iterator[Block]:
    with suppress(Fault):
        file = event_in_use(None)
        event = file.load().state.event
        if event.results and not event.over:
            yield left_unfinished(event, file.path)
