"""Cards are read as people give them: `QSJD`, `♥ K Q`, `ace and ten of clubs`, `スペードのQ`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from ..base.faults import NotUnderstood
from ..base.text import fold, nearest
from .cards import CARDS, SUIT_WORDS, Card, Cards, Suit, as_cards, as_ranks, as_suit, read_suit

_CODES = {str(card): card for card in CARDS}
_RANK_WORDS = {
    word: rank
    for rank, words in {
        "A": "ace aces エース",
        "T": "ten tens テン",
        "K": "king kings キング",
        "Q": "queen queens クイーン",
        "J": "jack jacks knave ジャック",
        "9": "nine nines ナイン",
    }.items()
    for word in words.split()
}
_COPIES = {"both": 2, "two": 2, "2": 2, "three": 3, "3": 3, "four": 4, "4": 4}
_CONNECTIVES = (",", "and", "&", "the", "an", "の", "と")
_OF = ("of", "in")
# Japanese is written without spaces, so these are parted from their neighbours.
_UNSPACED = sorted(
    word
    for word in (
        *_RANK_WORDS,
        *_CONNECTIVES,
        *(word for row in SUIT_WORDS.values() for word in row[2:]),
    )
    if not word.isascii()
)[::-1]


class UnknownCard(NotUnderstood, rule="unknown-card"):
    word: str
    nearest: str
    reason = "“{word}” is not a card."
    advice = "Give each a rank and a suit, as in AS, 10H or Q♠."


def read_cards(text: str) -> Cards:
    with suppress(KeyError):  # Scripts give plain codes, by the thousand.
        return tuple(map(_CODES.__getitem__, text.upper().replace("10", "T").split()))
    words = re.findall(r"[^-・:;,\s]+|,", spaced(text))
    cards, length = leading_cards(words)
    if rest := [word for word in words[length:] if word not in _CONNECTIVES]:
        unknown = next((word for word in rest if not _is_about_cards(word)), rest[0])
        raise UnknownCard(unknown, nearest_card(unknown))
    return cards


def spaced(text: str) -> str:
    """Fold the text, and put spaces around its Japanese words."""
    return fold(text) if text.isascii() else re.sub("|".join(_UNSPACED), r" \g<0> ", fold(text))


def nearest_card(word: str) -> str:
    is_part_of_one = as_ranks(word) or as_suit(word)
    return "" if is_part_of_one else nearest(word, (card.replace("T", "10") for card in CARDS))


def in_one_word(word: str) -> Cards:
    """Read cards that are run together, with every suit after its ranks or every suit before."""
    if word in _RANK_WORDS:  # `Jacks` would otherwise be JC AC KS.
        return ()
    ranks = "((?:10|[atkqj9])+)"
    suit = "([shdc♠♥♦♣♤♡♢♧])"
    for group in (ranks + suit, suit + ranks):
        if re.fullmatch(f"(?:{group})+", word):
            parts = re.findall(group, word)
            return tuple(card for part in parts for card in as_cards("".join(part)) or ())
    return ()


def leading_ranks(words: Sequence[str]) -> tuple[str, int]:
    """Return the ranks that the first words name, and how many words that takes.

    A plural needs a count, which carries on in `both kings and queens`. Bare `aces` is a meld.
    """
    ranks = ""
    length = 0
    copies = 1
    count_before = 1
    for position, (word, following) in enumerate(pairwise([*words, ""]), 1):
        if word in _COPIES and (following in _RANK_WORDS or as_ranks(following)):
            copies = _COPIES[word]
        elif word in _CONNECTIVES or (word == "a" and following in _RANK_WORDS):
            continue
        elif found := _RANK_WORDS.get(word) or as_ranks(word):
            if word in _RANK_WORDS and word.endswith("s") and copies == 1:
                if count_before == 1:
                    break
                copies = count_before
            ranks += found * copies
            length = position
            count_before, copies = copies, 1
        else:
            break
    return ranks, length


def leading_cards(words: Sequence[str]) -> tuple[Cards, int]:
    """Return the cards that the first words name, and how many words that takes."""
    cards: Cards = ()
    length = 0
    while True:
        start = next(
            (n for n in range(length, len(words)) if words[n] not in _CONNECTIVES), len(words)
        )
        found, used = _one_suit(words[start:])
        if not found:
            return cards, length
        cards += found
        length = start + used


def _one_suit(words: Sequence[str]) -> tuple[Cards, int]:
    """Return the first group of cards in one suit, and how many words it takes.

    The suit comes before or after the ranks, and may be part of a card, as in `K Q♥`.
    """
    if not words:
        return (), 0
    whole = in_one_word(words[0])
    suit = as_suit(words[0])
    if not suit and whole and as_suit(words[0][0]):  # In `♥K Q`, the queen is a heart too.
        suit = whole[-1].suit
    if suit:
        ranks, length = leading_ranks(words[1:])
        if _word_at(words, 1 + length) in _OF:  # In `♥ K, J of clubs`, the king's suit is unclear.
            return whole, 1
        return whole + _cards_of(ranks, suit), 1 + length
    if whole:
        return whole, 1
    ranks, length = leading_ranks(words)
    if _word_at(words, length) in _OF:
        length += 1
    last = _word_at(words, length)
    if suit := as_suit(last):
        return _cards_of(ranks, suit), length + 1
    # Alone before a card, `a` is more likely an article, and `9` or `10` a number.
    if (whole := in_one_word(last)) and not as_suit(last[0]) and ranks not in ("A", "T", "9"):
        return _cards_of(ranks, whole[0].suit) + whole, length + 1
    return (), 0


def _word_at(words: Sequence[str], position: int) -> str:
    return words[position] if position < len(words) else ""


def _cards_of(ranks: str, suit: Suit) -> Cards:
    return tuple(Card.of(rank, suit) for rank in ranks)


def may_be_among_cards(word: str) -> bool:
    """Return whether a list of cards could have this word."""
    return word in _CONNECTIVES or word in _COPIES or _is_about_cards(word)


def _is_about_cards(word: str) -> bool:
    return bool(
        word in (*_RANK_WORDS, *_OF) or as_ranks(word) or as_suit(word) or in_one_word(word)
    )


@lru_cache(maxsize=32)
def as_trump_or_card(text: str) -> tuple[Suit, Card | None] | None:
    """Return trump and the card that was turned, if the text is a suit or one card."""
    if suit := as_suit(text):
        return suit, None
    with suppress(UnknownCard, ValueError):
        (card,) = read_cards(text)
        return card.suit, card
    return None


def read_trump_or_card(text: str) -> tuple[Suit, Card | None]:
    return as_trump_or_card(text) or (read_suit(text), None)
