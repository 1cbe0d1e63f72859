"""These tests run the commands for people, a family's history, paper sheets and settling up."""

import csv
import io
import re
from pathlib import Path

import pytest

from pinochle_score.cli.hints import suggestions
from pinochle_score.match.entries.waiting import PromptMode
from pinochle_score.store import home

SHEETS = """Date,Side 1,Total 1,Side 2,Total 2
1998-07-04,Ann+Cy,152,Bob+Dee,97
1998-07-05,Ann+Bob,160,Cy+Dee,40
1999-01-02,Ann+Cy,80,Bob+Dee,151
1999-01-13,Ann+Cy,155,Bob+Dee,120
"""


def lifetime(cli, flags=""):
    return {
        name: rest
        for name, *rest in map(dict.values, cli(f"stats {flags} --json").json["lifetime"])
    }


@pytest.fixture
def family(cli):
    Path("old.csv").write_text(SHEETS)
    cli("paper --csv old.csv")
    return cli


def test_wins_and_streaks_count_across_all_rules(family):
    family("paper Ann 1020 Bob 870 --date 1998-07-06")
    assert lifetime(family)["Ann"] == [5, 4, 1, 3]
    assert lifetime(family)["Dee"] == [4, 1, 0, 1]
    assert lifetime(family, "--year 1999")["Ann"] == [2, 1, 1, 1]
    assert lifetime(family, "--until 1998-07-04 --player Bob") == {"Bob": [1, 0, 0, 0]}


def test_versus(family):
    assert family("stats --versus ann Bob --json").json["versus"] == {
        "against": {"matches": 3, "won": {"Ann": 2, "Bob": 1}},
        "together": {"matches": 1, "won": {"Ann": 1, "Bob": 1}},
    }
    family.refused("stats --versus Ann Zed", "no-such-player", 2)
    family.refused("stats --versus Ann ann", "usage", 2)


def test_paper_counts_for_no_average_and_leaves_the_match_under_way(family):
    family.table("new Ann Bob Cy Dee --date 2001-02-03", "ann 20 h 8 6 14", "paper A+C 9 B+D 3")
    assert (family.totals, family.score["date"]) == ([22, 17], "2001-02-03")
    ann = family("stats --json").json["scales"][0]["by_player"][0]
    assert (ann["matches"], ann["deals"], ann["average_meld"]) == (5, 1, 8)


def test_a_list_read_twice_counts_once(family):
    assert family("paper --csv old.csv --json").json["known"] == 4
    assert lifetime(family)["Ann"][0] == 4


def test_only_a_match_from_paper_can_be_removed(family):
    family("paper --remove 1998-07-05", "new A B C D")
    assert lifetime(family)["Ann"][0] == 3
    family.refused(f"paper --remove {family.score['id']}", "not-from-paper", 2)


def test_a_stored_sheet_is_corrected_only_by_force(cli):
    again = "paper Ann and Cy 150, Bob and Dee 161 --winner Ann"
    assert "add `--force`" in cli("paper Bob+Dee 161 Ann+Cy 150", again).text
    assert lifetime(cli)["Ann"][:2] == [1, 0]
    cli(f"{again} --force")
    assert lifetime(cli)["Ann"][:2] == [1, 1]


def test_paper_alone_shows_no_figure_that_it_cannot_know(family):
    shown = family("stats").text
    assert ("Played Won Points" in shown, "Bids" in shown, "Left" in shown) == (True, False, False)


def test_a_paper_match_opens_exports_and_takes_no_deal(cli):
    cli("paper Ann+Cy 150 Bob+Dee 161 --winner ann", "resume 0000", "export a.toml")
    for kind in ("csv", "html", "text"):
        assert "161" in cli(f"export --format {kind}").out
    assert "won by Ann+Cy" in cli("score --chart", "verify a.toml").text
    cli.refused("bid 20", "match-over")
    Path("a.toml").write_text(Path("a.toml").read_text() + "[[deals]]\n")
    cli.refused("score --file a.toml", "paper-with-deals", 2)


@pytest.mark.parametrize(
    "text",
    [
        "1998-07-14,Ann+Cy,1520,Bob+Dee,970",
        "Our games\n\nNotes,Date,Team A,Team B,Score A,Score B\n"
        'rain,7/14/1998,Ann & Cy,Bob/Dee,"1,520",970',
        "Side 1,Side 2,Total 2,Total 1,Date\nAnn+Cy,Bob+Dee,970,1520,1998/7/14",
        "Date;Player;Partner;Score;Player;Partner;Score\n14.07.1998;Ann;Cy;1.520;Bob;Dee;970",
        "Winner\tPoints\tLoser\tPoints\tDay\nAnn and Cy\t1520\tBob and Dee\t970\t14 July 1998",
        "Winners,Losers,Losing score,Winning score,Date played\nAnn+Cy,Bob+Dee,970,1520,1998-07-14",
        "Game day,Players,Score,Opponents,Score\n1998-07-14,Ann+Cy,1520,Bob+Dee,970",
        "Date,Home,Score,Away,Score\n1998-07-14,Ann+Cy,1520,Bob+Dee,970",
    ],
)
def test_a_sheet_as_people_keep_it(cli, text):
    Path("old.csv").write_text(text)
    (match,) = cli("paper --csv old.csv --rules racehorse --json").json["added"]
    sides = [(side["name"], side["total"]) for side in match["sides"]]
    assert (match["date"], sides) == ("1998-07-14", [("Ann+Cy", 1520), ("Bob+Dee", 970)])


def test_a_header_with_no_sides_is_blamed_and_not_its_rows(cli):
    Path("old.csv").write_text("Date,Red,Score,Blue,Score\n1998-07-14,Ann+Cy,152,Bob+Dee,97")
    assert "old.csv, line 1" in cli.refused("paper --csv old.csv", "not-a-paper-match", 2)


@pytest.mark.parametrize(
    ("row", "rule"),
    [
        ("1/2/1999,Ann+Cy,1,Bob+Dee,2", "which-date"),
        ("1999-01-02,Ann+Cy,1,Bob+Dee,", "not-a-paper-match"),
        ("1999-01-02,Ann+Cy,1,Ann+Dee,2", "same-name"),
    ],
)
def test_a_row_that_is_unclear_is_named_and_nothing_is_stored(cli, row, rule):
    Path("old.csv").write_text(SHEETS + row)
    assert "old.csv, line 6" in cli.refused("paper --csv old.csv", rule, 2)
    assert not home.stored()


@pytest.mark.parametrize(
    "text",
    [
        "Loser,Score,Winner,Score\nBob+Dee,161,Ann+Cy,150",
        "Losing team,Score,Winning team,Score\nBob+Dee,161,Ann+Cy,150",
        "We,Score,They,Score,Who won?\nBob+Dee,161,Ann+Cy,150,Ann",
        "We,Score,They,Score,Winning team\nBob+Dee,161,Ann+Cy,150,Ann & Cy",
    ],
)
def test_a_column_of_winners_is_believed_over_the_totals(cli, text):
    Path("old.csv").write_text(text)
    assert cli("paper --csv old.csv --json").json["added"][0]["winner"] == "Ann+Cy"


def test_stats_as_csv_keeps_names_as_text(family):
    family("paper =Eve 5 Flo 3")
    rows = list(csv.DictReader(io.StringIO(family("stats --format csv").out.lstrip("\ufeff"))))
    ann = next(row for row in rows if (row["kind"], row["name"]) == ("player", "Ann"))
    assert (ann["matches"], ann["won"], ann["points"]) == ("4", "3", str(152 + 160 + 80 + 155))
    assert "'=Eve" in {row["name"] for row in rows}


def test_a_merge_rewrites_no_record_and_can_be_split(family):
    family("paper Anne+Cy 150 Bob+Dee 0 --date 2000-01-01")
    records = [path.read_bytes() for path in home.stored()]
    assert family("people --json").json["look_alikes"] == [["Ann", "Anne"]]
    assert "`people merge Anne Ann`" in family("stats").text
    ann = family("people merge anne Ann", "people --json").json["people"][0]
    assert ann == {"name": "Ann", "also": ["Anne"], "matches": 5, "nights": 0}
    assert lifetime(family, "--player Anne") == {"Ann": [5, 4, 2, 2]}
    family.refused("people merge Dee Anne", "sat-together")
    family("people split Anne")
    assert lifetime(family)["Anne"][0] == 1
    family.refused("people split Anne", "not-merged", 2)
    assert records == [path.read_bytes() for path in home.stored()]


def test_the_file_of_people_keeps_its_comments_and_can_be_restored(cli):
    cli("people merge Bobby Bob")
    path = home.folder() / "people.toml"
    path.write_text("# ours\n" + path.read_text())
    cli("people merge Cyd Cy")
    path.write_text("oops")
    assert "restore --file" in cli.refused("stats", "not-toml", 2)
    cli(["restore", "--file", str(path)])
    assert cli("people --json").json["merged"] == {"Bobby": "Bob", "Cyd": "Cy"}
    assert "# ours" in path.read_text()


def test_known_names_complete(family):
    family("event new Dora Eve Flo Gus", "people merge Dee Deirdre")
    assert suggestions(["Ann"], "d", None, PromptMode.PLAYER) == ["Deirdre", "Dora"]


def won_by_ann(cli, began, flags=""):
    cli.table(f"new Ann Bob Cy Dee --stakes game=1 {flags}", "ann 20 h 8 6 14", "end")
    day, time = began.split()
    text = re.sub("date = .*\ntime = .*", f"date = {day}\ntime = {time}", cli.path.read_text())
    cli.path.write_text(text)


def owed(cli, words=""):
    return {one["name"]: one["amount"] for one in cli(f"settle {words} --json").json["balances"]}


def test_midnight_does_not_split_an_evening(cli):
    for began in ("2026-03-05 23:00:00", "2026-03-06 22:00:00", "2026-03-07 00:30:00"):
        won_by_ann(cli, began)
    assert owed(cli) == {"Ann": "2.00", "Cy": "2.00", "Bob": "-2.00", "Dee": "-2.00"}
    assert cli("settle --json").json["payments"][0] == {
        "from": "Bob",
        "to": "Ann",
        "amount": "2.00",
    }
    asked = ("2026-03-05", "2026-03-05 2026-03-06", "--year 2026", str(cli.path.as_posix()))
    assert [owed(cli, words)["Ann"] for words in asked] == ["1.00", "3.00", "3.00", "1.00"]


def test_a_match_whose_stakes_were_forgotten_is_named(cli):
    won_by_ann(cli, "2026-03-05 20:00:00")
    won_by_ann(cli, "2026-03-05 21:00:00", "--stakes none")
    assert "Left out: 1 match with no stakes. After 1 match: Ann +1.00" in cli("settle").text


def test_the_money_follows_a_correction(cli):
    won_by_ann(cli, "2026-03-05 20:00:00")
    cli("amend --stakes set=0.5,game=1", "tricks Ann 5 --deal 1")
    assert owed(cli)["Ann"] == "-1.50"
    assert "Deal 1: Ann 20♥ set, at 0.50" in cli("settle").text
    cli("undo", "undo")
    assert owed(cli)["Ann"] == "1.00"
    cli("amend --stakes none")
    assert owed(cli) == {}


def test_a_named_file_settles_with_its_rematches(cli, prompt):
    cli("new Ann Bob Cy Dee --stakes game=1 --file friday.toml")
    table = prompt("table --file friday.toml").say("ann 20 h 8 6 14", "end", "y")
    table.say("ann 20 h 8 6 14", "end", "settle")
    assert "Bob pays Ann 2.00." in table.last


@pytest.mark.parametrize(("flags", "stakes"), [("", "game=1"), ("--date 2001-02-03", None)])
def test_the_same_players_sitting_down_again_that_evening_keep_their_stakes(
    cli, prompt, flags, stakes
):
    cli(f"new Ann Bob Cy Dee --stakes game=1 {flags}", "end")
    prompt().say("", "", "")
    assert (cli.score["ending"], cli.score["stakes"]) == (None, stakes)


def test_money_that_lacks_a_record_is_no_answer(cli):
    won_by_ann(cli, "2026-03-05 20:00:00")
    cli.path.with_name("other.toml").write_text("oops")
    result = cli.run("settle")
    assert (result.code, "leaves out 1 record" in result.text) == (1, True)
