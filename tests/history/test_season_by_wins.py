"""A season can be ranked by rounds won, and written for a chat."""

import pytest

from tests.history.test_seasons_and_prizes import night, table

KEYS = ("place", "wins", "points", "rounds", "share_won")


@pytest.fixture
def club(cli):
    night(cli, "01", {"Ann+Al": 190, "Bob+Bea": 20})
    night(cli, "08", {"Ann+Al": 50, "Bob+Bea": 60})
    night(cli, "15", {"Ann+Cy": 40, "Bob+Dee": 45})
    return cli


def test_wins_rank_first_and_then_points(club):
    assert list(table(club, "--by wins", KEYS).items()) == [
        ("Bob", (1, 2, 125, 3, 0.667)),
        ("Ann", (2, 1, 280, 3, 0.333)),
        ("Al", (3, 1, 240, 2, 0.5)),
        ("Bea", (4, 1, 80, 2, 0.5)),
        ("Dee", (5, 1, 45, 1, 1)),
        ("Cy", (6, 0, 40, 1, 0)),
    ]


def test_the_best_nights_are_those_with_most_wins(club):
    night(club, "22", {"Ann+Al": 190, "Bob+Bea": 180})
    assert table(club, "--by wins --best 1", KEYS)["Bob"][1:] == (1, 60, 1, 1)


def test_a_bye_is_no_round_played(cli):
    cli("event new A B C D E --rounds 1", "event result 1 100 50")
    shares = table(cli, "--by wins", ("rounds", "share_won")).values()
    assert list(shares) == [(1, 1), (1, 1), (0, None), (1, 0), (1, 0)]


def test_the_table_shows_the_share(club):
    assert "Wins Rounds Share Points" in club("event season --by wins").text
    assert "1 Bob 3 2 3 67% 125" in club("event season --by wins").text


def test_a_spreadsheet_ends_with_the_share(club):
    headings, first, *_ = club("event season --by wins --format csv").out.splitlines()
    assert (headings.split(",")[-1], first.split(",")[-1]) == ("share_won", "0.667")


@pytest.mark.parametrize(
    ("flags", "line"),
    [
        ("", "1. Ann: 280, 3 nights"),
        ("--by average", "1. Al: 120.0, 2 nights"),
        ("--by wins", "1. Bob: 2 wins (67%), 125"),
        ("--min-nights 2", "With under 2 nights:\nDee: 45, 1 night"),
    ],
)
def test_a_chat_gets_the_figure_that_ranks(club, flags, line):
    assert f"\n{line}\n" in club(f"event season --format text {flags}").out
