import random
from itertools import groupby

import pytest

from pinochle_score.base.faults import NotUnderstood
from pinochle_score.referee.meld_words import read_shown
from pinochle_score.rules.card_words import read_cards
from pinochle_score.rules.cards import read_suit
from pinochle_score.rules.presets import preset
from tests.support import games
from tests.support.program import cases


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("AS as", "AS AS"),
        ("10H TH h10", "TH TH TH"),
        ("Q♠ ♠Q SQ", "QS QS QS"),
        ("atkqjh", "AH TH KH QH JH"),
        ("ha10k", "AH TH KH"),
        ("AS,KS, QS", "AS KS QS"),
        ("ＡＳ、１０ｈ　9♥️", "AS TH 9H"),
    ],
)
def test_cards_as_people_type_them(typed, cards):
    assert read_cards(typed) == tuple(cards.split())


@pytest.mark.parametrize("word", ["h", "heart", "Hearts", "♥", "♡", "♥️", "ハート", "ﾊｰﾄ", "Ｈ"])
def test_suits_as_people_type_them(word):
    assert read_suit(word) == "hearts"


@pytest.mark.parametrize("word", ["8H", "A", "H", "ASH", "1S", "SS"])
def test_nothing_is_guessed(word):
    with pytest.raises(NotUnderstood, match="unknown-card"):
        read_cards(word)


def test_the_nearest_suit_is_offered():
    with pytest.raises(NotUnderstood, match="unknown-suit") as refusal:
        read_suit("spdes")
    assert refusal.value.facts["nearest"] == "spades"


@pytest.mark.parametrize("case", cases("words")["cards"], ids=lambda case: case["typed"])
def test_cards_as_people_say_them(case):
    assert sorted(read_cards(case["typed"])) == sorted(case["cards"])


@pytest.mark.parametrize("text", ["hearts K Q spades", "♥ K, J of clubs", "K Q", "AS hearts"])
def test_ranks_with_no_one_suit_are_refused(text):
    with pytest.raises(NotUnderstood, match="unknown-card"):
        read_cards(text)


SUITS = {
    "S": "♠ spades スペード",
    "H": "♥ hearts ハート",
    "D": "♦ diamonds ダイヤ",
    "C": "♣ clubs クラブ",
}
RANKS = {
    "A": "ace エース",
    "T": "ten 10",
    "K": "king キング",
    "Q": "queen Q",
    "J": "jack J",
    "9": "nine 9",
}


def notations(ranks, letter):
    """Yield each way to write these ranks of one suit, and what goes between suits."""
    symbol, suit, kana = SUITS[letter].split()
    faces = [rank.replace("T", "10") for rank in ranks]
    words, japanese = zip(*(RANKS[rank].split() for rank in ranks), strict=True)
    yield "".join(face + letter for face in faces), ""
    yield "".join(symbol + face for face in faces), ""
    yield "".join(faces) + symbol, ""
    yield f"{symbol} {', '.join(faces)}", " "
    yield f"{suit} {''.join(ranks)}", ", "
    yield f"{' '.join(faces)} {letter}", " "
    yield f"{'-'.join(faces)} of {suit}", ", "
    yield f"the {' and '.join(words)} of {suit}", " and "
    yield ", ".join(f"{word} of {suit}" for word in words), ", "
    yield "と".join(f"{kana}の{word}" for word in japanese), "、"


def test_any_hand_reads_back_the_same_in_every_notation():
    rng = random.Random(5)
    for _ in range(150):
        hand = sorted(games.dealt(rng)[0][: rng.randint(2, 12)], key=lambda card: card[1])
        by_suit = groupby(hand, lambda card: card[1])
        suits = [list(notations([card[0] for card in cards], suit)) for suit, cards in by_suit]
        for parts in zip(*suits, strict=True):
            text = parts[0][1].join(part for part, _ in parts)
            assert list(read_cards(text)) == hand, text
            if "nine" not in text:  # As meld, a nine with a suit is the dix.
                assert list(read_shown(text, preset()).cards) == hand, text
