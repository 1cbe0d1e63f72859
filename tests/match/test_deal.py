import pytest

from pinochle_score.keeper.views.refusals import worded
from pinochle_score.keeper.views.score_sheet import sheet_of
from pinochle_score.language.arguments import read_renege
from pinochle_score.match.entries.dealing import Concede
from tests.support.game import Game, refused
from tests.support.program import cases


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
def test_each_key_by_a_deal(setting, deal, under_basic, with_it):
    game = Game().say(deal)
    assert game.totals == under_basic
    assert game.amend(setting).totals == with_it


def test_a_set_with_no_meld_is_still_a_set():
    game = Game().say("ann 15 h 0 4 14")
    (row,) = sheet_of(game.state).rows
    assert (row.mark, row.cells[0].score) == ("set", "0")
    assert "-0" not in game.said
    assert game.score["deals"][0]["made"] is False


def test_trick_points_wait_for_each_sides_meld():
    with refused("meld-missing") as refusal:
        Game().say("ann 20 h 8").tricks("Ann 14")
    assert "`meld Bob+Dee 0`" in worded(refusal.value).next


@pytest.mark.parametrize(
    ("figures", "took_trick", "rule"),
    [
        ("Ann 26", None, "tricks-out-of-range"),
        ("Ann -1", None, "tricks-out-of-range"),
        ("Ann 14 Bob 12", None, "tricks-do-not-add-up"),
        ("Ann 14 Bob 10", None, "tricks-do-not-add-up"),
        ("Ann 14 Cy 11", None, "side-twice"),
        ("Ann 25", None, "trick-or-none"),
        ("Ann 14", False, "everyone-took-a-trick"),
        ("Ann none", True, "usage"),
    ],
)
def test_trick_points_are_checked(figures, took_trick, rule):
    game = Game().say("ann 20 h 8 6")
    with refused(rule):
        game.tricks(figures, took_trick=took_trick)


def test_racehorse_trick_points_come_in_tens():
    game = Game(rules="racehorse").say("ann 250 h 100 40")
    with refused("tricks-off-step"):
        game.tricks("Ann 14")


def test_three_players_give_two_figures():
    game = Game(rules="cutthroat").say("ann 20 h 18 4 6")
    with refused("two-figures-needed"):
        game.tricks("Ann 14")
    with refused("tricks-do-not-add-up"):
        game.tricks("Ann 14 Bob 12")


def test_a_declarers_points_may_be_only_the_buried_cards():
    game = Game(rules="cutthroat").say("ann 20 h 18 4 6")
    with refused("trick-or-none"):
        game.tricks("Ann 2 Bob 12")
    assert game.tricks("Ann 2 Bob 12", took_trick=False).totals == [-20, 16, 17]
    assert game.tricks("Ann 2 Bob 12", took_trick=True, deal=1).totals == [20, 16, 17]


def test_conceding():
    game = Game().say("ann 20 h")
    with refused("no-conceding"):
        game.enter(Concede())
    assert game.amend("concede=true").enter(Concede()).score["phase"] == "meld"
    assert "conceded" in game.meld("Bob+Dee 8").said
    assert game.totals == [-20, 8]


def test_a_declarer_with_no_trump_to_name_concedes():
    game = Game(rules="double-deck").say("p p p").enter(Concede()).say("aces kings / 6")
    assert game.totals == [24, -50]


def test_a_renege_costs_the_offenders_the_bid():
    game = Game().say("ann 20 h 8 6").read(read_renege, "Dee")
    assert "`adjust" in game.said
    assert (game.totals, game.score["deals"][0]["made"]) == ([8, -20], None)
    assert game.tricks("Ann 14", deal=1).totals == [22, 17]
    assert game.read(read_renege, "Ann", deal=1).totals == [-20, 6]


def test_a_set_without_play_waits_for_the_partner():
    game = Game(rules="double-deck").say("ann 50 h").meld("Ann 10", "Bob+Dee 20")
    assert game.score["deals"] == []
    score = game.say("12").score
    assert (score["phase"], score["open_deal"]["meld"]) == ("tricks", [22, 20])


@pytest.mark.parametrize(
    ("melds", "words"),
    [
        ("11 6", "need 19 trick points (of 25)"),
        ("30 6", "just one trick"),
        ("4 6", "cannot be made: 4 meld and all 25 trick points fall short"),
        ("4 6", "from 30 to 4"),
    ],
)
def test_what_the_declarers_need(melds, words):
    assert words in Game().say(f"ann 30 h {melds}").said


@pytest.mark.parametrize("case", cases("deal"))
def test_a_deal_scores_by_its_bid_meld_and_tricks(case):
    game = Game().say("ann {} h {} {}".format(case["bid"], *case["meld"]))
    game.tricks(f"Ann {case['tricks'][0]}", took_trick=all(case["took_trick"]))
    assert game.score["deals"][0]["scores"] == case["scores"]
