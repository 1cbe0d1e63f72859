"""These tests are about which records count: copies, rematches and the tables of a night."""

import re
import shutil
from pathlib import Path

import pytest

from pinochle_score.store import home

OLD_MATCH = Path(__file__).parents[1] / "store/formats/3/stakes.toml"
OLD_NIGHT = Path(__file__).parents[1] / "night/formats/2.toml"
DEAL = "ann 20 h 8 6 14"


def play(cli, file, *lines):
    assert cli.run(f"table --file {file}", "\n".join(lines)).code == 0


def won(cli, file, players="Ann Bob Cy Dee"):
    cli(f"new {players} --stakes game=1 --file {file}")
    play(cli, file, f"{players.split()[0]} 20 h 8 6 14", "end")


def rematch(cli, file):
    play(cli, file, "rematch", DEAL, "end")


def edit(path, key, value):
    text = Path(path).read_text("utf-8")
    Path(path).write_text(re.sub(f"(?m)^{key} = .*", f"{key} = {value}", text, count=1), "utf-8")


def settled(cli, words):
    return len(cli(f"settle {words} --json").json["matches"])


def anns_points(cli, words="."):
    (scale,) = cli(f"stats {words} --player Ann --json").json["scales"]
    return scale["by_player"][0]["points"]


def skipped(result):
    return sorted((Path(one["file"]).name, one["rule"]) for one in result.json["skipped"])


@pytest.mark.parametrize("name", ["2026-12-29.toml", "game-7.toml", "a-1-2.toml", "game", "x-0.t"])
def test_rematches_are_settled_from_any_of_their_files(cli, name):
    won(cli, name)
    rematch(cli, name)
    rematch(cli, name)
    files = [path for path in Path().iterdir() if not path.name.startswith(".")]
    assert [settled(cli, f"--file {file}") for file in files] == [3, 3, 3]


def test_a_renamed_rematch_is_found(cli):
    won(cli, "friday.toml")
    rematch(cli, "friday.toml")
    Path("friday-2.toml").rename("revenge.toml")
    assert settled(cli, "--file friday.toml") == settled(cli, "--file revenge.toml") == 2


def test_a_period_covers_a_named_files_rematches(cli):
    won(cli, "friday.toml")
    rematch(cli, "friday.toml")
    assert settled(cli, "--file friday.toml --since 2001-01-01") == 2


def test_a_rematch_that_names_no_match_is_known_by_its_name_and_players(cli):
    won(cli, "2026-12-29.toml")
    won(cli, "2026-12-29-2.toml")
    assert settled(cli, "--file 2026-12-29.toml") == settled(cli, "--file 2026-12-29-2.toml") == 2


@pytest.mark.parametrize(
    ("ours", "theirs", "players"),
    [
        ("game.toml", "game-2.toml", "Eve Flo Gus Hal"),
        ("2026-12-29.toml", "2026-12.toml", "Ann B C D"),
    ],
)
def test_a_neighbour_is_no_rematch(cli, ours, theirs, players):
    won(cli, theirs, players)
    won(cli, ours)
    rematch(cli, ours)
    assert (settled(cli, f"--file {ours}"), settled(cli, f"--file {theirs}")) == (2, 1)


def test_a_redeal_outranks_a_fuller_export(cli):
    cli("new Ann Bob Cy Dee --stakes game=1 --file a.toml")
    play(cli, "a.toml", DEAL, DEAL, "export --output sent.toml", "redeal --deal 2", "end")
    assert anns_points(cli) == 22
    assert cli("settle . --json").json["matches"][0]["winner"] == "Ann+Cy"


def test_an_export_does_not_bring_back_an_abandoned_match(match):
    match.table(DEAL, "export --output sent.toml", "end --abandon")
    assert match("stats . --json").json["matches"] == 0


def test_a_restored_record_outranks_an_export_of_the_edit_that_it_dropped(cli):
    won(cli, "a.toml")
    edit("a.toml", "stakes", '"game=5"')
    cli("export sent.toml --file a.toml", "restore --file a.toml")
    assert cli("settle . --json").json["matches"][0]["stakes"] == "game=1"


def test_a_stale_copy_does_not_stand_in_for_a_record_with_a_fault(cli):
    won(cli, "a.toml")
    shutil.copy("a.toml", "backup.toml")
    edit("a.toml", "bid", 1)
    assert cli("stats . --json").json["matches"] == 0


def test_a_stale_copy_in_the_store_does_not_keep_its_old_evening(cli):
    cli("new Ann Bob Cy Dee --stakes game=1 --date 2026-03-01")
    shutil.copy(cli.path, cli.path.with_name("backup.toml"))
    edit(cli.path, "date", "2026-04-01")
    assert (settled(cli, "2026-03-01"), settled(cli, "2026-04-01")) == (0, 1)


@pytest.mark.parametrize("command", ["stats", "settle", "people"])
def test_copies_that_parted_are_both_named(cli, command):
    cli("new Ann Bob Cy Dee --stakes game=1")
    other = shutil.copy(cli.path, cli.path.with_name("other.toml"))
    cli.table(DEAL, DEAL)
    play(cli, other, "bob 20 s 10 4 15")
    result = cli.run(f"{command} --json")
    assert skipped(result) == [(cli.path.name, "copies-differ"), ("other.toml", "copies-differ")]
    assert (result.code, "Ann" in result.out) == (1, False)


def test_people_counts_a_match_and_its_copy_once(match):
    shutil.copy(match.path, match.path.with_name("copy.toml"))
    match.table("rename Cy to Cyrus")
    people = match("people --json").json["people"]
    assert {one["name"]: one["matches"] for one in people} == {
        "Ann": 1,
        "Bob": 1,
        "Cyrus": 1,
        "Dee": 1,
    }


def test_an_old_record_descends_from_its_backup_once_it_is_saved(cli):
    shutil.copy(OLD_MATCH, "backup.toml")
    shutil.copy(OLD_MATCH, "a.toml")
    cli("amend --stakes game=7 --file a.toml")
    assert [one["stakes"] for one in cli("settle . --json").json["matches"]] == ["game=7"]


def test_old_copies_that_differ_cannot_be_told(cli):
    shutil.copy(OLD_MATCH, "backup.toml")
    edit(shutil.copy(OLD_MATCH, "a.toml"), "stakes", '"game=7"')
    result = cli.run("settle . --json")
    assert (result.code, result.json["matches"]) == (1, [])


def test_a_hand_written_match_is_one_with_the_copy_that_got_an_id(cli):
    text = 'players = ["Ann", "Bob", "Cy", "Dee"]\n[[deals]]\ndeclarer = "Ann"\nbid = 20\n'
    text += 'trump = "hearts"\nmeld = { "Ann+Cy" = 8, "Bob+Dee" = 6 }\ntricks = { "Ann+Cy" = 14 }\n'
    for name in ("a.toml", "b.toml"):
        Path(name).write_text(text)
    play(cli, "b.toml", DEAL)
    assert anns_points(cli) == 44


def test_a_night_with_a_corrected_date_is_one_night_beside_its_backup(cli):
    cli("event new A B C D --rounds 1 --file a.toml", "event result 1 90 80 --file a.toml")
    shutil.copy("a.toml", "backup.toml")
    edit("a.toml", "date", "2001-02-03")
    assert [one["date"] for one in cli("event season . --json").json["nights"]] == ["2001-02-03"]


def test_an_old_night_with_a_corrected_date_is_one_night_beside_its_backup(cli):
    shutil.copy(OLD_NIGHT, "backup.toml")
    edit(shutil.copy(OLD_NIGHT, "z.toml"), "date", "2001-02-03")
    assert [one["date"] for one in cli("event season . --json").json["nights"]] == ["2001-02-03"]


def test_old_copies_whose_dates_were_both_corrected_cannot_be_told(cli):
    edit(shutil.copy(OLD_NIGHT, "a.toml"), "date", "2001-02-03")
    edit(shutil.copy(OLD_NIGHT, "b.toml"), "date", "2001-02-04")
    result = cli.run("event season . --json")
    assert skipped(result) == [("a.toml", "copies-differ"), ("b.toml", "copies-differ")]


def test_the_match_of_a_void_table_counts_only_once_that_is_undone(cli):
    cli("event new Ann Bob Cy Dee --rounds 1")
    assert cli.run("table --event 1", DEAL).code == 0
    assert cli("event void 1", "stats --json").json["matches"] == 0
    assert cli("event undo", "stats --json").json["matches"] == 1


def seat_twice(cli, flag=""):
    """Play one deal at table 1, change its seats, and play two there."""
    cli(f"event new Ann Bob Cy Dee --rounds 1 {flag}")
    assert cli.run(f"table --event 1 {flag}", DEAL).code == 0
    sides = cli(f"event --json {flag}").json["rounds"][0]["tables"][0]["sides"]
    one, other = (re.findall("Ann|Bob|Cy|Dee", str(side))[0] for side in sides)
    cli(f"event swap {one} {other} {flag}")
    assert cli.run(f"table --event 1 {flag}", f"{DEAL}\n{DEAL}").code == 0


def test_a_match_that_its_night_replaced_does_not_count(cli):
    seat_twice(cli)
    assert anns_points(cli, "") == 44


@pytest.mark.parametrize("words", [".", "*_r1t1_*.toml"])
def test_a_night_is_found_beside_its_matches(cli, words):
    seat_twice(cli, "--file night.toml")
    assert anns_points(cli, words) == 44


def test_a_night_is_found_in_a_backup_of_the_store(cli):
    seat_twice(cli)
    home.folder().rename("backup")
    assert anns_points(cli, "backup/matches") == 44


def test_a_match_counts_again_when_its_seating_returns(cli):
    seat_twice(cli)
    cli("event undo")
    assert anns_points(cli, "") == 22


def test_two_matches_of_one_table_cannot_be_told_without_their_night(cli):
    seat_twice(cli)
    home.current(home.EVENTS).unlink()
    result = cli.run("stats --json")
    assert (result.code, [rule for _, rule in skipped(result)]) == (1, ["seating-unknown"] * 2)


def test_a_match_of_a_round_that_was_taken_back_is_left_out(cli, prompt):
    cli("event new Ann Bob Cy Dee --rounds 2", "event result 1 100 90", "event next")
    prompt("table --event 1").say("ann 20 h 10 6 14")
    assert cli("event undo", "stats --json").json["matches"] == 0
