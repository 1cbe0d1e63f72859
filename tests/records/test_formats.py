"""`formats/` has a record as each format was written. Those files never change."""

import shutil
from pathlib import Path

import pytest

from pinochle_score.records.reading import FORMAT

FORMATS = Path(__file__).with_name("formats")


@pytest.fixture
def format_1(cli, monkeypatch):
    monkeypatch.setenv("PINOCHLE_FILE", shutil.copy(FORMATS / "1.toml", "old.toml"))
    return cli


def test_every_format_has_its_record():
    assert {path.stem for path in FORMATS.iterdir()} == {str(n + 1) for n in range(FORMAT)}


def test_format_1_opens_whole(format_1):
    score = format_1.score
    assert [(deal["number"], deal["result"], deal["scores"]) for deal in score["deals"]] == [
        (1, "made", [16 + 6 + 15, 8 + 10]),
        (3, "made", [0, 5 + 2 + 2 + 2 + 25]),
        (4, "made", [4, 8 + 25]),
        (5, "concede", [12, -30]),
        (6, "renege", [-20, 6]),
    ]
    assert [(one["points"], one["note"]) for one in score["adjustments"]] == [
        (10, "from paper"),
        (-5, ""),
    ]
    assert (format_1.totals, score["target"], score["faults"]) == ([43, 58], 300, [])
    assert score["players"] == ["Ann", "Bob", "Cy", "さくら"]
    assert (score["dealer"], score["open_deal"]["calls"]) == ("Cy", [17, "pass"])


def test_format_1_undoes_to_its_start(format_1):
    while (result := format_1.run("undo --json")).code == 0:
        pass
    assert result.json["error"]["rule"] == "nothing-to-undo"
    score = format_1.score
    assert (score["players"][3], score["target"], format_1.totals) == ("Dea", 120, [0, 0])


def test_format_1_fixes_the_value_of_a_missing_rule(cli):
    """They are read from `basic`, so a change there needs these values kept for format 1."""
    Path("old.toml").write_text('players = ["A", "B", "C", "D"]\nrules = { name = "ours" }')
    rules = cli("rules --file old.toml --json").json
    melds = {name: row["points"] for name, row in rules.pop("melds").items()}
    assert rules == {
        "name": "ours",
        "preset": "basic",
        "players": 4,
        "copies": 2,
        "nines": True,
        "kitty": 0,
        "card_points": {"A": 1, "T": 1, "K": 1, "Q": 0, "J": 0, "9": 0},
        "last_trick": 1,
        "min_bid": 15,
        "stuck_bid": 15,
        "bid_step": 1,
        "big_bid": 0,
        "big_step": 1,
        "set_costs": "meld",
        "save_meld": "trick",
        "min_meld": 0,
        "min_tricks": 0,
        "trump_needs_marriage": False,
        "concede": False,
        "must_beat": "always",
        "target": 150,
        "win_on_bid": False,
    }
    assert melds == {
        "run": [15, 150],
        "royal marriage": [4, 8],
        "marriage": [2, 4],
        "dix": [1, 2],
        "aces around": [10, 100],
        "kings around": [8, 80],
        "queens around": [6, 60],
        "jacks around": [4, 40],
        "pinochle": [4, 30],
    }
