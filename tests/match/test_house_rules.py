import pytest

from pinochle_score.keeper.views.refusals import worded
from pinochle_score.keeper.views.score_sheet import sheet_of
from pinochle_score.language.arguments import read_renege
from pinochle_score.match.entries.corrections import End, Swap
from pinochle_score.match.entries.dealing import Concede, Moon
from pinochle_score.match.facts import Stop
from pinochle_score.rules.presets import preset, with_settings
from tests.support.game import Game, refused

THEN = {
    "concede": lambda game: game.enter(Concede()),
    "renege": lambda game: game.read(read_renege, "Bob"),
    "15": lambda game: game.tricks("Ann 15"),
    "20": lambda game: game.tricks("Ann 20"),
    "moon made": lambda game: game.enter(Moon()).tricks("Bob none"),
    "moon lost": lambda game: game.enter(Moon()).tricks("Ann 25", took_trick=True),
}


@pytest.mark.parametrize(
    ("settings", "then", "totals", "winner", "words"),
    [
        ("concede_pays=tricks", "concede", [-30, 32], None, "meld and all the trick points"),
        ("concede_pays=nothing set_costs=nothing", "concede", [0, 0], None, "costs nothing"),
        ("renege_pays=tricks", "renege", [35, -30], None, "meld and all the trick points"),
        ("set_costs=double", "15", [-60, 17], None, "twice the bid, 60"),
        ("set_costs=nothing set_pays=true", "15", [0, 47], None, "also score the bid, 30"),
        ("moon=bonus", "moon made", [60, 0], None, "shot the moon, which adds 25"),
        ("moon=bonus", "moon lost", [-50, 7], None, "missed the moon"),
        ("moon=flat", "moon made", [25, 0], None, "scores just 25"),
        ("moon=flat", "moon lost", [-50, 0], None, "The others score 0"),
        ("moon=game", "moon made", [35, 0], "Ann+Cy", "the moon wins the match"),
        ("moon=game", "moon lost", [35, 7], "Bob+Dee", "the moon loses the match"),
        ("lead=47", "15", [-30, 17], "Bob+Dee", "a lead of 47"),
        ("lead=48", "15", [-30, 17], None, "are set"),
        ("floor=30", "15", [-30, 17], "Bob+Dee", "-30 or lower"),
        ("deals=1", "20", [30, 12], "Ann+Cy", "after 1 deal"),
    ],
)
def test_each_rule_scores_and_is_explained(settings, then, totals, winner, words):
    game = THEN[then](Game(*settings.split(), rules="american").say("ann 30 h 10 7"))
    assert (game.totals, game.state.winner) == (totals, winner)
    assert words in game.said


def test_the_moon_is_refused_with_the_way_to_allow_it():
    with refused("no-moon") as refusal:
        Game().say("ann 20 h").enter(Moon())
    assert "`amend --set moon=bonus`" in worded(refusal.value).next


@pytest.mark.parametrize(
    ("name", "settings", "figures"),
    [
        ("basic", [], (25, 50)),
        ("racehorse", [], (250, 500)),
        ("double-deck", [], (50, 100)),
        ("basic", ["last_trick=2"], (26, 52)),
        ("basic", ["last_trick=2", "moon_made=100"], (100, 52)),
    ],
)
def test_the_moon_follows_the_deals_trick_points(name, settings, figures):
    rules = with_settings(preset(name), settings)
    assert (rules.moon_made, rules.moon_lost) == figures


def test_level_totals_after_the_last_deal_are_a_draw():
    game = Game("deals=2", "target=0").say("ann 20 h 8 6 14")
    assert sheet_of(game.state).progress == "deal 2 of 2"
    score = game.say("bob 20 h 8 6 14").score
    assert (score["phase"], score["winner"], score["ending"]) == ("over", None, "deals")
    assert "It is a draw at 39" in game.said


@pytest.mark.parametrize(("bob", "winner"), [(140, "Bob+Dee"), (133, None)])
def test_with_both_out_the_higher_wins_and_a_tie_plays_on(bob, winner):
    game = Game("both_out=higher").adjust("Ann 128").adjust(f"Bob {bob}").say("ann 20 h 8 6 14")
    assert game.state.winner == winner


@pytest.mark.parametrize(("stop", "winner"), [(Stop.CALLED, "Ann+Cy"), (Stop.ABANDONED, None)])
def test_a_match_that_is_stopped_leaves_out_its_unfinished_deal(stop, winner):
    game = Game().say("ann 20 h 8 6 14", "bob 20 s 30").enter(End(stop))
    assert (game.totals, game.state.winner, game.score["ending"]) == ([22, 17], winner, stop)
    assert "Deal 2 is kept, but does not count: it is unfinished." in game.said


def test_with_one_call_each_the_highest_takes_it():
    deal = Game("auction=once").say("20 22 p 25").score["open_deal"]
    assert (deal["declarer"], deal["bid"]) == ("Dee", 25)
    assert Game("auction=once").say("p p p").score["open_deal"]["declarer"] == "Dee"


def test_bids_are_multiples_above_each_step():
    game = Game("bid_steps=[[60,5],[100,10]]")
    for bid in (63, 105):
        with refused("bid-off-step"):
            game.say(str(bid))
    assert game.say("59 65 100 110").score["open_deal"]["calls"] == [59, 65, 100, 110]


@pytest.mark.parametrize("mode", ["side", "player"])
def test_a_table_that_writes_no_trump_down(mode):
    game = Game("record_trump=false", mode=mode).say("bob 30 12 8 18")
    assert (game.totals, game.score["deals"][0]["trump"]) == ([15, 30], None)


@pytest.mark.parametrize("mode", ["side", "player"])
def test_a_table_that_writes_no_trump_down_takes_no_single_calls(mode):
    game = Game("record_trump=false", mode=mode).say("bob 30 12 8 18")
    with refused("no-single-calls"):
        game.say("20")


@pytest.mark.parametrize("mode", ["side", "player"])
def test_with_no_trump_written_down_meld_counts_only_without_suits(mode):
    game = Game("record_trump=false", mode=mode).say("bob 30 12 8 18")
    game.say("cy 20").meld("Cy run royal dix", "Ann 57")  # 57 is possible only in spades
    assert game.score["open_deal"]["meld"][0] == 77
    for typed in ("QS JD", "marriage clubs"):
        with refused("needs-trump"):
            game.meld(f"Bob {typed}")


def test_after_a_swap_a_pairs_total_stays_with_the_seats():
    game = Game().say("ann 20 h 8 6 14").enter(Swap(0, 1))
    assert [(side["name"], side["total"]) for side in game.score["sides"]] == [
        ("Bob+Cy", 22),
        ("Ann+Dee", 17),
    ]
    assert game.score["deals"][0]["declarer"] == "Ann"


def test_after_a_swap_a_players_own_total_follows_the_player():
    game = Game(rules="cutthroat").say("ann 20 h 10 4 6 12 5").enter(Swap(0, 1))
    assert game.score["players"] == ["Bob", "Ann", "Cy"]
    score = game.say("ann 20 h 10 4 6 12 5").score  # Ann, then Cy, then Bob
    assert {side["name"]: side["total"] for side in score["sides"]} == {
        "Ann": 44,
        "Bob": 23,
        "Cy": 23,
    }


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("basic", "target=0", "no match could end"),
        ("basic", "target=0 floor=50 set_costs=nothing", "no match could end"),
        ("cutthroat", "moon=game", "three sides"),
        ("cutthroat", "concede_pays=tricks", "three sides"),
        ("six-handed", "sides=3 renege_pays=tricks", "three sides"),
        ("basic", "sides=3", "equal sides"),
        ("basic", "auction=none", "two-handed"),
        ("two-handed", "moon=bonus", "no declarer"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_reason(name, settings, words):
    with refused("contradiction") as refusal:
        with_settings(preset(name), settings.split())
    assert words in worded(refusal.value).reason


@pytest.mark.parametrize(
    ("round_from", "tricks", "said"),
    [
        (5, 14, "10 meld and 14 trick points (counted as 10) make 20"),
        (5, 5, "10 meld and 5 trick points (counted as 10) make 20"),
        (5, 10, "10 meld and 10 trick points make 20"),
        (0, 14, "10 meld and 14 trick points make 24"),
    ],
)
def test_a_sum_adds_up_as_it_is_printed(round_from, tricks, said):
    assert said in Game(f"round_from={round_from}").say(f"bob 30 s 10 4 {tricks}").said


def test_a_bid_that_only_rounding_puts_out_of_reach_says_so():
    said = Game("round_from=6").say("bob 33 s 10 4").said
    assert "10 meld and all 25 trick points (counted as 20) fall short" in said
