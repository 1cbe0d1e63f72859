import pytest

from pinochle_score.base.faults.fault import NotUnderstood
from pinochle_score.rules.cards import read_cards, read_suit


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
    with pytest.raises(NotUnderstood) as refusal:
        read_suit("spdes")
    assert refusal.value.facts["nearest"] == "spades"
