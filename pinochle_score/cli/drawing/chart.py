"""The race of the running totals, drawn in characters."""

from collections.abc import Iterator

from ...present.blocks import Line
from ...present.chart import Chart

_HEIGHT = 12
_WIDEST_STEP = 8  # columns a deal
_PENS = (("*", "cyan"), ("o", "magenta"), ("x", "yellow"))
_CROSSING = ("#", "")


def chart_lines(chart: Chart, width: int) -> Iterator[Line]:
    history, target = chart.history, chart.target
    low, high = chart.span
    margin = max(len(str(low)), len(str(high)))
    steps = max(len(history) - 1, 1)
    room = max(width - margin - 6, 1)
    columns = min(steps * _WIDEST_STEP, room // steps * steps or room)

    def level(points: float) -> int:
        return round((high - points) / (high - low) * _HEIGHT)

    canvas = [[(" ", "")] * (columns + 1) for _ in range(_HEIGHT + 1)]
    canvas[level(target)] = [("-", "dim")] * (columns + 1)
    for column in range(columns + 1 if len(history) > 1 else 1):
        step, part = divmod(column * steps, columns)
        start, end = history[step][1], history[min(step + 1, len(history) - 1)][1]
        for pen, first, last in zip(_PENS, start, end, strict=False):
            row = canvas[level(first + (last - first) * part / columns)]
            if part == 0 or columns < steps:
                row[column] = _CROSSING if row[column] in (*_PENS, _CROSSING) else pen
            else:
                row[column] = (".", pen[1])
    labels = {level(points): str(points) for points in (low, high, 0, target)}
    for position, row in enumerate(canvas):
        while row and row[-1][0] == " ":
            row.pop()
        yield [(f"{labels.get(position, ''):>{margin}} ┤", "dim"), *row]
    yield _deal_numbers([number for number, _ in history], columns, margin + 2)
    sides = zip(_PENS, chart.names, chart.totals, strict=False)
    yield from ([pen, (f" {name} {points}", "")] for pen, name, points in sides)


def _deal_numbers(numbers: list[int], columns: int, margin: int) -> Line:
    axis = "deal".ljust(margin)
    for step, number in enumerate(numbers[1:], 1):
        column = margin + step * columns // (len(numbers) - 1)
        if column > len(axis):
            axis = axis.ljust(column) + str(number)
    return [(axis, "dim")]
