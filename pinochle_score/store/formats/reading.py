"""A record's tables are read into a match. Only the shape is checked; the replay does the rest."""

import datetime
import re
from contextlib import suppress
from typing import Any

from ...base import limits, values
from ...base.faults import EDIT, Fault, NotUnderstood, located
from ...base.text import fold, squash
from ...base.values import GivenTwice, MissingKey, Table, WrongValue
from ...match.facts import Adjustment, Column, Deal, Final, Match, Stop, Substitution
from ...match.lineup import Lineup, Seating, line_up, lineup_at, next_dealer, seating_at
from ...match.player_names import checked_names
from ...match.replay import replay
from ...match.written_results import Results
from ..lineage import LINEAGE, read_lineage
from . import seat_names
from .deal_tables import read_deal
from .versions import format_of, read_rules

_KEYS = (
    *("format", "id", "date", "players", "first_dealer", "winner", "end", "rules"),
    *("substitutions", "deals", "adjustments", "undo", "time", "stakes", "paper"),
    *("rematch_of", "no_draw", LINEAGE),
)


class NotARecord(NotUnderstood, rule="not-a-record"):
    reason = "This is a rules file, not a record."
    advice = "Play by it with `--rules FILE`."


class PaperWithDeals(NotUnderstood, rule="paper-with-deals"):
    reason = "A match with `paper` totals can have no deals, adjustments, substitutions or end."
    advice = EDIT


def top_level(document: Table) -> Table:
    """Return the record under its proper keys, refusing a format that this release lacks."""
    format_of(document)
    if "base" in map(squash, document):
        raise NotARecord()
    return values.keyed(document, "record", _KEYS)


def read_match(table: Table) -> tuple[Match, Results]:
    """Return the match and any results written in it. Each unreadable deal is reported."""
    match = _read_heading(table)
    faults: list[Fault] = []
    deals: list[Deal] = []
    figures: dict[tuple[int, str], dict[Column, int]] = {}
    rows = _rows(table, "deals", limits.DEALS)
    for number, row in enumerate(rows, 1):
        try:
            due = next_dealer(match, deals)
            deal, results = read_deal(row, due, seating_at(match, number), match.rules)
        except Fault as fault:
            faults.append(fault.at(deal=number))
        else:
            deals.append(deal)
            figures |= {(number, key): by_column for key, by_column in results.items()}
    adjustments = []
    for number, row in enumerate(_rows(table, "adjustments", limits.ADJUSTMENTS), 1):
        try:
            adjustments.append(_read_adjustment(row, match, len(rows)))
        except Fault as fault:
            faults.append(fault.at(adjustment=number))
    if faults:
        raise faults[0].at(others=faults[1:])
    match = match._replace(deals=tuple(deals), adjustments=tuple(adjustments))
    if match.paper and (deals or adjustments or match.substitutions or match.stop):
        raise PaperWithDeals()
    # After a swap, a name means the column that it had when the match ended.
    is_swapped = "winner" in table and any(change.swap for change in match.substitutions)
    lineup = replay(match).lineup if is_swapped else lineup_at(match, len(rows) + 1)
    winners = seat_names.columns(table["winner"], "winner", lineup) if "winner" in table else ()
    return match, Results(figures, winners)


def _rows(table: Table, key: str, most: int) -> list[Any]:
    rows = table.get(key, [])
    if not isinstance(rows, list):
        raise WrongValue(key, rows, "a list of tables, each under its name in [[double brackets]]")
    limits.check(len(rows), most, f"{key} in a match")
    return rows


def _read_heading(table: Table) -> Match:
    listed = values.items(values.required(table, "players"), "players", limits.NAME)
    players = checked_names([values.text(name, "players") for name in listed])
    rules = read_rules(table, format_of(table))
    rules.check_players(players)
    lineup = line_up(Seating(players), rules)
    first_dealer = seat_names.player(table.get("first_dealer", players[0]), "first_dealer", lineup)
    match = Match(
        players,
        first_dealer,
        rules,
        stop=Stop(values.choice(table["end"], "end", tuple(Stop))) if "end" in table else None,
        id=read_id(table, "id"),
        date=read_date(table["date"], "date") if "date" in table else None,
        time=_read_time(table["time"]) if "time" in table else None,
        stakes=_read_stakes(table["stakes"]) if "stakes" in table else "",
        paper=_read_paper(table["paper"], lineup) if "paper" in table else None,
        rematch_of=read_id(table, "rematch_of"),
        no_draw=values.flag(table.get("no_draw", False), "no_draw"),
        lineage=read_lineage(table),
    )
    for number, row in enumerate(_rows(table, "substitutions", limits.SUBSTITUTIONS), 1):
        with located(substitution=number):
            match = _with_substitution(match, row)
    return match


def read_id(table: Table, key: str) -> str | None:
    return values.text(str(table[key]), key, limits.NOTE) if key in table else None


def read_date(value: object, key: str) -> datetime.date:
    if isinstance(value, datetime.date):
        return datetime.date(value.year, value.month, value.day)
    if found := re.match(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)", fold(str(value))):
        with suppress(ValueError):
            return datetime.date(*map(int, found.groups()))
    raise WrongValue(key, value, "a date with the year first, such as 2026-01-31")


def _read_time(value: object) -> datetime.time:
    if isinstance(value, datetime.time):
        return value
    with suppress(ValueError):
        return datetime.time.fromisoformat(str(value).zfill(5)).replace(tzinfo=None)
    raise WrongValue("time", value, "a time of day, such as 19:30")


def _read_stakes(value: object) -> str:
    from ...match.stakes import read_stakes

    if isinstance(value, dict):
        value = ",".join(f"{key}={figure}" for key, figure in value.items())
    return read_stakes(values.text(value, "stakes")).text


def _read_paper(value: object, lineup: Lineup) -> Final:
    row = values.keyed(value, "paper", ("totals", "winner"))
    given = seat_names.by_column(values.required(row, "totals"), "totals", lineup)
    for column, name in enumerate(lineup.column_names):
        if column not in given:
            raise MissingKey(name)
    winner = seat_names.column(row["winner"], "winner", lineup) if "winner" in row else None
    return Final(tuple(given[column] for column in sorted(given)), winner)


def _with_substitution(match: Match, value: object) -> Match:
    row = values.keyed(value, "substitutions[]", ("old", "new", "deal", "swap"))
    earliest = match.substitutions[-1].deal if match.substitutions else 1
    number = values.number(values.required(row, "deal"), "deal", least=earliest)
    lineup = lineup_at(match, number)
    seat = seat_names.player(values.required(row, "old"), "old", lineup)
    name = values.text(values.required(row, "new"), "new")
    if swap := values.flag(row.get("swap", False), "swap"):
        name = lineup.names[seat_names.player(name, "new", lineup)]
    change = Substitution(seat, name, number, swap)
    match = match._replace(substitutions=(*match.substitutions, change))
    checked_names(seating_at(match, number).names)
    return match


def _read_adjustment(value: object, match: Match, deals: int) -> Adjustment:
    row = values.keyed(value, "adjustments[]", ("side", "points", "note", "after_deal", "deal"))
    within = "deal" in row
    if within and "after_deal" in row:
        raise GivenTwice("deal or after_deal")
    key = "deal" if within else "after_deal"
    number = values.number(row.get(key, deals), key, least=1 if within else 0)
    lineup = lineup_at(match, number if within else number + 1)
    return Adjustment(
        seat_names.column(values.required(row, "side"), "side", lineup),
        values.number(values.required(row, "points"), "points"),
        values.text(row.get("note", ""), "note", limits.NOTE),
        number,
        within,
    )
