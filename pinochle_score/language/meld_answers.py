"""The question for meld may be answered for whoever is asked, or for anyone else by name."""

import re
from collections.abc import Sequence
from contextlib import suppress

from ..base.faults import NotUnderstood
from ..base.fields import replace
from ..base.quoting import quote
from ..base.text import fold
from ..match import who
from ..match.entries.dealing import Contract, Partner, Trump
from ..match.entries.in_a_deal import InADeal
from ..match.entries.melding import ShowMeld
from ..match.entries.waiting import PromptMode
from ..match.facts import Seats
from ..match.replay import State
from ..match.who import AmbiguousPlayer, is_somebody
from .arguments import (
    ALL,
    TRICK_FLAGS,
    AddOrReplace,
    Words,
    as_meld,
    is_figure,
    meld_for,
    read_meld,
    split_who,
)
from .figures import adds_to_entry
from .hearing import Hearing


class NameOrMeld(NotUnderstood, rule="name-or-meld"):
    line: str
    commands: Sequence[str]
    reason = "“{line}” could start with a player's name, or be all meld."
    advice = "Type {commands:either}."


class TooManyMelds(NotUnderstood, rule="words-left-over"):
    count: int
    waiting: Sequence[str]
    reason = "That is {count:figure} for the meld of {waiting:and}."
    advice = "Give one for each player. Trick points go on a line of their own."


class AddToWhom(NotUnderstood, rule="add-to-whom"):
    commands: Sequence[str]
    reason = "It is not clear whose meld that adds to."
    advice = "Type {commands:either}."


def as_figures(words: Words) -> list[str]:
    """Return the words with each sum, or each pair of hands, as one: `8+4`, `12/6`."""
    text = re.sub(r" ?/ ?", "/", re.sub(r"(?<=\d) \+ (?=\d)", "+", fold(" ".join(words))))
    return re.sub(r",(?!\d{3}\b)", " ", text).split()


def hear_meld(words: Words, hearing: Hearing) -> Words:
    """Enter what the first words say, and return the words that are left."""
    figures = as_figures(words)
    names_somebody = len(words) > 1 and fold(words[0]) in ALL  # All may be Allen.
    if names_somebody or not all(map(is_figure, figures)):
        _one_speaker(words, hearing)
        return ()
    if figures and (hearing.mode == PromptMode.PLAYER or _is_a_deal_by_players(figures, hearing)):
        return _round_the_table(figures, hearing)
    enter_meld(hearing.question.seats, figures[0] if figures else "", hearing)
    return figures[1:]


def hear_named_meld(words: Words, hearing: Hearing) -> None:
    hearing.enter(_piece_by_piece(read_meld(words, hearing.state), hearing))


def _piece_by_piece(entry: ShowMeld, hearing: Hearing) -> ShowMeld:
    """Return the entry, marked as an addition if the player has named other melds already."""
    if entry.add or len(entry.hands) > 1:
        return entry
    if (adds := adds_to_entry(entry.hands[0], entry.seats, hearing.deal)) is None:
        raise AddOrReplace()
    return replace(entry, add=adds)


def enter_meld(seats: Seats, text: str, hearing: Hearing) -> None:
    """Enter a meld. A player may give the partner's hand after their own, as in `12/6`."""
    lineup, rules = hearing.deal.lineup, hearing.state.rules
    side = lineup.pool_of(seats[0])
    if len(seats) == 1 and "/" in fold(text):
        whole = meld_for(side, text, rules)
        partners = [seat for seat in lineup.clockwise_from(seats[0]) if seat in side]
        for seat, hand in zip(partners, whole.hands, strict=False):
            hearing.enter(ShowMeld((seat,), (hand,), whole.add))
    else:
        hearing.enter(_piece_by_piece(meld_for(seats, text, rules), hearing))


def add_to_whom(text: str, state: State, number: int | None = None) -> AddToWhom:
    deal = state.deal(number or state.open_number)
    melded = [seats for seats, _ in deal.facts.melds] or deal.lineup.sides
    flag = InADeal(deal=number).flag
    return AddToWhom([f"meld {quote(deal.lineup.name(seats))} {text}{flag}" for seats in melded])


def _is_a_deal_by_players(words: list[str], hearing: Hearing) -> bool:
    """Return whether the figures after a contract are each player's meld and the trick points."""
    deal, count = hearing.deal, sum(word not in TRICK_FLAGS for word in words)
    sides, pools = len(deal.lineup.sides), len(deal.lineup.pools)
    by_players = len(deal.players_yet_to_meld()) + sides - 1  # The last side's tricks follow.
    is_whole = count == by_players and count > pools + sides
    return _follows_the_contract(hearing) and is_whole and "/" not in "".join(words)


def _follows_the_contract(hearing: Hearing) -> bool:
    """Return whether the line's latest entry is the contract, trump or the partner."""
    last = hearing.entered[-1].entry if hearing.entered else None
    return isinstance(last, Contract | Trump | Partner)


def _round_the_table(words: list[str], hearing: Hearing) -> Words:
    """Enter each player's meld in turn. Only a line with a whole deal runs on into trick points."""
    deal, awaited = hearing.deal, hearing.deal.players_yet_to_meld()
    figures = [word for word in words if word not in TRICK_FLAGS]
    melds = len(figures) - len(deal.lineup.sides) + 1 if _follows_the_contract(hearing) else 0
    if melds == len(deal.lineup.pools):
        for side, figure in zip(deal.pools_in_turn, figures, strict=False):
            speaker = next(seat for seat in awaited if seat in side)
            enter_meld((speaker,) if "/" in figure else side, figure, hearing)
        return words[melds:]
    is_whole = melds == len(awaited) and "/" not in "".join(figures)
    for figure in words[:melds] if is_whole else words:
        if not (silent := hearing.deal.players_yet_to_meld()):
            raise TooManyMelds(len(figures), [deal.lineup.names[seat] for seat in awaited])
        enter_meld((silent[0],), figure, hearing)
    return words[melds:] if is_whole else ()


def _one_speaker(words: Words, hearing: Hearing) -> None:
    state, text, asked = hearing.state, " ".join(words), hearing.question.seats
    name, rest = split_who(words, state.lineup)
    if rest and is_somebody(name, state.lineup) and _is_the_speaker(name, rest, hearing):
        _check_nobody_else_speaks(name, rest, hearing)
        enter_meld(who.find(name, state.lineup), " ".join(rest), hearing)
        return
    entry = meld_for(state.lineup.pool_of(asked[0]), text, state.rules)
    if entry.add:  # Whoever is asked has nothing to add to, so it is meant for another.
        raise add_to_whom(text, state)
    _check_nobody_else_speaks(state.lineup.name(asked), words, hearing)
    enter_meld(asked, text, hearing)


def is_an_article(words: Words, hearing: Hearing) -> bool:
    """Return whether a meld starts with the article, as `a run` does. In `a aces`, it is Ann."""
    first, *rest = map(fold, words)
    if first != "a" or not rest or who.exactly(first, hearing.state.lineup):
        return False
    shown = as_meld(rest, hearing.state.rules)
    return bool(shown and shown.names) and not rest[0].endswith("s")


def _is_the_speaker(name: str, rest: Words, hearing: Hearing) -> bool:
    """Return whether the first word names a player, where it could also be meld."""
    lineup, rules, asked = hearing.state.lineup, hearing.state.rules, hearing.question.seats
    whole, after = (as_meld(some, rules) for some in ([name, *rest], rest))
    if whole is None or after is None:
        return whole is None
    if is_an_article([name, *rest], hearing):
        return False
    if who.exactly(name, lineup):
        # Royal may meld aces, but `royal marriage` is one name too.
        if len(whole.names) != len(after.names) or whole.names == after.names:
            return True
    elif after.is_number:
        return True
    speaker, said = name, " ".join(rest)
    with suppress(AmbiguousPlayer):
        seats = who.find(name, lineup)
        if seats[0] in asked and not who.exactly(name, lineup):
            return False
        speaker = lineup.name(seats)
    readings = [f"meld {quote(speaker)} {said}", f"meld {quote(lineup.name(asked))} {name} {said}"]
    raise NameOrMeld(f"{name} {said}", readings)


def _check_nobody_else_speaks(speaker: str, words: Words, hearing: Hearing) -> None:
    """Refuse a line such as `run kath aces`, in which Kath is a player and also three hearts."""
    lineup, text = hearing.state.lineup, " ".join(words)
    if as_meld(words, hearing.state.rules):
        for at in range(1, len(words) - 1):
            if who.exactly(words[at], lineup) and as_meld(words[at + 1 :], hearing.state.rules):
                apart = (
                    f"{speaker} melds {' '.join(words[:at])}, "
                    f"{words[at]} melds {' '.join(words[at + 1 :])}"
                )
                raise NameOrMeld(text, [apart, f"meld {quote(speaker)} {text}"])
