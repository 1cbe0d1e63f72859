"""An event is exported as a spreadsheet, or as text to send."""

from collections.abc import Iterator

from ...base.english import counted
from ...keeper.views.chat import chat_lines
from ...keeper.views.match_csv import as_csv
from ..model.event import Event
from ..model.night_replay import Night
from .bracket_views import bracket_of
from .night_views import (
    adjustments_of,
    best_round,
    byes_of,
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
    if event.adjustments:
        rows[0].append("adjusted")
    for place, one in night.standings:
        figures = [one.points, len(one.won), one.played, len(one.byes)]
        rounds = [one.scores.get(number) for number in numbers]
        if event.adjustments:
            rounds.append(one.adjusted)
        rows.append([place, event.name(one.entrant), *figures, *rounds])
    return as_csv(rows)


def event_text(night: Night) -> str:
    event = night.event
    title = f"{event.title}, {event.date}" if event.date else event.title
    lines = [title, stage(event)]
    if not event.over:
        for number, (sides, *_) in enumerate(event.current.tables, 1):
            lines.append(f"Table {number}: {' v '.join(event.name(*side) for side in sides)}")
        if byes := byes_of(event.current, event):
            lines.append(byes)
        lines.append("")
    lines += _playoff_results(event)
    if event.over or not event.is_playoff:
        for place, name, points, wins, _ in standings_rows(night):
            lines.append(f"{place}. {name}: {points}, {counted(wins, 'win')}")
    out = f"Still out: {still_out(event)}." if event.outstanding else ""
    notes = [adjustments_of(event), best_round(event), out, first_fault(night)]
    return chat_lines(lines + [note for note in notes if note])


def _playoff_results(event: Event) -> Iterator[str]:
    for bracket in bracket_of(event):
        for heading, pairings in bracket.columns:
            if played := [two for two in pairings if any(one.score for one in two)]:
                yield heading
                for two in played:
                    yield " v ".join(f"{one.name} {one.score}".strip() for one in two)
                yield ""
