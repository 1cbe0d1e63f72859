"""Lines as a terminal's prompt hears them. Bob declares, and then come Cy, Dee and Ann."""

import pytest

from pinochle_score.keeper.views.refusals import worded
from pinochle_score.match.entries.dealing import Concede
from pinochle_score.match.entries.waiting import waiting_for
from tests.support.game import Game, refused


def spades(*settings, mode="player", **options):
    return Game(*settings, mode=mode, **options).say("bob 24 s")


def melds(game):
    deal = game.state.open
    return {deal.lineup.name(hand.seats): hand.points for hand in deal.hands}


def asked(game):
    question = waiting_for(game.state, game.mode)
    return question.phase, game.state.lineup.name(question.seats)


@pytest.mark.parametrize(
    "lines",
    [
        ["12, 6, 8, 4"],
        ["8+4", "2 + 4", "8 points", "４点"],
        ["ann 4 bob 12 cy 6 dee 8"],
        ["a 4 b 12", "6 8"],
        ["ann has 4, bob melds 12 and cy shows queens", "kings"],
        ["12/8", "ann 4/6"],
        ["dee 8/12", "the pinochle and a marriage", "4 meld"],
        ["aces marriage / kings", "cy: 60 queens", "ann says 4"],
    ],
)
def test_ways_to_call_the_same_melds(lines):
    game = spades().say(*lines)
    assert melds(game) == {"Bob": 12, "Cy": 6, "Dee": 8, "Ann": 4}
    assert asked(game) == ("tricks", "Bob+Dee")


@pytest.mark.parametrize("line", ["12 6 8 4 14", "bob 24 s 12 6 8 4 14 11"])
def test_no_other_line_runs_on_into_trick_points(line):
    with refused("words-left-over"):
        spades().say(line)


def test_another_count_after_a_contract_answers_for_the_players_in_turn():
    assert melds(Game(mode="player").say("bob 24 s 12 6")) == {"Bob": 12, "Cy": 6}


def test_a_side_is_set_without_play_only_when_all_have_spoken():
    game = Game(rules="double-deck", mode="player").say("bob 60 h", "royal", "24", "10")
    assert asked(game) == ("meld", "Ann")
    assert game.say("12").totals == [36, -60]


def test_a_conceded_deal_waits_for_both_opponents():
    game = spades(rules="american").enter(Concede())
    with refused("meld-awaited"):
        game.say("6")
    assert game.say("6", reply="4").totals == [10, -24]
    assert spades(rules="american").say("bob concedes", "6 4").totals == [10, -24]


@pytest.mark.parametrize(
    ("line", "reply", "totals"),
    [("dee 10", "t", [25, 30]), ("dee took 10", None, [25, 30]), ("took 14", None, [21, 34])],
)
def test_trick_points_by_name(line, reply, totals):
    assert spades().say("12 6 8 4").say(line, reply=reply).totals == totals


@pytest.mark.parametrize(("line", "reply"), [("dee 10", "m"), ("dee melds 10", None)])
def test_meld_at_the_trick_question(line, reply):
    game = spades().say("12 6 8 4")
    with refused("meld-or-tricks"):
        game.say("dee 10")
    assert melds(game.say(line, reply=reply))["Dee"] == 10


def test_two_melds_or_a_new_contract():
    with refused("melds-or-contract"):
        spades().say("bob 16 d 8")
    assert melds(spades().say("bob 16 d 8", reply="m")) == {"Bob": 16, "Dee": 8}
    game = spades().say("bob 16 d 8", reply="c")
    assert (game.score["open_deal"]["trump"], melds(game)) == ("diamonds", {"Bob": 8})


@pytest.mark.parametrize("mode", ["side", "player"])
@pytest.mark.parametrize("name", ["Kath", "Tad", "Jas", "JD", "KC", "Royal"])
def test_a_whole_name_comes_before_cards_and_melds(name, mode):
    game = spades(names=f"{name} Bob Cy Dee", mode=mode).say(f"{name.lower()} aces")
    assert melds(game) == {name: 10}


@pytest.mark.parametrize("mode", ["side", "player"])
@pytest.mark.parametrize("line", ["a aces", "c marriage", "royal marriage"])
def test_what_reads_as_a_name_and_as_meld_is_refused_with_both(line, mode):
    with refused("name-or-meld") as refusal:
        spades(names="Ann Bob Cy Royal", mode=mode).say(line)
    assert worded(refusal.value).next.count("`meld ") == 2


def test_a_name_in_the_middle_is_not_taken_for_cards():
    with refused("name-or-meld"):
        spades(names="Kath Bob Cy Dee").say("run kath aces")


@pytest.mark.parametrize("mode", ["side", "player"])
@pytest.mark.parametrize(("line", "rule"), [("bob +15", "deal-is-scored"), ("+15", "add-to-whom")])
def test_forgotten_meld_is_no_bid(line, rule, mode):
    game = Game(mode=mode).say("ann 20 h 8 6 14")
    with refused(rule) as refusal:
        game.say(line)
    assert "+15 --deal 1`" in worded(refusal.value).next


@pytest.mark.parametrize(
    "line",
    [
        "ann passes, bob bids 24, cy passes and dee says pass",
        "bob takes it at 24 in spades",
        "bob has it for 24 in ♠",
        "bob bids 24 in spades",
        "bob 24 in spades",
    ],
)
def test_the_auction_in_sentences(line):
    deal = Game(mode="player").say(line).score["open_deal"]
    assert (deal["declarer"], deal["bid"]) == ("Bob", 24)


def test_a_trick_that_changes_no_score_is_not_asked_and_not_guessed():
    game = Game().say("ann 20 h 8 0 25")
    assert (game.totals, game.state.match.deals[0].no_trick) == ([33, 0], None)
    with refused("trick-or-none"):
        game.meld("Bob+Dee 6", deal=1)


def test_one_opponents_answer_says_nothing_of_the_other():
    game = Game(rules="cutthroat").say("ann 20 h 8 4 0").say("25", reply="n")
    assert game.totals == [33, 0, 0]
    with refused("trick-or-none"):
        game.meld("Cy 6", deal=1)


def test_an_adjustment_past_the_target_explains_how_to_make_it_count():
    assert "`adjust Bob+Dee 200 --deal 1`" in Game().say("ann 20 h 8 6 14").adjust("Bob 200").said
