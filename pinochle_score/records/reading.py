"""From a record's tables to a match. Only the shape is checked here; the replay does the rest."""

import datetime
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from ..rules import limits, tables, values
from ..rules.faults import Fault, NotUnderstood, located
from ..rules.model import Rules
from ..rules.text import fold, squash
from ..rules.values import Table
from ..scoring.match import Adjustment, Deal, Match, Substitution
from ..scoring.names import checked_names
from ..scoring.results import Results
from ..scoring.seating import Seating, seating_at
from . import who
from .deal_rows import read_deal

FORMAT = 1
_KEYS = (
    *("format", "id", "date", "players", "first_dealer", "winner", "rules"),
    *("substitutions", "deals", "adjustments", "undo"),
)


def top_level(document: Table) -> Table:
    """The record under its proper keys, if it is in a format that this release knows."""
    for key, value in document.items():
        if squash(key) == "format" and (number := values.number(value, "format", least=1)) > FORMAT:
            raise NotUnderstood("newer-format", format=number, known=FORMAT)
    if "base" in map(squash, document):
        raise NotUnderstood("not-a-record")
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
            deal, results = read_deal(row, due, seating, match.rules)
            deals.append(deal)
            figures |= {(number, key): by_side for key, by_side in results.items()}
    seating = seating_at(match, len(rows) + 1)
    adjustments = []
    for number, row in enumerate(_rows(table, "adjustments", limits.ADJUSTMENTS), 1):
        with _collected(faults, adjustment=number):
            adjustments.append(_read_adjustment(row, match, len(rows)))
    if faults:
        raise faults[0].at(others=faults[1:])
    winner = who.side(table["winner"], "winner", seating) if "winner" in table else None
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


def _read_heading(table: Table) -> Match:
    listed = values.items(values.required(table, "players"), "players", limits.NAME)
    players = checked_names([values.text(name, "players") for name in listed])
    rules = read_rules(table.get("rules", tables.DEFAULT_PRESET))
    rules.check_players(players)
    first_dealer = who.player(
        table.get("first_dealer", players[0]), "first_dealer", Seating(players)
    )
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
    number = values.number(values.required(row, "deal"), "deal", least=earliest)
    seat = who.player(values.required(row, "old"), "old", seating_at(match, number))
    change = Substitution(seat, values.text(values.required(row, "new"), "new"), number)
    match = match._replace(substitutions=(*match.substitutions, change))
    checked_names(seating_at(match, number).names)
    return match


def _read_adjustment(value: object, match: Match, deals: int) -> Adjustment:
    row = values.keyed(value, "an adjustment", ("side", "points", "note", "after_deal", "deal"))
    within = "deal" in row
    if within and "after_deal" in row:
        raise NotUnderstood("given-twice", key="its place (deal and after_deal)")
    key = "deal" if within else "after_deal"
    number = values.number(row.get(key, deals), key, least=int(within))
    return Adjustment(
        who.side(values.required(row, "side"), "side", seating_at(match, number + (not within))),
        values.number(values.required(row, "points"), "points"),
        values.text(row.get("note", ""), "note", limits.NOTE),
        number,
        within,
    )
