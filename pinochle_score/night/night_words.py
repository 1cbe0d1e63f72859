"""These functions read an organiser's words as entrants, terms, tables and results."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..base import limits, values
from ..base.faults import Fault, NotUnderstood, WrongWords
from ..base.text import as_number, fold, is_number, read_number, tidy
from ..base.values import Table
from ..language.arguments import check_sign
from ..language.player_lists import COMMAS
from ..language.vocabulary import NO_NAMES
from ..match.entries.starting import new_match, played_on
from ..match.facts import Match
from ..match.player_names import as_partners
from ..match.who import NotAPlayer, NotASide, UnknownPlayer, label, one_named
from ..rules.presets import with_settings
from ..rules.rule_set import Rules
from .model.changes import HasNoTable, played_round, sitting
from .model.event import BYES, KNOCKOUT, MOVES, PLANS, RANKINGS, Entrant, Event, Result, Terms
from .model.prizes import read_money

_BETWEEN = ("and", "with", "for")
_NONE = ("none", "off", "stop")
_NO_NAMES = """with without plus minus except but also same as last next week again please too now
    at us""".split()
_LONGEST_NAME = 20  # words
_LARGEST_SEED = 2**63 - 1
_BOTH_TOTALS = r"(?![0-9],[0-9]{3}$)([0-9]+)[-/:,]([0-9]+)"  # 212-187, and not 1,250


class Slip(NamedTuple):
    """A slip is one table's result, with its totals in the order of the seating."""

    round: int
    table: int
    result: Result


class NotAName(NotUnderstood, rule="not-a-name"):
    word: str
    reason = "“{word}” is probably no part of a player's name."
    advice = "Give only names. If it is one, write it with a capital."


def check_only_names(words: Sequence[str]) -> None:
    """Refuse words that were typed beside names, as in `join Ivy please`."""
    for word in words:
        if word in _NO_NAMES:
            raise NotAName(word)


def read_entrants(words: Sequence[str]) -> list[Entrant]:
    """Return the entrants in a list that is parted by commas, or else has one in each word."""
    text = " ".join(words)
    if re.search(COMMAS, text):
        names = re.split(COMMAS, text)
    else:
        joined = re.sub(r"\0?([+&])\0?", r"\1", "\0".join(words))  # `Ann + Cy` is one
        names = [name for name in joined.split("\0") if fold(name) != "and"]
    return [read_entrant(re.sub("(?i)^ *and ", "", name)) for name in names if name.strip()]


def read_entrant(text: str) -> Entrant:
    return as_partners(re.sub("(?i)&| and ", "+", text)) or (tidy(text),)


def read_terms(given: Table, rules: Rules) -> Terms:
    """Return the terms in the flags of `event new` or in a record, with defaults for the rest."""
    bye = given.get("bye", BYES[0])
    is_a_figure = not isinstance(bye, str) or is_number(bye)
    fee, prizes = read_money(given) if given.keys() & {"fee", "prizes"} else ("", "")
    return Terms(
        name=values.text(given.get("name", ""), "name", limits.NOTE),
        rounds=values.number(given.get("rounds", 5), "rounds", 1, limits.ROUNDS),
        deals=values.number(given.get("deals", rules.deals or 4), "deals", 1, limits.DEALS),
        move=values.choice(given.get("move", MOVES[0]), "move", (*MOVES, KNOCKOUT)),
        rank=values.choice(given.get("rank", RANKINGS[0]), "rank", RANKINGS),
        bye=values.number(bye, "bye") if is_a_figure else values.choice(bye, "bye", BYES),
        seed=_seed(given["seed"]) if "seed" in given else int.from_bytes(os.urandom(2)),
        rules=rules,
        plan=values.choice(given.get("plan", "even"), "plan", PLANS),
        fee=fee,
        prizes=prizes,
    )


def _seed(value: object) -> int:
    """Return the seed, which may be longer than other numbers so that a date can serve as one."""
    if isinstance(value, str) and re.fullmatch("-?[0-9]{1,18}", fold(value)):
        value = int(fold(value))
    return values.number(value, "seed", -_LARGEST_SEED, _LARGEST_SEED)


def find_player(word: str, event: Event) -> tuple[int, str]:
    """Return the entrant and player that a word means: a name, a fixed pair, or a unique start."""
    return _one_entrant(word, event.entrants)


def left_out(words: Sequence[str], entrants: Sequence[Entrant]) -> list[Entrant]:
    """Return the entrants that each `--without` names. One player stands for a fixed pair."""
    return list(dict.fromkeys(entrants[_one_entrant(word, entrants)[0]] for word in words))


def _one_entrant(word: str, entrants: Sequence[Entrant]) -> tuple[int, str]:
    first, *others = _players(word, entrants)
    if any(entrant != first[0] for entrant, _ in others):
        raise NotAPlayer(word, first[1])
    return first


def find_table(word: str, event: Event, number: int) -> tuple[int, int]:
    """Return the table that a number, a player or a side names, and that side's position."""
    if (table := as_number(re.sub(r"^(table ?|t|#)(?=\d)", "", fold(word)))) is not None:
        sitting(event, number, table)
        return table, 0
    played = played_round(event, number)
    (entrant, name), *others = _players(word, event.entrants)
    if not (place := played.place_of(entrant)):
        raise HasNoTable(name, number)
    if any(played.place_of(other) != place for other, _ in others):
        raise NotASide(word, [event.name(*side) for side in played.tables[place[0] - 1].sides])
    return place


def _players(word: str, everyone: Sequence[Entrant]) -> list[tuple[int, str]]:
    entrants = {name: number for number, one in enumerate(everyone) for name in one}
    names = tuple(entrants)
    exact = {label(name): name for name in entrants}
    parts = (word,) if label(word) in exact else read_entrant(word)
    found = [exact.get(label(part)) or names[one_named(part, names)] for part in parts]
    return [(entrants[name], name) for name in found]


def is_somebody(word: str, event: Event) -> bool:
    """Return whether the word names a player, even if it is not clear which."""
    try:
        _players(word, event.entrants)
    except Fault as fault:
        return not isinstance(fault, UnknownPlayer)
    return True


def read_swap(words: Sequence[str], event: Event) -> list[tuple[int, int]]:
    """Return each two entrants who change places.

    A name may be several words, and `Ann+Cy Bob+Dee` is two swaps.
    """
    words = [word.rstrip(",") for word in words if len(words) < 3 or fold(word) not in _BETWEEN]
    cuts = range(1, len(words))[:_LONGEST_NAME]
    ways = [(" ".join(words[:at]), " ".join(words[at:])) for at in cuts]
    ways = [way for way in ways if all(is_somebody(name, event) for name in way)] or ways[:1]
    if len(ways) != 1:
        raise WrongWords('event swap "A" "B"')
    ones, others = (
        dict.fromkeys(entrant for entrant, _ in _players(name, event.entrants)) for name in ways[0]
    )
    if len(ones) != len(others):
        raise WrongWords("event swap A B")
    return list(zip(ones, others, strict=True))


def read_renaming(words: Sequence[str], event: Event) -> tuple[str, str]:
    """Return the old name and the new, from `Ann Lee Ann Leigh` or `Ane to Ann`."""
    at = _whole_name(words, range(1, len(words)), event)
    has_to = fold(words[at]) in ("to", "as") and at + 1 < len(words)
    new = words[at + 1 :] if has_to else words[at:]
    check_only_names(new)
    return " ".join(words[:at]), " ".join(new)


def _labels(event: Event) -> set[str]:
    return set(map(label, event.all_players))


def _whole_name(words: Sequence[str], ends: Sequence[int], event: Event) -> int:
    """Return the last of `ends` at which the words so far are a whole name, or else the first."""
    whole = _labels(event)
    fitting = (end for end in ends[:_LONGEST_NAME] if label(" ".join(words[:end])) in whole)
    return max(fitting, default=ends[0])


def read_adjustment(words: Sequence[str], event: Event, note: str) -> tuple[int, int, str]:
    """Return the entrant, the points and the note. A name may end in a figure, like `Guest 2`."""
    first_words = words[:_LONGEST_NAME]
    figures = [at for at, word in enumerate(first_words) if at and as_number(word) is not None]
    if not figures:
        raise WrongWords("event adjust NAME POINTS [NOTE]")
    at = _whole_name(words, figures, event)
    entrant, _ = find_player(" ".join(words[:at]), event)
    check_sign(words[at], words[at + 1 :])
    said = values.text(" ".join([*words[at + 1 :], note]), "note", limits.NOTE)
    return entrant, read_number(words[at], "an adjustment"), said


def read_stay(words: Sequence[str], event: Event) -> tuple[int, int | None]:
    """Return the entrant and the table from `Ann 3`, `Ann at table 3` or `Ann none`."""
    *name, last = words
    while len(name) > 1 and fold(name[-1]) in ("at", "table"):
        name.pop()
    if not name:
        raise WrongWords("event stay NAME TABLE")
    table = None if fold(last) in _NONE else read_number(last, "a table's number")
    return find_player(" ".join(name), event)[0], table


def read_minutes(word: str) -> int:
    """Return the minutes to put on the clock, or 0 to stop it."""
    figure = re.sub(r"(?<=\d) ?m(in(ute)?s?)?$", "", fold(word))
    return 0 if figure in _NONE else values.number(figure, "MINUTES", 0, limits.MINUTES)


def is_slip(words: Sequence[str], event: Event) -> bool:
    """Return whether the words are a table's number or a player's name, and then two totals."""
    found = re.fullmatch(r"([^-].*?):? -?\d+[-/:, ]+(?:to |v )?-?\d+", fold(" ".join(words)))
    if not found:
        return False
    is_a_name = found[1] in _labels(event)
    is_a_table = re.fullmatch(r"(table ?|t|#)?\d+,?", found[1])
    if is_a_table or is_a_name:
        return True
    return found[1] not in NO_NAMES and is_somebody(found[1], event)


def read_slip(words: Sequence[str], event: Event, number: int | None) -> Slip:
    """Return the slip in `3 212 187`, or in `ann 212 187`, which has Ann's side first."""
    figures = [word.rstrip(",") for word in words if fold(word) not in ("to", "-", "v")]
    if figures and (joined := re.fullmatch(_BOTH_TOTALS, fold(figures[-1]))):
        figures[-1:] = joined.groups()
    if len(figures) < 3:
        raise WrongWords("event result TABLE A B")
    number = event.round if number is None else number
    first, second = (read_number(word, "a total") for word in figures[-2:])
    table, side = find_table(" ".join(figures[:-2]).rstrip(":"), event, number)
    return Slip(number, table, (second, first) if side else (first, second))


def round_flag(number: int, event: Event) -> str:
    """Return the flag that a command needs for that round. The current round needs none."""
    return "" if number == event.round else f" --round {number}"


def table_match(event: Event, table: int) -> Match:
    """Return the match that a table plays in this round. Other players make it another match."""
    sides = [event.players(side) for side in sitting(event, event.round, table).sides]
    players = tuple(name for seats in zip(*sides, strict=True) for name in seats)
    rules = with_settings(event.terms.rules, [f"deals={event.terms.deals}", "target=0"])
    match = new_match(players, 0, rules)
    if event.created and event.date != event.created.astimezone().date():  # It was given `--date`.
        match = played_on(match, event.date)
    return match._replace(id=sheet_id(event, event.round, table), no_draw=event.is_playoff)


def sheet_id(event: Event, number: int, table: int) -> str:
    seats = ".".join(str(one) for side in sitting(event, number, table).sides for one in side)
    return f"{night_mark(event)}_r{number}t{table}_{seats}"


def night_mark(event: Event) -> str:
    return re.sub(r"[^\w-]", "", event.id or "event")[: limits.NAME]
