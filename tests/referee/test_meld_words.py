import pytest

from pinochle_score.keeper.views.refusals import worded
from pinochle_score.referee.meld_words import read_shown
from pinochle_score.rules.presets import preset
from tests.support.game import Game, refused
from tests.support.program import cases

MORE = {
    "a hundred aces and forty jacks": 14,
    "800 kings": 80,
    "jacks abound": 40,
    "run 15": 15,
    "15 for the run": 15,
    "run 15, dix 1": 16,
    "run dix 16": 16,
    "4 and a run": 19,
    "run plus 4 points": 19,
    "marriage in hearts 4": 4,
    "both nines": 2,
    "both pinochles": 30,
    "trump nine": 1,
    "king and queen of trump": 4,
    "A 10 K Q J 9 of trump": 16,
    "a run in trump and a marriage in clubs": 17,
    "run and the queen of spades and the jack of diamonds": 19,
    "a heart marriage, Q of spades, J of diamonds": 8,
    "K's around": 8,
    "As around": 10,
    "ランとダイヤのマリッジ": 17,
    "no meld": 0,
}


def hearts(*settings, **options):
    return Game(*settings, **options).say("ann 250 h")


@pytest.mark.parametrize(
    ("typed", "points"),
    [*((case["typed"], case["points"]) for case in cases("words")["melds"]), *MORE.items()],
)
def test_meld_as_people_say_it(typed, points):
    assert hearts().meld(f"Ann {typed}").score["open_deal"]["meld"][0] == points
    assert hearts(mode="player").say(typed).score["open_deal"]["meld"][0] == points


@pytest.mark.parametrize(("rules", "points"), [("basic", 10), ("racehorse", 100)])
def test_a_hundred_aces_is_the_single_under_any_rules(rules, points):
    said = hearts(rules=rules).meld("Ann 100 aces").said
    assert f"“100 aces” is the single aces around, which is {points} here." in said


@pytest.mark.parametrize("typed", ["run 12", "aces 100", "8 kings", "run, 4", "10 QS JD"])
def test_a_number_beside_a_name_must_restate_it(typed):
    with refused("number-among-melds"):
        read_shown(typed, preset())


def test_a_tables_own_meld_comes_before_a_nickname():
    game = hearts("melds.rope.cards=TS,TH", "melds.rope.points=3")
    assert game.meld("Ann rope").score["open_deal"]["meld"][0] == 3


@pytest.mark.parametrize(
    ("typed", "rules", "offer"),
    [
        ("rnu dix", "basic", "run"),
        ("dubble pinochle", "basic", "double"),
        ("dubble", "basic", None),
        ("banana", "basic", None),
        ("dixx", "double-deck", None),
    ],
)
def test_only_a_near_miss_that_would_be_accepted_is_offered(typed, rules, offer):
    with refused("unknown-meld") as refusal:
        read_shown(typed, preset(rules))
    step = worded(refusal.value).next
    assert step == f"Did you mean `{offer}`?" if offer else "Did you mean" not in step
