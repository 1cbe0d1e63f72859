"""The prompt understands what people say at the table."""

import shlex
from pathlib import Path

import pytest

from tests.support.program import cases


@pytest.mark.parametrize("case", cases("talk"), ids=lambda case: "|".join(case["typed"]))
def test_deals_as_they_are_called(cli, prompt, case):
    cli(case["before"])
    prompt().say(*case["typed"])
    assert cli.totals == case["totals"]


@pytest.mark.parametrize("case", cases("words")["lines"], ids=lambda case: case["typed"])
def test_a_sentence_does_what_its_commands_do(cli, case):
    def score_after(lines):
        cli.table(*case["before"], *lines)
        return cli.score | {"id": None}

    assert score_after([case["typed"]]) == score_after(case["means"])


@pytest.mark.parametrize(
    ("before", "typed", "means"),
    [
        ([], "ann bids 20", "bid Ann 20"),
        ([], "bid Ann says 20点", "bid Ann 20"),
        ([], "contract Bob at 24 in spades", "contract Bob 24 s"),
        ([], "dealer is cy", "amend --dealer Cy"),
        (["20 p p p"], "trump is hearts", "trump h"),
        (["ann 20 h"], "meld Cy has 100 aces", "meld Cy aces"),
        (["ann 20 h"], "misdeal", "redeal"),
        (["ann 20 h"], "oops", "undo"),
        (["ann 20 h 8 6"], "tricks Ann took 14 points", "tricks Ann 14"),
    ],
)
def test_a_command_may_be_said_as_a_sentence_at_the_table(cli, before, typed, means):
    scores = []
    for line in (typed, means):
        cli.table("new Ann Bob Cy Dee --dealer Dee", *before, line)
        scores.append(cli.score | {"id": None})
    assert scores[0] == scores[1]


def test_check_takes_the_usual_words(match):
    assert match("check hand QS JD --trump h --json").json["points"] == 4
    assert match("check trick AC 9C 9H JC --trump h --json").json["winners"] == [2]
    assert match("check play queen of spades --hand QS JD --json").json["valid"]


def test_rules_shows_the_one_meld_that_is_named(match):
    assert "run A 10 K Q J of trump 15 150" in match("rules rope").text
    assert "pinochle" not in match("rules run").out


def test_a_presets_name_may_be_two_words(match):
    assert "Rules: double-deck." in match("rules Double Deck").text


def test_help_may_be_asked_for_in_japanese(match):
    assert match.table("ヘルプ").out == match.table("help").out


def test_export_takes_a_file_without_a_flag(match):
    match("export a.html")
    assert Path("a.html").read_text().startswith("<!DOCTYPE")


@pytest.mark.parametrize(
    ("names", "line"),
    [
        ("Oops Bob Cy Dee", "oops 20 h"),
        ("Backus Bob Cy Dee", "back 20 h"),
        ("Has B C D", "has 20 h"),
    ],
)
def test_a_new_word_yields_to_a_players_contract(cli, names, line):
    cli.table(f"new {names}", line)
    assert cli.score["open_deal"]["declarer"] == names.split()[0]


@pytest.mark.parametrize(("name", "advice"), [("a.pdf", "from a browser"), ("a.png", "--format")])
def test_an_ending_that_is_not_written_is_refused(match, name, advice):
    assert advice in match.refused(f"export --output {name}", "unknown-ending", 2)
    assert not Path(name).exists()


def test_any_ending_will_do_with_a_format(match):
    match("export --output a.png --format csv")
    assert Path("a.png").exists()


def test_meld_goes_round_the_table(match, prompt):
    table = prompt().say("bob 24 s").asks("Bob meld?")
    table.enter("12", "Cy meld?").enter("", "Cy meld?").enter("ann 4", "Cy meld?")
    assert "need" not in table.text
    table.enter("6 8", "Bob+Dee trick points (need 4 of 25)?")
    table.enter("dee 10", "Is “dee 10” meld or trick points (m/t)?")
    table.enter("m", "Bob+Dee trick points (need 2 of 25)?").enter("14")
    assert match.totals == [21, 36]


def test_a_deal_takes_at_most_twenty_keys(match, prompt):
    lines = ["b 24 s", "12", "6", "8", "4", "14"]
    prompt().say(*lines)
    assert len("\n".join(lines)) + 1 <= 20
    assert match.totals == [21, 34]


def test_asking_by_side_is_remembered(match, prompt):
    prompt("table --meld side").say("bob 24 s").asks("Bob+Dee meld?")
    prompt().asks("Bob+Dee meld?").enter("run", "Ann+Cy meld?")
    prompt("table --meld player").asks("Cy meld?")


def test_new_at_the_prompt_keeps_the_tables_rules(cli, prompt):
    cli("new Ann Bob Cy Dee --rules american --set target=200")
    table = prompt().say("new Eve Bob Cy Dee")
    assert "american with target=200, as in the last match" in table.text
    table.enter("new Eve Bob Cy Dee --rules basic")
    assert cli.score["target"] == 150


def test_a_correction_that_makes_a_trick_matter_asks(match, terminal):
    match.table("ann 20 h 8 0 25")
    assert "`tricks Bob+Dee 0 --deal 1`" in match.refused(
        "meld Bob+Dee 6 --deal 1", "trick-or-none", 2
    )
    shell = terminal(*shlex.split("meld Bob+Dee 6 --deal 1"))
    assert shell.asks("Did Bob+Dee take a trick in deal 1 (y/n)?").type("y\r").exit_code() == 0
    assert match.totals == [33, 6]
