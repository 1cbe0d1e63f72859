import random

import pytest

import pinochle_score
from tests.support import games, plain
from tests.support.program import PRESETS, cases


@pytest.mark.parametrize("case", cases("meld"), ids=lambda case: case["cards"])
def test_known_hands(match, case):
    counted = match(f"check meld {case['cards']} --trump {case['trump']} --json").json
    assert counted["points"] == sum(meld["points"] for meld in counted["melds"]) == case["points"]
    match(f"contract Ann 20 {case['trump']}", f"meld Ann {case['cards']}")
    assert match.meld[0] == case["points"]


@pytest.mark.parametrize("preset", PRESETS)
def test_agrees_with_the_plain_counter(preset):
    rng = random.Random(1)
    size = plain.TABLES[preset][1]
    # Hands from a part of the deck are rich in runs and doubles.
    rich = [card for card in plain.deck(preset) if card[1] == "H" or card[0] in "KQ"]
    for _ in range(300):
        for hand in (games.dealt(rng, preset)[0], rng.sample(rich, size)):
            for trump in "HS":
                counted = pinochle_score.count_meld(hand, trump, rules=preset)
                assert counted["points"] == plain.meld_points(hand, trump, preset), (hand, trump)


@pytest.mark.parametrize(
    ("cards", "points"),
    [("atkqjh", 150), ("atkkqjh", 190), ("atkqqjh", 190), ("atkkqqjh", 230), ("aattkkqqjjh", 1500)],
)
def test_racehorse_runs(cards, points):
    assert pinochle_score.count_meld(cards, "h", rules="racehorse")["points"] == points


def test_without_trump_the_suits_are_compared(cli):
    by_trump = cli("check meld atkqjh KC QC 9S --json").json["by_trump"]
    assert by_trump == {"spades": 5, "hearts": 17, "diamonds": 4, "clubs": 6}


@pytest.mark.parametrize(
    ("cards", "rule", "words"),
    [
        ("AS AS AS", "too-many-copies", "3 of the A♠"),
        ("aattkkqqjj99s AH", "too-many-cards", "13 cards"),
        ("9H --rules double-deck", "not-in-deck", "9♥"),
    ],
)
def test_hands_that_cannot_be(cli, cards, rule, words):
    assert words in cli.refused(f"check meld {cards}", rule)


@pytest.mark.parametrize(
    ("cards", "claim", "valid", "words"),
    [
        ("atkqjh", "15", True, "holds"),
        ("atkqjh 9h", "15", True, "1 is left unclaimed"),
        ("atkqjh", "19", False, "royal marriage inside a run"),
        ("akqjh", "15", False, "needs the 10♥"),
        ("akqjh", "run", False, "A run in hearts needs the 10♥"),
        ("atkqjh", "run royal", False, "royal marriage inside a run"),
        ("atkkqqjh", "run royal", True, "holds"),
        ("QS QS JD", "double pinochle", False, "a second J♦"),
        ("atkqjh 9h QS JD", "run", True, "pinochle 4, dix 1"),
        ("KC QC", "marriage", True, "holds"),
        ("KC QC", "marriage spades", False, "K♠ and Q♠"),
        ("KC QD", "marriage", False, "needs the"),
        ("atkqjs", "run spades", False, "only in trump"),
        ("kqs kqh kqd kqc", "roundhouse", True, "holds"),
        ("AS AH AD", "エース・アラウンド", False, "A♣"),
    ],
)
def test_claims(cli, cards, claim, valid, words):
    command = f"check meld {cards} --claim {claim} --trump hearts"
    verdict, printed = cli.run(command + " --json"), cli.run(command)
    assert (verdict.json["valid"], verdict.code) == (valid, 0 if valid else 1)
    assert words in verdict.json["reason"]
    assert verdict.json["reason"] in printed.text
    assert not printed.err


def test_a_claim_asks_for_trump_only_if_it_matters(cli):
    assert "hearts" in cli.refused("check meld atkqjh --claim run", "claim-needs-trump", 2)
    assert cli.run("check meld QS JD --claim pinochle").code == 0
    assert cli.run("check meld QS JD --claim 5").code == 1


def test_check_says_whose_rules_it_uses(cli):
    assert "Rules: basic." in cli("check meld QS JD").text
    cli("new A B C D --rules racehorse")
    assert "Rules: racehorse, from the match." in cli("check meld QS JD").text
    assert cli("check meld QS JD --trump h --json").json["points"] == 40
    assert cli("check meld QS JD --trump h --rules basic --json").json["points"] == 4
