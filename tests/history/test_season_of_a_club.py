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
    [("", 147), ("--name 'ELM STREET'", 130), ("--name legion", 10), ("--name ''", 7)],
)
def test_a_name_chooses_its_nights(clubs, flags, points):
    assert table(clubs, flags, ("points",))["Ann"] == (points,)


def test_a_name_that_no_night_has_is_refused(clubs):
    assert "Did you mean `Legion`?" in clubs.run("event season --name Legoin").err


def test_a_club_may_have_no_night_in_a_period(clubs):
    assert clubs("event season --name Legion --since 2026-09-03 --json").json["events"] == 0
