"""The match as one web page that needs nothing else."""

from pathlib import Path
from typing import Any

import jinja2

from ..scoring.lineup import handovers
from ..scoring.replay import State
from .blocks import plain
from .chart import Chart, chart_of
from .endings import ending
from .outcomes import why_so
from .rule_lines import card_lines
from .rulebook import title
from .sheet import sheet_of
from .situation import goal, record_faults, totals_of

_WIDTH, _HEIGHT = 400, 190  # of the chart, in its own units
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 12, 10, 22
_MOST_LABELS = 12


def html_page(state: State) -> str:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return pages.get_template("page.html").render(
        _words(state),
        sides=state.lineup.column_names,
        totals=state.totals,
        date=state.match.date,
        chart=_plotted(chart_of(state)),
    )


def _words(state: State) -> dict[str, Any]:
    rules = state.rules
    notes = [f"Deal {row.number}: {why}" for row in state.scored for why in why_so(row.deal)]
    for old, new in handovers(state.match):
        did = "changed seats with" if new.swap else "took the seat of"
        notes.append(f"{new.name} {did} {old} from deal {new.deal} on.")
    return {
        "outcome": [plain(one) for one in ending(state)]
        or [f"Not finished: {totals_of(state)}, playing {goal(rules)}."],
        "rows": sheet_of(state).rows,
        "notes": notes + [plain(fault) for fault in record_faults(state)][:-1],
        "rules_title": title(rules),
        "rules": [text for _, text in card_lines(rules)],
        "melds": [
            f"{meld.name} "
            + "/".join(str(meld.points_for(n + 1)) for n in range(meld.most_in(rules.copies)))
            for meld in rules.melds_in_play
        ],
    }


def _plotted(chart: Chart) -> dict[str, Any]:
    history, target = chart.history, chart.target
    low, high = chart.span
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
            for side in range(len(chart.totals))
        ],
    }
