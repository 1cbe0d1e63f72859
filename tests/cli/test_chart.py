def test_the_chart_marks_each_total_against_the_target(match):
    match.table("amend --set target=120", "ann 20 h 46 9 14", "ann 20 h 20 4 20")
    lines = match("score --chart").out.splitlines()
    assert lines[0].startswith("120 ┤---")
    # A row is 10 points, from 120 down. The totals are 60 and 20, then 100 and 29.
    marks = [(120 - 10 * row, mark) for row in range(13) for mark in "*o" if mark in lines[row]]
    assert marks == [(100, "*"), (60, "*"), (30, "o"), (20, "o")]
