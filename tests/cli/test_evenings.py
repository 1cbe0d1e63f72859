"""Seeded random evenings under every preset, full of slips and corrections."""

import csv
import random
import tomllib

import pytest

from pinochle_score.records.record import RecordFile, read_record
from tests.support import games, plain
from tests.support.program import PRESETS


def random_command(rng, preset, score):
    """Mostly what the match is waiting for, and now and then anything at all."""
    whole = plain.TABLES[preset][2]
    unit, lowest = (10, 250) if preset == "racehorse" else (1, 2 * whole - 30 if whole > 25 else 20)
    names = score["players"]
    who, side = rng.choice(names), rng.choice(score["sides"])["name"]
    suit, bid = rng.choice("shdc"), max(lowest, whole - 5) + unit * rng.randint(-1, 8)
    hand = " ".join(games.dealt(rng, preset)[0][: rng.randint(2, 12)])
    meld = rng.choice([hand, "run", "aces royal", "+pinochle", "marriage / 4", "24", "40", "0"])
    points = [unit * rng.randint(0, whole // unit // (len(score["sides"]) - 1)) for _ in range(2)]
    figures = f"{names[0]} {points[0]}" + (f" {names[1]} {points[1]}" if len(names) == 3 else "")
    by_phase = {
        "auction": [f"bid {bid}", "pass", "pass", f"contract {who} {bid} {suit}"],
        "trump": [f"trump {suit}"],
        "meld": [f"meld {rng.choice([who, side, side])} {meld}"],
        "tricks": [f"tricks {figures} {rng.choice(['', '', '--no-trick', '--took-trick'])}"],
        "over": [
            "redeal",
            "concede",
            f"renege {who}",
            f"adjust {who} {rng.randint(-20, 20)} --note 'a \"b\" #c'",
            f"amend --dealer {who}",
            f"amend --rename {who} N{rng.randint(0, 9)}",
            f"amend --substitute {who} S{rng.randint(0, 9)}",
            f"amend --set {rng.choice(['set_costs=both', 'stuck_bid=0', 'melds.run=[20]'])}",
            f"amend --set target={unit * rng.choice([40, 150])}",
        ],
    }
    if rng.random() < 0.7:
        return rng.choice(by_phase[score["phase"]])
    command = rng.choice([one for some in by_phase.values() for one in some])
    return command + (f" --deal {rng.randint(1, 3)}" if rng.random() < 0.4 else "")


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("preset", PRESETS)
def test_an_evening(cli, preset, seed):
    rng = random.Random(seed)
    cli(f"new {' '.join(games.NAMES[: plain.TABLES[preset][0]])} --rules {preset}")
    history = [cli.path.read_bytes()]
    for _ in range(90):
        command = random_command(rng, preset, cli.score)
        refused = cli.run(command).code
        stored = cli.path.read_bytes()
        if refused or stored == history[-1]:
            assert stored == history[-1], f"{command} was refused, and changed the record"
            continue
        match = RecordFile(cli.path).load().state.match
        exported = read_record(cli("export").out)
        assert (exported.state.match, exported.faults) == (match, []), command
        check_that_all_views_agree(cli)
        again = cli("undo --json").json["undone"]
        assert cli.path.read_bytes() == history[-1], f"undo of {command}"
        cli(*again)
        assert cli.path.read_bytes() == stored, f"{again} for {command}"
        history.append(stored)
    assert len(history) > 15
    for earlier in reversed(history[:-1]):
        cli("undo")
        assert cli.path.read_bytes() == earlier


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
    if score["deals"]:
        winners = score["winner"].split("+") if score["winner"] else []
        assert sorted(row["name"] for row in players if row["won"]) == sorted(winners)
        assert sum(row["bids"] for row in players) == sum(bool(d["bid"]) for d in score["deals"])
