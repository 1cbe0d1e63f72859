"""Seeded random evenings, full of slips and corrections, stay consistent under every preset."""

import csv
import os
import random
import re
import tomllib

import pytest

from pinochle_score.store.match_file import MatchFile
from tests.support import games, plain
from tests.support.game import NAMES, read_record
from tests.support.program import FORMS, PRESETS

SETTINGS = ["set_costs=both", "stuck_bid=0", "moon=bonus", "deals=4", "melds.run=[20]"]
# Each form has its number of players, the cards in a hand, and the trick points in a deal.
TABLES = plain.TABLES | {
    "two-handed": (2, 12, 250),
    "five-handed": (5, 16, 50),
    "six-handed": (6, 20, 75),
    "sit-out": (5, 12, 25),
}


def without_lineage(path):
    """Return a record's bytes, less the one line that an undo adds to."""
    return re.sub(b"lineage = .*", b"", path.read_bytes())


def random_command(rng, preset, score):
    """Return a command: usually what the match is waiting for, and now and then anything."""
    whole = TABLES[preset][2]
    unit = 10 if preset == "racehorse" else 1
    usual_lowest = 2 * whole - 30 if whole > 25 else 20
    lowest = {"racehorse": 250, "five-handed": 36, "six-handed": 75}.get(preset, usual_lowest)
    names = score["players"]
    who, side = rng.choice(names), rng.choice(score["sides"])["name"]
    suit, bid = rng.choice("shdc"), max(lowest, whole - 5) + unit * rng.randint(-1, 8)
    deck = preset if preset in PRESETS else "double-deck"
    hand = " ".join(games.dealt(rng, deck)[0][: rng.randint(2, 12)])
    meld = rng.choice([hand, "run", "aces royal", "+pinochle", "marriage / 4", "24", "40", "0"])
    most = whole // unit // 2 if len(names) == 3 else whole // unit
    points = [unit * rng.randint(0, most) for _ in range(2)]
    if len(names) == 3:
        figures = f"{names[0]} {points[0]} {names[1]} {points[1]}"
    else:
        figures = f"{who} {points[0]}"
    by_phase = {
        "auction": [f"bid {bid}", "pass", "pass", f"contract {who} {bid} {suit}"],
        "trump": [f"trump {suit}", f"trump {rng.choice('9K')}{suit}"],
        "partner": [f"partner {rng.choice([who, 'none'])}"],
        "meld": [f"meld {rng.choice([who, side, side])} {meld}"],
        "tricks": [f"tricks {figures} {rng.choice(['', '', '--no-trick', '--took-trick'])}"],
        "over": [
            "redeal",
            "moon",
            f"amend --swap {who} {rng.choice(names)}",
            rng.choice(["end", "end --abandon", *["moon"] * 6]),
            f"out {who} {rng.randint(0, 250)}",
            "concede",
            f"renege {who}",
            f"adjust {who} {rng.randint(-20, 20)} --note 'a \"b\" #c'",
            f"amend --dealer {who}",
            f"amend --rename {who} N{rng.randint(0, 9)}",
            f"amend --substitute {who} S{rng.randint(0, 9)}",
            f"amend --set {rng.choice(SETTINGS)}",
            f"amend --set target={unit * rng.choice([40, 150])}",
        ],
    }
    if preset == "two-handed":
        by_phase["tricks"] += by_phase["meld"] * 2
    if rng.random() < 0.7:
        return rng.choice(by_phase[score["phase"]])
    command = rng.choice([one for some in by_phase.values() for one in some])
    return command + (f" --deal {rng.randint(1, 3)}" if rng.random() < 0.4 else "")


@pytest.mark.parametrize("seed", range(int(os.environ.get("EVENINGS", 1))))
@pytest.mark.parametrize("preset", FORMS)
def test_an_evening(cli, preset, seed):
    rng = random.Random(seed)
    rules = "--set sit_out=true" if preset == "sit-out" else f"--rules {preset}"
    cli(f"new {' '.join(NAMES[: TABLES[preset][0]])} {rules}")
    history = [without_lineage(cli.path)]
    for _ in range(90):
        command = random_command(rng, preset, cli.score)
        refused = cli.run(command).code
        stored = without_lineage(cli.path)
        if cli.score["phase"] == "over" and stored != history[-1] and rng.random() < 0.8:
            check_that_all_views_agree(cli)
            cli("undo")  # so that the evening goes on
            stored = without_lineage(cli.path)
        if refused or stored == history[-1]:
            assert stored == history[-1], f"{command} was refused, and changed the record"
            continue
        match = MatchFile(cli.path).load().state.match
        exported = read_record(cli("export").out)
        assert (exported.state.match, exported.faults) == (match, []), command
        check_that_all_views_agree(cli)
        again = cli("undo --json").json["undone"]
        assert without_lineage(cli.path) == history[-1], f"undo of {command}"
        cli(*again)
        assert without_lineage(cli.path) == stored, f"{again} for {command}"
        history.append(stored)
    assert len(history) > 5
    for earlier in reversed(history[:-1]):
        cli("undo")
        assert without_lineage(cli.path) == earlier


def check_that_all_views_agree(cli):
    score = cli.score
    names, totals = ([side[key] for side in score["sides"]] for key in ("name", "total"))
    sheet = cli("score").out.splitlines()
    assert next(line for line in sheet if line.startswith("Total")).split()[1:] == [
        *map(str, totals)
    ]
    headings, *rows = csv.reader(cli("export --format csv").out.lstrip("\ufeff").splitlines())
    last = dict(zip(headings, rows[-1] if rows else ["0"] * len(headings), strict=True))
    assert [int(last[f"{name} total"]) for name in names] == totals
    assert tomllib.loads(cli("export").out).get("winner") == score["winner"]
    assert cli("matches --json").json[0]["winner"] == score["winner"]
    players = [row for scale in cli("stats --json").json["scales"] for row in scale["by_player"]]
    if score["deals"] and score["ending"] != "abandoned":
        winners = score["winner"].split("+") if score["winner"] else []
        assert sorted(row["name"] for row in players if row["won"]) == sorted(winners)
        assert sum(row["bids"] for row in players) == sum(bool(d["bid"]) for d in score["deals"])
