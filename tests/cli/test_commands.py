import os
import re
from pathlib import Path

import pytest

from pinochle_score.features import COMMANDS
from tests.support.program import real


def everything_on_disk():
    return {path: path.stat().st_mtime_ns for path in Path().rglob("*")}


def test_the_keys_of_score(match):
    match.table("20 p p p h run dix / 6", "8 14")
    score = match.score
    deal = {"dealer": "Dee", "declarer": "Ann", "bid": 20, "trump": "hearts", "made": True}
    deal |= {"meld": [22, 8], "tricks": [14, 11], "scores": [36, 19], "totals": [36, 19]}
    assert score.pop("deals") == [deal | {"number": 1, "result": "made"}]
    assert score.pop("id") == match.path.stem
    assert match.path.stem.startswith(score.pop("date"))
    assert score == {
        "players": ["Ann", "Bob", "Cy", "Dee"],
        "sides": [
            {"name": "Ann+Cy", "players": ["Ann", "Cy"], "total": 36},
            {"name": "Bob+Dee", "players": ["Bob", "Dee"], "total": 19},
        ],
        "adjustments": [],
        "open_deal": None,
        "dealer": "Ann",
        "phase": "auction",
        "turn": "Bob",
        "winner": None,
        "rules": "basic",
        "stakes": None,
        "target": 150,
        "ending": None,
        "faults": [],
    }


def test_the_bare_program_says_how_to_start(cli):
    assert "`pinochle-score table`" in cli("").text
    cli.refused("score", "no-match", 2)


def test_the_bare_program_shows_the_score_of_a_match(cli):
    cli("new Ann Bob Cy Dee")
    assert cli("").out == cli("score").out


def test_words_that_are_not_understood(match):
    assert "`tricks`" in match.refused("trikcs Ann 14", "unknown-command", 2)
    assert "--note" in match.refused("adjust Ann -10 --noet x", "usage", 2)
    match.refused("bid twenty", "not-a-number", 2)
    match.refused("tricks Ann 25 --no-trick --took-trick", "usage", 2)


def test_commands_that_read_never_write(cli):
    commands = ("", "score", "matches", "stats", "rules", "check meld QS", "export", "verify")
    for command in commands:
        cli.run(command)
    assert not everything_on_disk()
    cli.table("new Ann Bob Cy Dee", "ann 20 h 8 6 14")
    before = everything_on_disk()
    cli(*commands)
    assert everything_on_disk() == before


def test_matches_are_listed_in_order_and_resumed(cli):
    ids = []
    for number in range(4):
        ids.append(cli(f"new P{number} Bob Cy Dee --json").json["id"])
        os.utime(cli.path, (number, number))
    assert [one["id"] for one in cli("matches --json").json] == ids
    assert cli(f"resume {ids[1][-6:]} --json").json["players"][0] == "P1"
    assert [one["current"] for one in cli("matches --json").json] == [False, True, False, False]
    cli.refused(f"resume {ids[0][:4]}", "ambiguous-match", 2)
    cli.refused("resume nothing", "unknown-match", 2)


def test_a_named_file_is_never_overwritten_by_new(cli, monkeypatch):
    cli("new Ann Bob Cy Dee --file a.toml", "--file a.toml bid 20")
    cli.refused("new A B C D --file a.toml", "match-exists", 2)
    monkeypatch.setenv("PINOCHLE_FILE", "a.toml")
    assert (cli.score["open_deal"]["bid"], cli.path) == (20, None)


def test_help_groups_the_commands_with_an_example_each(cli):
    assert len(cli("--help").out.splitlines()) < 24
    page = cli("--help").text
    assert re.search("Keeping score table .* Referee check .* Records .* stats", page)
    for name, listing in COMMANDS.items():
        assert listing.example in page
        assert f"Example: pinochle-score {listing.example}" in cli(f"{name} --help").text
        assert len(cli(f"{name} --help").out.splitlines()) < 24, name


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("bid A", ["Ann", "Ann+Cy"]),
        ("trump h", ["hearts"]),
        ("meld Ann pi", ["pinochle"]),
        ("new --rules r", ["racehorse"]),
        ("check meld --trump c", ["clubs"]),
        ("amend --set set", ["set_costs=", "set_pays="]),
    ],
)
def test_shell_completion(match, typed, offered):
    asked = {
        "_PINOCHLE_SCORE_COMPLETE": "complete_bash",
        "COMP_WORDS": f"pinochle-score {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert real([], env=os.environ | asked, text=True).stdout.split() == offered


@pytest.mark.parametrize("flags", ["--dealer Bob --dealer Cy", "--dealer=Bob --dealer Cy"])
def test_a_repeated_flag_keeps_its_last_value_and_warns(cli, flags):
    result = cli(f"new Ann Bob Cy Dee {flags} --set target=200 --set min_bid=20 --json")
    assert result.json["dealer"] == "Cy"
    assert result.err == "Warning: --dealer was given more than once, and only the last counts.\n"


def test_a_ruling_lists_no_keys(cli):
    cli("new Ann Bob Cy Dee --set target=200")
    assert cli("check meld QS JD").text.endswith("Rules: basic, with house rules, from the match.")
