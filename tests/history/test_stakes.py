import random
from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pinochle_score.history.model.settling import payments
from pinochle_score.language import arguments as words
from pinochle_score.match.entries.corrections import ChangeStakes, End, Substitute
from pinochle_score.match.entries.dealing import Concede, Moon
from pinochle_score.match.entries.starting import rematch
from pinochle_score.match.facts import Stop
from pinochle_score.match.stakes import items_of, read_stakes
from pinochle_score.rules.settings import as_table
from tests.match.test_random_matches import FORMS, enter, random_deal, random_keys
from tests.support.game import Game, refused

FAMILY = "game=1,set=0.25,point=0.01"
SCALE = "bid=20:1,25:2,30:4,spades=2"


def staked(stakes, *settings, **how):
    return Game(*settings, **how).enter(ChangeStakes(stakes))


def cents(game, kinds=("game", "point", "set", "bid")):
    """Return each player's net cents, in alphabetical order of name."""
    net = Counter(dict.fromkeys(game.state.match.players, 0))
    for item in items_of(game.state):
        net.update(item.amounts if item.kind in kinds else {})
    return [net[name] for name in sorted(net)]


def test_the_game_a_set_and_the_points():
    game = staked(FAMILY).say("bob 30 s 10 4 14")
    assert cents(game) == [25, -25, 25, -25]
    game.say("ann 20 h 16 4 14").enter(End(Stop.CALLED))
    assert game.totals == [45, 5]
    assert cents(game) == [25 + 100 + 40, -165, 165, -165]
    assert rematch(game.state).stakes == FAMILY


def test_winners_who_are_behind_get_nothing_for_points():
    game = staked(FAMILY).adjust("ann 125").adjust("bob 149").say("ann 20 h 12 6 14")
    assert (game.totals, game.state.winner) == ([151, 166], "Ann+Cy")
    assert cents(game) == [100, -100, 100, -100]


def test_a_draw_pays_its_deals_and_an_abandoned_match_nothing():
    def level():
        return staked(FAMILY).say("bob 30 s 10 4 14").adjust("bob 25")

    assert cents(level().enter(End(Stop.CALLED))) == [25, -25, 25, -25]
    assert cents(level().enter(End(Stop.ABANDONED))) == [0] * 4


def test_whoever_is_seated_at_the_end_pays_for_the_game():
    game = staked("game=1").say("ann 20 h 16 4 14").enter(Substitute(3, "Eve"))
    assert cents(game.enter(End(Stop.CALLED))) == [100, -100, 100, 0, -100]


def test_a_substitute_pays_for_the_game_and_not_for_earlier_deals():
    game = staked("game=1,set=0.25").say("bob 30 s 10 4 14").enter(Substitute(3, "Eve"))
    game.say("ann 20 h 16 4 14").enter(End(Stop.CALLED))
    assert cents(game) == [125, -125, 125, -25, -100]


def test_a_concession_a_lost_moon_and_a_declarers_renege_are_sets():
    def game():
        return staked("set=1", "concede=true", "moon=bonus").say("ann 20 h 10 4")

    is_set = [-100, 100, -100, 100]
    assert cents(game().enter(Concede())) == is_set
    assert cents(game().enter(Moon()).say("20")) == is_set
    assert cents(game().read(words.read_renege, "Cy")) == is_set
    assert cents(game().read(words.read_renege, "Bob")) == [0] * 4


def test_spare_cents_go_in_seat_order():
    game = staked("set=0.25", rules="five-handed").say("cy 90 h", "none")
    game.meld("ann 0", "bob 0", "cy 24", "dee 0", "eve 0").tricks("cy 25")
    assert cents(game) == [7, 6, -25, 6, 6]


@pytest.mark.parametrize(
    ("contract", "ending", "each"),
    [
        ("24 h", "ann 20 bob 3", 1),
        ("25 h", "ann 20 bob 3", 2),
        ("30 s", "ann 20 bob 3", 4 * 2),
        ("30 h", "ann 5 bob 3", -4 * 2),
        ("30 s", "ann 5 bob 3", -4 * 2 * 2),
        ("30 s", "concede", -4),
        ("30 s", "renege", -4 * 2),
        ("19 s", "ann 20 bob 3", 0),
    ],
)
def test_the_auction_scale(contract, ending, each):
    game = staked(SCALE, "min_bid=15", rules="cutthroat").say(f"ann {contract} 10 4 4")
    if ending == "renege":
        game.read(words.read_renege, "Ann")
    elif ending == "concede":
        game.enter(Concede())
    else:
        game.tricks(ending)
    assert cents(game) == [200 * each, -100 * each, -100 * each]


def test_the_scale_is_not_for_partners_and_says_so():
    game = staked(SCALE)
    assert "pays nothing here" in game.said
    assert cents(game.say("ann 20 h 16 4 14")) == [0] * 4


@pytest.mark.parametrize(
    ("stakes", "rules", "note"),
    [("set=1", "two-handed", "Nobody bids"), ("bid=300:1", "cutthroat", "nothing below 300")],
)
def test_a_stake_that_the_rules_never_pay_says_so(stakes, rules, note):
    assert note in staked(stakes, rules=rules).said


@pytest.mark.parametrize(
    ("point", "behind", "each"),
    [("0.005", 40, 20), ("0.005", 41, 21), ("0.005", 45, 23), ("0.001", 44, 4), ("0.001", 4, 0)],
)
def test_a_fraction_of_a_cent_is_exact_until_it_is_paid(point, behind, each):
    game = staked(read_stakes(f"point={point}0").text).adjust(f"ann {behind}")
    assert game.state.match.stakes == f"point={point}"
    assert cents(game.enter(End(Stop.CALLED))) == [each, -each, each, -each]


def test_stakes_as_people_type_them():
    assert read_stakes(" Point = .01; SET=$0.250 game=1.00").text == FAMILY
    assert read_stakes("none").text == ""


@pytest.mark.parametrize(
    "text",
    [
        *("game", "game=", "game=-1", "game=1e3", "game=nan", "set=0,25", "set=.", "gmae=1"),
        *("game=1,game=2", "bid=300", "bid=300:1,300:2", "spades=2", "bid=1:1,spades=0.5"),
    ],
)
def test_bad_stakes_are_refused(text):
    with refused("bad-stakes"):
        read_stakes(text)


def plain_sums(score, dealt):
    """Return the net cents by the manual's rules for game=1,set=0.6,point=0.01, in decimals."""
    net = Counter(dict.fromkeys(score["players"], Decimal()))

    def pay(payer, payees, money):
        net[payer] -= money
        net.update(dict.fromkeys(payees, money / len(payees)))

    for deal, sides in zip(score["deals"], dealt, strict=True):
        others = [name for name in score["players"] if name not in sides[0]]
        for payer in sides[0] if deal["made"] is False else ():
            for payees in [sides[1]] if len(sides) == 2 else [[name] for name in others]:
                pay(payer, payees, Decimal("0.6"))
    winners = score["winner"].split("+") if score["winner"] else []
    totals = {name: side["total"] for side in score["sides"] for name in side["players"]}
    for loser in totals.keys() - winners if winners else ():
        behind = max(max(totals[name] for name in winners) - totals[loser], 0)
        pay(loser, winners, 1 + Decimal(behind) / 100)
    return [net[name] * 100 for name in sorted(net)]


@pytest.mark.parametrize(("form", "whole", "unit"), FORMS, ids=str)
def test_every_form_sums_to_nothing_and_agrees_with_plain_sums(form, whole, unit):
    for seed in range(12):
        rng = random.Random(seed)
        stakes = "game=1,set=0.60,point=0.01,bid=1:0.07,hearts=3"
        game = staked(stakes, *form[1:], *random_keys(rng, form, whole), rules=form[0])
        rules, seats, dealt = as_table(game.state.rules), list(game.state.lineup.names), []
        while not game.state.outcome and len(dealt) < 5:
            deal = random_deal(rng, rules, seats, seats[(len(dealt) - 1) % len(seats)], whole, unit)
            enter(game, rules, deal)
            dealt.append(deal["sides"])
        if not game.state.outcome:
            game.enter(End(Stop.CALLED))
        assert sum(cents(game)) == 0
        ours = cents(game, ("game", "point", "set"))
        for our, plain in zip(ours, plain_sums(game.score, dealt), strict=True):
            assert abs(our - plain) < (2 if "+" in str(game.state.winner) else 0.001), seed


@given(st.lists(st.integers(-9, 9), max_size=11))
def test_payments_clear_everyone_and_are_fewer_than_the_people(figures):
    balances = dict(zip("ABCDEFGHIJKL", [*figures, -sum(figures)], strict=False))
    left, paid = Counter(balances), payments(balances)
    for payer, payee, money in paid:
        assert money > 0
        left.update({payer: money, payee: -money})
    assert not any(left.values())
    assert len(paid) < len(balances)


def test_equal_debts_and_credits_are_paired_first():
    paid = payments({"A": 9, "B": 5, "C": -6, "D": -5, "E": -3})
    assert paid == [("D", "B", 5), ("C", "A", 6), ("E", "A", 3)]
