"""The count of melds that absorb each other is checked against a search of every choice."""

import random
from collections import Counter
from itertools import product

import pytest

from pinochle_score.referee.meld import meld_table, total
from pinochle_score.rules.card_words import read_cards
from pinochle_score.rules.cards import Suit
from pinochle_score.rules.presets import preset
from pinochle_score.rules.settings import amended
from tests.support import games
from tests.support.game import Game


def most_by_trying_all(hand, rules):
    held, places = Counter(hand), []
    for row in rules.melds_in_play:
        for suit in {"fixed": [""], "trump": "H", "plain": "SDC"}[row.scope]:
            cards = Counter(card + suit for card in row.cards)
            if most := min(held[card] // count for card, count in cards.items()):
                places.append((row, cards, most))
    best = 0
    for choice in product(*(range(most + 1) for *_, most in places)):
        taken = [(row, cards, n) for (row, cards, _), n in zip(places, choice, strict=True) if n]
        if all(
            n * count
            + sum(m * theirs[card] for other, theirs, m in taken if row.name in other.absorbs)
            <= held[card]
            for row, cards, n in taken
            for card, count in cards.items()
        ):
            best = max(best, sum(row.points_for(n) for row, _, n in taken))
    return best


@pytest.mark.parametrize("seed", range(25))
def test_the_best_choice_is_found(seed):
    rng = random.Random(seed)
    rules = amended(preset("double-deck"), {"melds": games.tangled_melds(rng, 3)}, preset)
    for _ in range(6):
        hand = rng.sample([rank + suit for rank in "AKQ" for suit in "HS"] * 4, rng.randint(4, 9))
        counted = meld_table(rules, Suit.HEARTS).count(read_cards(" ".join(hand)))
        assert total(counted) == most_by_trying_all(hand, rules), hand


def test_a_roundhouse_of_ones_own():
    game = Game(*games.ROUNDHOUSE, rules="double-deck").say("ann 50 h")
    game.meld("Ann 37", "Bob kkqqs kkqqh kkqqd kkqqc", "Cy kqs kqh kqd kqc")
    assert [hand.points for hand in game.state.open.hands] == [37, 240, 24]
