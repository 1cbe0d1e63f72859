import csv
import shutil
from pathlib import Path

import pytest

from tests.support.program import EXAMPLES, PRESETS

RECORDS = Path("records")


@pytest.fixture(autouse=True)
def a_match_of_each_preset(own_home):
    RECORDS.mkdir()
    for name in PRESETS:
        shutil.copy(EXAMPLES / "records" / f"{name}.toml", RECORDS)


def stats(cli, *words):
    return cli(["stats", *map(str, words), "--json"]).json


def standing(scale, name):
    return next(row for row in scale["by_player"] + scale["by_partnership"] if row["name"] == name)


def test_the_figures_of_one_match(cli):
    (scale,) = stats(cli, RECORDS / "basic.toml")["scales"]
    # Ann scored 36 on 20 and 50 on 25, and her side melded 22, 6, 24, 32 and 29.
    assert standing(scale, "Ann") == {
        "name": "Ann",
        "players": ["Ann"],
        "matches": 1,
        "won": 1,
        "deals": 5,
        "bids": 2,
        "made": 2,
        "sets": 0,
        "points": 150,
        "conceded": 0,
        "moons": 0,
        "average_bid": 22.5,
        "average_meld": 22.6,
        "left_on_table": 41,
        "share_won": 1,
    }
    pair = standing(scale, "Bob+Dee")
    assert (pair["won"], pair["bids"], pair["sets"], pair["left_on_table"]) == (0, 2, 1, 22)
    assert standing(scale, "Dee")["average_bid"] is None
    feats = {kind: (feat["points"], feat["players"]) for kind, feat in scale["records"].items()}
    assert feats == {
        "best_meld": (80, ["Bob"]),
        "highest_bid_made": (30, ["Cy"]),
        "best_deal": (87, ["Bob", "Dee"]),
    }


def test_scales_are_kept_apart(cli):
    scales = stats(cli, RECORDS)["scales"]
    assert [(s["target"], s["matches"]) for s in scales] == [
        (100, 1),
        (150, 2),
        (500, 1),
        (1500, 1),
    ]


def test_since_leaves_out_earlier_matches(cli):
    assert stats(cli, RECORDS, "--since", "2026-12-18")["matches"] == 2
    cli.refused("stats --since 04/12/2026", "wrong-value", 2)


def test_player_shows_only_that_player(cli):
    chosen = stats(cli, RECORDS, "--player", "dee")
    assert chosen["matches"] == 4
    assert [row["name"] for row in chosen["scales"][0]["by_player"]] == ["Dee"]
    assert "`Dee`" in cli.refused(f"stats {RECORDS} --player Dea", "no-such-player", 2)


def test_a_match_counts_once_by_its_latest_copy(match):
    match.table("ann 20 h 8 6 14", "export --output a.toml", "bob 20 s 10 4 15")
    match("export --output b.toml")
    for files in (["a.toml", "b.toml", match.path], [match.path, "a.toml", "b.toml"]):
        found = stats(match, *files)
        assert (found["matches"], found["duplicates"]) == (1, 2)
        assert standing(found["scales"][0], "Ann")["deals"] == 2


def test_a_record_with_no_id_is_known_by_its_facts(cli):
    shutil.copy(RECORDS / "basic.toml", "one.toml")
    cli("export --file one.toml --output two.toml")
    assert stats(cli, "one.toml", "two.toml")["matches"] == 1


def test_a_bad_file_is_named_and_skipped(cli):
    Path("bad.toml").write_text("players = [")
    result = cli(["stats", "bad.toml", str(RECORDS / "basic.toml"), "--json"])
    assert (result.json["matches"], result.json["skipped"][0]["file"]) == (1, "bad.toml")
    assert "bad.toml" in result.err


def test_each_deal_is_credited_to_whoever_played_it(match):
    match.table("dee 20 h 8 6 14", "amend --substitute Dee Eve", "eve 25 s 150 4 15")
    assert [side["name"] for side in match.score["sides"]] == ["Ann+Cy", "Bob+Eve"]
    assert match.totals == [31, 187]
    (scale,) = stats(match)["scales"]
    rows = [standing(scale, name) for name in ("Dee", "Eve", "Bob", "Bob+Dee")]
    figures = [(row["deals"], row["average_bid"], row["won"]) for row in rows]
    assert figures == [(1, 20, 0), (1, 25, 1), (2, None, 1), (1, 20, 0)]


def test_points_concessions_and_moons_are_counted(cli):
    cli.table("new Ann Bob Cy Dee --rules american --set moon=bonus", "ann 30 h 10 7", "concede")
    cli.table("ann 30 h 10 7", "moon", "all", "adjust Ann 5")
    ann = standing(stats(cli)["scales"][0], "Ann")
    assert [ann[key] for key in ("points", "conceded", "moons", "sets")] == [35, 1, 1, 1]


def test_an_abandoned_match_is_left_out_until_undo_reopens_it(match):
    match.table("ann 20 h 8 6 14", "end --abandon")
    assert (stats(match)["matches"], match("matches --json").json[0]["ending"]) == (0, "abandoned")
    match("undo", "end")
    assert standing(stats(match)["scales"][0], "Ann")["won"] == 1


def test_several_players_are_all_shown(cli):
    (scale,) = stats(cli, RECORDS / "basic.toml", "--player", "Ann", "--player", "bob")["scales"]
    assert [row["name"] for row in scale["by_player"]] == ["Ann", "Bob"]
    cli.refused(f"stats {RECORDS} --player Zed --player Ann", "no-such-player", 2)


def test_what_was_added_by_hand_below_the_undo_steps_counts(match):
    match.table("ann 20 h 8 6 14")
    match.path.write_text(match.path.read_text() + '[[adjustments]]\nside = "Ann"\npoints = 5\n')
    assert standing(stats(match)["scales"][0], "Ann")["points"] == 8 + 14 + 5


def test_an_unfinished_match_is_no_part_of_the_share_won(cli):
    cli("paper Ann+Cy 150 Bob+Dee 90", "new Ann Bob Cy Dee")
    cli.table("ann 20 h 8 6 14")
    rows = csv.reader(cli("stats --versus Ann Bob --format csv").out.splitlines())
    shares = {kind: cells[-1] for kind, name, *cells in rows if name == "Ann"}
    assert shares == {"player": "1.0", "lifetime": "1.0", "against": "1.0", "together": ""}
    assert "Ann 2 1 100%" in cli("stats").text


def test_the_share_won_is_of_the_matches_played(cli):
    cli("paper A+B 150 C+D 90", "paper A+B 150 C+D 80", "paper A+C 70 B+D 150")
    (scale,) = stats(cli)["scales"]
    shares = {row["name"]: row["share_won"] for row in scale["by_player"]}
    assert shares == {"B": 1, "A": 0.667, "D": 0.333, "C": 0}
    assert "A 3 2 67%" in cli("stats").text


def test_of_two_equal_records_the_earlier_stands(cli, prompt):
    for names, date, file in [("Ann Bob Cy Dee", "01", "z"), ("Eve Flo Gus Hal", "02", "a")]:
        cli(f"new {names} --date 2020-{date}-01 --file {file}.toml")
        prompt(f"table --file {file}.toml").say(f"{names[:3]} 20 h 10 6 4 2 14")
    (scale,) = cli("stats a.toml z.toml --json").json["scales"]
    assert scale["records"]["best_meld"]["players"] == ["Ann"]
