"""A playoff is started from a night or a season, and run with the night's own commands."""

import tomllib
from pathlib import Path

import pytest

from pinochle_score.cli.drawing.bracket_tree import bracket_lines
from pinochle_score.cli.drawing.cells import width_of
from pinochle_score.cli.drawing.digits import Room
from pinochle_score.cli.drawing.night_screen import event_lines
from pinochle_score.night.model.changes import advanced, started
from pinochle_score.night.model.night_replay import replay
from pinochle_score.night.views.bracket_views import bracket_of, bracket_sheets
from pinochle_score.store import home
from tests.support.nights import night, played_out, scored

FOUR = "event new Ann+Bob Cy+Dee Eve+Flo Gus+Hal --move knockout"
EIGHT = "Ann Bob Cy Dee Eve Flo Gus Hal".split()
PAIRS = ["Ann+Bob", "Cy+Dee", "Eve+Flo", "Gus+Hal"]


def finished(cli, names, points, flags=""):
    """Play a night of one round, which these entrants end that many points above 100."""
    cli(f"event new {' '.join(names)} --rounds 1 {flags}")
    cli("event result 1 100 100", "event result 2 100 100", "event next")
    cli(*(f"event adjust {name} {n}" for name, n in zip(names, points, strict=True)))


def seeded(cli, line):
    cli(line)
    return tomllib.loads(cli("event export --format toml").out)["players"]


def refusal(cli, line):
    return cli.run(f"{line} --json").json["error"]


def text_of(lines):
    return ["".join(text for text, _ in line) for line in lines]


def test_the_top_players_are_paired(cli):
    finished(cli, EIGHT, range(1, 9))
    assert seeded(cli, "event playoff 6") == ["Hal+Cy", "Gus+Dee", "Flo+Eve"]


def test_fixed_pairs_stay_as_they_are(cli):
    finished(cli, PAIRS, [2, 4, 1, 3])
    assert seeded(cli, "event playoff 3") == ["Cy+Dee", "Gus+Hal", "Ann+Bob"]


def test_it_keeps_the_rules_and_has_its_own_money(cli):
    finished(cli, PAIRS, [2, 4, 1, 3], "--set min_bid=30 --fee 5 --prizes 100")
    table = tomllib.loads(cli("event playoff 2 --deals 6", "event export --format toml").out)
    assert (table["rules"]["min_bid"], table["deals"], table.get("fee")) == (30, 6, None)


def test_without_settles_a_tie_at_the_cut(cli):
    finished(cli, EIGHT, [9, 8, 7, 5, 5, 3, 2, 1])
    assert "Dee and Eve are level" in refusal(cli, "event playoff 4")["reason"]
    assert seeded(cli, "event playoff 4 --without dee") == ["Ann+Eve", "Bob+Cy"]


def test_a_playoff_that_has_not_begun_is_started_again_without_an_absentee(cli):
    finished(cli, PAIRS, [4, 3, 2, 1])
    cli("event playoff 2")
    assert seeded(cli, "event playoff 2 --without Bob") == ["Cy+Dee", "Eve+Flo"]


def test_a_night_must_be_over(cli):
    cli("event new A B C D")
    assert refusal(cli, "event playoff 4")["rule"] == "night-not-over"


def test_a_seasons_flags_need_season(cli):
    finished(cli, PAIRS, [4, 3, 2, 1])
    assert refusal(cli, "event playoff 2 --best 3")["rule"] == "usage"


def test_a_night_in_a_file_has_its_playoff_beside_it(cli):
    finished(cli, PAIRS, [4, 3, 2, 1])
    cli("event export night.toml")
    assert cli("event playoff 2 --file night.toml --json").json["file"] == "night-2.toml"


@pytest.mark.parametrize(
    ("flags", "expected"),
    [("", ["Hal+Bob", "Ann+Gus"]), ("--since 2020-02-01", ["Hal+Eve", "Gus+Flo"])],
)
def test_a_season_chooses_the_players(cli, flags, expected):
    finished(cli, EIGHT, [40, 20, 1, 1, 1, 1, 30, 50], "--date 2020-01-01")
    finished(cli, EIGHT, range(1, 9), "--date 2020-02-01")
    assert seeded(cli, f"event playoff 4 --season {flags}") == expected


def test_a_season_of_fixed_pairs_keeps_them_despite_a_stand_in(cli):
    finished(cli, PAIRS, [400, 300, 2, 1], "--date 2020-01-01")
    finished(cli, PAIRS, [4, 3, 2, 1], "--date 2020-01-08")
    finished(cli, ["Ann+Zed", *PAIRS[1:]], [4, 3, 2, 1], "--date 2020-01-15")
    assert sorted(seeded(cli, "event playoff 3 --season")) == PAIRS[:3]


def test_a_playoff_is_not_counted_in_a_season(cli):
    finished(cli, PAIRS, [4, 3, 2, 1])
    cli("event playoff 2", "event result 1 90 60", "event next")
    assert cli("event season --json").json["events"] == 1


@pytest.mark.parametrize(
    "line",
    [
        *("void 1", "adjust Ann 5", "join Ivy+Jo", "swap Ann Cy", "stay Ann 1", "next --hold"),
        *("end", "new A+B C+D --move knockout --rounds 3", "new A+B C+D --move knockout --bye 9"),
    ],
)
def test_what_makes_no_sense_in_a_bracket_says_so(cli, line):
    cli(FOUR)
    assert refusal(cli, f"event {line}")["rule"] == "not-in-a-bracket"


def test_single_players_are_refused(cli):
    assert refusal(cli, "event new A B C D --move knockout")["rule"] == "bracket-of-singles"


@pytest.mark.parametrize("line", ["result 1 60 90 --round 1", "leave Ann", "clear 1 --round 1"])
def test_undo_takes_back_a_change_and_its_reseating(cli, line):
    cli(FOUR, "event result 1 90 60", "event result 2 91 61", "event next")
    before = cli("event --json").json
    assert cli(f"event {line}", "event --json").json["bracket"] != before["bracket"]
    assert cli("event undo", "event --json").json == before


def test_the_bracket_in_json(cli):
    data = cli(FOUR, "event result 1 60 90", "event leave Cy --json").json
    assert [(one["seeds"], one["result"], one["winner"]) for one in data["bracket"]] == [
        ([1, 4], [60, 90], "Gus+Hal"),
        ([2, 3], None, "Eve+Flo"),
        ([4, 3], None, None),
    ]
    assert [table["forfeit"] for table in data["rounds"][0]["tables"]] == [None, "Cy+Dee"]


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("b_total = 60", "b_total = 95", "not-through"),
        ("b_total = 60", "b_total = 90", "level-result"),
    ],
)
def test_a_hand_edit_of_who_won_is_a_fault(cli, old, new, rule):
    cli(FOUR, "event result 1 90 60", "event result 2 91 61", "event next")
    Path("p.toml").write_text(cli("event export --format toml").out.replace(old, new))
    assert [one["rule"] for one in cli.run("event --file p.toml --json").json["faults"]] == [rule]


def test_a_hand_edit_of_the_rounds_is_refused(cli):
    text = cli(FOUR, "event export --format toml").out
    Path("p.toml").write_text(text.replace("rounds = 2", "rounds = 3"))
    assert refusal(cli, "event --file p.toml")["rule"] == "bracket-misshapen"


def test_a_table_plays_on_until_the_totals_differ(cli, prompt):
    cli(f"{FOUR} --deals 2")
    table = prompt("table --event 1")
    melds = ["meld Ann 10", "meld Bob 0", "meld Gus 10", "meld Hal 0"]
    for name in ("Ann", "Gus"):
        table.say(f"contract {name} 20 spades", *melds, f"tricks {name} 15")
    assert cli("event --json").json["bracket"][0]["result"] is None
    table.say("contract Gus 20 spades", *melds, "tricks Gus 15")
    assert cli("event --json").json["bracket"][0]["result"] == [65, 70]


@pytest.mark.parametrize("line", ["playoff 2", "The top two play off"])
def test_the_desk_goes_on_with_the_playoff(cli, prompt, line):
    finished(cli, PAIRS, [4, 3, 2, 1])
    prompt("event desk").say(line, "cy 90 60", "next")
    assert "Cy+Dee win the playoff." in cli("event").out


def test_the_printed_page_has_the_bracket(cli):
    page = cli(FOUR, "event result 1 212 187", "event export --format html").out
    bracket = page.partition('id="bracket"')[2].partition("</section>")[0]
    assert (bracket.count(">Ann<"), bracket.count(">Gus<"), bracket.count("212")) == (2, 1, 1)


@pytest.mark.parametrize(
    ("results", "ending"), [([], "final if they win."), (["event result 1 90 60"], "final.")]
)
def test_a_pair_that_leaves_later_forfeits_only_if_it_goes_through(cli, results, ending):
    assert cli(FOUR, *results, "event leave Ann --after").out.strip().endswith(ending)


def test_a_correction_does_not_make_a_pair_forfeit_that_leaves_after_the_round(cli):
    cli(FOUR, "event result 1 90 60", "event result 2 80 50", "event next")
    data = cli("event leave Cy --after", "event result 1 60 90 --round 1 --json").json
    assert (data["bracket"][-1]["pairs"], data["bracket"][-1]["winner"]) == (
        ["Gus+Hal", "Cy+Dee"],
        None,
    )


def test_the_seating_names_the_round(cli):
    assert "round 1 of 2 (the semi-finals)" in cli(FOUR).out


def with_names(pairs, name):
    terms = night(4, pairs=True, move="knockout").terms
    return started(terms, [(f"{name}{n}a", f"{name}{n}b") for n in range(pairs)])


@pytest.mark.parametrize("width", [50, 80])
@pytest.mark.parametrize("name", ["P", "Bartholomew Featherstonehaugh", "山田花子"])
@pytest.mark.parametrize("pairs", [2, 6, 16, 64])
def test_the_tree_fits_and_shows_every_round(pairs, name, width):
    (bracket,) = bracket_of(played_out(with_names(pairs, name)))
    lines = bracket_lines(bracket, width)
    assert max(map(width_of, lines)) <= width
    assert "".join(text_of(lines)).count(" 90") == pairs - 1


@pytest.mark.parametrize(
    ("pairs", "firsts"), [(2, [1]), (16, [8]), (17, [8, 8, 1]), (64, [8, 8, 8, 8, 2])]
)
def test_the_printed_bracket_is_in_parts_of_sixteen_pairs(pairs, firsts):
    parts = [part.columns for _, part in bracket_sheets(with_names(pairs, "P"))]
    assert [len(columns[0].pairings) for columns in parts] == firsts


def test_each_printed_part_leads_to_its_own_winner():
    *quarters, (_, last) = bracket_sheets(played_out(with_names(64, "P")))
    assert [part.columns[-1].pairings[0][0].seed for _, part in quarters] == [1, 4, 2, 3]
    assert [one.seed for pairing in last.columns[0].pairings for one in pairing] == [1, 4, 2, 3]


@pytest.mark.parametrize("columns", [50, 80])
def test_watch_shows_the_round_under_way_in_its_bracket(columns):
    event = with_names(64, "P")
    for _ in range(5):
        event = advanced(scored(event))
    pages = [event_lines(replay(event), None, Room(columns, 24), turn) for turn in range(3)]
    assert any("Final" in line for page in pages for line in text_of(page))


def sheet_of_table_1(cli, prompt):
    """Play table 1 of a playoff to 24 against 15, and return the flag that names its match."""
    cli(f"{FOUR} --deals 1")
    prompt("table --event 1").say("ann 20 h 10 4 14")
    (sheet,) = home.stored()
    return f"--file {sheet}"


def test_a_sheet_whose_correction_the_bracket_refused_says_how_to_enter_it(cli, prompt):
    sheet = sheet_of_table_1(cli, prompt)
    cli("event result 2 30 20", "event next", "event result 1 50 40")
    correction, advice = f"meld Gus+Hal 30 --deal 1 {sheet}", "`event result 1 24 41 --round 1`"
    assert advice in " ".join(cli(correction).err.split())
    assert advice in " ".join(cli("event clear 1 --round 2", correction).err.split())


def test_a_level_table_cannot_be_ended(cli, prompt):
    sheet = sheet_of_table_1(cli, prompt)
    cli(f"meld Gus+Hal 13 --deal 1 {sheet}")
    cli.refused(f"end {sheet}", "level-result", 1)


def test_a_season_with_a_damaged_night_starts_no_playoff(cli):
    finished(cli, PAIRS, [4, 3, 2, 1])
    (first,) = home.stored(home.EVENTS)
    finished(cli, PAIRS, [4, 3, 2, 1])
    first.write_text("event_format = 3\nplayers = [", "utf-8")
    assert refusal(cli, "event playoff 2 --season")["reason"].startswith(str(first))
