"""An event to send: as a spreadsheet, or as text."""

from ...base.english import counted
from ...keeper.views.chat import chat_lines
from ...keeper.views.match_csv import as_csv
from ..model.night_replay import Night
from .night_views import (
    adjustments_of,
    best_round,
    byes_of,
    event_title,
    first_fault,
    stage,
    standings_rows,
    still_out,
)


def event_csv(night: Night) -> bytes:
    event = night.event
    numbers = range(1, event.round + 1)
    rows: list[list[object]] = [["place", "name", "points", "wins", "played", "byes"]]
    rows[0] += [f"round {number}" for number in numbers]
    rows[0] += ["adjusted"] * bool(event.adjustments)
    for place, one in night.standings:
        figures = [one.points, len(one.won), one.played, len(one.byes)]
        rounds = [*map(one.scores.get, numbers), *[one.adjusted] * bool(event.adjustments)]
        rows.append([place, event.name(one.entrant), *figures, *rounds])
    return as_csv(rows)


def event_text(night: Night) -> str:
    event = night.event
    lines = [", ".join(map(str, filter(None, (event_title(event), event.date)))), stage(event)]
    if not event.over:
        for number, (sides, *_) in enumerate(event.current.tables, 1):
            lines.append(f"Table {number}: {' v '.join(event.name(*side) for side in sides)}")
        lines += [*filter(None, [byes_of(event.current, event)]), ""]
    for place, name, points, wins, _ in standings_rows(night):
        lines.append(f"{place}. {name}: {points}, {counted(wins, 'win')}")
    out = f"Still out: {still_out(event)}." * bool(event.outstanding)
    notes = [adjustments_of(event), best_round(event), out, first_fault(night)]
    return chat_lines([*lines, *filter(None, notes)])
