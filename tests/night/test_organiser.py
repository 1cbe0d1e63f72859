"""The organiser has the last word on a night, from the shell and at the desk."""

import shutil
import time
from pathlib import Path

import pytest

from pinochle_score.cli.drawing.digits import Room
from pinochle_score.cli.drawing.night_screen import event_lines
from pinochle_score.night.night_file import event_in_use
from pinochle_score.store import home
from tests.night.test_night_format import STORED

# Round 1: Ann+Cy v Bob+Gus, Ida+Eve v Flo+Hal, and Dee has the bye.
NINE = "event new Ann Bob Cy Dee Eve Flo Gus Hal Ida --rounds 3 --seed 1 --plan classic"


@pytest.fixture
def night(cli):
    cli(NINE)
    return cli


def data(cli):
    return cli("event --json").json


def points(cli):
    return {row["name"]: row["points"] for row in data(cli)["standings"]}


def results(cli, number=1):
    return [table["result"] for table in data(cli)["rounds"][number - 1]["tables"]]


def test_a_void_table_scores_as_a_bye_and_stays_out_of_the_mean(night):
    told = night("event result 1 100 51", "event void flo --json").json
    assert told["rounds"][0]["tables"][1].items() >= {"result": None, "void": True}.items()
    rows = {r["name"]: (r["points"], r["wins"], r["played"], r["byes"]) for r in told["standings"]}
    assert (rows["Flo"], rows["Dee"]) == ((76, 0, 0, 0), (76, 0, 0, 1))
    night("event void 1")
    assert set(points(night).values()) == {0}


def test_held_results_are_listed_and_keep_the_places_open(night):
    assert "round 1, table 2" in night("event result 1 100 50", "event next --hold").text
    night("event void 1", "event void 2", "event next", "event void 1", "event void 2", "verify")
    for command in ("event next", "event end"):
        assert "--round 1" in night.refused(command, "results-missing")
    assert night("event result 2 60 30 --round 1", "event next --json").json["over"]
    night("event clear 1 --round 1", "verify")
    assert (data(night)["over"], "not final" in night("event").text) == (False, True)


def test_a_late_slip_is_not_taken_for_this_round_in_silence(night, prompt):
    night("event result 1 100 50", "event next --hold")
    prompt("event desk").enter("2 60 30", "Is this the result for round 1, table 2 (y/n)?").say("y")
    assert (results(night)[1], results(night, 2)[1]) == ([60, 30], None)
    assert "--round 1" in night("event undo", "event result 2 60 30").err


def test_latecomers_get_a_bye_until_four_make_a_table(night):
    told = night("event result 1 100 50", "event join Jo --now").text
    assert "with a bye for the round's mean total" in told
    assert "late table" in night("event join Kim --now", "event join Lou --now").text
    first = data(night)["rounds"][0]
    late = {name for side in first["tables"][2]["sides"] for name in side}
    assert (late, first["byes"], results(night)[0]) == ({"Dee", "Jo", "Kim", "Lou"}, [], [100, 50])
    assert "Round 1 was missed, and scores 0" in night("event join Max").text


def test_now_is_offered_only_to_somebody_who_misses_this_round(night):
    night("event result 1 100 50", "event leave Dee")
    assert ["--now" in night(f"event join {name}").text for name in ("Dee", "Jo")] == [False, True]


def test_a_cleared_result_leaves_a_latecomer_for_the_next_round(night):
    night("event result 1 100 50", "event join Jo", "event clear 1", "verify")
    assert results(night) == [None, None]


def test_an_adjustment_changes_no_mean_and_no_win(night):
    night("event result 1 100 50", "event result 2 60 30", "event adjust Ann -70 slow play")
    assert (points(night)["Ann"], points(night)["Dee"]) == (30, 60)
    assert "1 win" in (card := night("event card ann").text)
    assert "-70 in round 1 (slow play)" in card
    assert night("event export --format csv").out.splitlines()[0].endswith("round 1,adjusted")


def test_a_card_has_the_running_place(night):
    night("event result 1 100 50", "event result 2 60 30", "event next", "event void 1")
    first, _, third = night("event card Bob --json").json["rounds"]
    assert first == {
        "round": 1,
        "table": 1,
        "partner": "Gus",
        "opponents": ["Ann", "Cy"],
        "bye": False,
        "void": False,
        "points": 50,
        "against": 100,
        "total": 50,
        "place": 6,
    }
    assert (third["points"], third["place"]) == (None, None)


def test_an_earlier_round_is_shown_with_its_results(night):
    night("event result 1 100 50", "event result 2 60 30", "event next")
    assert "100" in night("event --round 1").out
    assert night("event --round 1 --json").json["shown"]["tables"][0]["result"] == [100, 50]


def test_the_end_asks_before_it_drops_part_of_a_round(night, prompt):
    night("event result 1 100 50", "event result 2 60 30", "event next", "event result 1 9 8")
    night.refused("event end", "drops-results", 2)
    assert "share first place" in prompt("event desk").enter("end").enter("y").last
    assert (data(night)["over"], len(data(night)["rounds"]), points(night)["Ann"]) == (True, 1, 100)


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        ("clear 1", "nothing-to-clear"),
        ("void 3", "no-such-table"),
        ("void 1 --round 2", "no-such-round"),
        ("end", "no-round-finished"),
        ("swap Ann Cy", "same-place"),
        ("swap Ann Bob --round 4", "no-such-round"),
        ("swap Ann Zed", "unknown-player"),
        ("swap Ann", "wrong-words"),
        ("stay Ann 3", "no-such-table"),
        ("stay Ann 0", "no-such-table"),
        ("adjust Ann", "wrong-words"),
        ("clock 601", "wrong-value"),
        ("--round 4", "no-such-round"),
        ("--round 1 result 1 90 60", "usage"),
        ("resume nothing", "unknown-event"),
        ("join Jo --keep-plan --replan", "usage"),
    ],
)
def test_a_refusal_changes_nothing(night, command, rule):
    before = home.current(home.EVENTS).read_bytes()
    assert night.run(f"event {command} --json").json["error"]["rule"] == rule
    assert home.current(home.EVENTS).read_bytes() == before


def test_where_winners_move_nothing_can_be_held(cli):
    cli(f"{NINE} --move winners", "event result 1 100 50")
    assert "Winners move" in cli.refused("event next --hold", "cannot-hold")


def test_stored_nights_are_listed_and_resumed(night):
    night(f"{NINE} --date 2026-01-09 --name January")
    old, new = night("event list --json").json
    assert (old["date"], old["name"], old["current"]) == ("2026-01-09", "January", True)
    assert night(f"event resume {new['id'][-6:]} --json").json["id"] == new["id"]
    assert f"* {new['id']}" in night("event list").out


def test_the_plan_is_even_unless_classic_is_asked_for(cli):
    for flags, plan in ("", "even"), ("--seed 1", "even"), ("--seed 1 --plan classic", "classic"):
        assert cli(f"event new A B C D E {flags}", "event --json").json["plan"] == plan


@pytest.mark.parametrize(("reply", "added"), [("y", 1), ("each", 4), ("n", 0)])
def test_the_desk_asks_whether_several_words_are_one_player(night, prompt, reply, added):
    desk = prompt("event desk").say("join Ivy Jo Kim Lee", reply)
    if added:
        desk.asks("Keep the printed plan, and move as few as possible (Y/n)?").enter("")
    assert len(points(night)) == 9 + added


def test_a_script_joins_several_words_as_one_name_with_a_warning(night):
    assert "one name" in night("event join Ivy Jo Kim Lee").err


def test_a_script_renames_by_part_of_a_name_with_a_warning(night):
    night("event join Ivy Jo Kim Lee")
    assert "taken for Ivy Jo Kim Lee" in night("event rename Iv Annabel").err
    assert "Annabel" in points(night)


def test_a_script_enters_repeated_totals_with_a_warning(night):
    assert "same two totals" in night("event result 1 90 60", "event result 2 60 90").err


def test_a_name_that_is_quoted_or_no_longer_than_another_gets_no_warning(night):
    assert not night("event join 'Mary Lou'").err
    assert not night("event join Tom Jones").err


def test_the_desk_queries_a_part_of_a_name(night, prompt):
    prompt("event desk").enter("rename An Anne", "Rename Ann to Anne (y/n)?").enter("n")
    assert "Ann" in points(night)


def test_the_desk_queries_repeated_totals(night, prompt):
    desk = prompt("event desk").enter("1 90 60")
    desk.enter("2 90 60", "Are they right for table 2 too (y/n)?").enter("n")
    assert results(night) == [[90, 60], None]


def test_a_person_renames_without_quotes(cli, prompt):
    cli("event new 'Al Lee' Bo Cy Di")
    desk = prompt("event desk").enter("rename al lee Al Leigh", "Rename Al Lee to Al Leigh (y/n)?")
    desk.say("y", "rename Bo to Bob", "rename Cy To")
    assert {*points(cli)} == {"Al Leigh", "Bob", "To", "Di"}


@pytest.mark.parametrize("word", ["obrien", "O’Brien", "st john", "Mary Jo"])
def test_a_name_is_found_without_its_marks(cli, word):
    cli(["event", "new", name := "Mary-Jo St. John O'Brien", "Bo", "Cy", "Di"])
    assert cli(["event", "card", word, "--json"]).json["name"] == name


@pytest.mark.parametrize(
    "line", ["adjust Ann ten", "void all", "swap Ann 2", "leave Ann 2", "Ann adjust 10"]
)
def test_a_mistyped_command_is_not_taken_for_another(night, prompt, line):
    desk = prompt("event desk").enter("1 100 90").enter(line)
    assert (results(night)[0], "not understood" in desk.last) == ([100, 90], False)


def test_a_rename_typed_twice_is_not_reversed(night, prompt):
    assert "Nobody" in prompt("event desk").enter("rename Bob Rob").enter("rename Bob Rob").last
    assert "Rob" in points(night)


@pytest.mark.parametrize("line", ["round 2", "--round 2"])
def test_the_desk_shows_a_round(night, prompt, line):
    assert "round 2 of 3 (as planned)" in prompt("event desk").enter(line).last


def test_holding_is_offered_only_where_it_can_be_done(cli):
    for flags, is_offered in ("", True), ("--move winners", False), ("--rounds 1", False):
        cli(f"event new A B C D {flags}")
        assert ("--hold" in cli.refused("event next", "results-missing")) == is_offered


def test_a_swap_at_a_void_table_is_queried(night):
    assert "points change hands" in night("event void 1", "event swap Ann Ida").text


def test_new_partners_are_told_once(night):
    told = night("event join Jo Kim Lou --each --now --keep-plan --json").json["notes"]
    (second,) = (note for note in told if note.startswith("Round 2: "))
    assert [second.count(name) for name in ("Jo", "Kim", "Lou")] == [1, 1, 1]


def test_a_printed_card_has_what_is_known_of_this_round(night):
    page = night("event result 1 123 50", "event adjust Ann -17", "event export --format html").out
    card = page[page.index('id="cards"') :].split("</table>")[0]
    assert ("Ann" in card, ">123<" in card, ">-17<" in card) == (True, True, True)


def test_surnames_and_names_of_several_words(cli, prompt):
    cli("event new 'Al Lee' 'Bo Van Dyke' 'Cy Møller' 'Guest 2' 'Lee Ray' 'Di Ray'")
    for word, name in ("dyke", "Bo Van Dyke"), ("moller", "Cy Møller"), ("lee", "Lee Ray"):
        assert cli(f"event card {word} --json").json["name"] == name
    assert "Lee Ray or Di Ray" in cli.run("event card ray").text
    prompt("event desk").say("adjust Guest 2 10", "adjust van dyke -5 2 reneges")
    assert (points(cli)["Guest 2"], points(cli)["Bo Van Dyke"]) == (10, -5)


def test_a_player_called_as_a_command_still_has_a_result(cli, prompt):
    cli("event new Void Bob Cy Dee")
    assert "Void" in prompt("event desk").enter("void 90 60").last
    assert sorted(results(cli)[0]) == [60, 90]


def test_an_annotated_night_of_format_1_moves_to_todays_format(cli):
    path = Path(shutil.copy(STORED / "1.toml", "old.toml"))
    path.write_text("# Ours\n" + path.read_text("utf-8"), "utf-8")
    before = cli("event --json --file old.toml").json
    for command in ("void 1", "adjust Ann 5 why", "clock 5"):
        cli(f"event {command} --file old.toml")
    assert path.read_text("utf-8").startswith("# Ours\nevent_format = 3")
    cli(*["event undo --file old.toml"] * 3)
    assert cli("event --json --file old.toml").json == before


def test_the_board_counts_a_round_down_and_the_next_round_stops_the_clock(night):
    night("event clock 30")
    state = event_in_use(None).load().state
    ends = state.event.clock.timestamp()
    assert ends == pytest.approx(time.time() + 30 * 60, abs=60)
    for now, words in (ends - 61, "1:01 left"), (ends, "Time is up"):
        assert words in str(event_lines(state, None, Room(80, 24, True), 0, now))
    assert night("event void 1", "event next --hold --json").json["clock"] is None
