import io
import json

import pytest


@pytest.mark.parametrize(
    "lines",
    [
        ["p", "24", "p", "p", "s", "12", "6", "14"],
        ["p 24 p p", "spades", "8/4", "6", "14"],
        ["pass 24 pass pass s 8 / 4 6 14"],
        ["pass ann", "bob 24", "cy p", "pass Dee", "♠", "aces marriage", "6", "ann 11"],
        ["bob 24 s", "bob 8", "dee 4", "ann 6", "meld cy 0", "bob 14 a 11"],
        ["b 24 s 12 6 14  # the lot"],
        ["bob 24s 12 6 14"],
        ["bob 24 s 8 6 4 0 14"],
        ["contract Bob 24♠", "bob 10s as ah ad ac", "meld dee 2", "6", "14"],
        ["ann 20 h 8", "bob 24 s 12 6 14"],
        ["ann 20 h 8 4", "bob 24 s 12 6", "14"],
        ["bob 20 h 12 6", "bob 24 s", "14"],
        ["ｂｏｂ　２４　ｓ　１２　６　１４"],
        ["pinochle-score contract Bob 24 s", "MELD Bob+Dee 12", "check meld QS JD", "6", "14"],
    ],
)
def test_ways_to_enter_one_deal(match, lines):
    match.table(*lines)
    assert match.totals == [17, 26]


def test_a_deal_takes_at_most_twenty_keystrokes(match):
    keys = "bob 24 s\n12\n16\n14\n"
    match.run("table", keys)
    assert len(keys) <= 20
    assert match.totals == [27, 26]


def test_one_line_is_one_undo(match):
    match.table("20 p p", "p h 12", "undo")
    assert match.score["open_deal"]["calls"] == [20, "pass", "pass"]


@pytest.mark.parametrize(
    ("before", "line", "rule"),
    [
        ("", "20 p 19", "bid-too-low"),
        ("", "hello", "not-a-call"),
        ("", "verify \0", "not-text"),
        ("", "export --output a\0.toml", "not-text"),
        ("", "bob 24 s 12 6 14 20", "tricks-do-not-add-up"),
        ("", "bob 24 s 12 6 14 11 20 2", "words-left-over"),
        ("", "bob 24 s 12 6 25", "trick-or-none"),
        ("p p p", "p", "dealer-is-stuck"),
        ("p p p", "x", "unknown-suit"),
        ("ann 20 h run", "+dix", "unsure"),
        ("ann 20 h 4 4", "+2", "unsure"),
        ("ann 20 h 4\nbob 4", "dee 4", "meld-or-tricks"),
    ],
)
def test_a_line_stands_or_falls_whole(match, before, line, rule):
    match.table(before)
    assert match.refused_at_table(line) == rule


def test_position_decides_between_a_name_and_a_suit_or_pass(cli):
    cli.table("new Pat Bob Hal Dee --dealer Dee", "d 24 d")
    assert [cli.score["open_deal"][key] for key in ("declarer", "trump")] == ["Dee", "diamonds"]
    cli.table("redeal", "p p p 15 h")
    assert [cli.score["open_deal"][key] for key in ("declarer", "trump")] == ["Dee", "hearts"]


def test_three_players_trick_points_are_stored_one_at_a_time(cli):
    cli.table("new Ann Bob Cy --rules cutthroat", "bob 20 h 10 4 6", "12")
    assert cli.score["open_deal"]["tricks"] == [None, 12, None]
    cli.table("none")
    assert cli.totals == [19, 22, 0]


def test_a_pipe_stops_at_the_first_refusal(match):
    result = match.run("table", "# start\n\n20\ncheck meld AS --trump h --claim 4\n19\n21\n")
    assert result.code == 1
    assert result.err.startswith("Line 5: ")
    assert match.score["open_deal"]["calls"] == [20]


def test_json_answers_each_line_with_a_line(cli):
    lines = ["new A B C D", "20 p p p", "help", "rules --toml", "export", "undo", "stats", "wat"]
    result = cli.run("table --json", "\n".join(lines))
    answers = [json.loads(line) for line in result.out.splitlines()]
    assert (len(answers), result.code) == (len(lines), 2)
    assert answers[1]["entered"] == ["bid B 20", "pass C", "pass D", "pass A"]
    assert answers[-1]["error"]["line"] == 8


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_script_saved_on_windows(cli, encoding):
    script = "new Zoë Bob Cy Dee\r\nzoë 20 h 8 6 14\r\n".encode(encoding)
    assert cli.run("table", io.TextIOWrapper(io.BufferedReader(io.BytesIO(script)))).code == 0
    assert cli.totals == [22, 17]


def piped(data):
    return io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))


def test_a_line_that_is_not_unicode_is_refused(match):
    script = "20\nadjust Ann 5 café\n21\n".encode("cp1252")
    error = json.loads(match.run("table --json", piped(script)).out.splitlines()[-1])["error"]
    assert (error["rule"], error["line"]) == ("wrong-encoding", 2)
    assert (match.score["open_deal"]["calls"], match.totals) == ([20], [0, 0])


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
@pytest.mark.parametrize(("length", "code"), [(2_000, 0), (2_001, 2)])
def test_a_line_may_be_as_long_as_the_limit(match, ending, length, code):
    line = "20 #".ljust(length, "é") + ending
    assert match.run("table", piped(line.encode("utf-8-sig"))).code == code
