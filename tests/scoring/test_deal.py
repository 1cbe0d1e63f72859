import pytest

from tests.support.program import cases


@pytest.mark.parametrize("case", cases("deal"))
def test_known_deals(match, case):
    flag = "--took-trick" if all(case["took_trick"]) else "--no-trick"
    match(
        f"contract Ann {case['bid']} hearts",
        f"meld Ann+Cy {case['meld'][0]}",
        f"meld Bob+Dee {case['meld'][1]}",
        f"tricks Ann {case['tricks'][0]} {flag}",
    )
    assert match.score["deals"][0]["scores"] == case["scores"]


@pytest.mark.parametrize(
    ("setting", "deal", "under_basic", "with_it"),
    [
        ("set_costs=bid", "ann 20 h 8 6 10", [-8, 21], [-20, 21]),
        ("set_costs=both", "ann 20 h 8 6 10", [-8, 21], [-28, 21]),
        ("set_costs=both", "ann 20 h 8 6 none", [-20, 31], [-28, 31]),
        ("save_meld=point", "ann 20 h 8 6 25 --took-trick", [33, 6], [33, 0]),
        ("save_meld=point", "ann 20 h 22 6 0 --took-trick", [22, 31], [-22, 31]),
        ("save_meld=always", "ann 20 h 8 6 25 --no-trick", [33, 0], [33, 6]),
        ("save_meld=always", "ann 20 h 22 6 none", [-20, 31], [22, 31]),
        ("save_meld=always", "ann 20 h 8 6 none", [-20, 31], [-20, 31]),
        ("min_meld=7", "ann 20 h 8 6 15", [23, 16], [23, 10]),
        ("min_meld=9", "ann 20 h 8 12 15", [23, 22], [-20, 12]),
        ("min_tricks=11", "ann 20 h 8 6 15", [23, 16], [23, 0]),
        ("min_tricks=11", "ann 20 h 30 6 10", [40, 21], [-30, 21]),
        ("trump_needs_marriage=true", "ann 20 h 2/8 6 15", [25, 16], [-20, 6]),
        ("trump_needs_marriage=true", "ann 20 h 4/6 6 15", [25, 16], [25, 16]),
        ("stuck_bid=12", "p p p h 2 6 10", [21, -2], [21, 12]),
        ("last_trick=2", "ann 20 h 8 6 15", [23, 16], [23, 17]),
        ("card_points.Q=1", "ann 20 h 8 6 15", [23, 16], [23, 24]),
        ("copies=3", "ann 20 h 8 6 15", [23, 16], [23, 28]),
    ],
)
def test_each_key_by_a_deal(match, setting, deal, under_basic, with_it):
    match.table(deal)
    assert match.totals == under_basic
    match(f"amend --set {setting}")
    assert match.totals == with_it
    match("undo")
    assert match.totals == under_basic


def test_a_set_with_no_meld_is_still_a_set(match):
    said = match.table("ann 15 h 0 4 14").out
    assert "Ann 15♥ set" in said
    assert "-0" not in said
    assert match.score["deals"][0]["made"] is False


def test_trick_points_are_checked(hearts):
    hearts("meld Ann+Cy 8")
    assert "`meld Bob+Dee 0`" in hearts.refused("tricks Ann 14", "meld-missing")
    hearts("meld Bob 0")
    hearts.refused("tricks Ann 26", "tricks-out-of-range")
    hearts.refused("tricks Ann -1", "tricks-out-of-range")
    hearts.refused("tricks Ann 14 Bob 12", "tricks-do-not-add-up")
    hearts.refused("tricks Ann 14 Bob 10", "tricks-do-not-add-up")
    hearts.refused("tricks Ann 14 Cy 11", "side-twice", 2)
    hearts.refused("tricks Ann 25", "trick-or-none", 2)
    hearts.refused("tricks Ann 14 --no-trick", "everyone-took-a-trick")
    hearts.refused("tricks Ann 25 --no-trick --took-trick", "usage", 2)


def test_racehorse_trick_points_come_in_tens(cli):
    cli.table("new Ann Bob Cy Dee --rules racehorse", "ann 250 h 100 40")
    cli.refused("tricks Ann 14", "tricks-off-step")


def test_three_players_give_two_figures(cli):
    cli.table("new Ann Bob Cy --rules cutthroat", "ann 20 h 18 4 6")
    cli.refused("tricks Ann 14", "two-figures-needed", 2)
    cli.refused("tricks Ann 14 Bob 12", "tricks-do-not-add-up")
    # Ann's two points could be the cards that she buried.
    cli.refused("tricks Ann 2 Bob 12", "trick-or-none", 2)
    cli("tricks Ann 2 Bob 12 --no-trick")
    assert cli.totals == [-20, 16, 17]
    cli("tricks Ann 2 Bob 12 --took-trick --deal 1")
    assert cli.totals == [20, 16, 17]


def test_conceding(hearts):
    hearts.refused("concede", "no-conceding")
    hearts("amend --set concede=true", "concede")
    assert hearts.score["phase"] == "meld"
    assert "conceded" in hearts("meld Bob+Dee 8").out
    assert hearts.totals == [-20, 8]


def test_a_declarer_with_no_trump_to_name_concedes(cli):
    cli.table("new Ann Bob Cy Dee --rules double-deck", "p p p", "concede", "aces kings / 6")
    assert cli.totals == [-50, 24]


def test_a_renege_costs_the_offenders_the_bid(hearts):
    said = hearts("meld Ann+Cy 8", "meld Bob+Dee 6", "renege Dee").text
    assert "`adjust" in said
    assert (hearts.totals, hearts.score["deals"][0]["made"]) == ([8, -20], None)
    hearts("tricks Ann 14 --deal 1")
    assert hearts.totals == [22, 17]
    hearts("renege Ann --deal 1")
    assert hearts.totals == [-20, 6]


def test_a_set_without_play_waits_for_the_partner(cli):
    cli.table(
        "new Ann Bob Cy Dee --rules double-deck", "ann 50 h", "meld Ann 10", "meld Bob+Dee 20"
    )
    assert cli.score["deals"] == []
    cli.table("12")
    assert (cli.score["phase"], cli.meld) == ("tricks", [22, 20])


@pytest.mark.parametrize(
    ("melds", "words"),
    [
        ("11 6", "need 19 trick points (of 25)"),
        ("30 6", "just one trick"),
        ("4 6", "cannot be made: 4 meld and all 25 trick points fall short"),
        ("4 6", "from 30 to 4"),
    ],
)
def test_what_the_declarers_need(match, melds, words):
    assert words in match.table(f"ann 30 h {melds}").text
