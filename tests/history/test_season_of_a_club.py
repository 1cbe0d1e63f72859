"""A season can be one club's, and a player's nights are shown with their matches."""

import pytest

from tests.history.test_seasons_and_prizes import table


@pytest.fixture
def clubs(cli):
    for day, name, result in [
        ("01", "--name 'Elm Street'", "100 60"),
        ("02", "--name Legion", "10 20"),
        ("03", "", "7 5"),
        ("08", "--name 'elm  street'", "30 50"),
    ]:
        cli(f"event new Ann+Al Bob+Bea --rounds 1 --date 2026-09-{day} {name}")
        cli(f"event result Ann {result}")
    return cli


@pytest.mark.parametrize(
    ("flags", "points"),
    [
        ("", 147),
        ("--name 'ELM STREET'", 130),
        ("--name legion", 10),
        ("--name ''", 7),
        ("--name 'Pinochle night'", 7),
    ],
)
def test_a_name_chooses_its_nights(clubs, flags, points):
    assert table(clubs, flags, ("points",))["Ann"] == (points,)


def test_a_name_that_no_night_has_is_refused(clubs):
    assert "Did you mean `Legion`?" in clubs.run("event season --name Legoin").err


def test_a_club_may_have_no_night_in_a_period(clubs):
    assert clubs("event season --name Legion --since 2026-09-03 --json").json["events"] == 0


def nights(cli, flags):
    found = cli(f"stats {flags} --json").json["nights"]
    return [(one["date"], one["name"], one["place"], one["points"]) for one in found]


def test_a_player_who_has_only_nights_is_shown_them(clubs):
    assert nights(clubs, "--player bob --until 2026-09-03") == [
        ("2026-09-01", "Elm Street", 2, 60),
        ("2026-09-02", "Legion", 1, 20),
        ("2026-09-03", "Pinochle night", 2, 5),
    ]


def test_a_player_of_nights_is_known_among_others_matches(clubs):
    clubs("paper E+F 150 G+H 90")
    assert "2026-09-02 Legion (unfinished) 1 20" in clubs("stats --player Bob").text


def test_a_merged_name_brings_its_nights(clubs):
    clubs("event new Anne+Cy Bob+Bea --date 2026-09-09", "event result Anne 9 1")
    clubs("people merge Anne Ann")
    assert [points for *_, points in nights(clubs, "--player Ann")] == [100, 10, 7, 30, 9]


def test_only_the_named_files_nights_are_shown(clubs):
    clubs("event export --output a.toml")
    assert nights(clubs, "a.toml --player Ann") == [("2026-09-08", "elm street", 2, 30)]


def test_a_stranger_is_refused_where_there_are_only_nights(clubs):
    clubs.refused("stats --player Zed", "no-such-player", 2)


def test_a_spreadsheet_has_a_row_for_each_night(clubs):
    last = clubs("stats --player Bob --until 2026-09-02 --format csv").out.splitlines()[-1]
    assert last.startswith("night,Bob,")
    assert last.endswith(",2026-09-02,Legion,1")
