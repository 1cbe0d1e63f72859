import csv
import subprocess
from pathlib import Path

import pytest

from tests.support.program import EXAMPLES, PROGRAM

NINE = "event new Ann Bob Cy Dee Eve Fay Gus Hal Ida --rounds 2 --seed 1"


@pytest.fixture
def night(cli):
    cli(NINE)
    return cli


def tables(cli, number=1, flags=""):
    return cli(f"event --json {flags}").json["rounds"][number - 1]["tables"]


def results(cli, number=1, flags=""):
    return [table["result"] for table in tables(cli, number, flags)]


def record(tmp_path):
    (path,) = (tmp_path / "home/events").glob("*.toml")
    return path


def test_a_night_from_start_to_places(night):
    night("event result 1 100 50", "event result 2 42 71", "event next")
    night("event result 1 10 20", "event result 2 30 40")
    data = night("event next --json").json
    points = {}
    for played, bye in zip(data["rounds"], (66, 25), strict=True):
        totals = [(played["byes"], bye)]
        totals += [x for t in played["tables"] for x in zip(t["sides"], t["result"], strict=True)]
        for names, total in totals:
            points |= {name: points.get(name, 0) + total for name in names}
    assert (data["round"], data["over"]) == (2, True)
    assert {row["name"]: row["points"] for row in data["standings"]} == points
    assert max(points, key=points.get) in night("event").out


def test_a_name_puts_its_side_first(night):
    night(f"event result {tables(night)[1]['sides'][1][0].lower()} 100 50")
    assert results(night) == [None, [50, 100]]


def test_a_wrong_slip_warns_stands_and_is_corrected_later(night):
    assert "unlikely" in night("event result 1 2120 50").text
    night("event result 2 42 71", "event next")
    assert "replaces" in night("event result 1 212 50 --round 1").text
    assert results(night) == [[212, 50], [42, 71]]


@pytest.mark.parametrize(
    "command",
    [
        "event result 2 1 2",
        "event result 1 7 8",
        "event join Zed",
        "event leave ann",
        "event rename Ann Anne",
    ],
)
def test_undo_takes_back_any_change(night, command):
    night("event result 1 100 50")
    before = night("event --json").json
    assert night(command, "event --json").json != before
    assert night("event undo", "event --json").json == before


def test_undo_takes_back_a_round(cli):
    cli(f"{NINE} --move ladder", "event result 1 100 50", "event result 2 42 71")
    before = cli("event --json").json
    assert len(cli("event next --json").json["rounds"]) == len(before["rounds"]) + 1
    assert cli("event undo", "event --json").json == before


@pytest.mark.parametrize(
    ("command", "words", "code"),
    [
        ("event next", "tables 1 and 2", 1),
        ("event result 3 1 2", "table 3", 1),
        ("event result 1 1 2 --round 2", "ound 2", 1),
        ("event result zed 1 2", "zed", 2),
        ("event result 1 100", "TABLE A B", 2),
        ("event result 1 100 5x", "5x", 2),
        ("event result 1 1,250", "TABLE A B", 2),
        ("event leave Ann+Bob", "one player", 2),
        ("event join ANN", "ANN B", 2),
        ("event join Al+Zed", "Al+Zed", 2),
        ("event rename Ann Bob", "Bob B", 2),
        ("event undo", "othing", 1),
        ("event new Ann Bob Cy", "3", 1),
        ("event new Ann Bob Cy Dee --rounds 51", "50", 2),
        ("event new Ann Bob Cy Dee --rules cutthroat", "cutthroat", 2),
        ("event new " + " ".join(f"P{n}" for n in range(501)), "500", 2),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_names_its_cause_and_changes_nothing(night, tmp_path, command, words, code):
    before = record(tmp_path).read_bytes()
    refusal = night.run(command)
    assert (refusal.code, refusal.out) == (code, "")
    assert words in refusal.text
    assert record(tmp_path).read_bytes() == before


def test_an_event_and_a_match_keep_out_of_each_others_way(match):
    match("contract Ann 20 hearts", NINE, "event result 1 100 50", "undo")
    assert (results(match)[0], match.score["open_deal"]) == ([100, 50], None)


def test_a_damaged_event_is_found_and_restored(night, tmp_path):
    night("event result 1 100 50")
    path = record(tmp_path)
    night(["verify", str(path)])
    path.write_text(path.read_text("utf-8").replace('a = "', 'a = "Zed', 1), "utf-8")
    assert "Zed" in night.run(["verify", str(path)]).text
    assert night.run("event").code == 2
    night(["restore", "--file", str(path)])
    assert results(night)[0] == [100, 50]


def test_stats_passes_over_an_event_and_a_season_over_a_match(cli):
    cli(f"{NINE} --file night.toml", "event result 1 100 50 --file night.toml")
    Path("match.toml").write_bytes((EXAMPLES / "records/basic.toml").read_bytes())
    cli("event export copy.toml --file night.toml")
    stats, season = cli("stats ."), cli("event season . --json")
    assert (stats.err, season.err) == ("", "")
    assert (season.json["events"], season.json["standings"][0]["points"]) == (1, 100)
    assert cli("event season . --since 2999-01-01 --json").json["events"] == 0


def test_two_desks_lose_nothing(cli):
    cli("event new " + " ".join(f"P{n}" for n in range(80)))
    desks = [
        subprocess.Popen([*PROGRAM, "event", "desk"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        for _ in range(2)
    ]
    for first, desk in enumerate(desks, 1):
        desk.stdin.write("".join(f"{n} {n} 50\n" for n in range(first, 21, 2)).encode())
        desk.stdin.flush()
    assert [desk.communicate(timeout=60) and desk.returncode for desk in desks] == [0, 0]
    assert results(cli) == [[n, 50] for n in range(1, 21)]


def test_a_table_kept_deal_by_deal_is_its_result(cli):
    cli(f"{NINE} --deals 2")
    (first, _), (second, _) = tables(cli)[1]["sides"]
    assert cli.run("table --event 2", f"{first} 20 h 150 8 14").code == 0
    assert results(cli) == [None, None]  # 164 points end nothing
    assert cli.run("table --event 2", f"{second} 24 s 10 6 13").code == 0
    assert results(cli) == [None, [164 + 18, 19 - 10]]
    assert cli.run("table --event 2", "undo").code == 0
    assert results(cli) == [None, None]


def test_exports_keep_names_as_text(cli):
    cli(["event", "new", "=1*2", "<b>Bob", "[red]Cy", "Dee"], "event result 1 100 50")
    cli("event export night.csv", "event export night.html", "event export night.txt")
    assert "event_format" not in Path("night.txt").read_text("utf-8")
    with open("night.csv", encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=1*2" in cells
    assert not [cell for cell in cells if cell.startswith("=")]
    page = Path("night.html").read_text("utf-8")
    assert "&lt;b&gt;Bob" in page
    assert "<b>Bob" not in page
    assert "[red]Cy" in Path("night.txt").read_text("utf-8")


def test_the_desk_shows_a_result_before_it_replaces_it(night, terminal):
    desk = terminal("event", "desk").is_ready().enter("1 100 50")
    desk.enter("1 90 60", then="Replace it (y/n)?")
    assert "100" in desk.lines[-2]
    desk.enter("n")
    assert results(night)[0] == [100, 50]
    desk.enter("1 90 60").enter("y").enter("2 42 71").enter("next")
    assert "round 2 of 2" in desk.text
    assert desk.type("quit\r").exit_code() == 0
    assert results(night) == [[90, 60], [42, 71]]


def test_watch_follows_an_event(night, terminal):
    screen = terminal("watch", "--event")
    screen.wait_until(lambda: "Ida" in screen.text)
    night("event result 1 123 50")
    screen.wait_until(lambda: "123" in screen.text)
    assert screen.type("q").exit_code() == 0


def test_two_names_must_be_one_side(night):
    (ours, partner), (theirs, _) = tables(night)[0]["sides"]
    assert "not a side" in night.run(f"event result {ours}+{theirs} 10 20").text
    night(f"event result {partner}+{ours} 10 20")
    assert results(night)[0] == [10, 20]


@pytest.mark.parametrize("elsewhere", ["event next", "event new Al Bo Ci Di Ed Fi Gi Hu"])
def test_a_desk_enters_nothing_in_a_round_that_it_did_not_show(night, prompt, elsewhere):
    desk = prompt("event desk").enter("1 50 40").enter("2 60 30")
    number = night(f"{elsewhere} --json").json["round"]
    assert "Nothing was entered" in desk.enter("2 66 30").text
    assert results(night, number) == [None, None]


def test_a_table_says_where_the_event_differs_and_leaves_a_slip_alone(cli):
    cli(f"{NINE} --deals 1")
    (first, _), _ = tables(cli)[0]["sides"]
    cli.run("table --event 1", f"{first} 20 h 22 8 14")
    cli("event result 1 80 30")
    assert "event result 1 36 19" in cli.run("table --event 1", "undo").text
    assert results(cli)[0] == [80, 30]


def test_an_unfinished_night_is_mentioned_where_it_counts(night):
    night("event result 1 100 50")
    first, told = night("event --json").json["id"], night(NINE).text
    assert ("stopped in round 1" in told, f"`event resume {first}`" in told) == (True, True)
    assert "1 unfinished night" in night("event season").text


def test_a_file_copied_for_another_date_is_another_night_only_with_another_id(cli):
    text = (EXAMPLES / "event.toml").read_text("utf-8")
    Path("a.toml").write_text(text, "utf-8")
    Path("b.toml").write_text(text.replace("date = 2026-12-11", "date = 2026-12-18"), "utf-8")
    assert cli("event season a.toml b.toml --json").json["events"] == 1
    Path("b.toml").write_text(text.replace('id = "', 'id = "second-'), "utf-8")
    assert cli("event season a.toml b.toml --json").json["events"] == 2


def test_a_night_is_cut_short_by_its_number_of_rounds(night, tmp_path):
    night("event result 1 100 50", "event result 2 42 71")
    path = record(tmp_path)
    path.write_text(path.read_text("utf-8").replace("rounds = 2", "rounds = 1"), "utf-8")
    assert night("event next --json").json["over"]


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("over = false", "over = true", "results-missing"),
        ("players = [", 'players = ["Zed",', "unseated"),
    ],
)
def test_verify_finds_what_a_hand_edit_left_undone(night, tmp_path, old, new, rule):
    path = record(tmp_path)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert night.run("verify --json").json["files"][0]["faults"][0]["rule"] == rule


@pytest.mark.parametrize("flags", ["", "--file night.toml"])
def test_a_table_corrected_from_the_shell_corrects_its_night(cli, flags):
    cli(f"{NINE} --deals 1 {flags}")
    (first, _), _ = tables(cli, 1, flags)[0]["sides"]
    cli.run(f"table --event 1 {flags}", f"{first} 20 h 22 8 14")
    (sheet,) = Path().rglob("2*_r1t1_*.toml")
    assert "replaces" in cli(f"tricks {first} 15 --deal 1 --file {sheet}").text
    assert results(cli, 1, flags)[0] == [22 + 15, 8 + 10]
    cli(f"undo --file {sheet}")
    assert results(cli, 1, flags)[0] == [22 + 14, 8 + 11]
    cli(f"undo --file {sheet}")
    assert results(cli, 1, flags)[0] is None
