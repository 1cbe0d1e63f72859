"""From a command's words to its entry."""

import datetime
import os
import re
from collections.abc import Sequence

from ..referee.shown import Shown, read_hands, read_shown
from ..rules import limits
from ..rules.cards import as_cards, as_suit, read_suit
from ..rules.faults import Illegal, NotUnderstood
from ..rules.model import Rules
from ..rules.text import fold, is_number, read_number, tidy
from ..scoring.match import Match, Seats
from ..scoring.names import as_partners, checked_names
from ..scoring.replay import State
from ..scoring.seating import Seating
from .corrections import Adjust, Rename, Substitute
from .entry import deal_number
from .play import Call, Contract, Renege, ShowMeld, Tricks

Words = Sequence[str]
LEAVING = ("quit", "exit")
YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False}
_LONGEST_WHO = 9  # words, as in: Mary Ann + J. R.
_QUOTED = re.compile(r"""((?:[^\s"'=]+=)?(?:"[^"]*"|'[^']*'|“[^”]*”)+)(?!\S)|(\S+)""")


def split_line(line: str) -> list[str]:
    """A prompt line's words. Quotes group them, but O'Brien needs none. `#` starts a comment."""
    limits.check(len(line), limits.LINE, "characters in a line")
    if "\0" in line:  # No shell word can hold one, and no path may.
        raise NotUnderstood("not-text")
    words = []
    for quoted, bare in _QUOTED.findall(line):
        if bare.startswith("#"):
            break
        words.append(bare or re.sub(r""""([^"]*)"|'([^']*)'|“([^”]*)”""", r"\1\2\3", quoted))
    return words


def read_players(words: Words) -> tuple[str, ...]:
    """Names clockwise, with commas between them or not, or two sides."""
    names = [name for word in words for name in [word.strip().rstrip(",、")] if name or not word]
    if len(names) == 1:
        names = re.split("[,、]", names[0])
    names = _without_and(names)
    pairs = [pair for name in names if (pair := as_partners(name.replace("&", "+")))]
    if len(pairs) == len(names) == 2:
        names = [pair[position] for position in (0, 1) for pair in pairs]
    return checked_names(names)


def _without_and(names: list[str]) -> list[str]:
    """One `and` belongs to a list, and two make sides: `Ann and Cy, Bob and Dee`."""
    joints = [at for at, name in enumerate(names) if fold(name) in ("and", "&")]
    if joints == [1, 4] and len(names) == 6:
        return [f"{names[0]}+{names[2]}", f"{names[3]}+{names[5]}"]
    return [name for at, name in enumerate(names) if joints != [at]]


def new_match(players: tuple[str, ...], dealer: str | None, rules: Rules) -> Match:
    rules.check_players(players)
    first_dealer = Seating(players).player(dealer) if dealer else 0
    today = datetime.date.today()
    return Match(players, first_dealer, rules, id=new_id(today), date=today)


def new_id(date: datetime.date | None) -> str:
    return f"{date or datetime.date.today()}-{os.urandom(3).hex()}"


def seating_for(state: State, deal: int | None) -> Seating:
    return state.seating if deal is None else state.deal(deal_number(state, deal)).seating


def split_who(words: Words, seating: Seating) -> tuple[str, Words]:
    """The leading name, which may be several words, and what follows it."""
    for length in range(min(len(words), _LONGEST_WHO), 1, -1):
        adds_meld = any(len(word) > 1 and word.startswith("+") for word in words[1:length])
        if not adds_meld and seating.exactly(" ".join(words[:length])):
            return " ".join(words[:length]), words[length:]
    return words[0], words[1:]


def read_bid(words: Words, state: State) -> Call:
    _expect(words, "bid [PLAYER] N")
    *name, amount = words
    bid = read_number(amount, "a bid")
    return Call(bid, state.seating.player(" ".join(name)) if name else None)


def read_pass(words: Words, state: State) -> Call:
    return Call(None, state.seating.player(" ".join(words)) if words else None)


def read_contract(words: Words, state: State, deal: int | None = None) -> Contract:
    usage = "contract PLAYER N SUIT"
    _expect(words and not is_number(words[0]), usage)
    seating = seating_for(state, deal)
    name, rest = split_who(words, seating)
    seat, rest = seating.player(name), bid_apart(rest)
    _expect(1 <= len(rest) <= 2, usage)
    trump = read_suit(rest[1]) if rest[1:] else None
    return Contract(seat, read_number(rest[0], "a bid"), trump, deal)


def bid_apart(words: Words) -> Words:
    """A leading `24♥`, as the sheet prints it, in two words. `10♥` stays a card."""
    joined = re.fullmatch(r"([0-9]+)(.+)", fold(words[0])) if words else None
    if joined and as_suit(joined[2]) and not as_cards(joined[0]):
        return [*joined.groups(), *words[1:]]
    return words


def read_meld(words: Words, state: State, deal: int | None = None) -> ShowMeld:
    usage = "meld WHO CARDS|NAMES|N"
    _expect(words and not is_number(words[0]), usage)
    seating = seating_for(state, deal)
    name, rest = split_who(words, seating)
    seats = seating.find(name)
    _expect(rest, usage)
    return meld_for(seats, " ".join(rest), state.rules)._replace(deal=deal)


def meld_for(seats: Seats, text: str, rules: Rules) -> ShowMeld:
    """A leading `+` adds to the entry. Then a hand with nothing to add may be left out."""
    parts = [part.strip() for part in fold(text).split("/")]
    if len(parts) > len(seats):
        raise NotUnderstood("too-many-hands", count=len(parts))
    adding = [part.startswith("+") for part in parts if part not in ("", "0")]
    if not any(adding):
        return ShowMeld(seats, read_hands(text, rules))
    if not all(adding):
        raise NotUnderstood("add-or-replace")
    hands = (read_shown(re.sub(r"^\+ ", "+", part), rules) if part else Shown() for part in parts)
    return ShowMeld(seats, tuple(hands), add=True)


def read_tricks(
    words: Words, state: State, took_trick: bool | None = None, deal: int | None = None
) -> Tricks:
    usage = "tricks WHO N [WHO N]"
    _expect(words, usage)
    seating = seating_for(state, deal)
    figures: dict[int, str] = {}
    while words:
        _expect(not is_number(words[0]), usage)
        name, words = split_who(words, seating)
        side = seating.side(name)
        _expect(words, usage)
        if side in figures:
            raise NotUnderstood("side-twice", side=seating.side_name(side))
        figures[side], words = words[0], words[1:]
    return tricks_for(figures, took_trick)._replace(deal=deal)


def tricks_for(figures: dict[int, str], took_trick: bool | None) -> Tricks:
    none = [side for side, word in figures.items() if fold(word) == "none"]
    points = tuple(
        (side, 0 if side in none else read_number(word, "trick points"))
        for side, word in figures.items()
    )
    if none and took_trick and len(figures) == 1:
        raise NotUnderstood("usage", message="`none` means no trick, so it cannot be --took-trick")
    return Tricks(points, dict.fromkeys(none, False), took_trick)


def read_trick_flags(no_trick: bool, took_trick: bool) -> bool | None:
    if no_trick and took_trick:
        raise NotUnderstood("usage", message="--no-trick and --took-trick contradict each other")
    return took_trick if no_trick or took_trick else None


def read_renege(words: Words, state: State, deal: int | None = None) -> Renege:
    _expect(words, "renege WHO")
    return Renege(seating_for(state, deal).side(" ".join(words)), deal)


def read_adjust(words: Words, state: State, note: str = "", deal: int | None = None) -> Adjust:
    _expect(len(words) > 1, "adjust WHO N")
    limits.check(len(note), limits.NOTE, "characters in a note")
    points = read_number(words[-1], "an adjustment")
    return Adjust(seating_for(state, deal).side(" ".join(words[:-1])), points, tidy(note), deal)


def read_rename(old: str, new: str, state: State) -> Rename:
    seating = state.seating
    gone = [name for name, _ in seating.others if fold(name) == fold(old)]
    return Rename(gone[0] if gone else seating.names[seating.player(old)], *checked_names([new]))


def read_substitute(old: str, new: str, state: State) -> Substitute:
    if any(fold(name) == fold(old) for name, _ in state.seating.others):
        raise Illegal("not-seated", player=old, players=state.seating.names)
    return Substitute(state.seating.player(old), *checked_names([new]))


def _expect(condition: object, usage: str) -> None:
    if not condition:
        raise NotUnderstood("wrong-words", usage=usage)
