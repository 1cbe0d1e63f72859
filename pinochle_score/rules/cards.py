"""This module defines suits and cards, and reads single words. `card_words` reads sentences."""

import re
from collections.abc import Iterable
from enum import StrEnum

from ..base.english import face
from ..base.faults import NotUnderstood
from ..base.text import fold, nearest

RANKS = "ATKQJ9"  # strongest first
_ABOUT_TRUMP = r"\b(in|is|are|it's|the|trumps?)\b|切り札は?|です"


class UnknownSuit(NotUnderstood, rule="unknown-suit"):
    word: str
    nearest: str
    reason = "“{word}” is not a suit."
    advice = "Type s, h, d or c."


class NoCards(NotUnderstood, rule="no-cards"):
    reason = "No cards were given."
    advice = "Give cards such as AS 10H QD."


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"

    @property
    def letter(self) -> str:
        return self[0].upper()

    @property
    def symbol(self) -> str:
        return SUIT_WORDS[self][0]

    @property
    def singular(self) -> str:
        return self[:-1]


SUIT_WORDS = {
    Suit.SPADES: ("♠", "♤", "スペード"),
    Suit.HEARTS: ("♥", "♡", "ハート"),
    Suit.DIAMONDS: ("♦", "♢", "ダイヤ", "ダイヤモンド", "ダイア"),
    Suit.CLUBS: ("♣", "♧", "クラブ", "クローバー"),
}
_SUITS = {
    word: suit
    for suit, words in SUIT_WORDS.items()
    for word in (suit, suit.singular, suit[0], *words)
}


class Card(str):
    """A card is its own two-character code, such as `TH`."""

    __slots__ = ()

    @classmethod
    def of(cls, rank: str, suit: Suit) -> "Card":
        return cls(rank + suit.letter)

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> Suit:
        return _SUITS[self[1].lower()]

    @property
    def face(self) -> str:
        return face(self)

    def outranks(self, other: "Card") -> bool:
        return RANKS.index(self.rank) < RANKS.index(other.rank)


Cards = tuple[Card, ...]
CARDS: Cards = tuple(Card.of(rank, suit) for suit in Suit for rank in RANKS)


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort the cards by suit, then from the ace down."""
    return tuple(sorted(cards, key=CARDS.index))


def as_suit(word: str) -> Suit | None:
    return _SUITS.get(fold(word))


def read_suit(word: str) -> Suit:
    """Read a suit, given alone or in a phrase such as `hearts are trump`."""
    suit = as_suit(word) or as_suit(re.sub(_ABOUT_TRUMP, "", fold(word)))
    if suit is None:
        raise UnknownSuit(word=word, nearest=nearest(word, Suit))
    return suit


def as_ranks(text: str) -> str | None:
    """Return `ATK` for `A 10 K`, or None if the text holds anything but ranks."""
    ranks = re.sub("[ ,]", "", fold(text)).upper().replace("10", "T")
    return ranks if ranks and set(ranks) <= set(RANKS) else None


def as_cards(word: str) -> Cards | None:
    """Return the cards in a word of ranks with a suit at either end, or None for other words."""
    for suit_word, rank_word in ((word[-1:], word[:-1]), (word[:1], word[1:])):
        if (suit := as_suit(suit_word)) and (ranks := as_ranks(rank_word)):
            return tuple(Card.of(rank, suit) for rank in ranks)
    return None
