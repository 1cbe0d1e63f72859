import os
import stat
from pathlib import Path

import pytest

RECORD = """\
# Friday at Dee's
players = ["Ann", "Bob", "Cy", "Dee"]
first_dealer = "Dee"  # she insisted
rules = "basic"  # as ever

# a fine start
[[deals]]
declarer = "Ann"
bid = 20
trump = "hearts"
meld = { "Ann" = "run dix", "Cy" = "QS JD KC QC", "Bob+Dee" = 8 }
tricks = { "Ann+Cy" = 14 }  # counted twice

[[deals]]
calls = [15, "pass", "pass", 18, 24, "pass"]
trump = "spades"
meld = { "Ann+Cy" = 6, "Bob+Dee" = 12 }
tricks = { "Bob+Dee" = 25 }
no_trick = ["Ann+Cy"]

[[adjustments]]
side = "Bob+Dee"
points = -5
note = "table talk"
after_deal = 2
"""
TOTALS = [36, 51]  # 22 + 14 and nothing; 8 + 11, 12 + 25 and the 5 off
FILE = Path("friday.toml")


@pytest.fixture(autouse=True)
def friday(own_home, monkeypatch):
    monkeypatch.setenv("PINOCHLE_FILE", str(FILE))
    FILE.write_text(RECORD)


def edit(old, new):
    text = FILE.read_text("utf-8")
    assert old in text
    FILE.write_text(text.replace(old, new, 1), "utf-8")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_as_editors_save_it(cli, encoding, newline):
    FILE.write_text(RECORD, encoding, newline=newline)
    assert cli.totals == TOTALS
    cli("adjust Ann 1")
    assert cli.totals == [37, 51]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("bid = 20", 'BID = " 20 "'),
        ("bid = 20", "bid\u00a0=\u300020.0"),
        ("first_dealer", "First-Dealer"),
        ('"hearts"', '" Hearts"'),
        ('"basic"', '"BASIC"'),
        ('"Ann+Cy" = 14', '"Ann & Cy" = "14"'),
        ('"Ann+Cy" = 14', '"cy + ann" = 14'),
        ('"Ann+Cy" = 14', "Bob = 11"),
        ('"run dix"', '["Run", "Deece"]'),
        ('"run dix"', '"a rope and the 9 of trump"'),
        ("bid = 20", 'bid = "20 points"'),
        ('"pass", 18', '"P", "18"'),
        ('["Ann+Cy"]', '"Cy"'),
    ],
)
def test_as_people_type_it(cli, old, new):
    edit(old, new)
    assert cli.totals == TOTALS
    cli("adjust Ann 1", "verify")


@pytest.mark.parametrize(
    ("old", "new", "rule", "words"),
    [
        ("trump =", "trmup =", "unknown-key", "deal 1: “trmup” is not a key of a deal"),
        ("points", "pionts", "unknown-key", "`points`"),
        ("first_dealer", "dealer", "unknown-key", "`first_dealer`"),
        ('"hearts"', "“hearts”", "curly-quotes", "line 10"),
        ('"Cy" =', "さくら =", "unquoted-name", '"さくら"'),
        ('"Cy" =', "J.R =", "unquoted-name", '"J.R"'),
        ('"Ann+Cy" =', "Ann+Cy =", "unquoted-name", '"Ann+Cy"'),
        ('declarer = "Ann"', 'declarer = "An"', "unknown-player", "`Ann`"),
        ("bid = 20", "", "missing-key", "bid"),
        ("bid = 20", "bid = true", "wrong-value", "a whole number"),
        (', "Dee"]', "]", "player-count", 'rules = "cutthroat"'),
        ("rules =", "base =", "not-a-record", "rules file"),
        ("rules =", "format = 99\nnovelty =", "newer-format", "Upgrade"),
    ],
)
def test_slips_are_explained(cli, old, new, rule, words):
    edit(old, new)
    assert words in cli.refused("score", rule, 2)


@pytest.mark.parametrize(("name", "encoding"), [("Zoë", "cp1252"), ("さくら", "shift_jis")])
def test_another_encoding_is_named_as_the_cause(cli, name, encoding):
    FILE.write_text(RECORD.replace("Ann", name), encoding)
    assert "line 2: Its encoding" in cli.refused("score", "wrong-encoding", 2)


@pytest.mark.parametrize(
    "entry",
    ["bid 20", "undo", "tricks Ann 15 --deal 1", "redeal --deal 1", "amend --rename Ann Eve"],
)
def test_comments_are_kept(cli, entry):
    cli(entry, "adjust Bob 1", "undo", "verify")
    text = FILE.read_text()
    assert text.startswith("# Friday at Dee's\n")
    for comment in ("# she insisted", "# as ever", "# a fine start", "# counted twice"):
        assert text.count(comment) == 1


def test_what_an_entry_does_not_touch_stays_as_written(cli):
    cli("bid 20")
    assert RECORD[RECORD.index("[[deals]]") : RECORD.index("[[adj")].strip() in FILE.read_text()


def test_comments_stay_on_their_lines_through_a_long_evening(cli):
    cli.table(*["ann 20 h 4 4 12", "undo", "cy 20 s 8 4 12"] * 2, "tricks Ann 15 --deal 1")
    text = FILE.read_text()
    assert 'tricks = { "Ann+Cy" = 15 }  # counted twice' in text
    assert "# a fine start\n[[deals]]" in text
    assert cli.totals == [37 + 2 * 20, 50 + 2 * 17]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_link_stays_a_link_and_the_permissions_stay(cli):
    FILE.chmod(0o640)
    Path("link.toml").symlink_to(FILE)
    cli("adjust Ann 1 --file link.toml")
    assert Path("link.toml").is_symlink()
    assert (cli.totals, stat.S_IMODE(FILE.stat().st_mode)) == ([37, 51], 0o640)


def test_with_no_steps_undo_takes_the_last_fact_and_says_how_to_enter_it(cli):
    commands = []
    while (result := cli.run("undo --json")).code == 0:
        commands[:0] = result.json["undone"]
    assert (result.json["error"]["rule"], cli.totals) == ("nothing-to-undo", [0, 0])
    assert commands[-2:] == [
        "tricks Bob+Dee 25 --no-trick",
        'adjust Bob+Dee -5 --note "table talk"',
    ]
    cli(*commands)
    assert cli.totals == TOTALS


def test_undo_keeps_an_edit_elsewhere(cli):
    cli("bid 20")
    edit('"Bob+Dee" = 8', '"Bob+Dee" = 10')
    cli("undo")
    assert (cli.totals, cli.score["open_deal"]) == ([36, 53], None)


@pytest.mark.parametrize(
    ("entry", "old", "new"),
    [
        ("contract Cy 33 d", "bid = 33", "bid = 34"),
        ("contract Cy 33 d", "bid = 33", "bid = 33\nmeld = { Cy = 4 }"),
        ("bid 33", "[33]", "[33, 34]"),
    ],
)
def test_undo_never_throws_an_edit_away(cli, entry, old, new):
    cli(entry)
    edit(old, new)
    edited = FILE.read_bytes()
    cli.refused("undo", "edited-since")
    assert FILE.read_bytes() == edited


def test_a_faulty_record_is_shown_verified_and_mended(cli):
    edit("bid = 20", "bid = 12")
    edit('"Bob+Dee" = 25', '"Bob+Dee" = 27')
    verdict = cli.run("verify --json")
    faults = [(fault["deal"], fault["rule"]) for fault in verdict.json["files"][0]["faults"]]
    assert (verdict.code, faults) == (1, [(1, "bid-under-minimum"), (2, "tricks-out-of-range")])
    assert "1 Ann 12♥ faulty" in cli.run("score").text
    cli("contract Ann 20 h --deal 1", "tricks Ann none --deal 2", "verify")
    assert cli.totals == TOTALS
