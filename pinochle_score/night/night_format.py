"""An event's facts are written to a record and read back. Events number their own formats."""

import datetime
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations

from ..base import limits, values
from ..base.faults import located
from ..base.text import nearest, squash
from ..base.values import GivenTwice, MissingKey, Table, WrongValue
from ..match.player_names import SeatedTwice, as_partners, cuts
from ..match.who import UnknownPlayer, label
from ..store.formats.reading import read_date, read_id
from ..store.formats.versions import (
    EVENT_MARK,
    FORMATS,
    NewerFormat,
    NotAnEvent,
    as_written,
    read_rules,
)
from ..store.lineage import LINEAGE, read_lineage
from .model.changes import check_playable, checked_entrants
from .model.event import (
    CLEARED,
    FORFEITS,
    HELD,
    MARKS,
    VOID,
    Event,
    NightAdjustment,
    Result,
    Round,
    Sitting,
)
from .night_words import read_terms

EVENT_FORMAT = 3  # Each format only adds keys, so earlier undo steps hold as they are.
RULES_FORMAT = FORMATS[1]  # Every event format holds its rules as match format 2 does.
_TERMS = ("name", "rounds", "deals", "move", "rank", "bye", "seed", "plan", "fee", "prizes")
KEYS = (
    EVENT_MARK,
    "id",
    "date",
    "created",
    *_TERMS,
    "planned_rounds",
    "round",
    "over",
    "players",
    "left",
    "clock",
    "stays",
    "earlier_byes",
    "adjustments",
    "rules",
    "seating",
    LINEAGE,
    "undo",
)
_TABLE_KEYS = ("table", "a", "b", "a_total", "b_total", "mark")


def event_table(event: Event) -> Table:
    terms = {key: value for key, value in event.terms._asdict().items() if key != "rules"}
    table = {
        EVENT_MARK: EVENT_FORMAT,
        "id": event.id,
        "date": event.date,
        "created": event.created,
        **terms,
        "planned_rounds": event.planned_rounds,
        "round": event.round,
        "over": event.over,
        "clock": event.clock,
        "players": ["+".join(entrant) for entrant in event.entrants],
        "left": [event.name(entrant) for entrant in sorted(event.left)],
        "stays": [{"player": event.name(who), "table": table} for who, table in event.stays],
        "earlier_byes": [{"player": name, "byes": n} for name, n in event.earlier_byes],
        "adjustments": [_adjustment(one, event) for one in event.adjustments],
        "seating": [_round(number, one, event) for number, one in enumerate(event.rounds, 1)],
        "rules": as_written(event.terms.rules, RULES_FORMAT),
        LINEAGE: event.lineage,
    }
    return {key: value for key, value in table.items() if value not in (None, "", [])}


def read_event(document: Table) -> tuple[Event, Table]:
    """Return the event, and its record with each key in its proper spelling."""
    marks = [value for key, value in document.items() if squash(key) == squash(EVENT_MARK)]
    if not marks:
        raise NotAnEvent()
    if (number := values.number(marks[0], EVENT_MARK, least=1)) > EVENT_FORMAT:
        raise NewerFormat(number, EVENT_FORMAT)
    table = values.keyed(document, "record", KEYS)
    listed = values.items(values.required(table, "players"), "players", limits.PLAYERS)
    names = [values.text(name, "players") for name in listed]
    event = Event(
        read_terms({"seed": 0, "plan": "classic"} | table, read_rules(table, RULES_FORMAT)),
        checked_entrants([as_partners(name) or (name,) for name in names]),
        over=values.flag(table.get("over", False), "over"),
        id=read_id(table, "id"),
        date=read_date(table["date"], "date") if "date" in table else None,
        created=read_moment(table, "created"),
        lineage=read_lineage(table),
    )
    known = _Entrants(event)
    rows = values.items(values.required(table, "seating"), "seating", limits.ROUNDS)
    rounds = tuple(_read_round(number, row, known) for number, row in enumerate(rows, 1))
    surplus = rounds[event.terms.rounds :]
    if not any(one.result for played in surplus for one in played.tables):
        rounds = rounds[: event.terms.rounds]  # The night has been cut short by hand.
    values.number(event.terms.rounds, "rounds", len(rounds), limits.ROUNDS)
    left = values.items(table.get("left", []), "left", limits.PLAYERS)
    event = event._replace(
        left=frozenset(known.one(name, "left") for name in left),
        rounds=rounds,
        round=values.number(table.get("round", 1), "round", 1, max(len(rounds), 1)),
    )
    if not rounds:
        raise MissingKey("seating")
    event = event._replace(
        adjustments=tuple(_read_adjustments(table.get("adjustments", []), known, event.round)),
        stays=_read_stays(table.get("stays", []), known),
        clock=read_moment(table, "clock"),
        earlier_byes=_of_these_players(read_earlier_byes(table.get("earlier_byes", [])), event),
    )
    if "planned_rounds" in table:
        planned = values.number(table["planned_rounds"], "planned_rounds", 1, limits.ROUNDS)
        event = event._replace(planned_rounds=planned)
    check_playable(event)
    return event, table


def _round(number: int, played: Round, event: Event) -> Table:
    tables = []
    for table, (sides, result, mark) in enumerate(played.tables, 1):
        row: dict[str, object] = {
            "table": table,
            "a": event.name(*sides[0]),
            "b": event.name(*sides[1]),
        }
        if result:
            row["a_total"], row["b_total"] = result
        if mark:
            row["mark"] = mark
        tables.append(row)
    byes = {"byes": [event.name(entrant) for entrant in played.byes]} if played.byes else {}
    return {"round": number, **byes, "tables": tables}


def _adjustment(one: NightAdjustment, event: Event) -> Table:
    note = {"note": one.note} if one.note else {}
    return {"player": event.name(one.entrant), "points": one.points, "round": one.round, **note}


class _Entrants:
    """This finds the entrants that a record names, in any letter case."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self._numbers = {
            "+".join(map(label, order)): number
            for number, entrant in enumerate(event.entrants)
            for order in permutations(entrant)
        }

    def one(self, value: object, key: str) -> int:
        word = values.text(value, key)
        if (number := self._numbers.get(label(word))) is None:
            names = ["+".join(entrant) for entrant in self.event.entrants]
            raise UnknownPlayer(word, nearest(word, names), names)
        return number

    def side(self, value: object, key: str) -> tuple[int, ...]:
        if self.event.in_pairs:
            return (self.one(value, key),)
        # A name may itself hold a `+` or an `&`, as `Eve +1` does.
        word = values.text(value, key)
        if not (ways := cuts(word, "[+＋]") + cuts(word, "&")):
            raise WrongValue(key, value, "two players, such as Ann+Cy")
        pair = max(ways, key=lambda way: sum(label(name) in self._numbers for name in way))
        return tuple(self.one(name, key) for name in pair)


def _read_round(number: int, value: object, known: _Entrants) -> Round:
    with located(round=number):
        row = values.keyed(value, "seating[]", ("round", "byes", "tables"))
        values.number(row.get("round", number), "round", number, number)
        tables = values.items(values.required(row, "tables"), "tables", limits.PLAYERS)
        byes = values.items(row.get("byes", []), "byes", limits.PLAYERS)
        played = Round(
            tuple(_read_table(table, one, known) for table, one in enumerate(tables, 1)),
            tuple(known.one(name, "byes") for name in byes),
        )
        if not tables:
            raise MissingKey("tables")
    ((entrant, places),) = Counter([*played.seated, *played.byes]).most_common(1)
    if places > 1:
        raise SeatedTwice(known.event.name(entrant), number)
    return played


def _read_table(number: int, value: object, known: _Entrants) -> Sitting:
    row = values.keyed(value, "tables[]", _TABLE_KEYS)
    values.number(row.get("table", number), "table", number, number)
    result: Result | None = None
    if "a_total" in row or "b_total" in row:
        first, second = (
            values.number(values.required(row, key), key) for key in ("a_total", "b_total")
        )
        result = first, second
    marks = (HELD, CLEARED, *FORFEITS) if known.event.is_playoff else MARKS
    mark = values.choice(row["mark"], "mark", marks) if "mark" in row else ""
    if result and mark == VOID:
        raise WrongValue("mark", mark, "left out at a table that has totals")
    sides = tuple(known.side(values.required(row, key), key) for key in "ab")
    # Totals that were written in by hand replace a mark such as `held`.
    return Sitting(sides, result, "" if result else mark)


def _read_adjustments(value: object, known: _Entrants, now: int) -> Iterator[NightAdjustment]:
    for number, item in enumerate(values.items(value, "adjustments", limits.ADJUSTMENTS), 1):
        with located(adjustment=number):
            row = values.keyed(item, "adjustments[]", ("player", "points", "round", "note"))
            yield NightAdjustment(
                known.one(values.required(row, "player"), "player"),
                values.number(values.required(row, "points"), "points"),
                min(values.number(row.get("round", now), "round", 1, limits.ROUNDS), now),
                values.text(row.get("note", ""), "note", limits.NOTE),
            )


def _read_stays(value: object, known: _Entrants) -> tuple[tuple[int, int], ...]:
    stays: dict[int, int] = {}
    for item in values.items(value, "stays", limits.PLAYERS):
        row = values.keyed(item, "stays", ("player", "table"))
        if (entrant := known.one(values.required(row, "player"), "player")) in stays:
            raise GivenTwice("stays", known.event.name(entrant))
        stays[entrant] = values.number(values.required(row, "table"), "table", 1, limits.PLAYERS)
    return tuple(stays.items())


def read_earlier_byes(value: object) -> dict[str, int]:
    byes = {}
    for item in values.items(value, "earlier_byes", limits.PLAYERS):
        row = values.keyed(item, "earlier_byes", ("player", "byes"))
        name = values.text(values.required(row, "player"), "player")
        byes[name] = values.number(values.required(row, "byes"), "byes", least=0)
    return byes


def _of_these_players(byes: dict[str, int], event: Event) -> tuple[tuple[str, int], ...]:
    """Return the counts under the names as `players` spells them, and refuse any other name."""
    names = {label(name): name for name in event.all_players}
    for word in byes:
        if label(word) not in names:
            raise UnknownPlayer(word, nearest(word, names.values()), list(names.values()))
    return tuple((names[label(word)], count) for word, count in byes.items())


def read_moment(table: Table, key: str) -> datetime.datetime | None:
    """Return that key's date and time in UTC. A time with no zone is taken as this machine's."""
    if (value := table.get(key)) is None:
        return None
    with suppress(ValueError, OverflowError, OSError):
        return datetime.datetime.fromisoformat(str(value)).astimezone(datetime.UTC)
    raise WrongValue(key, value, "a date and a time, such as 2026-01-31T20:30:00")
