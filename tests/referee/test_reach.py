import random

import pytest

from pinochle_score.referee.meld import meld_table
from pinochle_score.referee.possible_totals import Reach
from pinochle_score.rules.cards import Suit
from pinochle_score.rules.presets import preset, with_settings
from tests.support import plain
from tests.support.program import PRESETS, cases


@pytest.mark.parametrize("trump", Suit)
@pytest.mark.parametrize("hands", [1, 2])
def test_exactly_the_totals_that_some_hand_holds(trump, hands):
    single = cases("reachable")[trump]
    possible = {one + other for one in single for other in (single if hands == 2 else [0])}
    asked = list(range(400))
    random.Random(hands).shuffle(asked)  # What was asked before must make no difference.
    reach = Reach(meld_table(preset(), trump))
    for points in asked:
        assert reach.rules_out(points, hands) == (points not in possible), points
        if points not in possible:
            below = max(n for n in possible if n < points)
            above = sorted(n for n in possible if n > points)[:1]
            assert reach.nearest(points, hands) == (below, *above)


@pytest.mark.parametrize("name", PRESETS)
def test_a_possible_total_is_never_ruled_out(name):
    rng = random.Random(2)
    reach = Reach(meld_table(preset(name), Suit.SPADES))
    for _ in range(400):
        ranks = rng.sample("ATKQJ9", 3)
        rich = [card for card in plain.deck(name) if card[1] == "S" or card[0] in ranks]
        hand = rng.sample(rich, plain.TABLES[name][1])
        assert not reach.rules_out(plain.meld_points(hand, "S", name), 1), hand


@pytest.mark.parametrize(
    ("name", "points"),
    [("racehorse", 45), ("racehorse", 1810), ("double-deck", 13), ("double-deck", 5000)],
)
def test_other_presets_rule_out_their_own(name, points):
    assert Reach(meld_table(preset(name), Suit.HEARTS)).rules_out(points, 1)


def test_the_totals_follow_changed_values():
    rules = with_settings(preset(), ["melds.pinochle=[4,57]"])
    assert not Reach(meld_table(rules, Suit.HEARTS)).rules_out(57, 1)


def test_a_refusal_names_the_nearest_totals(hearts):
    assert "56 and 60" in hearts.refused("meld Ann 57", "impossible-meld")
    assert "is 154" in hearts.refused("meld Ann 181", "impossible-meld")
    hearts.refused("meld Ann+Cy 57/0", "impossible-meld")
    hearts.refused("meld Ann+Cy 309", "impossible-meld")
    hearts("meld Ann+Cy 57", "trump spades", "meld Bob 57")
    assert hearts.meld == [57, 57]


def test_an_odd_total_under_a_run_in_a_deck_with_no_dix(cli):
    cli("new Ann Bob Cy Dee --rules double-deck", "contract Ann 50 h")
    assert "12 and 14" in cli.refused("meld Ann 13", "impossible-meld")
