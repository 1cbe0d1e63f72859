import pytest

from pinochle_score.cli.drawing.text_chart import chart_lines
from pinochle_score.keeper.views.chart_points import Chart
from pinochle_score.keeper.views.match_page import plot_of


def drawn(*history, target=0):
    names = list("ABCDEF"[: len(history[0])])
    chart = Chart(names, list(enumerate([(0,) * len(names), *history])), history[-1], target)
    return ["".join(text for text, _ in line) for line in chart_lines(chart, 80)]


def test_the_chart_marks_each_total_against_the_target(match):
    match.table("amend --set target=120", "ann 20 h 46 9 14", "ann 20 h 20 4 20")
    lines = match("score --chart").out.splitlines()
    assert lines[0].startswith("120 ┤---")

    def above(deal):  # A row is 10 points, from 120 down.
        marks = [line.ljust(80)[lines[13].index(deal)] for line in lines[:13]]
        return {mark: 120 - 10 * row for row, mark in enumerate(marks) if mark in "*o"}

    # The totals are 60 and 20, then 100 and 29.
    assert (above("1"), above("2")) == ({"*": 60, "o": 20}, {"*": 100, "o": 30})


def test_six_lines_differ_all_along_without_colour():
    lines = drawn((60, 50, 40, 30, 20, 10), (120, 100, 80, 60, 40, 20))
    marks = [line[0] for line in lines[-6:]]
    assert len(set(marks)) == 6
    for column in range(lines[-7].index("1"), lines[-7].index("2") + 1):
        down = "".join(line.ljust(80)[column] for line in lines[:-7])
        assert list(down.replace(" ", "")) == marks


def test_lines_that_run_together_both_show():
    picture = "".join(drawn((30, 30), (60, 60))[:-3])
    assert min(picture.count("*"), picture.count("o")) >= 8


@pytest.mark.parametrize("totals", [(0, 0), (-30, -10)])
def test_a_match_with_no_target_has_no_line_for_one(totals):
    assert "--" not in "".join(drawn(totals))
    levels = plot_of(Chart(["A", "B"], [(0, (0, 0)), (1, totals)], totals, 0)).levels
    assert [points for points, _ in levels].count(0) == 1
