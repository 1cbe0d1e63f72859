import pytest

from pinochle_score.keeper.views.refusals import worded
from pinochle_score.keeper.views.score_sheet import sheet_of
from pinochle_score.match.entries.corrections import Redeal
from pinochle_score.match.entries.dealing import Call, Trump
from pinochle_score.rules.cards import Suit
from tests.support.game import Game, refused


def test_calls_go_clockwise_and_skip_those_who_passed():
    game, turns = Game(), []
    for call in ("15", "p", "18", "p", "25", "p"):
        turns.append(game.score["turn"])
        game.script(call)
    assert turns == ["Ann", "Bob", "Cy", "Dee", "Ann", "Cy"]
    score = game.score
    assert (score["phase"], score["turn"], score["open_deal"]["bid"]) == ("trump", "Ann", 25)


@pytest.mark.parametrize(
    ("before", "call", "rule"),
    [
        ([], "14", "bid-under-minimum"),
        ([], "-20", "bid-under-minimum"),
        ([], "bob 20", "out-of-turn"),
        (["16 17 p"], "17", "bid-too-low"),
        (["16 17 p p p"], "30", "auction-over"),
    ],
)
def test_a_call_must_come_in_turn_and_be_high_enough(before, call, rule):
    game = Game().say(*before)
    with refused(rule):
        game.script(call)


def test_a_player_who_has_passed_is_out():
    with refused("already-passed") as refusal:
        Game().script("16 17 p", "cy 20")
    assert worded(refusal.value).next == "It is Dee's call: `bid 18` or `pass`."


def test_trump_waits_for_the_auction_and_meld_for_trump():
    game = Game().say("16 17 p")
    with refused("no-contract"):
        game.enter(Trump(Suit.HEARTS))
    with refused("no-trump"):
        game.say("p p").meld("Bob 4")


def test_the_dealer_is_stuck():
    game = Game().say("p p p")
    assert (game.score["open_deal"]["declarer"], game.score["open_deal"]["bid"]) == ("Dee", 15)


def test_a_stuck_dealer_may_say_the_bid_aloud():
    game = Game().say("p p p")
    facts = game.state.match
    assert game.say("15").enter(Call(15, seat=3)).state.match == facts


@pytest.mark.parametrize("call", [Call(None), Call(16), Call(15, seat=0)])
def test_no_other_call_follows_a_stuck_bid(call):
    game = Game().say("p p p")
    with refused("dealer-is-stuck"):
        game.enter(call)


def test_a_stuck_bid_may_be_under_the_minimum():
    game = Game("min_bid=20")
    with refused("bid-under-minimum"):
        game.say("ann 15 h")
    assert game.say("dee 15 h").enter(Redeal()).say("p p p").score["open_deal"]["bid"] == 15


def test_with_no_stuck_bid_the_dealer_calls_last():
    assert Game("stuck_bid=0").say("p p p").score["turn"] == "Dee"
    assert Game("stuck_bid=0").say("p p p 15").score["open_deal"]["declarer"] == "Dee"


def test_with_no_stuck_bid_the_deal_moves_on():
    game = Game("stuck_bid=0").say("p p p p")
    assert (game.score["deals"], game.score["dealer"]) == ([], "Ann")
    assert sheet_of(game.state).rows[0].mark == "all passed"


@pytest.mark.parametrize(
    ("preset", "allowed", "wrong"),
    [("racehorse", [250, 260, 300], [255, 301]), ("double-deck", [51, 60, 65, 100], [61, 64, 99])],
)
def test_bids_go_up_in_steps(preset, allowed, wrong):
    game = Game(rules=preset)
    for line in (form.format(bid) for bid in wrong for form in ("{}", "ann {} h")):
        with refused("bid-off-step"):
            game.say(line)
    assert game.say(*map(str, allowed)).score["open_deal"]["calls"] == allowed


def test_a_likely_slip_warns_and_stands():
    game = Game()
    assert "Warning" not in game.say("40").said
    assert "Warning" in game.say("210").said
    assert game.score["open_deal"]["bid"] == 210


def test_a_contract_replaces_the_calls():
    game = Game()
    assert "replaces the calls" in game.say("20", "bob 24 s").said
    assert "replaces Bob 24♠" in game.say("cy 22 d").said
    assert game.score["open_deal"]["calls"] == []
