"""`event new --again` starts a night as the last was, and goes on with the club's byes."""

import os
import shlex
import shutil
import tomllib
from collections import Counter
from itertools import chain
from pathlib import Path
from random import Random

import pytest

from pinochle_score.features import FEATURES
from pinochle_score.keeper.running import run_command
from pinochle_score.keeper.session import Session
from pinochle_score.night.model.event import MOVES
from pinochle_score.store import home

FIVE = "event new Ann Bob Cy Dee Eve"


def run(line):
    return run_command(["event", *shlex.split(line), "--json"], Session(FEATURES)).data


def play(data, rounds):
    """Play that many rounds, and return those who sat out of each."""
    byes = []
    for _ in range(rounds):
        played = data["rounds"][data["round"] - 1]
        byes.append(played["byes"])
        for table in played["tables"]:
            run(f"result {table['number']} {100 + table['number']} 60")
        data = run("next")
    return byes


def players(data):
    return sorted(row["name"] for row in data["standings"])


def record(cli):
    return tomllib.loads(cli("event export --format toml").out)


def test_it_keeps_everything_but_the_draw_and_the_results(cli):
    terms = "--name Friday --rounds 3 --deals 6 --move ladder --rank wins --bye 70 --plan classic"
    money = "--fee 2.50 --prizes 60,40"
    cli(f"{FIVE} {terms} {money} --set min_bid=30 --date 2020-01-03 --seed 70000")
    cli("event stay Cy 1", "event result 1 90 60", "event adjust Ann 5", "event leave Bob")
    last = record(cli)
    cli("event end", "event new --again")
    new = record(cli)
    differ = {key for key in last | new if last.get(key) != new.get(key)}
    assert differ == {
        *("id", "date", "created", "seed", "seating", "lineage"),
        *("adjustments", "left", "earlier_byes"),
    }


def test_the_later_of_one_days_nights_is_followed_whichever_was_saved_last(cli):
    cli(f"{FIVE} --date 2020-01-03")
    (first,) = home.stored(home.EVENTS)
    cli("event new --again Flo --date 2020-01-03")
    os.utime(first, (2**31, 2**31))
    assert "Flo" in players(run("new --again"))


def test_names_join_and_without_leaves_out(cli):
    data = cli(FIVE, "event new --again Flo Gus --without bob --without Cy --json").json
    assert players(data) == ["Ann", "Dee", "Eve", "Flo", "Gus"]


def test_a_list_replaces_the_players_and_fixed_tables_follow_their_names(cli):
    Path("list.txt").write_text("Zed\nYul\nXi\ncy\n")
    cli(FIVE, "event stay Cy 1", "event stay Ann 1")
    data = cli("event new --again --players list.txt --json").json
    assert (players(data), data["stays"]) == (
        ["Xi", "Yul", "Zed", "cy"],
        [{"name": "cy", "table": 1}],
    )


def test_a_flag_overrides(cli):
    cli(
        f"{FIVE} --rounds 3 --fee 5 --set min_bid=30", "event new --again --rounds 2 --set floor=90"
    )
    new = record(cli)
    assert (new["rounds"], new["fee"]) == (2, "5")
    assert (new["rules"]["min_bid"], new["rules"]["floor"]) == (30, 90)


def test_a_playoff_is_not_the_last_night(cli):
    data = cli(FIVE, "event new A+B C+D --move knockout", "event new --again --json").json
    assert (data["move"], len(players(data))) == ("planned", 5)


def test_a_name_chooses_that_clubs_last_night(cli):
    run("new Ann Bob Cy Dee --name Friday")
    run("new W X Y Z --name Monday")
    assert players(run("new --again --name friday")) == ["Ann", "Bob", "Cy", "Dee"]


def test_another_clubs_byes_do_not_count(cli):
    play(run("new Ann Bob Cy Dee Eve --name Friday"), 2)
    assert run("new --again --name Monday")["earlier_byes"] == []


@pytest.mark.parametrize(
    ("line", "rule"),
    [("event new --again", "no-earlier-night"), (f"{FIVE} --without Ann", "usage")],
)
def test_what_has_no_list_is_refused(cli, line, rule):
    assert cli.run(f"{line} --json").json["error"]["rule"] == rule


def test_bare_new_points_to_it(cli):
    assert "event new --again" in cli.run("event new --json").json["error"]["next"]


def test_a_damaged_night_is_named_and_passed_over(cli):
    cli(FIVE)
    home.path_of("2999-01-01-abcdef", home.EVENTS).write_text("players = [")
    assert "2999-01-01-abcdef" in cli("event new --again").err.replace("\n", "")


@pytest.mark.parametrize("number", [1, 2])
def test_it_follows_a_night_of_an_earlier_format(cli, number):
    sample = Path(__file__).with_name("formats") / f"{number}.toml"
    (folder := home.folder() / "events").mkdir(parents=True)
    shutil.copy(sample, folder)
    assert players(run("new --again")) == sorted(
        tomllib.loads(sample.read_text("utf-8"))["players"]
    )


def test_a_merged_name_keeps_its_byes(cli):
    ((rested,),) = play(run("new Ann Bob Cy Dee Eve"), 1)
    cli(f"people merge {rested} Zed")
    data = run(f"new --again Zed --without {rested}")
    assert data["earlier_byes"] == [{"name": "Zed", "byes": 1}]


def test_a_corrected_name_keeps_its_byes(cli):
    ((first,),) = play(run("new Ann Bob Cy Dee Eve"), 1)
    run("new --again")
    ((second,),) = play(run(f"rename {first} Zed"), 1)
    assert {row["name"] for row in run("new --again")["earlier_byes"]} == {"Zed", second}


@pytest.mark.parametrize("padding", ["", "a" * 25])  # Long names are written another way.
@pytest.mark.parametrize("came", [False, True])
def test_a_leaver_is_a_regular_only_if_they_came(cli, padding, came):
    others = [f"{letter}{padding}" for letter in "ABCDEFGHI"]
    data = run(f"new {' '.join(others)} Zed --rounds 1 --seed 2")
    assert "Zed" in chain(*data["rounds"][0]["tables"][1]["sides"])
    ((kept, *_),) = play(run("leave Zed --after" if came else "leave Zed"), 1)
    absent = [f"--without {name}" for name in others if name != kept]
    data = run(f"new --again W X Y {' '.join(absent)}")
    assert data["earlier_byes"] == ([{"name": kept, "byes": 1}] if came else [])


def test_a_gap_left_by_other_nights_closes(cli):
    had = Counter(dict.fromkeys(FIVE.split()[2:], 0))
    for _ in range(3):  # The same seed rests the same two.
        had.update(chain(*play(run("new Ann Bob Cy Dee Eve --rounds 2 --seed 1"), 2)))
    assert sorted(had.values()) == [0, 0, 0, 3, 3]
    for _ in range(4):
        had.update(chain(*play(run("new --again"), 2)))
    assert sorted(had.values()) == [2, 3, 3, 3, 3]


def test_somebody_who_is_listed_already_is_not_advised_to_take_another_name(cli):
    cli(FIVE)
    error = cli.run("event new --again ann --json").json["error"]
    assert (error["rule"], error["reason"]) == ("same-name", "“ann” is on the list already.")


def test_the_pot_names_somebody_who_never_came(cli):
    cli(f"{FIVE} Flo --fee 5", "event leave Flo", "event result 1 90 60", "event next")
    assert cli("event leave Ann", "event prizes --json").json["no_shows"] == ["Flo"]


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("churn", [0, 0.5])
def test_thirty_weeks_against_a_count_on_paper(cli, move, churn):
    rng = Random(move)
    members = [f"{letter}{'a' * 20 * (move == 'ladder')}" for letter in "ABCDEFGHIJKLMN"]
    here = members[:9]
    on_paper = dict.fromkeys(here, 0)
    data = run(f"new {' '.join(here)} --rounds 2 --move {move} --name Friday --plan classic")
    for _ in range(30):
        if rounds := rng.choice([0, 1, 2, 2, 2]):  # Some nights are abandoned, or stop early.
            fewest = min(on_paper[name] for name in here if name in on_paper)
            on_paper = {name: on_paper.get(name, fewest) for name in here}
            for byes in play(data, rounds):
                others = [on_paper[name] for name in here if name not in byes]
                assert all(on_paper[name] <= min(others) for name in byes)
                on_paper |= {name: on_paper[name] + 1 for name in byes}
                assert max(on_paper.values()) - min(on_paper.values()) <= 1
            if rounds == 1 and rng.random() < 0.5:
                run("end")
        gone = [name for name in here[5:] if rng.random() < churn]
        come = [name for name in members if name not in here and rng.random() < churn]
        here = [name for name in here if name not in gone] + come
        data = run(f"new --again {' '.join(come + [f'--without {name}' for name in gone])}")
        assert players(data) == sorted(here)


def test_following_a_night_that_was_never_played_is_pointed_out(cli):
    assert "That night was never played." in cli(FIVE, "event new --again").out
