"""A chart as the coordinates of a picture."""

from itertools import count
from typing import NamedTuple

from .chart import Chart

_WIDTH, _HEIGHT = 400, 210
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 12, 12, 26
_MOST_DEALS, _MOST_LEVELS = 12, 5  # labels along each axis
_LABEL = 14  # the height that one needs


class Plot(NamedTuple):
    width: int
    height: int
    left: float
    right: float
    levels: list[tuple[int, float]]  # points, and their y
    target: int
    deals: list[tuple[int, float]]  # a deal's number, and its x
    lines: list[list[tuple[float, float]]]  # by column
    marked: int  # so many points at the end of each line have room for a mark


def plot_of(chart: Chart) -> Plot:
    history, target = chart.history, chart.target
    low, high = chart.span
    steps = max(len(history) - 1, 1)

    def x(step: int) -> float:
        return round(_LEFT + step / steps * (_WIDTH - _LEFT - _RIGHT), 1)

    def y(points: int) -> float:
        return round(_TOP + (high - points) / (high - low) * (_HEIGHT - _TOP - _BOTTOM), 1)

    clear = [n for n in _round_numbers(low, high) if abs(y(n) - y(target)) >= _LABEL]
    every = -(-steps // _MOST_DEALS)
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
    return range(-(-low // size) * size, high + 1, size)
