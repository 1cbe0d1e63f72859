"""These tests check seasons and prizes, on nights of fixed pairs or of one table."""

import csv
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pinochle_score.night.model.changes import started, with_result
from pinochle_score.night.model.night_replay import replay
from pinochle_score.night.model.prizes import purse_of
from pinochle_score.night.night_words import read_terms
from pinochle_score.rules.presets import preset


def night(cli, day, totals, flags=""):
    """Play a night of one round, in which each pair scores its figure in `totals`."""
    seated = cli(f"event new {' '.join(totals)} --rounds 1 --date 2026-01-{day} {flags} --json")
    for table in seated.json["rounds"][0]["tables"]:
        a, b = (totals["+".join(side)] for side in table["sides"])
        cli(f"event result {table['number']} {a} {b}")
    cli("event next")


def table(cli, flags="", keys=("place", "points")):
    rows = cli(f"event season {flags} --json").json["standings"]
    return {row["name"]: tuple(row[key] for key in keys) for row in rows}


@pytest.fixture
def club(cli):
    night(cli, "01", {"Ann+Al": 100, "Bob+Bea": 90})
    night(cli, "08", {"Ann+Al": 50, "Bob+Bea": 60})
    night(cli, "15", {"Ann+=Cy": 10, "Bob+Dee": 45})
    return cli


def test_by_default_every_night_counts(club):
    found = table(club, keys=("place", "points", "nights", "average", "wins", "best_night"))
    assert found["Bob"] == (1, 195, 3, 65, 2, 90)
    assert (found["Al"][:2], found["Bea"][:2]) == ((3, 150), (3, 150))
    assert table(club, "--until 2026-01-01")["Ann"] == (1, 100)


def test_the_best_nights_count_and_the_next_best_breaks_a_tie(club):
    found = table(club, "--best 2")
    assert [found[name] for name in ("Bob", "Ann", "Al")] == [(1, 150), (2, 150), (3, 150)]
    (results,) = table(club, "--best 2", ["results"])["Ann"]
    assert [(one["figure"], one["dropped"]) for one in results] == [(100, 0), (50, 0), (10, 1)]


def test_too_few_nights_earn_no_place(club):
    found = table(club, "--by average --min-nights 3")
    assert list(found.items())[:3] == [("Bob", (1, 195)), ("Ann", (2, 160)), ("Al", (None, 150))]
    assert table(club, "--by average")["Al"] == (1, 150)


@pytest.mark.parametrize("awards", ["24,18,12,6", "24,18,..."])
def test_tied_players_share_their_places(cli, awards):
    cli("event new A B C D --rounds 1", "event result 1 100 50")
    found = table(cli, f"--by places --place-points {awards}")
    assert list(found.values()) == [(1, 21), (1, 21), (3, 9), (3, 9)]
    cli.refused("event season --by places", "usage", 2)


def test_a_spreadsheet_and_a_page_mark_what_is_dropped(club):
    club("event season --best 2 --output s.csv", "event season --best 2 --output s.html")
    lines = Path("s.csv").read_text("utf-8-sig").splitlines()
    rows = {row["name"]: row for row in csv.DictReader(lines)}
    assert (rows["Ann"]["2026-01-15"], rows["Ann"]["dropped"]) == ("10", "2026-01-15")
    assert "'=Cy" in rows
    assert 'title="dropped">10</s>' in Path("s.html").read_text("utf-8")


def test_a_merge_crowns_the_right_champion(cli):
    night(cli, "01", {"José+Al": 60, "<b>Bob+Bea": 100})
    night(cli, "08", {"Jose+Cy": 60, "Dee+Eve": 50})
    assert cli("event season --json").json["look_alikes"] == [["Jose", "José"]]
    cli("people merge jose José")
    assert table(cli)["José"] == (1, 120)
    cli.refused("people merge Al Bea", "sat-together")
    assert "<b>Bob" not in cli("event season --format html").out


def test_prizes_pool_among_ties_and_pairs_pay_two(cli):
    night(cli, "01", {"A+B": 90, "C+D": 70, "E+F": 70, "G+H": 80}, "--fee 5 --prizes 50,25,10")
    cli("event adjust G -20", "event export night.toml")
    purse = cli("event prizes --json --file night.toml").json
    won = [(one["name"], one["amount"]) for one in purse["prizes"]]
    assert won == [("A+B", "20.00"), ("C+D", "7.00"), ("E+F", "7.00")]
    assert (purse["pot"], purse["house"], purse["final"]) == ("40.00", "6.00", True)


@pytest.mark.parametrize(
    ("prizes", "house"),
    [("62.5%,25%", "5.00"), ("50,30,20%", "0.00"), ("60%,5%,25%", "4.00"), ("50,30,5", "6.00")],
)
def test_percentages_as_people_write_them(cli, prizes, house):
    cli(f"event new A B C D --rounds 1 --fee 10 --prizes {prizes}", "event result 1 100 50")
    assert cli("event prizes --json").json["house"] == house


def test_prizes_that_are_set_later_are_no_amounts_either(cli):
    cli("event new A B C D --fee 10")
    cli.refused("event prizes --prizes '$20,$10'", "prizes-are-amounts", 2)


def test_the_fee_and_the_prizes_can_be_set_later(cli):
    def money(flags=""):
        purse = cli(f"event prizes {flags} --json").json
        return purse["pot"], purse["house"]

    cli("event new A B C D --rounds 1", "event result 1 100 50")
    cli.refused("event prizes --prizes 50", "prizes-need-a-fee", 2)
    assert money("--fee 3") == ("12.00", "12.00")
    assert money("--prizes 33.334,33.333") == ("12.00", "4.00")
    cli.refused("event prizes --prizes 60,50", "prizes-over-the-pot", 2)
    assert money("--fee 6") == money() == ("24.00", "8.00")
    cli("event undo")
    assert money() == ("12.00", "4.00")


def test_a_leaver_has_paid_and_odd_cents_are_the_houses(cli):
    cli("event new A B C D E --rounds 1 --fee 0.25 --prizes 100", "event leave E")
    purse = cli("event result 1 100 50", "event prizes --json").json
    assert [one["amount"] for one in purse["prizes"]] == ["0.62", "0.62"]
    assert (purse["pot"], purse["house"], purse["final"]) == ("1.25", "0.01", False)


@pytest.mark.parametrize(
    ("flags", "rule"),
    [
        ("--fee 5 --prizes 60,50", "prizes-over-the-pot"),
        ("--prizes 50", "prizes-need-a-fee"),
        ("--fee 10 --prizes '$20,$10'", "prizes-are-amounts"),
        ("--fee 10 --prizes 20.00,10.00", "prizes-are-amounts"),
        ("--fee 10 --prizes 20€,10€", "prizes-are-amounts"),
        ("--fee 10 --prizes 62,5%,25%", "comma-in-a-prize"),
        ("--fee 10 --prizes 50%,12,5%", "comma-in-a-prize"),
        ("--fee 10 --prizes 0.5,0.3,0.2", "prizes-are-tiny"),
        ("--fee 10 --prizes 3,2,1", "prizes-are-tiny"),
        ("--fee 10 --prizes 62,5,25", "comma-in-a-prize"),
        ("--fee five", "wrong-value"),
        ("--fee 0.125", "wrong-value"),
        ("--fee 5 --prizes 50,-5", "wrong-value"),
    ],
)
def test_bad_money_is_refused(cli, flags, rule):
    cli.refused(f"event new A B C D {flags}", rule, 2)


@given(
    st.integers(4, 13),
    st.booleans(),
    st.integers(0, 999),
    st.lists(st.integers(0, 20), max_size=5),
    st.randoms(use_true_random=False),
)
def test_prizes_and_the_house_make_the_pot(count, in_pairs, fee, shares, rng):
    flags = {"rounds": 1, "seed": 1, "fee": str(Decimal(fee) / 100), "prizes": shares}
    entrants = [(f"A{n}", f"B{n}")[: 1 + in_pairs] for n in range(count)]
    event = started(read_terms(flags, preset()), entrants)
    for number in event.current.missing:
        event = with_result(event, 1, number, (rng.randint(1, 3), rng.randint(1, 3)))
    purse, people = purse_of(replay(event)), count * (1 + in_pairs)
    paid = sum(prize.each * len(prize.players) for prize in purse.prizes)
    assert paid + purse.house == purse.pot == fee * people
    assert 0 <= fee * people * sum(shares[:count]) / 100 - paid < people
