"""From a record's tables to a match. Only the shape is checked here; the replay does the rest."""

import datetime
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any, TypeVar

from ..referee.shown import hands_text, read_hands
from ..rules import limits, tables, values
from ..rules.cards import read_suit
from ..rules.faults import Fault, NotUnderstood, located
from ..rules.model import Rules
from ..rules.text import fold, is_number, nearest, squash
from ..rules.values import Table
from ..scoring.auction import run_auction
from ..scoring.match import Adjustment, Call, Deal, Match, Seats, Substitution
from ..scoring.results import Results
from ..scoring.seating import Seating, checked_names, seating_at

FORMAT = 1
RESULT_KEYS = ("scores", "totals")
_KEYS = (
    *("format", "id", "date", "players", "first_dealer", "winner", "rules"),
    *("substitutions", "deals", "adjustments", "undo"),
)
_DEAL_KEYS = (
    *("dealer", "calls", "declarer", "bid", "trump", "meld"),
    *("tricks", "no_trick", "concede", "renege", *RESULT_KEYS),
)
_T = TypeVar("_T")


def top_level(document: Table) -> Table:
    """The record under its proper keys, if it is in a format that this release knows."""
    for key, value in document.items():
        if squash(key) == "format" and (number := values.number(value, "format", least=1)) > FORMAT:
            raise NotUnderstood("newer-format", format=number, known=FORMAT)
    return values.keyed(document, "the record", _KEYS)


def read_match(table: Table) -> tuple[Match, Results]:
    """The match and any results written in it. Each unreadable deal is reported."""
    match = _read_heading(table)
    faults: list[Fault] = []
    deals: list[Deal] = []
    figures: dict[tuple[int, str], dict[int, int]] = {}
    rows = _rows(table, "deals", limits.DEALS)
    for number, row in enumerate(rows, 1):
        due = (deals[-1].dealer + 1) % len(match.players) if deals else match.first_dealer
        seating = seating_at(match, number)
        with _collected(faults, deal=number):
            row = values.keyed(row, "a deal", _DEAL_KEYS)
            deals.append(_read_deal(row, due, seating, match.rules))
            for key in RESULT_KEYS:
                if key in row:
                    figures[number, key] = _by_side(row[key], key, seating, values.number)
    seating = seating_at(match, len(rows) + 1)
    adjustments = []
    for number, row in enumerate(_rows(table, "adjustments", limits.ADJUSTMENTS), 1):
        with _collected(faults, adjustment=number):
            adjustments.append(_read_adjustment(row, match, len(rows)))
    if faults:
        raise faults[0].at(others=faults[1:])
    winner = _side(table["winner"], "winner", seating) if "winner" in table else None
    match = match._replace(deals=tuple(deals), adjustments=tuple(adjustments))
    return match, Results(figures, winner)


def read_rules(value: object) -> Rules:
    """A preset's name, or a table. Format 1 gives a missing key its value in `basic`."""
    if not isinstance(value, dict):
        return tables.preset(values.text(value, "rules"))
    table = values.keyed(value, "the rules", tables.KEYS)
    if table.keys() >= set(Rules._fields) and "base" not in table:
        with suppress(Fault):  # A hand edit may have shortened a meld's row.
            return tables.amended(None, table)
    named = tables.as_preset(values.text(table.get("name", ""), "name"))
    # The program always writes `preset`, so a table without it means the preset that it names.
    start = tables.preset(named) if named and "preset" not in table else tables.preset()
    return tables.amended(start, table)


@contextmanager
def _collected(faults: list[Fault], **where: int) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        faults.append(fault.at(**where))


def _rows(table: Table, key: str, most: int) -> list[Any]:
    rows = table.get(key, [])
    if not isinstance(rows, list):
        raise values.wrong(key, rows, f"a list of tables, each under [[{key}]]")
    limits.check(len(rows), most, f"{key} in a match")
    return rows


def _required(table: Table, key: str) -> Any:
    if key not in table:
        raise NotUnderstood("missing-key", key=key)
    return table[key]


def _read_heading(table: Table) -> Match:
    listed = values.items(_required(table, "players"), "players", limits.NAME)
    players = checked_names([values.text(name, "players") for name in listed])
    rules = read_rules(table.get("rules", tables.DEFAULT_PRESET))
    if len(players) != rules.players:
        raise NotUnderstood("player-count", count=len(players), players=rules.players)
    first_dealer = _player(table.get("first_dealer", players[0]), "first_dealer", Seating(players))
    match = Match(
        players,
        first_dealer,
        rules,
        id=values.text(str(table["id"]), "id", limits.NOTE) if "id" in table else None,
        date=read_date(table["date"], "date") if "date" in table else None,
    )
    for number, row in enumerate(_rows(table, "substitutions", limits.SUBSTITUTIONS), 1):
        with located(substitution=number):
            match = _with_substitution(match, row)
    return match


def read_date(value: object, key: str) -> datetime.date:
    if isinstance(value, datetime.date):
        return datetime.date(value.year, value.month, value.day)
    if found := re.match(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)", fold(str(value))):
        with suppress(ValueError):
            return datetime.date(*map(int, found.groups()))
    raise values.wrong(key, value, "a date with the year first, such as 2026-01-31")


def _with_substitution(match: Match, value: object) -> Match:
    row = values.keyed(value, "a substitution", ("old", "new", "deal"))
    earliest = match.substitutions[-1].deal if match.substitutions else 1
    number = values.number(_required(row, "deal"), "deal", least=earliest)
    seat = _player(_required(row, "old"), "old", seating_at(match, number))
    change = Substitution(seat, values.text(_required(row, "new"), "new"), number)
    match = match._replace(substitutions=(*match.substitutions, change))
    checked_names(seating_at(match, number).names)
    return match


def _read_deal(row: Table, due: int, seating: Seating, rules: Rules) -> Deal:
    facts: Table = {"dealer": due}
    for key in ("dealer", "declarer"):
        if key in row:
            facts[key] = _player(row[key], key, seating)
    if "calls" in row:
        facts["calls"] = tuple(map(_call, values.items(row["calls"], "calls", limits.CALLS)))
    if "declarer" in row or "bid" in row:
        _required(row, "declarer")
        facts["bid"] = values.number(_required(row, "bid"), "bid")
    if "trump" in row:
        facts["trump"] = read_suit(values.text(row["trump"], "trump"))
    if "renege" in row:
        facts["renege"] = _side(row["renege"], "renege", seating)
    melds = _by_name(row.get("meld", {}), "meld", seating)
    deal = Deal(
        melds=tuple(sorted((seats, _meld(value, rules)) for seats, value in melds.items())),
        concede="concede" in row and values.flag(row["concede"], "concede"),
        **facts,
        **_read_tricks(row, seating),
    )
    if deal.calls and deal.bid is not None and run_auction(deal, seating, rules)[1] is None:
        return deal._replace(declarer=None, bid=None)  # They only repeat what the calls settle.
    return deal


def _read_tricks(row: Table, seating: Seating) -> Table:
    def figure(value: object, key: str) -> int | None:
        return None if fold(str(value)) == "none" else values.number(value, key)

    figures = _by_side(row.get("tricks", {}), "tricks", seating, figure)
    listed = values.items(row.get("no_trick", []), "no_trick", len(seating.names))
    none = {side for side, points in figures.items() if points is None}
    none.update(_side(name, "no_trick", seating) for name in listed)
    return {
        "tricks": tuple(sorted((side, points or 0) for side, points in figures.items())),
        "no_trick": tuple(sorted(none)) if none or "no_trick" in row else None,
    }


def _read_adjustment(value: object, match: Match, deals: int) -> Adjustment:
    row = values.keyed(value, "an adjustment", ("side", "points", "note", "after_deal", "deal"))
    within = "deal" in row
    if within and "after_deal" in row:
        raise NotUnderstood("given-twice", key="its place (deal and after_deal)")
    key = "deal" if within else "after_deal"
    number = values.number(row.get(key, deals), key, least=int(within))
    return Adjustment(
        _side(_required(row, "side"), "side", seating_at(match, number + (not within))),
        values.number(_required(row, "points"), "points"),
        values.text(row.get("note", ""), "note", limits.NOTE),
        number,
        within,
    )


def _call(value: object) -> Call:
    if isinstance(value, str) and not is_number(value):
        if fold(value) not in ("pass", "p"):
            raise values.wrong("a call", value, 'a number or "pass"')
        return None
    return values.number(value, "a call")


def _meld(value: object, rules: Rules) -> str:
    if isinstance(value, list):
        value = " ".join(values.text(item, "a meld") for item in value)
    if not isinstance(value, str):
        return str(values.number(value, "a meld"))
    return _canonical(values.text(value, "a meld"), rules)


@lru_cache(maxsize=256)
def _canonical(text: str, rules: Rules) -> str:
    """Text that cannot be read is kept, for the replay to report and `--deal` to mend."""
    try:
        return hands_text(read_hands(text, rules))
    except Fault:
        return text


def _who(value: object, key: str, seating: Seating) -> Seats:
    """A record spells names out, so a slip is never taken for somebody's prefix."""
    word = values.text(value, key)
    if seats := seating.exactly(word):
        return seats
    near = nearest(word, [*seating.names, *seating.side_names])
    raise NotUnderstood("unknown-player", word=word, nearest=near, players=seating.names)


def _player(value: object, key: str, seating: Seating) -> int:
    seat, *partners = _who(value, key, seating)
    if partners:
        raise values.wrong(key, value, "one player")
    return seat


def _side(value: object, key: str, seating: Seating) -> int:
    return seating.side_of(_who(value, key, seating)[0])


def _by_name(value: object, key: str, seating: Seating) -> dict[Seats, object]:
    found: dict[Seats, object] = {}
    for name, item in values.table(value, key).items():
        if isinstance(item, dict):  # J.R = 4 is the key R in a table J.
            raise NotUnderstood("unquoted-name", name=".".join([name, *list(item)[:1]]))
        seats = _who(name, key, seating)
        if seats in found:
            raise NotUnderstood("given-twice", key=f"{key} for {seating.name(seats)}")
        found[seats] = item
    return found


def _by_side(
    value: object, key: str, seating: Seating, read: Callable[[object, str], _T]
) -> dict[int, _T]:
    named = _by_name(value, key, seating)
    found = {seating.side_of(seats[0]): read(item, key) for seats, item in named.items()}
    if len(found) < len(named):
        raise NotUnderstood("given-twice", key=f"{key} for one side")
    return found
