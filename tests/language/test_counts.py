"""Counts, exceptions and denials, which are not the figures that they seem. Spades are trump."""

import pytest

from tests.support.game import Game, offered, refused, spades
from tests.support.prompt import Prompt


def playing(manner="player"):
    return spades(manner).say("meld bob 12", "meld cy 6", "meld dee 8", "meld ann 4")


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ("two marriages in spades", 8),
        ("2 spade marriages", 8),
        ("both marriages in trump", 8),
        ("two marriages in spades, trump", 8),
        ("two marriages, one in spades", 6),
        ("two marriages in spades and clubs", 6),
        ("two marriages, one in trump and one in clubs", 6),
        ("two marriages in spades and one in clubs", 10),
        ("three marriages in clubs and hearts", 6),
        ("a marriage in spades, trump", 4),
        ("a pair of marriages", 4),
        ("a couple of nines", 2),
        ("a pair of pinochles", 30),
        ("a run but no dix", 15),
        ("a run with no dix", 15),
        ("a run without the nine of trump", 15),
        ("aces but no marriage in clubs", 10),
        ("no points", 0),
    ],
)
def test_melds_are_counted_as_they_are_said(said, points):
    assert spades().say(f"Bob has {said}").state.open.meld((1,)) == points


def test_a_suit_is_of_each_meld_that_is_counted_in_a_command():
    assert spades("piped").say("meld bob 2 marriages in spades").state.open.meld((1,)) == 8


@pytest.mark.parametrize(
    "said", ["8 kings", "a run, no dix", "a run without the jack", "marriages and a run"]
)
def test_meld_that_may_mean_something_else_is_asked_about(said):
    assert offered(spades(), f"Bob has {said}")


def test_a_meld_that_is_taken_back_in_its_line_does_not_just_add():
    assert offered(spades(), "Bob has a run, no wait, a pinochle")[0][-1] == "meld Bob pinochle"


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ("all but 3", 22),
        ("all the points but 3", 22),
        ("everything except three", 22),
        ("every counter except one", 24),
        ("2 tricks for 5 points", 5),
        ("5 points in 2 tricks", 5),
        ("14 tricks", 14),
        ("one trick with no points", 0),
        ("a trick but no counters", 0),
    ],
)
def test_trick_points_are_told_from_tricks(said, points):
    deal = playing().say(f"Ann and Cy took {said}").state.deal(1)
    assert deal.tricks[(0, 2)] == points


def test_a_trick_with_no_points_saves_the_meld():
    assert playing().say("Ann and Cy took a trick with no points").state.totals[0] == 10


@pytest.mark.parametrize(
    "said", ["every trick but one", "all but two tricks", "everything but the last trick"]
)
def test_tricks_that_were_lost_give_no_points(said):
    with refused("incomplete"):
        playing().say(f"Bob and Dee took {said}")


@pytest.mark.parametrize(
    ("said", "readings"), [("two tricks", 1), ("12 tricks", 2), ("7 and last", 2)]
)
def test_a_figure_that_may_not_be_the_points_is_asked_about(said, readings):
    assert len(offered(playing(), f"Ann and Cy took {said}")) == readings


@pytest.mark.parametrize(("count", "is_all"), [(12, False), (24, True)])
def test_a_stock_makes_more_tricks_than_a_hand_has_cards(count, is_all):
    game = Game(rules="two-handed", manner="player").say("trump hearts")
    readings = offered(game, f"Ann took {count} tricks")
    assert any("none" in commands[-1] for commands in readings) == is_all


def test_a_scripts_tricks_are_points():
    deal = playing("piped").say("Ann and Cy took 11 tricks").state.deal(1)
    assert deal.tricks[(0, 2)] == 11


@pytest.mark.parametrize("line", ["Everyone has 4 but Dee", "everybody except Dee has 4"])
def test_everyone_but_one_leaves_that_one_out(line):
    hands = spades().say(line, reply="y").state.open.hands
    assert {hand.seats: hand.points for hand in hands} == {(0,): 4, (1,): 4, (2,): 4}


def test_everyone_passes_but_the_bidder():
    deal = Game(manner="player").say("Ann 20", "everyone passed but Ann").state.open
    assert (deal.declarers, deal.auction.bid) == ((0, 2), 20)


@pytest.mark.parametrize("reply", ["Ann and Cy", "cy", "we are Ann+Cy"])
def test_names_say_who_we_are(reply):
    prompt = Prompt().say("Ann Bob Cy Dee", "", "", "bob 24 s 12 6 8 4", "we took 9", reply)
    assert "Bob+Dee 16, Ann+Cy 9" in prompt.last
