"""Each figure in an explanation is the plain scorer's, for every preset and for random rules."""

import random
import re

import pytest

from pinochle_score.keeper.views.deal_reasons import deal_lines
from pinochle_score.keeper.views.glossary import term_lines
from pinochle_score.referee.terms import term_names
from pinochle_score.rules.presets import preset, preset_names, with_settings
from pinochle_score.rules.settings import as_table
from tests.match.test_random_matches import FORMS, enter, random_deal, random_keys
from tests.support import plain, plain_match
from tests.support.game import Game

every_form = pytest.mark.parametrize(
    ("form", "whole", "unit"),
    [*FORMS, (["american"], 25, 1)],
    ids=lambda form: " ".join(form) if isinstance(form, list) else "",
)
_LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def figures(text):
    return [int(one) for one in re.findall(r"-?\d+", text)]


def cards_in(text):
    return re.findall(r"[ATKQJ9][SHDC]\b", text.replace("10", "T").translate(_LETTERS))


def keys_for(seed, form, whole):
    """The first seed leaves the preset as it is, but for conceding."""
    keys = random_keys(random.Random(seed), form, whole)
    return keys if seed else [key for key in keys if key == "concede=true"]


def expected_sum(rules, deal, position, player, whole):
    meld, tricks = plain_match.meld_of(rules, deal, position, player), deal["tricks"][position]
    score = plain_match.score(rules, deal, position, player, whole)
    if deal["declarer"] is None:
        return [meld, tricks, *([score - meld] if score - meld != tricks else []), score, score]
    if plain_match.at_fault(rules, deal) is not None:
        return [meld, score]
    return [meld, tricks, meld + tricks, score]


@every_form
def test_a_deals_reason_has_the_plain_scorers_figures(form, whole, unit):
    for seed in range(12):
        rng = random.Random(seed)
        game = Game(*form[1:], *keys_for(seed, form, whole), rules=form[0])
        rules, seats = as_table(game.state.rules), list(game.state.lineup.names)
        while not game.state.outcome and (number := game.state.open_number) < 7:
            deal = random_deal(rng, rules, seats, seats[(number - 2) % len(seats)], whole, unit)
            enter(game, rules, deal)
            heading, *lines = deal_lines(game.state, number)
            assert figures(heading) == [number, deal["bid"]][: 2 if deal["declarer"] else 1]
            known = {deal["bid"]}
            for position, side in enumerate(deal["sides"]):
                for player in side:
                    line = next(one for one in lines if player in one.partition(":")[0].split("+"))
                    expected = expected_sum(rules, deal, position, player, whole)
                    assert figures(line) == expected, (seed, deal, line)
                    known |= set(map(abs, expected))
            keys = ("min_meld", "min_tricks", "moon_made", "moon_lost", "round_from")
            known |= {0, rules["target"], *(rules[key] for key in keys)}
            reasons = " ".join(lines[:-1] if game.state.outcome else lines)
            assert set(map(abs, figures(reasons))) <= known, (seed, deal, reasons)


def supposed(bid, meld, tricks, **changes):
    """A deal in which Ann declares against Bob, and each has that meld."""
    return {
        "sides": [["Ann"], ["Bob"]],
        "declarer": "Ann",
        "bid": bid,
        "meld": {"Ann": meld, "Bob": meld},
        "tricks": [tricks, tricks],
        "took": [True, tricks > 0],
        "moon": False,
        "end": None,
    } | changes


@every_form
@pytest.mark.parametrize("seed", range(8))
def test_a_terms_example_scores_as_the_plain_scorer_does(form, whole, unit, seed):
    chosen = with_settings(preset(form[0]), [*form[1:], *keys_for(seed, form, whole)])
    rules = as_table(chosen) | {"set_pays": False}  # No example has both sides play.

    def example(term):
        return figures(term_lines(term, chosen)[-1])

    def score(deal, position):
        return plain_match.score(rules, deal, position, deal["sides"][position][0], whole)

    meld, tricks, *_, points = example("scoring")
    declarer = "Ann" if chosen.has_auction else None
    assert points == score(supposed(0, meld, tricks, declarer=declarer), 1)
    meld, points = example("saving")
    assert points == score(supposed(0, meld, 0, declarer=declarer), 1)
    assert f"That makes {whole} in a deal." in term_lines("counter", chosen)[0]
    if not declarer:
        return
    for term, is_made in (("bid", True), ("declarer", True), ("set", False)):
        *given, points = example(term)
        assert points == score(supposed(*given), 0)
        assert plain_match.is_made(rules, supposed(*given)) == is_made
    for term, end in (("concede", "concede"), ("renege", 0)):
        bid, lost, meld, points = example(term)
        deal = supposed(bid, meld, 0, end=end)
        assert (lost, points) == (score(deal, 0), score(deal, 1))
    if rules["moon"] != "off":
        meld, tricks, points = example("moon")
        assert points == score(
            supposed(rules["min_bid"], meld, tricks, moon=True, took=[True, False]), 0
        )


@pytest.mark.parametrize("name", plain.TABLES)
def test_a_melds_example_is_worth_what_the_plain_count_gives(name):
    rules = preset(name)
    for meld in [*(row.name for row in rules.melds_in_play), "roundhouse"]:
        cards, _, worth = term_lines(meld, rules)[-1].partition(" scores ")
        assert figures(worth)[0] == plain.meld_points(cards_in(cards), "H", name), meld


@pytest.mark.parametrize("name", plain.TABLES)
def test_a_melds_multiples_are_worth_what_the_plain_count_gives(name):
    for meld in ("run", "marriage", "aces around", "jacks around", "pinochle"):
        first, *_, example = term_lines(meld, preset(name))
        cards, worths = cards_in(example), figures(first)
        assert len(worths) == plain.deck(name).count("AS")
        assert worths == [
            plain.meld_points(cards * n, "H", name) for n in range(1, len(worths) + 1)
        ]


@pytest.mark.parametrize("name", preset_names())
def test_the_example_trick_goes_to_the_plain_winner(name):
    *trick, winner = cards_in(term_lines("trick", preset(name))[-1])
    assert winner == trick[plain.winner(trick, "S")]


def test_the_example_play_is_the_plain_legal_one():
    led, *hand, legal = cards_in(term_lines("play", preset())[1])
    assert {legal} == plain.legal(hand, [led], "S")


@pytest.mark.parametrize("name", preset_names())
def test_every_term_has_an_example_or_is_said_to_be_off(name):
    rules = preset(name)
    for term in term_names(rules)[1:]:
        text = " ".join(term_lines(term, rules))
        assert "Example: " in text or "off under these rules" in text, term
