import pytest

from pinochle_score.keeper.views.refusals import worded
from pinochle_score.match.entries.corrections import Redeal
from pinochle_score.match.replay import replay
from tests.support.game import Game, refused


@pytest.mark.parametrize(
    ("start", "setting", "deal", "winner"),
    [
        ((127, 0), "target=150", "ann 20 h 8 6 14", None),
        ((128, 0), "target=150", "ann 20 h 8 6 14", "Ann+Cy"),
        ((0, 140), "target=150", "ann 20 h 8 6 14", "Bob+Dee"),
        ((128, 149), "target=150", "ann 20 h 8 6 14", "Ann+Cy"),
        ((0, 0), "target=22", "ann 20 h 8 6 14", "Ann+Cy"),
        ((0, 140), "win_on_bid=true", "ann 20 h 8 6 14", None),
        ((200, 0), "win_on_bid=true", "ann 30 h 8 6 14", None),
        ((128, 0), "win_on_bid=true", "ann 20 h 8 6 14", "Ann+Cy"),
    ],
)
def test_the_first_side_at_the_target_wins(start, setting, deal, winner):
    game = Game(setting).adjust(f"Ann {start[0]}").adjust(f"Bob {start[1]}").say(deal)
    assert game.state.winner == winner


def test_an_outcome_holds_its_winners_reason_and_deal():
    game = Game().say("ann 20 h 8 6 14", "bob 20 s 150 4 15")
    assert game.state.outcome == ((1,), "target", 2)


@pytest.mark.parametrize(("bob", "winner"), [(90, None), (91, "Bob"), (89, "Cy")])
def test_of_two_defenders_the_higher_wins_and_a_tie_plays_on(bob, winner):
    game = Game(rules="cutthroat").adjust(f"Bob {bob}").adjust("Cy 90")
    assert game.say("ann 20 h 10 8 8 15 5").state.winner == winner


def test_near_the_end_each_side_hears_what_it_needs():
    said = Game().adjust("Ann 125").adjust("Bob 140").say("ann 20 h 8 6").said
    assert "Ann+Cy need 17 trick points (of 25) and Bob+Dee need 4 trick points" in said


def test_an_adjustment_ends_the_match_only_within_a_deal():
    game = Game().say("ann 20 h 8 6 14").adjust("Bob 200")
    assert (game.totals, game.state.winner) == ([22, 217], None)
    assert Game().say("ann 20 h 8 6 14").adjust("Bob 200", deal=1).state.winner == "Bob+Dee"


def test_after_a_win_only_corrections_are_taken():
    game = Game().say("ann 20 h 150 6 14")
    for entry in (
        lambda: game.say("20"),
        lambda: game.say("ann 20 h"),
        lambda: game.meld("Ann 4"),
        lambda: game.adjust("Ann 5"),
        lambda: game.enter(Redeal()),
    ):
        with refused("match-over") as refusal:
            entry()
        assert "`undo` takes back the last entry, and `new`" in worded(refusal.value).next
    assert "no longer goes to Ann+Cy" in game.meld("Ann+Cy 15", deal=1).said
    assert game.score["phase"] == "auction"


def test_deals_after_an_earlier_end_are_kept_and_do_not_count():
    game = Game().say("ann 20 h 8 6 14", "bob 20 s 10 4 15")
    assert "Deal 2 is kept, but does not count" in game.meld("Ann+Cy 150", deal=1).said
    assert (game.totals, len(game.score["deals"])) == ([164, 17], 1)
    assert game.meld("Ann+Cy 8", deal=1).totals == [36, 42]


def test_nobody_wins_on_totals_that_lack_a_faulty_deal():
    match = Game().say("ann 20 h 8 6 14", "ann 20 h 150 6 14").state.match
    assert replay(match).winner == "Ann+Cy"
    state = replay(match._replace(deals=(match.deals[0]._replace(bid=5), match.deals[1])))
    assert (state.totals, state.outcome) == ((164, 17), None)
