import pytest

from pinochle_score.keeper.views.refusals import worded
from pinochle_score.match.entries.corrections import ChangeDealer, Redeal, Rename, Substitute
from pinochle_score.match.entries.dealing import Concede, Trump
from pinochle_score.match.entries.last_fact import without_last_fact
from pinochle_score.match.replay import replay
from pinochle_score.rules.cards import Suit
from tests.support.game import Game, refused


@pytest.fixture
def two_deals():
    return Game().say("ann 20 h 8 6 14", "bob 20 s 10 4 15")


def test_entries_of_two_kinds_are_never_equal():
    assert Concede(deal=2) == Concede(deal=2) != Redeal(deal=2)


def test_an_entry_that_is_wrong_in_itself_takes_the_blame(two_deals):
    with refused("tricks-out-of-range") as refusal:
        two_deals.tricks("Ann 26", deal=1)
    assert refusal.value.where["blame"] == "entry"


def test_a_sound_entry_is_refused_if_it_would_break_the_record(two_deals):
    with refused("bid-under-minimum") as refusal:
        two_deals.amend("min_bid=21")
    assert refusal.value.where == {"blame": "record", "deal": 1, "breaks": "contract Ann 20 hearts"}


def test_a_correction_that_would_reopen_a_deal_names_the_entry_after_it():
    game = Game("min_meld=10").say("ann 20 h").meld("Ann+Cy 4", "Bob+Dee 6").say("bob 25 s")
    with refused("unfinished-deal") as refusal:
        game.meld("Ann+Cy 20", deal=1)
    reason, step = worded(refusal.value)
    assert "(deal 2, `contract Bob 25 spades`): Deal 1 would have no result" in reason
    assert "`tricks WHO N --deal 1`" in step
    assert game.tricks("Ann 14", deal=1).meld("Ann+Cy 20", deal=1).totals == [34, 11]


def test_a_new_trump_that_would_spoil_a_meld_names_that_meld():
    game = Game().say("ann 20 h").meld("Ann 4", "Bob royal marriage hearts", "Cy 2")
    with refused("only-in-trump") as refusal:
        game.enter(Trump(Suit.SPADES))
    assert refusal.value.where["breaks"] == "meld Bob royal marriage hearts"


def test_an_entry_that_comes_just_too_late_is_given_its_correction(two_deals):
    with refused("deal-is-scored") as refusal:
        two_deals.meld("Cy 6")
    assert refusal.value.command == "meld Cy 6 --deal 2"


def test_striking_a_deal_moves_the_later_ones_up(two_deals):
    assert two_deals.enter(Redeal(deal=1)).totals == [14, 25]


def test_calls_fix_the_dealer(two_deals):
    assert two_deals.enter(ChangeDealer(3)).score["turn"] == "Ann"
    with refused("calls-fix-dealer"):
        two_deals.say("20").enter(ChangeDealer(0))


def test_a_new_name_reaches_back_and_a_substitute_does_not(two_deals):
    score = two_deals.enter(Rename("Ann", "Anne")).enter(Substitute(1, "Eve")).score
    assert [deal["declarer"] for deal in score["deals"]] == ["Anne", "Bob"]
    assert score["players"] == ["Anne", "Eve", "Cy", "Dee"]


def test_with_no_steps_the_last_fact_is_the_one_to_undo(two_deals):
    earlier, command = without_last_fact(two_deals.state)
    assert (earlier.match.deals[1].tricks, command) == ((), "tricks Bob+Dee 15")


def test_a_player_may_be_renamed_in_a_record_whose_fault_names_them():
    game = Game().say("ann 20 h 8")
    deal = game.state.match.deals[0]._replace(trump=None)
    game.state = replay(game.state.match._replace(deals=(deal,)))
    assert [fault.player for fault in game.enter(Rename("Ann", "Eve")).state.faults] == ["Eve"]
