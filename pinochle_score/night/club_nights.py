"""The stored nights are skimmed for who came and who sat out, and none of them is replayed."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ..base import limits, values
from ..base.faults import Fault, NotUnderstood
from ..base.text import fold
from ..base.values import Table
from ..match.player_names import as_partners
from ..store import disk, home, toml_text
from ..store.formats.reading import read_date
from .model.club_byes import Attendance
from .model.event import KNOCKOUT, VOID, Event, when_played
from .night_file import EventFile
from .night_format import KEYS, read_earlier_byes, read_moment

# One result shows that a round was played, so the tables after it need not be parsed. The program
# writes a table on one line, or under a heading if its names are long.
_ROWS_AFTER_A_RESULT = re.compile(r"(, b_total = -?\d+ },\n)(?:    { table = .* },\n)+")
_TABLES_AFTER_A_RESULT = re.compile(
    r"(\nb_total = -?\d+\n)(?:\n\[\[seating\.tables]]\n(?:\w.*\n)+)+"
)


class NoEarlierNight(NotUnderstood, rule="no-earlier-night"):
    reason = "No ordinary night is stored yet."
    advice = "Start the first with `event new NAMES`, or `event new --players FILE`."


class StoredNights:
    """This holds the stored nights that are not playoffs, and the fault of each unreadable one."""

    def __init__(self) -> None:
        self.skipped: list[Fault] = []
        by_id = {}
        for path in home.stored(home.EVENTS):
            try:
                night = _skimmed(path)
            except Fault as fault:
                self.skipped.append(fault.at(file=path))
                continue
            if not night.is_playoff:
                by_id[night.id] = path, night
        self._paths = {night.id: path for path, night in by_id.values()}
        self._nights = sorted((night for _, night in by_id.values()), key=lambda night: night.when)

    def of_club(self, name: str) -> list[Attendance]:
        return [night for night in self._nights if fold(night.club) == fold(name)]

    def last(self, club: str | None = None) -> Event:
        """Return the last night of that club if it has had one, and otherwise the last of all."""
        if not self._nights:
            raise self.skipped[-1] if self.skipped else NoEarlierNight()
        theirs = [] if club is None else self.of_club(club)
        last = (theirs or self._nights)[-1]
        return EventFile(self._paths[last.id]).load().state.event


def _skimmed(path: Path) -> Attendance:
    text = toml_text.decode(disk.read_large(path))
    if (rules := text.find("\n[rules]\n", text.rfind("\n[[seating"))) > 0:
        text = text[: rules + 1]  # The rules and the undo steps are most of a record.
    if "\nleft = " not in text:  # Only the tables tell a leaver from somebody who never came.
        text = _TABLES_AFTER_A_RESULT.sub(r"\1", _ROWS_AFTER_A_RESULT.sub(r"\1", text))
    table = values.keyed(toml_text.parse(text), "record", KEYS)
    rows = values.items(values.required(table, "seating"), "seating", limits.ROUNDS)
    rounds = [values.keyed(row, "seating[]", ("round", "byes", "tables")) for row in rows]
    played = [row for row in rounds if any(map(_has_played, _tables(row)))]
    no_shows = set(_players(table.get("left", []), "left"))
    if no_shows:
        no_shows.difference_update(*map(_everyone, played))
    players = _players(values.required(table, "players"), "players")
    date = read_date(table["date"], "date") if "date" in table else None
    return Attendance(
        id=str(table.get("id", path)),
        when=when_played(date, read_moment(table, "created")),
        club=values.text(table.get("name", ""), "name"),
        is_playoff=fold(str(table.get("move"))) == KNOCKOUT,
        is_begun=bool(played),
        players=[name for name in players if name not in no_shows],
        earlier_byes=read_earlier_byes(table.get("earlier_byes", [])),
        byes=[name for row in played for name in _players(row.get("byes", []), "byes")],
    )


def _tables(round_: Table) -> Iterator[Table]:
    for row in values.items(round_.get("tables", []), "tables", limits.PLAYERS):
        yield values.table(row, "tables[]")


def _has_played(table: Table) -> bool:
    return "a_total" in table or table.get("mark") == VOID


def _everyone(round_: Table) -> Iterator[str]:
    yield from _players(round_.get("byes", []), "byes")
    for table in _tables(round_):
        yield from _players([table.get("a"), table.get("b")], "tables[]")


def _players(entrants: object, key: str) -> Iterator[str]:
    for entrant in values.items(entrants, key, limits.PLAYERS):
        yield from _players_in(str(entrant))


@cache
def _players_in(entrant: str) -> tuple[str, ...]:
    return as_partners(entrant) or (entrant,)
