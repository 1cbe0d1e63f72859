"""The last rows of the sheet, a line each, with as many of their figures as fit."""

from collections.abc import Sequence

from rich.cells import cell_len

from ...present.blocks import Line
from ...present.sheet import Cells, Row
from .cells import clipped, padding
from .lines import width_of
from .pens import PENS

_FIELDS = (("score", "total"), ("score",))  # of Cells, the fullest first
_SHORTEST_NAME = 3


def recent_lines(rows: Sequence[Row], width: int) -> list[Line]:
    """They are all of one width."""
    rests = [" ".join(filter(None, (row.contract, row.mark))) for row in rows]
    number = max(len(row.number) for row in rows)
    named = [(cell_len(row.name), len(rest) + 1) for row, rest in zip(rows, rests, strict=True)]
    least = max(min(name, _SHORTEST_NAME) + rest for name, rest in named)
    for fields in _FIELDS:
        figures = _figures(rows, fields)
        room = width - number - 1 - width_of(figures[0])
        if room >= least:
            break
    room = max(min(room, max(map(sum, named))), 1)
    lines: list[Line] = []
    for row, rest, ending in zip(rows, rests, figures, strict=True):
        name = clipped(row.name, max(room - len(rest) - 1, _SHORTEST_NAME))
        label = clipped(f"{name} {rest}".strip(), room)
        start = [(f"{row.number:>{number}} ", "dim"), (label, "red" if row.mark else "")]
        lines.append([*start, (padding(label, room), ""), *ending])
    return lines


def _figures(rows: Sequence[Row], fields: Sequence[str]) -> list[Line]:
    sizes = {
        field: max(len(_figure(cells, field)) for row in rows for cells in row.cells) + 1
        for field in fields
    }
    sizes["score"] += 2 * (len(fields) - 1)
    return [
        [
            (_figure(cells, field).rjust(size), f"{'bold ' * (field == 'total')}{pen.colour}")
            for cells, pen in zip(row.cells, PENS, strict=False)
            for field, size in sizes.items()
        ]
        for row in rows
    ]


def _figure(cells: Cells, field: str) -> str:
    """A score has its sign, since there is no heading to tell it from a total."""
    text: str = getattr(cells, field)
    return f"+{text}" if field == "score" and text.lstrip("0").isdigit() else text
