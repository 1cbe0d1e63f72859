"""`event season` adds up a club's nights."""

import re
from functools import partial
from typing import Any

from ...base import limits, values
from ...base.faults import Fault, Usage
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...language.arguments import Words
from ...store import home
from ..counting import read_events
from ..model.register import PeopleSeen
from ..model.season import WAYS, Season, SeasonOptions, season
from ..people_file import register
from ..verifying import to_count
from .sum_answers import caveats_data, period_of, shown_or_exported, with_warnings


def event_season(session: Session, files: Words = (), **flags: Any) -> Answer:
    from ..views.season_views import season_csv, season_data, season_html, season_text, season_view

    table, people, skipped = gather_season(session, files, flags)
    answer = shown_or_exported(
        session,
        lambda: season_data(table) | caveats_data(people, skipped),
        season_view(table),
        {
            "csv": partial(season_csv, table),
            "html": partial(season_html, table),
            "text": partial(season_text, table),
        },
        **flags,
    )
    return with_warnings(answer, people, skipped)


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
    people = PeopleSeen(register())
    paths = to_count(files or ([str(named)] if named else []), home.EVENTS)
    nights, skipped = read_events(paths, period_of(flags), flags.pop("name", None))
    return season(nights, options, people, len(skipped)), people, skipped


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
