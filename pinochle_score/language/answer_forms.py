"""A line is read as short answers only if it has their form from its first word to its last."""

import re

from ..base.text import as_number, fold, is_number
from ..match import who
from ..match.deal import Phase
from ..rules.card_words import as_trump_or_card
from ..rules.cards import as_suit
from .answers import PASSES, starts_with_a_contract
from .arguments import ALONE, TRICK_FLAGS, Words, as_meld, bid_apart, is_figure, split_who
from .figures import adds_to_entry, restates_itself, worth
from .hearing import Hearing
from .meld_answers import as_figures, is_an_article
from .vocabulary import NO_NAMES

_RANKS = ("ace", "king", "queen", "jack", "ten", "nine")
_EVERYDAY = NO_NAMES | {*"an the and has had got get go took for with is was by to of in".split()}
_ASKS_ITS_WORTH = ("worth", "points")  # `Run points` may be a question, and `run 15 points` is not.
_FEWEST_CARDS = 5  # Fewer cards that make no meld are probably a word, such as `ah` or `haha`.


def is_short_answer(words: Words, hearing: Hearing) -> bool:
    """Return whether the line is short answers, which the rules may still refuse."""
    phase = hearing.question.phase
    if starts_with_a_contract(words, hearing):
        name, rest = split_who(words, hearing.state.lineup)
        _, suit, *rest = bid_apart(rest)
        # A player may be called Spade, and be the next to bid.
        is_a_bidder = len(suit) > 1 and rest and who.exactly(suit, hearing.state.lineup)
        is_a_name = who.is_somebody(name, hearing.state.lineup)
        # While meld is taken, `Cy 15 spade run` says what a meld is worth.
        meld = as_meld(rest, hearing.state.rules) if rest and len(suit) > 1 else None
        is_a_meld = phase in (Phase.MELD, Phase.TRICKS) and meld and meld.names
        return is_a_name and not (is_a_bidder or is_a_meld) and _follows_trump(rest, hearing)
    if phase in (Phase.MELD, Phase.TRICKS):
        return (
            _is_figures(words, hearing)
            or _is_a_meld(words, hearing)
            or _is_named_tricks(words, hearing)
        )
    if phase == Phase.PARTNER:
        _, rest = split_who(words, hearing.state.lineup)
        return len(rest) != 1 and _follows_trump(words, hearing)  # `Cy 12` may be Cy's own meld.
    if not hearing.state.rules.has_auction:
        is_one_word = as_trump_or_card(words[0]) and _follows_trump(words[1:], hearing)
        return bool(is_one_word or as_trump_or_card(" ".join(words)))
    return _is_calls(words, hearing)


def _is_somebody(name: str, hearing: Hearing) -> bool:
    """Return whether a word names a player or a side. `No` and `got` never start a name."""
    lineup = hearing.state.lineup
    return bool(who.exactly(name, lineup)) or (
        fold(name) not in _EVERYDAY and who.is_somebody(name, lineup)
    )


def _is_call(word: str) -> bool:
    return as_number(word) is not None or fold(word) in PASSES


def _is_calls(words: Words, hearing: Hearing) -> bool:
    """Return whether the words are calls, and then perhaps trump and what follows it.

    A first call that is out of turn is left to the sentence reader, which may know what it means.
    """
    state, calls = hearing.state, 0
    if fold(words[0]) == "pass" and len(words) > 1 and _is_somebody(" ".join(words[1:]), hearing):
        return True
    while words:
        name, rest = split_who(words, state.lineup)
        is_named = bool(rest) and _is_call(rest[0]) and _is_somebody(name, hearing)
        if _is_call(words[0]):
            words = words[1:]
        elif as_suit(words[0]) and (state.phase == Phase.TRUMP or (calls and not is_named)):
            return _follows_trump(words[1:], hearing) and not _is_the_bid(words[1:], hearing)
        elif not is_named or (calls and who.exactly(name, state.lineup) and as_suit(name)):
            return False
        elif not state.rules.record_trump:
            return _follows_trump(rest[1:], hearing)
        elif not calls and state.turn is not None and who.find(name, state.lineup) != (state.turn,):
            return False
        else:
            words = rest[1:]
        calls += 1
    return True


def _is_the_bid(words: Words, hearing: Hearing) -> bool:
    """Return whether the words after trump may say the bid again, as in `hearts for 20`."""
    bid = hearing.deal.auction.bid
    return bool(words) and (fold(words[0]) == "for" or list(map(as_number, words)) == [bid])


def _follows_trump(words: Words, hearing: Hearing) -> bool:
    """Return whether the words are the rest of a deal: any partner, the meld and trick points."""
    if words and hearing.state.rules.partner == "called":
        name, words = split_who(words, hearing.state.lineup)
        if fold(name) not in ALONE and not _is_somebody(name, hearing):
            return False
    return not words or _is_figures(words, hearing) or _is_a_meld(words, hearing, is_new_deal=True)


def _is_figures(words: Words, hearing: Hearing) -> bool:
    """Return whether the words are figures. A slash parts partners' meld, and nothing else."""
    figures, largest = as_figures(words), max(map(len, hearing.deal.lineup.pools))
    is_trick_points = hearing.question.phase == Phase.TRICKS and len(figures) == 1
    hands = 1 if is_trick_points else max(largest, 2)
    return bool(figures) and all(is_figure(one) and one.count("/") < hands for one in figures)


def _is_a_meld(words: Words, hearing: Hearing, is_new_deal: bool = False) -> bool:
    """Return whether the words can only be one meld, with or without a player's name first."""
    if all(map(is_figure, as_figures(words))):
        return False
    if fold(words[-1]) in _ASKS_ITS_WORTH and not any(map(is_number, words)):
        return False
    deal, first = hearing.deal, fold(words[0])
    name, rest = split_who(words, deal.lineup)
    whole = as_meld(words, deal.rules)  # the meld, if the first word is a part of it
    after = as_meld(rest, deal.rules) if rest else None  # the meld, if the first word is a name
    is_named = bool(after and _is_somebody(name, hearing) and not is_an_article(words, hearing))
    shown = after if is_named else whole
    is_asked = is_new_deal or hearing.question.phase == Phase.MELD
    goes_on = first in ("and", "&", "plus") or first.startswith("+")
    if not shown or not (is_named or (is_asked and not goes_on)):
        return False
    if not is_asked and is_number(rest[0]) and "/" not in rest and not rest[0].startswith("+"):
        return False  # At the question for trick points, `Bob 14 points` may well be those.
    is_a_card_too = is_named and whole and first in _RANKS
    is_a_name_too = re.fullmatch(r".+'s", first) and who.exactly(first[:-2], deal.lineup)
    is_a_word = 0 < len(shown.cards) < _FEWEST_CARDS and not worth(shown, deal)
    is_a_number_too = fold(" ".join(rest if is_named else words)) in ("nine", "a nine")
    if is_a_card_too or is_a_name_too or is_a_number_too or (is_a_word and not is_new_deal):
        return False
    if restates_itself(shown, deal):
        return False
    if is_new_deal or not is_named or (whole and whole != after) or fold(rest[0]).startswith("+"):
        return True
    return adds_to_entry(shown, who.find(name, deal.lineup), deal) is not None


def _is_named_tricks(words: Words, hearing: Hearing) -> bool:
    """Return whether the words are trick points, each after a name, as in `bob 14 ann 11`."""
    words = [word for word in words if word not in TRICK_FLAGS]
    figures = []
    while words:
        name, rest = split_who(words, hearing.deal.lineup)
        if not (rest and is_figure(rest[0]) and _is_somebody(name, hearing)):
            return False
        figures.append(int(fold(rest[0])) if is_number(rest[0]) else 0)
        words = rest[1:]
    may_be_meld = len(figures) > 1 and sum(figures) != hearing.state.rules.trick_points
    is_meld_due = may_be_meld and hearing.deal.players_yet_to_meld()
    return hearing.question.phase == Phase.TRICKS and not is_meld_due
