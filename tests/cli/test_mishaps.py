"""A mishap during a match must lose nothing, and must be reported truthfully."""

import csv
import errno
import os
from pathlib import Path

import pytest

from pinochle_score.store import home
from pinochle_score.store.match_file import MatchFile

OPENING = "Ann: 15 or more, or pass?"


def test_ctrl_c_inside_a_piped_command_stops_the_script(match, monkeypatch):
    enter = MatchFile.change

    def interrupted(self, plan):
        monkeypatch.setattr(MatchFile, "change", enter)
        raise KeyboardInterrupt

    monkeypatch.setattr(MatchFile, "change", interrupted)
    assert match.run("table", "adjust Ann 1\nadjust Ann 2").code == 130
    assert match.totals == [0, 0]


def test_new_sets_aside_the_only_copy_of_a_deleted_match(cli, monkeypatch):
    monkeypatch.setenv("PINOCHLE_FILE", "m.toml")
    cli.table("new Ann Bob Cy Dee", "ann 20 h 8 6 14")
    Path("m.toml").unlink()
    assert "m.toml.earlier-1" in cli("new A B C D").text
    assert "Ann+Cy 22, Bob+Dee 17" in cli("verify m.toml.earlier-1").text


def test_a_win_is_of_those_who_played_the_last_deal_that_counts(match):
    match.table("ann 20 h 60 8 14", "ann 20 h 40 8 14", "amend --substitute Ann Eve")
    assert "Ann+Cy win with 128" in match("amend --set target=100").text
    assert (match.score["winner"], match.score["sides"][0]["name"]) == ("Ann+Cy", "Ann+Cy")
    assert match("matches --json").json[0]["winner"] == "Ann+Cy"
    assert 'winner = "Ann+Cy"' in match("export").out
    assert "Eve" not in match("score").out + match("export --format csv").out + match("stats").out


@pytest.mark.parametrize(
    "copies", [["bob 20 h 8 6 14"] * 2, ["p 20 p p h 8 6 14", "20 p p p h 8 6 14"]]
)
@pytest.mark.parametrize("later", [[], ["cy 20 s 8 6 14"]])
@pytest.mark.parametrize("struck", [1, 2])
def test_striking_either_of_two_copies_is_as_if_it_was_entered_once(cli, copies, later, struck):
    start = "new Ann Bob Cy Dee --dealer Dee"
    once = cli.table(start, copies[0], *later) and cli.score
    cli.table(start, *copies, *later, f"redeal --deal {struck}")
    assert cli.score | {"id": once["id"]} == once


def test_undo_on_an_export_never_adds_a_fault(match):
    match.table("ann 20 h 8 6 14", "bob 20 s 10 4 15", "adjust Bob -10 --deal 3")
    match("adjust Ann 5 --deal 1", "export a.toml")
    undone = 0
    while match.run("undo --file a.toml").code == 0:
        undone += bool(match("verify a.toml"))
    assert undone == 10  # two adjustments, and a contract, two melds and trick points a deal


def test_undo_may_bring_back_a_fault_that_the_entry_mended(cli, monkeypatch):
    monkeypatch.setenv("PINOCHLE_FILE", "m.toml")
    deal = '[[deals]]\ndeclarer = "A"\nbid = 20\nmeld = { A = 4 }'
    Path("m.toml").write_text(f'players = ["A", "B", "C", "D"]\n{deal}')
    cli("trump hearts", "undo")
    assert [fault["rule"] for fault in cli.score["faults"]] == ["no-trump"]


def test_the_prompt_asks_before_it_undoes_another_terminals_entry(match, prompt):
    table = prompt().asks(OPENING).enter("adjust Ann 1", OPENING)
    match("adjust Bob 5")
    table.enter("undo", "Take it back (y/n)?")
    assert "made elsewhere: `adjust Bob+Dee 5`" in table.text
    table.enter("n", OPENING)
    assert match.totals == [1, 5]
    table.enter("undo", "Take it back (y/n)?").enter("y", OPENING).enter("undo", OPENING)
    assert match.totals == [0, 0]


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("oops")])
def test_the_prompt_tells_of_a_lost_file_once_and_offers_to_restore_it(match, prompt, damage):
    table = prompt().asks(OPENING).enter("20")
    damage(match.path)
    table.enter("p", "Restore the last good state (y/n)?")
    assert table.text.count("Or go back to the last good state") == 1
    table.enter("y", "Bob: 21 or more, or pass?")


def refuse(monkeypatch, function, when, number=errno.EACCES):
    """Make a call of `os` fail for paths that end with `when`."""
    real = getattr(os, function)

    def call(*paths, **options):
        if any(str(path).endswith(when) for path in paths):
            raise OSError(number, "no")
        return real(*paths, **options)

    monkeypatch.setattr(os, function, call)


@pytest.mark.parametrize("command", ["matches", "stats", "resume 2"])
def test_a_folder_of_matches_that_cannot_be_read_is_not_an_empty_one(match, monkeypatch, command):
    refuse(monkeypatch, "listdir", "matches")
    assert "Permission denied" in match.refused(command, "cannot-read", 2)


def test_a_new_match_that_cannot_be_made_current_is_not_stored(match, monkeypatch):
    before = sorted((home.folder() / "matches").iterdir())
    refuse(monkeypatch, "replace", "current", errno.EROFS)
    assert "Nothing was changed" in match.refused("new A B C D", "cannot-write", 2)
    assert sorted((home.folder() / "matches").iterdir()) == before


def test_totals_from_before_any_deal_reach_the_spreadsheet(match):
    _, row = csv.reader(match("adjust Ann 30", "export --format csv").out.splitlines())
    assert (row[5], row[9:11], row[14:]) == ("adjusted", ["30", "30"], ["0", "0"])


def test_a_total_of_any_size_can_be_read_again(match):
    match.table("adjust Ann 999999", "adjust Ann 999999", "ann 20 h 8 6 14", "export a.toml")
    assert "Ann+Cy 2000020" in match("verify a.toml").text


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula_with_either_separator(cli, separator):
    cli.table("new 'A;=2*21;' '@B;\"-1' Cy Dee", "cy 20 h 8 6 14")
    rows = csv.reader(cli("export --format csv").out.splitlines(), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.lstrip('" ').startswith(tuple("=+@-"))]


def test_a_crowd_is_refused_by_its_count(cli):
    assert "not 2000" in cli.refused(["new", *(f"P{n}" for n in range(2000))], "player-count", 2)
