"""The match as one web page that needs nothing else."""

from pathlib import Path
from typing import Any

import jinja2

from ..scoring.replay import State

_WIDTH, _HEIGHT = 400, 190  # of the chart, in its own units
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 12, 10, 22
_MOST_LABELS = 12


def html_page(state: State, words: dict[str, Any]) -> str:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return pages.get_template("page.html").render(
        words,
        sides=state.seating.side_names,
        totals=state.totals,
        date=state.match.date,
        chart=_chart(state),
    )


def _chart(state: State) -> dict[str, Any]:
    history, target = state.history, state.rules.target
    low, high = state.span
    steps = max(len(history) - 1, 1)

    def x(step: int) -> float:
        return round(_LEFT + step / steps * (_WIDTH - _LEFT - _RIGHT), 1)

    def y(points: int) -> float:
        return round(_TOP + (high - points) / (high - low) * (_HEIGHT - _TOP - _BOTTOM), 1)

    every = -(-steps // _MOST_LABELS)
    return {
        "width": _WIDTH,
        "height": _HEIGHT,
        "left": x(0),
        "right": x(steps),
        "levels": [(points, y(points)) for points in (0, target // 2, target)],
        "deals": [(number, x(step)) for step, (number, _) in enumerate(history)][every::every],
        "lines": [
            [(x(step), y(totals[side])) for step, (_, totals) in enumerate(history)]
            for side in range(len(state.totals))
        ],
    }
