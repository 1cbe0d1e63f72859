"""A chart holds the running totals as points to plot."""

from ...base.fields import Value
from ...match.ending import Totals
from ...match.replay import AdjustmentRow, DealRow, State


class Chart(Value):
    names: list[str]
    history: list[tuple[int, Totals]]  # from deal 0, the start
    totals: Totals
    target: int  # 0 if there is none

    @property
    def span(self) -> tuple[int, int]:
        """Return the lowest and highest of 0, the target and every total. The two always differ."""
        points = [0, self.target, *(n for _, totals in self.history for n in totals)]
        return min(points), max(*points, min(points) + 1)


def chart_of(state: State) -> Chart:
    """Return a chart with a point for each scored deal, its adjustments included."""
    history = [(0, state.totals if state.match.paper else (0,) * len(state.totals))]
    for row in state.sheet:
        if isinstance(row, DealRow) and row.counts and row.deal.scores:
            history.append((row.number, row.totals))
        elif isinstance(row, AdjustmentRow) and not row.adjustment.within:
            history[-1] = history[-1][0], row.totals
    return Chart(state.lineup.column_names, history, state.totals, state.target)
