"""A night's seating and standings fill a screen, in columns and, if need be, pages."""

from math import ceil

from ...base.faults import Fault
from ...keeper.views.blocks import Line
from ...keeper.views.notices import screen_notices
from ...keeper.views.refusals import worded
from ...night.model.event import FORFEITS, Event
from ...night.model.night_replay import Night
from ...night.views.bracket_views import bracket_of
from ...night.views.night_views import (
    byes_of,
    result_in_words,
    stage,
    standings_rows,
    still_out,
)
from .bracket_tree import how_many_fit, tree_lines
from .cells import cell_len, clipped, cut, padding, side_by_side, trimmed, width_of
from .digits import Room
from .match_screen import board_lines, heading_line

PAGE_SECONDS = 8
_GAP = 3
_NARROWEST_TREE = 44  # cells, for a bracket to stand beside the tables
_HURRY_SECONDS = 300


def event_lines(
    night: Night | None, fault: Fault | None, room: Room, turn: int, now: float = 0
) -> list[Line]:
    """Return the screen's lines. `turn` counts page turns, and `now` is from `time.time`."""
    if night is None:
        return board_lines(None, fault, room)
    event = night.event
    wrong = [worded(one).reason for one in night.faults[:1]]
    notices = screen_notices(fault, has_sheet=True) if fault else wrong
    top: list[Line] = [[(clipped(text, room.columns), "bold red")] for text in notices]
    top += _countdown(event, now, room)
    if event.outstanding:
        top.append([(clipped(f"Still out: {still_out(event)}", room.columns), "yellow")])
    top = top or [[]]  # With nothing to say, the line stays blank.
    height = max(room.rows - 1 - len(top), 1)
    seating = _seating(event)
    beside = room.columns - max(map(width_of, seating), default=0) - _GAP
    trees = _bracket(event, beside if beside >= _NARROWEST_TREE else room.columns, height)
    standings = _standings(night) if event.over or not event.is_playoff else []
    parts = [part for part in (seating, *trees, standings) if part]
    is_wide = sum(max(map(width_of, part)) + _GAP for part in parts) - _GAP <= room.columns
    if not is_wide and sum(map(len, parts)) + len(parts) - 1 <= height:
        stacked = [line for part in parts for line in (*part, [])]  # A blank line follows each.
        parts = [stacked[:-1]]
    pages: list[list[list[Line]]] = [[]]
    for part in parts:
        for start in range(0, len(part), height):
            column = _padded(part[start : start + height], height, room.columns)
            if sum(width_of(one[0]) for one in [*pages[-1], column]) - _GAP > room.columns:
                pages.append([])
            pages[-1].append(column)
    page = turn % len(pages)
    page_number = f"{page + 1}/{len(pages)}" if len(pages) > 1 else ""
    heading = [stage(event), page_number, event.title]
    body = [cut(trimmed(line), room.columns) for line in side_by_side(pages[page])]
    return [heading_line(heading, room.columns), *top, *body][: room.rows]


def _countdown(event: Event, now: float, room: Room) -> list[Line]:
    if not event.clock:
        return []
    if (left := ceil(event.clock.timestamp() - now)) <= 0:
        return [[(clipped("Time is up", room.columns), "bold red")]]
    text = f"{left // 60}:{left % 60:02} left"
    return [
        [(clipped(text, room.columns), "bold yellow" if left <= _HURRY_SECONDS else "bold green")]
    ]


def _seating(event: Event) -> list[Line]:
    if event.over:
        return []
    lines: list[Line] = []
    for number, (sides, result, mark) in enumerate(event.current.tables, 1):
        first, second = (event.name(*side) for side in sides)
        totals = f"  {result[0]} / {result[1]}" if result else f"  {mark}".rstrip()
        if mark in FORFEITS:
            totals = f"  {result_in_words(event, event.round, number)}"
        lines.append([(f"{number:>2} ", "bold cyan"), (f"{first} v {second}", ""), (totals, "dim")])
    byes = byes_of(event.current, event)
    if byes:
        lines.append([(byes, "yellow")])
    return [[("Tables", "bold")], *lines]


def _bracket(event: Event, width: int, height: int) -> list[list[Line]]:
    """Return a playoff's tree in parts that each fit the screen.

    It starts at the earliest round that fits on one screen together with the current round.
    """
    parts = []
    for (columns,) in bracket_of(event):
        for first in range(event.round):
            in_sight = first + how_many_fit(columns[first:], width) >= event.round
            if in_sight and 2 * len(columns[first].pairings) < height:
                break
        heading, *rows = tree_lines(columns[first:], width)
        step = 1 << max((height - 1).bit_length() - 1, 0)  # A power of two splits no pairing.
        parts += [[heading, *rows[at : at + step]] for at in range(0, len(rows), step)]
    return parts


def _standings(night: Night) -> list[Line]:
    rows = standings_rows(night)
    width = max(len("Player"), *(cell_len(name) for _, name, *_ in rows))
    lines: list[Line] = [
        [
            (f"{place:>3} ", "dim"),
            (name + padding(name, width), ""),
            (f" {points:>5}", "bold"),
            (f" {wins:>2}", "dim"),
        ]
        for place, name, points, wins, _ in rows
    ]
    return [[("Standings".ljust(width + 4), "bold"), ("Points  W", "dim")], *lines]


def _padded(lines: list[Line], height: int, most: int) -> list[Line]:
    lines = [cut(line, most) for line in lines] + [[]] * (height - len(lines))
    width = max(map(width_of, lines)) + _GAP
    return [[*line, (" " * (width - width_of(line)), "")] for line in lines]
