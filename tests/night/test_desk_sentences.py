"""An event's desk takes sentences as well as slips and commands."""

import pytest

from pinochle_score.night.desk.desk_rows import DESK_ROWS
from tests.support.attempts import verdict


@pytest.fixture
def desk(cli, prompt):
    cli("event new Ann Bob Cy Dee Eve Flo Gus Hal --rounds 2 --seed 1")
    return prompt("event desk")


def agreed(desk, *lines):
    """Say the lines, with a yes to any guess."""
    for line in lines:
        if desk.enter(line).options:
            desk.enter("y")
    return desk


def first_table(cli):
    return cli("event --json").json["rounds"][0]["tables"][0]


@pytest.mark.parametrize(
    "line",
    [
        "Table 1: 92 to 67.",
        "table one, ninety-two sixty-seven",
        "{a} and {b} got 92, {c} and {d} got 67",
        "{c} had 67 and {a} had 92",
        "{a} and {b} beat {c} and {d}, 92-67",
        "1番テーブルは92対67",
    ],
)
def test_a_result(cli, desk, line):
    (a, b), (c, d) = first_table(cli)["sides"]
    desk.enter(line.format(a=a, b=b, c=c, d=d))
    assert first_table(cli)["result"] == [92, 67], desk.last


@pytest.mark.parametrize("line", ["Sorry, {c} had 76, not 67.", "table 1: 76, not 67", "76 not 67"])
def test_a_correction(cli, desk, line):
    desk.enter("1 92 67").enter(line.format(c=first_table(cli)["sides"][1][0]))
    assert first_table(cli)["result"] == [92, 76], desk.last


@pytest.mark.parametrize(
    "line", ["table 1 should have had 92 and 67", "table 1 got 92", "table 1 zonked 92 67"]
)
def test_what_is_not_sure_records_nothing(cli, desk, line):
    desk.enter(line)
    assert first_table(cli)["result"] is None


def test_coming_going_and_moving_on(cli, desk):
    desk.say(
        "1 92 67", "2 50 40", "Ivy just arrived", "y", "Bob went home.", "y", "next round please"
    )
    night = cli("event --json").json
    gone = {row["name"]: row["left"] for row in night["standings"]}
    assert (night["round"], gone["Ivy"], gone["Bob"]) == (2, False, True)


@pytest.mark.parametrize(
    ("question", "shown"), [("who's winning?", "Points"), ("where does Ann sit?", "Ann")]
)
def test_a_question_is_answered(desk, question, shown):
    assert shown in desk.say("1 92 67", "2 50 40", "next").enter(question).last


def test_scratch_that_takes_back_a_new_round(cli, desk):
    desk.say("1 92 67", "2 50 40", "next round please")
    assert cli("event --json").json["round"] == 2
    desk.enter("scratch that")
    assert cli("event --json").json["round"] == 1


@pytest.mark.parametrize("line", ["{c} lost 67 to 92", "{c} lost 92-67", "{a} won 92 to 67"])
def test_the_loser_has_the_lower_total(cli, desk, line):
    (a, _), (c, _) = first_table(cli)["sides"]
    desk.enter(line.format(a=a, c=c))
    assert first_table(cli)["result"] == [92, 67], desk.last


def test_a_result_the_wrong_way_round(cli, desk):
    desk.say("1 92 67", "table 1 is the wrong way round")
    assert first_table(cli)["result"] == [67, 92]


def test_a_doubt_says_whose_each_total_is(cli, desk):
    ours, theirs = ("+".join(side) for side in first_table(cli)["sides"])
    assert f"Table 1: {ours} 92, {theirs} 67" in desk.enter("table 1 zonked 92 67").last


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Table 2 didn't play.", "void 2"),
        ("dock Ann 10 points", "adjust Ann -10"),
        ("Ann gets a 5 point bonus", "adjust Ann 5"),
        ("Ann has to stay at table 2", "stay Ann 2"),
        ("20 minutes on the clock", "clock 20"),
        ("switch Ann with Eve", "swap Ann Eve"),
    ],
)
def test_the_organisers_word(desk, line, command):
    assert f"Taken back: `event {command}`" in desk.say(line, "undo").last


def seated(cli):
    (a, b), (c, d) = first_table(cli)["sides"]
    return {"a": a, "b": b, "c": c, "d": d}


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("{c} reports 92 for {a} and {b}, 67 for the others", [92, 67]),
        ("{a} and {b} were beaten by {c} and {d}. Final score 92 to 67.", [67, 92]),
        ("92 to 67 in favor of {c} and {d}", [67, 92]),
        ("Winners table 1 {c} and {d} 92, losers 67", [67, 92]),
        ("{c} won by 25, 92 to 67", [67, 92]),
        ("{a} 67, {b} 67, {c} 92, {d} 92", [67, 92]),
        ("{a} finished with 67 against 92 for {c}", [67, 92]),
        ("{a} scored 67 but {c} scored 92", [67, 92]),
        ("After four deals {c} has 92, {a} has 67", [67, 92]),
        ("first table: side B 92, side A 67", [67, 92]),
        ("table one eighty three to one oh five", [83, 105]),
        ("slip from 1: 92 to 67", [92, 67]),
        ("r1 t1 92:67", [92, 67]),
        ("#1 92 to 67", [92, 67]),
        ("It was a tie at table 1, 80 each.", [80, 80]),
        ("{c}と{d}が92対67で勝ちました", [67, 92]),
    ],
)
def test_whose_each_figure_is(cli, desk, line, result):
    agreed(desk, line.format(**seated(cli)))
    assert first_table(cli)["result"] == result, desk.last


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("{a} had 92 and won by 20", [92, 72]),
        ("{c} lost by 20 with 67", [87, 67]),
        ("{c} says table 1 was 92 to 67", [67, 92]),
        ("table 1 is 50 to 40 so far", [50, 40]),
        ("table 1 is at 50 to 40 after two deals", [50, 40]),
    ],
)
def test_a_guess_waits_for_a_yes(cli, desk, line, result):
    desk.enter(line.format(**seated(cli)))
    assert first_table(cli)["result"] is None
    desk.enter("y")
    assert first_table(cli)["result"] == result, desk.last


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("oops, other way round", [67, 92]),
        ("swap the scores at table 1", [67, 92]),
        ("change the 67 to 76", [92, 76]),
        ("table 1 was 92 to 76, not 92 to 67", [92, 76]),
        ("{a}'s total should be 10 higher", [102, 67]),
        ("Erase the score for table 1", None),
        ("Delete what I entered for {a}'s table", None),
    ],
)
def test_putting_a_result_right(cli, desk, line, result):
    agreed(desk, "1 92 67", line.format(**seated(cli)))
    assert first_table(cli)["result"] == result, desk.last


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Give Bob a 10 point penalty for reneging", "-10"),
        ("Keep Bob at table two", "Bob stays at table 2"),
        ("put 30 minutes on the timer", "30"),
        ("Bob is actually spelled Rob", "Bob is now called Rob"),
        ("t1 92 67, t2 50 40", "a line of its own"),
        ("Ann brought the lemon bars", "neither a result"),
    ],
)
def test_what_the_desk_says_back(desk, line, said):
    assert said in agreed(desk, line).last


def test_a_new_player_starts_no_new_night(cli, desk):
    desk.say("new player just arrived: Ivy", "y")
    assert len(cli("event --json").json["standings"]) == 9


@pytest.mark.parametrize(
    "line",
    ["new round when you are ready", "new people keep coming in", "New cards for the back table"],
)
def test_talk_starts_no_new_night(cli, desk, line):
    night = cli("event --json").json["id"]
    desk.enter(line)
    assert cli("event --json").json["id"] == night


def test_a_new_night_waits_for_a_yes(cli, desk):
    desk.enter("new Al Bea Jo Kim")
    desk.asks("Leave it unfinished, and start another for Al, Bea, Jo and Kim (y/n)?")
    desk.enter("y")
    assert len(cli("event --json").json["standings"]) == 4


def test_a_new_round_and_a_new_score(cli, desk):
    agreed(desk, "1 92 67", "2 50 40", "new score for table 1: 92 to 76", "new round pls")
    assert (cli("event --json").json["round"], first_table(cli)["result"]) == (2, [92, 76])


def test_a_late_slip_finds_its_held_table(cli, desk):
    line = "{a} and {b} got 92, {c} and {d} got 67".format(**seated(cli))
    desk.say("2 50 40", "next --hold", line, "y")
    assert first_table(cli)["result"] == [92, 67], desk.last


@pytest.mark.parametrize("line", ["hold table 2", "table 2 is still playing"])
def test_a_slow_table_is_offered_a_hold(cli, desk, line):
    assert "with results still out" in desk.say("1 92 67", line).text
    desk.enter("y")
    assert cli("event --json").json["round"] == 2


@pytest.mark.parametrize(
    "line",
    [
        "they beat Ann 212 to 187",
        "table 2 is not playing well",
        "Ann won 187 to 212",
        "the pizza just arrived",
        "Pizza just arrived",
        "Bob is not leaving",
        "adjust Bob by 20",
        "void all",
    ],
)
def test_a_line_that_no_row_proves_changes_nothing(cli, desk, line):
    before = cli("event --json").json
    desk.enter(line)
    assert cli("event --json").json == before


def test_a_newcomer_whose_name_is_nearly_a_word_is_seated_once(cli, desk):
    desk.say("Blanket joins", "")
    assert "Blanket" in [row["name"] for row in cli("event --json").json["standings"]]


EXAMPLES = [(rows.means, line) for rows in DESK_ROWS for line in rows.patterns.values()]
STARTS = {"playoff 4": ("knockout", 2), "new --again": ("planned", 8)}


@pytest.mark.parametrize(("means", "example"), [one for one in EXAMPLES if one[0] in STARTS])
def test_each_example_that_starts_a_night_is_taken_after_the_last(cli, desk, means, example):
    desk.say("1 92 67", "2 80 40", "end", example)
    new = cli("event --json").json
    assert (new["over"], new["move"], len(new["standings"])) == (False, *STARTS[means])


def test_a_night_under_way_is_not_left_without_a_question(desk):
    assert "unfinished" in desk.enter("Same players as last week").question


@pytest.mark.parametrize(
    ("means", "example"), [one for one in EXAMPLES if one[0] not in ("", *STARTS)]
)
def test_each_example_of_a_row_is_taken_at_once(means, example):
    is_a_question = means.split()[0] in ("show", "card")
    setup = ["result 2 92 67"]
    if means == "next":
        setup += ["result 1 9 6", "result 3 9 6"]
    if means == "prizes":
        setup += ["prizes --fee 5 --prizes 100"]
    case = {
        "desk": True,
        "setup": setup,
        "line": example,
        "kind": "question" if is_a_question else "change",
        "same_as": [] if is_a_question else [means],
        "shows": ["Ann"] if is_a_question else [],
    }
    assert verdict(case)[0] == "at once"


@pytest.mark.parametrize(
    "line",
    [
        "Who's joining us",
        "Anyone arrived",
        "Hopefully Ivy joins",
        "全員が参加します",
        "table 1 one forty one twenty",
        "sorry table 1 was 100 to 90",
        "dock Ann's team 10",
        "new --again with Max",
        "join us",
        "join Ivy at table 3",
        "adjust Ann 10 off",
    ],
)
def test_a_line_that_could_mean_something_else_changes_nothing(cli, desk, line):
    before = cli("event --json").json
    desk.enter(line)
    assert cli("event --json").json == before


@pytest.mark.parametrize("line", ["rename Bob as Rob", "rename Bob to Rob please"])
def test_a_new_name_takes_no_other_words(desk, line):
    assert desk.enter(line).last == "Bob is now called Rob."


def test_a_newcomer_keeps_a_hyphen(cli, desk):
    assert desk.enter("Mary-Jo joins").question == "Mary-Jo joins (y/n)?"


@pytest.mark.parametrize("line", ["{a}:120 {c}:-20", "{a} 120, {c} minus 20"])
def test_a_total_below_zero_keeps_its_sign(cli, desk, line):
    (a, _), (c, _) = first_table(cli)["sides"]
    agreed(desk, line.format(a=a, c=c))
    assert first_table(cli)["result"] == [120, -20]


def test_next_week_may_leave_somebody_out(cli, desk):
    desk.say("1 100 90", "2 80 70", "end", "same as last week without Bob")
    assert {row["name"] for row in cli("event --json").json["standings"]} == {
        *"Ann Cy Dee Eve Flo Gus Hal".split()
    }


@pytest.mark.parametrize(
    ("line", "start"),
    [("season by wins", "1 night, by wins"), ("stats --player Ann", "Ann: 1 night")],
)
def test_the_season_is_shown_at_the_desk(desk, line, start):
    assert desk.say("1 100 90", "2 80 70", "end", line).last.startswith(start)
