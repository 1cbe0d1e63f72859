import csv
import tomllib
from pathlib import Path

import pytest


@pytest.fixture
def played(cli):
    cli.table("new Zoë =1+1 <b> Dee", "zoë 20 h 8 6 14", "adjust zoë -3", "=1 30 s 10 4 15")
    return cli


def test_toml_holds_the_results_and_no_undo_steps(played):
    exported = tomllib.loads(played("export").out)
    assert "undo" not in exported
    assert exported["deals"][1]["scores"] == {"Zoë+<b>": 14, "=1+1+Dee": -10}
    assert exported["deals"][1]["totals"] == {"Zoë+<b>": 33, "=1+1+Dee": 7}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("= -10", "= -30", "deal 2: The score of =1+1+Dee is written as -30, and should be -10."),
        ("format = 4", 'winner = "Dee"', "should be nobody"),
    ],
)
def test_verify_compares_the_written_results(played, old, new, words):
    Path("a.toml").write_text(played("export").out.replace(old, new), "utf-8")
    verdict = played.run("verify a.toml")
    assert (verdict.code, verdict.err) == (1, "")
    assert words in verdict.text


def test_verify_exits_with_2_if_any_file_is_missing(played):
    Path("a.toml").write_text(played("export").out.replace("= -10", "= -30"), "utf-8")
    assert played.run("verify missing.toml a.toml").code == 2


@pytest.mark.parametrize("comment", ["", "# sent round\n"])
def test_an_entry_into_an_export_drops_its_results(played, comment):
    Path("a.toml").write_text(comment + played("export").out, "utf-8")
    played("tricks Dee 20 --deal 2 --file a.toml", "verify a.toml")
    assert "scores" not in Path("a.toml").read_text("utf-8")


def test_only_force_overwrites_a_file(played):
    Path("a.csv").write_text("mine")
    played.refused("export --output a.csv", "file-exists", 2)
    assert Path("a.csv").read_text() == "mine"
    played("export --output a.csv --force")
    assert Path("a.csv").read_text("utf-8-sig").startswith("deal,dealer")


def test_not_even_force_overwrites_the_record(played):
    played.refused(["export", "--output", str(played.path), "--force"], "export-over-record", 2)


def test_csv_keeps_accents_text_and_numbers(played):
    played("export --output a.csv")
    text = Path("a.csv").read_text("utf-8")
    assert text[0] == "\ufeff"
    headings, *rows = csv.reader(text[1:].splitlines())
    assert (headings[6], headings[11]) == ("Zoë+<b> meld", "'=1+1+Dee meld")
    assert [",".join(row) for row in rows] == [
        "1,Zoë,Zoë,20,hearts,made,8,14,22,0,22,6,11,17,0,17",
        "2,'=1+1,'=1+1,30,spades,set,4,10,14,-3,33,10,15,-10,0,7",
    ]
