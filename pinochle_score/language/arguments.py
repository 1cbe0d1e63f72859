"""These functions read the words that follow a command as its entry."""

import re
from collections.abc import Sequence

from ..base import limits
from ..base.faults import Illegal, NotUnderstood, Usage, WrongWords
from ..base.fields import replace
from ..base.text import NotText, as_number, fold, is_number, read_number, tidy
from ..match import who
from ..match.deal import Judged
from ..match.entries.corrections import Adjust, Rename, Substitute
from ..match.entries.dealing import Call, Claim, Contract, Partner, Renege, Tricks
from ..match.entries.in_a_deal import deal_number
from ..match.entries.melding import ShowMeld
from ..match.facts import Seats, Side
from ..match.hands import TooManyHands
from ..match.lineup import Lineup
from ..match.player_names import checked_names
from ..match.replay import State
from ..match.who import is_somebody
from ..referee.meld_words import as_shown, read_hands, read_shown
from ..referee.shown_meld import Shown
from ..rules.cards import as_cards, as_suit, read_suit
from ..rules.rule_set import Rules

Words = Sequence[str]

_NO_BONUS = r"(points? )?(off|down|less|penalty|to -?\d+)\b"
_LONGEST_WHO = 9  # words, as in: Mary Ann + J. R.
_QUOTED = r"""((?:[^\s"'=]+=)?(?:"[^"]*"|'[^']*'|“[^”]*”)+)(?!\S)|(\S+)"""
TRICK_FLAGS = ("--no-trick", "--took-trick")
NONE = ("none", "nothing", "なし")
ALL = ("all", "everything", "全部")
_NUMBERED = ("deal", "hand", "round", "table")  # `hand #2` starts no comment
ALONE = (*NONE, "alone", "nobody", "no one")


class SideTwice(NotUnderstood, rule="side-twice"):
    side: str
    reason = "Both figures are for {side}."
    advice = "Give one figure a side."


class NotSeated(Illegal, rule="not-seated"):
    player: str
    names: Sequence[str]
    reason = "{player} is not at the table now."
    advice = "Name {names:or}."


class AddOrReplace(NotUnderstood, rule="add-or-replace"):
    reason = "That both adds and replaces."
    advice = "Put + before each hand, or before none."


def split_line(line: str) -> list[str]:
    """Return a line's words. Quotes group them, but O'Brien needs none. `#` starts a comment."""
    limits.check(len(line), limits.LINE, "characters", "line")
    if "\0" in line:  # No shell word can hold one, and no path may.
        raise NotText()
    words: list[str] = []
    for quoted, bare in re.findall(_QUOTED, line):
        previous = fold(words[-1]) if words else ""
        is_a_number = bare[1:2].isdecimal() and previous in _NUMBERED
        if bare.startswith("#") and not is_a_number:
            break
        words.append(bare or re.sub(r""""([^"]*)"|'([^']*)'|“([^”]*)”""", r"\1\2\3", quoted))
    return words


def lineup_for(state: State, deal: int | None) -> Lineup:
    return state.lineup if deal is None else state.deal(deal_number(state, deal)).lineup


def is_figure(word: str) -> bool:
    """Return whether a word is a number, a sum, or one of those for each partner."""
    terms = re.split(r"/|(?<=\d)\+", fold(word))
    numbers = all(as_number(term) is not None and term[0] != "+" for term in terms)
    return numbers or fold(word) in (*NONE, *ALL, *TRICK_FLAGS)


def split_who(words: Words, lineup: Lineup) -> tuple[str, Words]:
    """Return the leading name, which may be several words, and what follows it."""
    for length in range(min(len(words), _LONGEST_WHO), 1, -1):
        adds_meld = any(len(word) > 1 and word.startswith("+") for word in words[1:length])
        if not adds_meld and who.exactly(" ".join(words[:length]), lineup):
            return " ".join(words[:length]), words[length:]
    return words[0], words[1:]


def read_bid(words: Words, state: State) -> Call:
    _expect(words, "bid [PLAYER] N")
    *name, amount = words
    bid = read_number(amount, "a bid")
    return Call(bid, who.player(" ".join(name), state.lineup) if name else None)


def read_pass(words: Words, state: State) -> Call:
    return Call(None, who.player(" ".join(words), state.lineup) if words else None)


def read_contract(words: Words, state: State, deal: int | None = None) -> Contract:
    usage = "contract PLAYER N SUIT"
    _expect(words and not is_number(words[0]), usage)
    lineup = lineup_for(state, deal)
    name, rest = split_who(words, lineup)
    seat, rest = who.player(name, lineup), bid_apart(rest)
    _expect(1 <= len(rest) <= 2, usage)
    trump = read_suit(rest[1]) if len(rest) > 1 else None
    return Contract(seat, read_number(rest[0], "a bid"), trump, deal=deal)


def bid_apart(words: Words) -> Words:
    """Return the words with a leading `24♥` cut in two. `10♥` stays a card."""
    joined = re.fullmatch(r"([0-9]+)(.+)", fold(words[0])) if words else None
    if joined and as_suit(joined[2]) and not as_cards(joined[0]):
        return [*joined.groups(), *words[1:]]
    return words


def read_meld(words: Words, state: State, deal: int | None = None) -> ShowMeld:
    usage = "meld WHO CARDS|NAMES|N"
    _expect(words and not is_number(words[0]), usage)
    lineup = lineup_for(state, deal)
    name, rest = split_who(words, lineup)
    seats = who.find(name, lineup)
    _expect(rest, usage)
    return replace(meld_for(seats, " ".join(rest), state.rules), deal=deal)


def as_meld(words: Words, rules: Rules) -> Shown | None:
    return as_shown(" ".join(words), rules)


def meld_for(seats: Seats, text: str, rules: Rules) -> ShowMeld:
    """Return the entry for a meld. A leading `+` or `plus` adds, and a hand may be left empty."""
    parts = [re.sub("^(plus|and) ", "+", part.strip()) for part in fold(text).split("/")]
    if len(parts) not in (1, len(seats)):
        raise TooManyHands(count=len(parts))
    adding = [part.startswith("+") for part in parts if part not in ("", "0")]
    if not any(adding):
        return ShowMeld(seats, read_hands(text, rules))
    if not all(adding):
        raise AddOrReplace()
    hands = (read_shown(re.sub(r"^\+ ", "+", part), rules) if part else Shown() for part in parts)
    return ShowMeld(seats, tuple(hands), add=True)


def read_tricks(
    words: Words, state: State, took_trick: bool | None = None, deal: int | None = None
) -> Tricks:
    usage = "tricks WHO N [WHO N]"
    _expect(words, usage)
    lineup = lineup_for(state, deal)
    figures: dict[Side, str] = {}
    while words:
        _expect(not is_number(words[0]), usage)
        name, words = split_who(words, lineup)
        side = who.side(name, lineup)
        _expect(words, usage)
        if side in figures:
            raise SideTwice(side=lineup.name(side))
        figures[side], words = words[0], words[1:]
    entry = tricks_for(figures, took_trick, state.deal(deal or state.open_number))
    return replace(entry, deal=deal)


def tricks_for(figures: dict[Side, str], took_trick: bool | None, deal: Judged) -> Tricks:
    """Return the entry for those figures. `none` is no trick, and `all` is none for the others."""
    for side, word in figures.items():
        # A defender who takes every trick still lacks the cards that the declarer buried.
        took_all = fold(word) in ALL and len(figures) == 1
        if took_all and (side == deal.declarers or not deal.rules.kitty):
            figures = {other: NONE[0] for other in deal.lineup.sides if other != side}
    none = [side for side, word in figures.items() if fold(word) in NONE]
    points = tuple(
        (side, 0 if side in none else read_number(word, "trick points"))
        for side, word in figures.items()
    )
    if none and took_trick and len(figures) == 1:
        raise Usage("`none` means no trick, so it cannot be --took-trick")
    return Tricks(points, dict.fromkeys(none, False), took_trick)


def read_trick_flags(no_trick: bool, took_trick: bool) -> bool | None:
    if no_trick and took_trick:
        raise Usage("--no-trick and --took-trick contradict each other")
    if no_trick:
        return False
    return True if took_trick else None


def split_trick_flags(words: Words) -> tuple[bool | None, list[str]]:
    """Return what any flags among a line's words say, and the other words."""
    took_trick = read_trick_flags(*(flag in words for flag in TRICK_FLAGS))
    return took_trick, [word for word in words if word not in TRICK_FLAGS]


def read_partner(words: Words, state: State, deal: int | None = None) -> Partner:
    lineup = lineup_for(state, deal)
    name = " ".join(words)
    _expect(name, "partner NAME|none")
    is_alone = fold(name) in ALONE and not who.exactly(name, lineup)
    return Partner(() if is_alone else (who.player(name, lineup),), deal=deal)


def read_claim(words: Words, state: State, deal: int | None = None) -> Claim:
    _expect(len(words) > 1, "out WHO N")
    seat = who.player(" ".join(words[:-1]), lineup_for(state, deal))
    return Claim(seat, read_number(words[-1], "trick points"), deal=deal)


def read_renege(words: Words, state: State, deal: int | None = None) -> Renege:
    _expect(words, "renege WHO")
    return Renege(who.side(" ".join(words), lineup_for(state, deal)), deal=deal)


class WhichSign(NotUnderstood, rule="which-sign"):
    words: str
    figure: str
    reason = "“{words}” would add {figure} points, which may not be what is meant."
    advice = "Give the change with its sign: `+{figure}` or `-{figure}`."


def check_sign(figure: str, note: Words) -> None:
    """Refuse an adjustment that has no sign, if its note goes on as in `10 off` or `34 to 36`."""
    if figure[0].isdecimal() and re.match(_NO_BONUS, fold(" ".join(note))):
        raise WhichSign(" ".join([figure, *note]), figure)


def read_adjust(
    words: Words, state: State, note: str = "", deal: int | None = None, replaces: int | None = None
) -> Adjust:
    """Read an adjustment. Any words after its points are its note."""
    _expect(len(words) > 1, "adjust WHO N")
    lineup = lineup_for(state, deal)
    name, rest = split_who(words, lineup)
    if as_number(words[-1]) is not None and is_somebody(" ".join(words[:-1]), lineup):
        name, rest = " ".join(words[:-1]), words[-1:]
    _expect(rest, "adjust WHO N")
    said = rest[2:] if len(rest) > 1 and fold(rest[1]) in ("points", "点") else rest[1:]
    check_sign(rest[0], said)
    note = " ".join([*said, note]).strip()
    limits.check(len(tidy(note)), limits.NOTE, "characters", "note")
    points = read_number(rest[0], "an adjustment")
    return Adjust(who.column(name, lineup), points, tidy(note), replaces, deal=deal)


def read_rename(old: str, new: str, state: State) -> Rename:
    lineup = state.lineup
    gone = [name for name, _ in lineup.seating.others if fold(name) == fold(old)]
    return Rename(gone[0] if gone else lineup.names[who.player(old, lineup)], *checked_names([new]))


def read_substitute(old: str, new: str, state: State) -> Substitute:
    if any(fold(name) == fold(old) for name, _ in state.lineup.seating.others):
        raise NotSeated(player=old, names=state.lineup.names)
    return Substitute(who.player(old, state.lineup), *checked_names([new]))


def _expect(condition: object, usage: str) -> None:
    if not condition:
        raise WrongWords(usage=usage)
