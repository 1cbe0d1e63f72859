"""The running totals are charted in text, with a different character for each side."""

from collections import defaultdict
from collections.abc import Iterator

from ...keeper.views.blocks import Line, Span
from ...keeper.views.chart_points import Chart
from .cells import PENS, clipped, trimmed

_HEIGHT = 10  # rows, to which one is added for each side
_WIDEST_STEP = 8  # columns for one deal


def chart_lines(chart: Chart, width: int) -> Iterator[Line]:
    low, high = chart.span
    height = _HEIGHT + len(chart.totals)
    margin = max(len(str(low)), len(str(high)))
    steps = max(len(chart.history) - 1, 1)
    room = max(width - margin - 6, 1)
    columns = min(steps * _WIDEST_STEP, room // steps * steps or room)

    def level(points: float) -> int:
        return round((high - points) / (high - low) * height)

    canvas: list[Line] = [[(" ", "")] * (columns + 1) for _ in range(height + 1)]
    if chart.target:
        canvas[level(chart.target)] = [("-", "dim")] * (columns + 1)
    for column in range(columns + 1 if len(chart.history) > 1 else 1):
        meeting: dict[int, list[Span]] = defaultdict(list)
        for pen, points in zip(PENS, _totals_at(chart, column * steps / columns), strict=False):
            meeting[level(points)].append(pen)
        for row, pens in meeting.items():  # Lines that run together take turns, so none is hidden.
            canvas[row][column] = pens[column % len(pens)]
    labels = {level(points): str(points) for points in (low, high, 0, chart.target)}
    for position, cells in enumerate(canvas):
        yield [(f"{labels.get(position, ''):>{margin}} ┤", "dim"), *trimmed(cells)]
    yield _deal_numbers([number for number, _ in chart.history], columns, margin + 2)
    for pen, name, total in zip(PENS, chart.names, chart.totals, strict=False):
        yield [pen, (f" {clipped(name, width - len(str(total)) - 3)} {total}", "")]


def _totals_at(chart: Chart, step: float) -> list[float]:
    """Return the totals at this step, interpolated if it falls between two deals."""
    whole, part = divmod(step, 1)
    around = chart.history[int(whole) : int(whole) + 2]
    (_, start), (_, end) = around[0], around[-1]
    return [first + (last - first) * part for first, last in zip(start, end, strict=True)]


def _deal_numbers(numbers: list[int], columns: int, margin: int) -> Line:
    axis = "deal".ljust(margin)
    for step, number in enumerate(numbers[1:], 1):
        column = margin + step * columns // (len(numbers) - 1)
        if column > len(axis):
            axis = axis.ljust(column) + str(number)
    return [(axis, "dim")]
