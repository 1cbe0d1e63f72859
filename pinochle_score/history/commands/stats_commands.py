"""These commands add up many records: a family's matches, and a club's nights."""

import datetime
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from ...base import limits, values
from ...base.faults import Fault, Usage
from ...base.fields import replace
from ...keeper.commands.export_commands import deliver, destination, kind_of
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...keeper.views import match_json
from ...keeper.views.blocks import Block
from ...language.arguments import Words
from ...match.replay import State
from ...store import home
from ...store.formats.reading import read_date
from ..copies import in_doubt
from ..counting import count_matches, read_events
from ..model.head_to_head import History, Period
from ..model.register import PeopleSeen
from ..model.season import WAYS, Season, SeasonOptions, nights_played, season
from ..people_file import register
from ..verifying import to_count
from ..views.people_views import name_warnings
from ..views.record_views import elsewhere, skipped_files
from ..views.stats_views import stats_csv, stats_data, stats_view


def stats(
    session: Session, files: Words = (), player: Words = (), versus: Words = (), **flags: Any
) -> Answer:
    named = session.current.named
    period = period_of(flags)
    people = register()

    def is_wanted(state: State) -> bool:
        has_a_score = state.match.paper or any(row.deal.scores for row in state.closed)
        return bool(has_a_score) and period.holds(state.match.date)

    files = files or ([str(named)] if named else [])
    history, skipped, duplicates = count_matches(
        to_count(files), is_wanted, partial(History, people, player, versus), session.track
    )
    events, skipped_nights = read_events(to_count(files, home.EVENTS) if player else [], period)
    all_nights = season(events, SeasonOptions(), history.roster)
    reported = {str(fault.where["file"]) for fault in skipped}
    skipped += [fault for fault in skipped_nights if str(fault.where["file"]) not in reported]
    try:
        chosen = [history.roster.find(name) for name in player if history.roster.names]
        two = [history.roster.find(name) for name in versus]
    except Fault as unknown:  # They may have played only in a match that is in doubt.
        raise next(iter(in_doubt(skipped)), unknown) from None
    if len(set(two)) == 1:
        raise Usage("--versus takes two people")
    nights = nights_played(all_nights, chosen)
    answer = _report(
        session,
        lambda: (
            stats_data(history, nights, two, duplicates) | caveats_data(history.roster, skipped)
        ),
        stats_view(history, nights, two, duplicates, session.width),
        {"csv": partial(stats_csv, history, nights, two)},
        **flags,
    )
    return with_warnings(answer, history.roster, skipped)


def event_season(session: Session, files: Words = (), **flags: Any) -> Answer:
    from ..views.season_views import season_csv, season_data, season_html, season_text, season_view

    table, roster, skipped = gather_season(session, files, flags)
    answer = _report(
        session,
        lambda: season_data(table) | caveats_data(roster, skipped),
        season_view(table),
        {
            "csv": partial(season_csv, table),
            "html": partial(season_html, table),
            "text": partial(season_text, table),
        },
        **flags,
    )
    return with_warnings(answer, roster, skipped)


def gather_season(
    session: Session, files: Words, flags: dict[str, Any]
) -> tuple[Season, PeopleSeen, list[Fault]]:
    """Remove a season's flags from `flags`, and return the season that they choose.

    With it come the people who played, and the fault of each file that was left out.
    """
    best, place_points = flags.pop("best", ""), flags.pop("place_points", "")
    by = flags.pop("by", "") or ("places" if place_points else "points")
    options = SeasonOptions(
        values.choice(by, "--by", WAYS),
        values.number(best, "--best", least=1) if best else None,
        values.number(flags.pop("min_nights", "0"), "--min-nights", least=0),
        _awards(place_points),
    )
    if (options.by == "places") != bool(options.awards):
        raise Usage("`--by places` and `--place-points 12,11,10,...` go together")
    named = session.file_flag
    roster = PeopleSeen(register())
    paths = to_count(files or ([str(named)] if named else []), home.EVENTS)
    nights, skipped = read_events(paths, period_of(flags), flags.pop("name", None))
    return season(nights, options, roster, len(skipped)), roster, skipped


def period_of(flags: dict[str, Any]) -> Period:
    """Remove `since`, `until` and `year` from the flags, and return the period that they give."""
    since, until = (
        [read_date(flags.pop(key), f"--{key}")] if key in flags else [] for key in Period._fields
    )
    if "year" in flags:
        year = values.number(flags.pop("year"), "--year", 1000, datetime.MAXYEAR)
        since.append(datetime.date(year, 1, 1))
        until.append(datetime.date(year, 12, 31))
    if since and until and max(since) > min(until):
        raise Usage("That period ends before it starts")
    return Period(max(since, default=None), min(until, default=None))


def caveats_data(roster: PeopleSeen, skipped: list[Fault]) -> match_json.Json:
    return {
        "skipped": list(map(match_json.skipped_file, skipped)),
        "look_alikes": roster.look_alikes,
    }


def with_warnings(answer: Answer, roster: PeopleSeen, skipped: list[Fault]) -> Answer:
    """Return the answer with a warning of everything that may make its figures incomplete.

    Its exit code is 1 if it cannot be told which of some records counts.
    """
    warnings = [*skipped_files(skipped), *elsewhere(home.others()), *name_warnings(roster)]
    return replace(answer, warnings=warnings, code=1 if in_doubt(skipped) else answer.code)


def _awards(text: str) -> list[int]:
    """Read `--place-points`. A list that ends in dots goes on down by its last step."""
    figures, dots = re.subn(r"(\.\.+|…)$", "", text.strip())
    listed = values.items(figures, "--place-points", limits.PLAYERS)
    awards = [values.number(one, "--place-points", least=0) for one in listed]
    if awards != sorted(awards, reverse=True) or (dots and len(set(awards[-2:])) < 2):
        raise Usage("--place-points go down from the first place, as in `12,11,10,...`")
    if not dots:
        return awards
    step = awards[-2] - awards[-1]
    return [*awards, *range(awards[-1] - step, 0, -step)[: limits.PLAYERS]]


def _report(
    session: Session,
    shape: Callable[[], object],
    view: Iterable[Block],
    kinds: Mapping[str, Callable[[], bytes]],
    output: str = "",
    format: str = "",
    force: bool = False,
) -> Answer:
    if not (output or format):
        return session.answer(shape, view)
    path = destination(output)
    if path and path.suffix.lower() == ".toml":
        raise Usage(f"This is no record, so give the file another ending: .{next(iter(kinds))}")
    kind = format or (kind_of(path) if path and path.suffix else "csv")
    kind = values.choice(kind, "--format", tuple(kinds))
    return deliver(session, kinds[kind](), kind, path, force)
