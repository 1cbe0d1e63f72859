from pinochle_score.keeper.views.scoreboard import board_of
from tests.support.game import Game


def test_a_bid_is_no_contract_until_the_auction_ends():
    game = Game()
    assert board_of(game.state).bidding == "No contract yet"
    assert board_of(game.say("20").state).bidding == "High bid: Ann 20"
    assert board_of(game.say("p p p h").state).bidding == "Ann 20♥"


def test_meld_is_shown_as_it_was_entered():
    board = board_of(Game().say("ann 20 h").meld("ann run dix", "bob+dee 10").state)
    assert board.melds == [
        (["Ann"], 16, "run 15, dix 1"),
        (["Cy"], None, ""),
        (["Bob", "Dee"], 10, ""),
    ]
    assert board.news[0] == "Ann+Cy need 4 trick points (of 25) to make 20."


def test_onlookers_are_not_told_what_to_type():
    board = board_of(Game(rules="american").say("ann 60 h 4 4").state)
    assert board.news[0].startswith("The bid of 60 cannot be made")
    assert board.news[0].endswith("A trick saves nothing.")


def test_a_finished_match_has_a_winner_and_no_open_deal():
    board = board_of(Game("target=20").say("ann 20 h 8 6 14").state)
    assert [(one.total, one.won) for one in board.standings] == [(22, True), (17, False)]
    assert (board.stage, board.dealer, board.bidding, board.melds) == ("Final score", "", "", [])
    assert board.news[0].startswith("Ann+Cy win")


def test_a_bid_is_not_given_up_while_a_partner_may_have_meld():
    game = Game().say("ann 40 h").meld("ann 4", "bob 6")
    assert board_of(game.state).news == ["The bid needs more meld, and Cy has entered none."]
    hopeful = Game().say("ann 20 h").meld("ann 4", "bob 6")
    assert board_of(hopeful.state).news[1:] == ["That is with no meld from Cy."]
    assert "cannot be made" in board_of(game.meld("cy 2").state).news[0]


def test_it_tells_who_has_passed_and_whose_call_it_is():
    assert board_of(Game().say("20 p p").state).calls == "Bob and Cy passed. Dee to call."
    assert board_of(Game().say("20 p p p").state).calls == ""


def test_two_players_are_not_told_how_to_claim():
    game = Game("target=200", rules="two-handed").say("h")
    assert board_of(game.state).news[0].startswith("To claim 200, ")
