import random

import pytest

from tests.support import games, plain
from tests.support.program import PRESETS, cases


@pytest.mark.parametrize("case", cases("play"), ids=lambda case: f"{case['hand']}-{case['trick']}")
def test_known_positions(cli, case):
    position = f"--hand {case['hand']} --trick {case['trick']} --trump {case['trump']} --json"
    legal = case["legal"].split()
    assert cli(f"check play {position}").json["legal"] == legal
    for card in case["hand"].split():
        verdict = cli.run(f"check play {card} {position}")
        assert (verdict.json["valid"], verdict.code) == (card in legal, int(card not in legal))


def test_must_beat_only_on_a_trump_lead(cli):
    check = "check play --hand AH 9H --trick TH --set must_beat=trump --json --trump "
    assert cli(check + "spades").json["legal"] == ["AH", "9H"]
    assert cli(check + "hearts").json["legal"] == ["AH"]


def test_any_card_may_be_led(cli):
    assert cli("check play --hand AH 9S --json").json["legal"] == ["AH", "9S"]


def test_a_play_cannot_be_judged_without_trump(match):
    match.refused("check play --hand AH 9S --trick KC", "trump-needed", 2)


def test_the_open_deal_supplies_trump(match):
    match("contract Ann 20 spades")
    said = match("check play --hand AH 9S --trick KC").text
    assert "May play: 9♠." in said
    assert "spades, from the open deal" in said


@pytest.mark.parametrize(
    ("words", "rule", "code"),
    [
        ("play KS --hand AH --trick TH", "not-in-hand", 2),
        ("play --hand AH AH --trick AH", "too-many-copies", 1),
        ("play --hand AH --trick 9S 9C 9D 9H", "trick-is-full", 1),
        ("play --hand AH --trik TH", "usage", 2),
        ("tricks AH AH AH", "too-many-copies", 1),
    ],
)
def test_positions_that_cannot_be(cli, words, rule, code):
    cli.refused(f"check {words} --trump s", rule, code)


def test_the_first_of_two_identical_cards_wins(cli):
    verdict = cli("check tricks KH AH AH 9H --trump s --json").json
    assert (verdict["winners"], verdict["points"]) == ([1], [0, 3])


def test_a_renege_is_told_with_its_proof(match):
    played = "AC 9H 9C JC  TC KC QC QC  AS"
    verdict = match.run(f"check tricks {played} --trump h --leader Ann")
    assert "Trick 1: Bob trumped a club lead, but played the 10♣ in trick 2." in verdict.text
    assert "`renege Bob`" in verdict.text
    assert verdict.code == 1
    assert match.run(f"check tricks {played} --trump h --json").json["winners"] == [1, 1]


def play_out(rng, preset, renege_after=None):
    """Play a deal in hearts. Return its cards, winners, points by seat and planted renege."""
    hands = games.dealt(rng, preset)
    players, leader, planted = len(hands), 0, None
    cards, winners, points = [], [], [0] * players
    while hands[0]:
        trick = []
        for seat in [(leader + turn) % players for turn in range(players)]:
            legal = plain.legal(hands[seat], trick, "H")
            illegal = set(hands[seat]) - legal
            plant = illegal and not planted and renege_after is not None
            plant = plant and len(cards) >= renege_after
            card = rng.choice(sorted(illegal if plant else legal))
            planted = (len(winners) + 1, seat, card) if plant else planted
            hands[seat].remove(card)
            trick.append(card)
        leader = (leader + plain.winner(trick, "H")) % players
        cards, winners = cards + trick, [*winners, leader]
        points[leader] += sum(card[0] in "ATK" for card in trick)
    points[leader] += 2 if preset == "double-deck" else 1
    return cards, winners, points, planted


@pytest.mark.parametrize("preset", PRESETS)
def test_random_deals_with_and_without_a_renege(cli, preset):
    rng = random.Random(3)
    for renege_after in [None, 0, 10, 25] * 10:
        cards, winners, points, planted = play_out(rng, preset, renege_after)
        check = f"check tricks {' '.join(cards)} --trump h --rules {preset}"
        verdict = cli.run(check + " --json").json
        renege = verdict["renege"]
        assert (renege and (renege["trick"], renege["seat"], renege["card"])) == planted
        assert (verdict["winners"], verdict["valid"]) == (winners, planted is None)
        if preset == "cutthroat":
            sides = [25 - points[1] - points[2], *points[1:]]
        else:
            sides = [sum(points[side::2]) * (10 if preset == "racehorse" else 1) for side in (0, 1)]
        assert verdict["points"] == sides


def test_a_card_shown_as_meld_is_held_until_it_is_played(match):
    match("contract Ann 20 h", "meld Bob KC QC")
    verdict = match.run("check tricks AC 9D --leader Ann --from-start")
    assert verdict.code == 1
    assert "Trick 1: Bob threw the 9♦ on a club lead, but showed the K♣ and Q♣" in verdict.text
    assert "Ann, A♣ so far" in verdict.text
    match("check tricks AC KC 9C JC  AC QC 9C JC  TC 9D --from-start")


def test_from_mid_deal_a_shown_card_is_only_a_note(match):
    match("contract Ann 20 h", "meld Bob marriage in clubs")
    verdict = match("check tricks AC 9D --leader Ann --json").json
    assert (verdict["valid"], verdict["winning"]) == (True, 0)
    assert "unless Bob has already played the K♣ and Q♣" in verdict["note"]


@pytest.mark.parametrize("meld", ["Bob marriage", "Bob+Dee KC QC", "Bob 24"])
def test_nothing_follows_from_meld_whose_cards_are_uncertain(match, meld):
    match("contract Ann 20 h", f"meld {meld}")
    for lead in ("AC 9S", "AS 9C", "AD 9C"):
        assert match(f"check tricks {lead} --from-start --json").json["note"] is None
