"""`event playoff` starts a knockout among the leaders of a night or a season."""

from collections import Counter
from copy import copy
from pathlib import Path
from typing import Any

from ...base import limits, values
from ...base.english import counted, listed
from ...base.faults import Illegal, Usage
from ...base.fields import replace
from ...base.quoting import quote
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...keeper.views.blocks import Block, Styled, warning
from ...language.arguments import Words
from ...night.club_nights import StoredNights
from ...night.commands.start_commands import begin, typed_terms
from ...night.model.bracket import check_no_bracket
from ...night.model.changes import started
from ...night.model.event import KNOCKOUT, Entrant, Event
from ...night.model.night_replay import Night, replay
from ...night.model.qualifying import Ranked, seeded_pairs
from ...night.model.standings import placed
from ...night.night_file import event_in_use
from ...night.night_words import left_out
from ...night.views.start_replies import leaving_out, night_called
from ...rules.presets import ChosenRules
from ...store import disk
from ...store.current import sequels
from ...store.formats.reading import read_date
from ..model.register import PeopleSeen
from ..model.season import Season

_OWN_TERMS = ("deals", "fee", "prizes", "seed")


class NightNotOver(Illegal, rule="night-not-over"):
    reason = "The night's places are not final, so nobody has qualified yet."
    advice = "`event` shows what is still to come, and `event end` stops a night early."


class EmptySeason(Illegal, rule="empty-season"):
    reason = "That season has no nights, so nobody has qualified."
    advice = "`event list` shows the stored nights."


def playoff(
    session: Session,
    count: str,
    files: Words = (),
    season: bool = False,
    without: Words = (),
    date: str = "",
    **flags: Any,
) -> Answer:
    """Start a playoff.

    If `--file` exists, it is the night to qualify from, and the playoff is saved beside it.
    Otherwise the playoff is saved as that file.
    """
    top = values.number(count, "N", 1, limits.PLAYERS)
    day = read_date(date, "--date") if date else None
    own = {key: flags.pop(key) for key in _OWN_TERMS if key in flags}
    named = path = session.file_flag
    source = copy(session)
    if named and disk.exists(named):
        path = disk.unused(sequels(named))
    else:
        source.file_flag = None
    if season:
        last, ranked, title, caveats = _from_the_season(source, files, flags)
    elif flags or files:
        raise Usage("A playoff takes a season's files and flags only with --season")
    else:
        night = _finished_night(source.file_flag)
        last = night.event
        ranked = [(place, last.entrants[one.entrant]) for place, one in night.standings]
        title, caveats = night_called(last), []
    chosen = ChosenRules(last.terms.rules)
    kept = {key: getattr(last.terms, key) for key in ("name", "deals", "seed")}
    terms = typed_terms(own, chosen, kept | {"move": KNOCKOUT})
    absent = left_out(without, [entrant for _, entrant in ranked])
    pairs = seeded_pairs([row for row in ranked if row[1] not in absent], top, terms.seed)
    event = started(terms, pairs, day)
    notes: list[Block] = [f"The top {top} of {title}{leaving_out(absent)}."]
    if not season:
        caveats += _gone_home(last, event)
    answer = begin(session, event, path, chosen, notes, {"file": str(path)} if path else {})
    if answer.view and path != named:
        where = f"The playoff has a file of its own. Go on with `--file {quote(str(path))}`."
        answer = replace(answer, view=[*answer.view, Styled(where, "yellow")])
    return replace(answer, warnings=[*caveats, *answer.warnings])


def _finished_night(named: Path | None) -> Night:
    """Return the night in use, or the club's last night if that is a playoff with no results."""
    night = event_in_use(named).load().state
    if night.event.is_playoff and not (night.event.results or named):
        night = replay(StoredNights().last(night.event.terms.name))
    check_no_bracket(night.event, "event playoff", "Go back to a night with `event resume ID`.")
    if not night.is_decided:
        raise night.faults[0] if night.faults else NightNotOver()
    return night


def _gone_home(night: Event, playoff: Event) -> list[Block]:
    playing = playoff.players(playoff.present)
    gone = [night.name(one) for one in sorted(night.left) if night.entrants[one][0] in playing]
    if not gone:
        return []
    return [warning(f"{listed(gone)} left early. To pass over them, repeat this with `--without`.")]


def _from_the_season(
    session: Session, files: Words, flags: dict[str, Any]
) -> tuple[Event, Ranked, str, list[Block]]:
    """Return a season's last night, its ranking, what to call it, and any warnings about it."""
    from .season_command import gather_season
    from .sum_answers import with_warnings

    season, people, skipped = gather_season(session, files, flags)
    if skipped:  # With a night left out, the wrong players might qualify.
        raise skipped[0]
    if not season.nights:
        raise EmptySeason()
    warnings = list(with_warnings(Answer(), people, skipped=[]).warnings)
    source = f"a season of {counted(len(season.nights), 'night')}"
    return season.nights[-1], _ranking(season, people), source, warnings


def _ranking(season: Season, people: PeopleSeen) -> Ranked:
    """Return the players who have a place, or the pairs if every night was for fixed pairs.

    Somebody who had several partners keeps the most frequent, and of those the latest.
    """
    places = {player.name: place for place, player in season.table if place}
    if not all(night.in_pairs for night in season.nights):
        return [(place, (name,)) for name, place in places.items()]
    together: Counter[frozenset[str]] = Counter()
    as_named: dict[frozenset[str], Entrant] = {}
    for night in reversed(season.nights):
        who = people.meet(night.all_players)
        for first, second in night.entrants:
            pair = who[first], who[second]
            together[frozenset(pair)] += 1
            as_named.setdefault(frozenset(pair), pair)
    free = set(places)
    pairs = []
    for partners, _ in together.most_common():
        if partners <= free:
            free -= partners
            pairs.append(as_named[partners])
    return placed(pairs, lambda pair: (-sum(places[name] for name in pair),))
