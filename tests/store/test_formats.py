"""`formats/N` has records as format N was written. Those files never change.

Beside each is what its own release gave for `score --json`, and for each `undo` in turn.
"""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from pinochle_score.rules import presets
from pinochle_score.store.formats.versions import LATEST
from tests.support.game import read_record
from tests.support.program import EXAMPLES

FORMATS = Path(__file__).with_name("formats")
LISTED_IN_1 = tomllib.loads((FORMATS / "1/basic.toml").read_text())["rules"]
STORED = sorted(FORMATS.glob("*/*.toml"))


@pytest.fixture
def format_1(cli, monkeypatch):
    monkeypatch.setenv("PINOCHLE_FILE", shutil.copy(FORMATS / "1/every-key.toml", "old.toml"))
    return cli


def test_every_format_has_its_record():
    assert {path.stem for path in FORMATS.iterdir()} == {str(n + 1) for n in range(LATEST.number)}


def holds(whole, part):
    """Return whether a JSON value has all that another has. Keys may have been added."""
    if isinstance(part, dict):
        return all(holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("record", STORED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_record_scores_and_undoes_as_in_its_own_release(cli, monkeypatch, record):
    then = json.loads(record.with_suffix(".json").read_text("utf-8"))
    monkeypatch.setenv("PINOCHLE_FILE", shutil.copy(record, "old.toml"))
    assert holds(cli.score, then["score"])
    for undo in then["undos"]:
        answer = cli("undo --json").json
        assert holds(answer | {"totals": cli.totals}, undo)
    assert cli.run("undo --json").json["error"]["rule"] == "nothing-to-undo"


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
    Path("old.toml").write_text('players = ["A", "B", "C", "D"]\nrules = { name = "ours" }')
    rules = cli("rules --file old.toml --json").json
    melds = {name: row["points"] for name, row in rules.pop("melds").items()}
    assert (rules["moon"], rules["deals"], rules["sit_out"]) == ("off", 0, False)
    assert {key: rules[key] for key in rules.keys() & LISTED_IN_1} == {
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


def test_an_old_record_has_a_moon_to_its_own_scale_through_every_undo(cli, monkeypatch):
    monkeypatch.setenv("PINOCHLE_FILE", shutil.copy(FORMATS / "1/changed-presets.toml", "old.toml"))
    moons = []
    while cli.run("undo").code == 0:
        moons.append(cli("rules --json").json["moon_made"])
    assert moons == [33, 33, 50, 250, 25]  # queens count; double-deck; racehorse; basic


def test_no_stored_record_reads_todays_presets(monkeypatch):
    presets.preset.cache_clear()
    monkeypatch.setattr("pinochle_score.rules.presets._FOLDER", "nowhere")
    for record in [*STORED, *EXAMPLES.glob("records/*")]:
        assert not read_record(record.read_text("utf-8")).faults
