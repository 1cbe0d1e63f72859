"""This view draws a match as a web page with its chart, to keep or to follow live."""

from itertools import count
from math import ceil
from typing import NamedTuple

from ...match.lineup import handovers
from ...match.replay import DealRow, State
from ...rules.rule_set import Rules
from .blocks import plain
from .chart_points import Chart, chart_of
from .deal_reasons import deal_lines
from .explanations import explain_deal
from .page_shell import Page, document, rendered
from .rule_lines import card_lines
from .rulebook import short_title
from .scoreboard import Board, board_of
from .situation import record_faults

_WIDTH, _HEIGHT = 400, 210
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 12, 12, 26
_MOST_DEALS, _MOST_LEVELS = 12, 5  # labels along each axis
_LABEL_HEIGHT = 14  # the height that one label needs


def html_page(state: State) -> str:
    return document(match_page(state))


def match_page(state: State, live: bool = False) -> Page:
    board = board_of(state)
    date = state.match.date
    body = rendered(
        "match.html",
        board=board,
        live=live,
        date=date,
        reasons=_reasons(state) if live else {},
        notes=_notes(state),
        plot=plot_of(chart_of(state)),
        rules_title=short_title(state.rules),
        rules=[text for _, text in card_lines(state.rules)],
        melds=_meld_values(state.rules),
    )
    title = f"Pinochle: {' v '.join(board.sheet.names)}"
    if date:
        title += f", {date}"
    return Page(title, body, board.warning, _headline(state, board) if live else ())


def _headline(state: State, board: Board) -> list[str]:
    """Return how the match ended, if it has, and what its last deal did."""
    lines = board.news[:1] if state.outcome else []
    deals = [row for row in board.sheet.rows if row.number and row.counts]
    if not deals:
        return lines or ["A new match has begun."]
    last = deals[-1]
    contract = f"{last.name} {last.contract}".strip()
    result = last.mark or ("made" if last.name else "")
    changes = zip(board.sheet.names, last.cells, strict=True)
    scores = ", ".join(f"{name} {cells.change}" for name, cells in changes if cells.score)
    outline = ", ".join(part for part in (contract, result) if part)
    return [*lines, f"Deal {last.number}: {outline}. {scores}".strip()]


def _reasons(state: State) -> dict[str, list[str]]:
    """Return the reason for each deal, under its number as the sheet writes it."""
    deals = (row.number for row in state.sheet if isinstance(row, DealRow))
    return {str(number): deal_lines(state, number) for number in deals}


def _notes(state: State) -> list[str]:
    notes = [f"Deal {row.number}: {why}" for row in state.scored for why in explain_deal(row.deal)]
    for old, new in handovers(state.match):
        did = "changed seats with" if new.swap else "took the seat of"
        notes.append(f"{new.name} {did} {old} from deal {new.deal} on.")
    warnings = list(record_faults(state))[:-1]  # The last paragraph only says what to type.
    return notes + [plain(warning) for warning in warnings]


def _meld_values(rules: Rules) -> list[tuple[str, list[int]]]:
    """Return each meld's name, with the points for one of it, for two, and so on."""
    return [
        (meld.name, [meld.points_for(n + 1) for n in range(meld.most_in(rules.copies))])
        for meld in rules.melds_in_play
    ]


class Plot(NamedTuple):
    width: int
    height: int
    left: float
    right: float
    levels: list[tuple[int, float]]  # points, and their y
    target: int
    deals: list[tuple[int, float]]  # a deal's number, and its x
    lines: list[list[tuple[float, float]]]  # by column
    marked: int  # This many points at the end of each line have room for a mark.


def plot_of(chart: Chart) -> Plot:
    history, target = chart.history, chart.target
    low, high = chart.span
    steps = max(len(history) - 1, 1)

    def x(step: int) -> float:
        return round(_LEFT + step / steps * (_WIDTH - _LEFT - _RIGHT), 1)

    def y(points: int) -> float:
        return round(_TOP + (high - points) / (high - low) * (_HEIGHT - _TOP - _BOTTOM), 1)

    clear = [n for n in _round_numbers(low, high) if abs(y(n) - y(target)) >= _LABEL_HEIGHT]
    every = ceil(steps / _MOST_DEALS)
    return Plot(
        _WIDTH,
        _HEIGHT,
        left=x(0),
        right=x(steps),
        levels=[(points, y(points)) for points in (*clear, target)],
        target=target,
        deals=[(number, x(step)) for step, (number, _) in enumerate(history)][every::every],
        lines=[
            [(x(step), y(totals[column])) for step, (_, totals) in enumerate(history)]
            for column in range(len(chart.totals))
        ],
        marked=steps if every == 1 else 1,
    )


def _round_numbers(low: int, high: int) -> range:
    sizes = (digit * 10**power for power in count() for digit in (1, 2, 5))
    size = next(size for size in sizes if size * _MOST_LEVELS >= high - low)
    return range(ceil(low / size) * size, high + 1, size)
