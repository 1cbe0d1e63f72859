"""A roster is a list of players as people keep it: lines of text, or a spreadsheet's CSV.

One row may be the header, and then its best name column holds the players. With no header, a line
holds one name, or plainly several. Whatever is passed over is reported. What is unclear is named.
"""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..base import limits
from ..base.faults import NotUnderstood
from ..base.text import fold, is_number
from ..language.spreadsheets import SheetRow, StrayQuote, read_rows
from .model.event import Entrant
from .night_words import read_entrant, read_entrants

# Headings are listed best first. A vague one may be somebody's status, or stand for a player.
_SURE = (
    *"fullname playername membername name names yourname whatisyourname 名前 氏名".split(),
    *"player players player1 partner1".split(),
)
_VAGUE = "member attendee participant guest pair team".split()
_HEADINGS = {
    "name": [*_SURE, *(word + plural for word in _VAGUE for plural in ("", "s"))],
    "first": "firstname first givenname forename".split(),
    "last": "lastname last surname familyname".split(),
    "partner": "partner partnername player2 partner2".split(),
}
_TOP = 20  # how many rows at the top may hold the header
_MARKER = r"^(?:\d+[.):]?\s+|\d+[.)]|(?:\* |[-•·–])\s*(?:\[.\]\s*)?|and )"
_CONTACT = r"<?(?<![^\s<])[^\s<@]+@\S+|(?:[-–] *)?[(+]?\d[\d ().-]{5,20}\d"  # mail, or a phone
_NO_NAME = r"[\W\d_]*|yes|no|y|n|x|n/a|true|false|paid"
_TITLE_WORDS = "pinochle|players|night|list|roster|sign.?up|club|tournament|party|report|exported"
_TITLE = rf":$|\b({_TITLE_WORDS}|\d{{4}})\b"
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DAY = rf"\b({_MONTHS})\w*\.? \d\d?\b|\d/\d+/\d|\d{{4}}-\d\d-\d\d"
_A_SUM = r"(grand |sub)?totals?\b.*|(count|sum)\W+\d[\W\d]*|\d+ (players|names|rows)\b.*"
_A_REMARK = rf"#.*|```.*|[-:=_ ]+|sep=.?|{_A_SUM}|({'|'.join(_VAGUE)})s"

_Columns = dict[str, int]  # each column's index, by what it holds


class WhichColumn(NotUnderstood, rule="which-column"):
    row: str
    reason = "It is not clear which part of “{row}” is the player."
    advice = (
        "Give one name a line, or head the columns: Name; First name and Last name; or Player and"
        " Partner."
    )


class Roster(NamedTuple):
    entrants: list[Entrant]
    skipped: list[str]  # titles, and other lines that name nobody


def read_roster(text: str) -> Roster:
    rows = read_rows(text, limits.LIST_ROWS)
    titles = _count_titles(rows)
    top = next((n for n in range(len(rows[:_TOP])) if _is_the_header(n, rows, titles)), None)
    header = None if top is None else rows[top]
    below = rows[titles:] if top is None else rows[top + 1 :]
    body = [row for row in below if not _is_a_remark(row, header)]
    names = _names_under(header, body) if header else _without_a_header(body)
    limits.check(len(names), limits.PLAYERS * 2, "items", "players")
    entrants: list[Entrant] = []
    for entrant in (_entrant(name) for _, name in names):
        if len(entrant) == 1 or entrant[::-1] not in entrants:  # A pair may be listed both ways.
            entrants.append(entrant)
    taken = {line for line, _ in names} | {header and header.line}
    return Roster(entrants, [" ".join(row.filled) for row in rows if row.line not in taken])


def _count_titles(rows: list[SheetRow]) -> int:
    """Return how many rows at the top read as a title, or stand apart from the rest."""
    is_close_set = any(below.line == row.line + 1 for row, below in pairwise(rows))

    def is_a_title(number: int) -> bool:
        row = rows[number]
        words = fold(_without_marks(row.filled[0]) or row.filled[0])
        is_apart = is_close_set and rows[number + 1].line > row.line + 1 and words.count(" ") > 1
        is_dated = any(re.search(_DAY, fold(" ".join(one.cells))) for one in rows[number:2])
        return len(row.filled) == 1 and bool(re.search(_TITLE, words) or is_apart or is_dated)

    return len(list(takewhile(is_a_title, range(len(rows[:_TOP]) - 1))))


def _is_the_header(number: int, rows: list[SheetRow], titles: int) -> bool:
    """Return whether that row is the header. A vague heading needs names below and none above."""
    row, below = rows[number], rows[number + 1 : number + _TOP]
    columns = _columns(row.cells)
    is_a_total = len(row.filled) > 1 and all(map(is_number, row.filled[1:]))
    if is_a_total or not columns.keys() & {"name", "first"}:
        return False
    if "first" in columns or _heading(row.cells[columns["name"]]) in _SURE:
        return True
    under = [one.cell(columns["name"]) for one in below]
    has_names = 2 * sum(bool(cell and not _columns([cell])) for cell in under) > len(under)
    return has_names and all(len(one.filled) < len(row.filled) for one in rows[titles:number])


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", fold(cell))


def _columns(cells: list[str]) -> _Columns:
    headings = [_heading(cell) for cell in cells]
    return {
        role: headings.index(best)
        for role, words in _HEADINGS.items()
        if (best := next((word for word in words if word in headings), None))
    }


def _is_a_remark(row: SheetRow, header: SheetRow | None) -> bool:
    if header and row.cells == header.cells:  # as on each page of a printout
        return True
    return row.filled[0].endswith(":") or bool(re.fullmatch(_A_REMARK, fold(" ".join(row.filled))))


def _without_marks(cell: str) -> str:
    return re.sub(_CONTACT, "", re.sub(_MARKER, "", cell)).strip()


def _names_under(header: SheetRow, rows: list[SheetRow]) -> list[tuple[int, str]]:
    """Return each line number and name. A repeated heading starts a list beside the first."""
    columns = _columns(header.cells)
    first = min(columns.values())
    shifts = [n - first for n, cell in enumerate(header.cells) if cell == header.cells[first]]
    names = []
    for shift in shifts:
        beside = {role: column + shift for role, column in columns.items()}
        names += [(row.line, name) for row in rows if (name := _name_in(row, beside))]
        limits.check(len(names), limits.PLAYERS * 2, "items", "players")
    return names


def _name_in(row: SheetRow, columns: _Columns) -> str:
    if any(row.breaks.get(column, 0) > 1 for column in columns.values()):
        raise StrayQuote(" ".join(row.filled)).at(line=row.line)
    name, first, last, partner = (row.cell(columns.get(role)) for role in _HEADINGS)
    given = first or name
    whole = given if given.endswith(last) else f"{given} {last}".strip()
    return "+".join(one for one in (_without_marks(whole), _without_marks(partner)) if one)


def _without_a_header(rows: list[SheetRow]) -> list[tuple[int, str]]:
    limits.check(len(rows), limits.PLAYERS * 2, "items", "players")
    if broken := next((row for row in rows if row.breaks), None):
        raise StrayQuote(" ".join(broken.filled)).at(line=broken.line)
    if len(rows) < 4 and all(map(_is_a_run_of_words, rows)):  # As names, they would fill no table.
        words = [(row.line, read_entrants(row.filled[0].split())) for row in rows]
        return [(line, name) for line, entrants in words for name, *_ in entrants]
    named = [(row, _names_among(row.filled)) for row in rows]
    if with_several := [(row, names) for row, names in named if len(names) > 1]:
        row, names = with_several[0]
        if len(rows) > 1 and not _are_lists(named):
            raise WhichColumn(", ".join(names)).at(line=row.line)
        if len(rows) == 1 and len(_entrant(names[0])) == 1:
            names.extend(names.pop().split(" and "))  # Ann, Bob, Cy and Dee
    return [(row.line, name) for row, names in named for name in names]


def _is_a_run_of_words(row: SheetRow) -> bool:
    first, *others = row.filled
    return not others and first.count(" ") > 2 and len(_entrant(first)) == 1


def _entrant(name: str) -> Entrant:
    pair = read_entrant(re.sub(r"(?i)(?<=[\w.])(?: w/| ?[/／]| with )(?= ?\w)", "+", name))
    return pair if len(pair) > 1 else read_entrant(name)


def _names_among(cells: list[str]) -> list[str]:
    names = [name for name in map(_without_marks, cells) if not re.fullmatch(_NO_NAME, fold(name))]
    is_with_a_status = len(names) == 2 and fold(names[1]) in _VAGUE
    return names[:1] if is_with_a_status else names


def _are_lists(named: list[tuple[SheetRow, list[str]]]) -> bool:
    """Return whether lines of several names are plainly lists, and not columns.

    Two on a line may be a pair or one person, and three on every line a name and a town.
    """
    everyone = [fold(name) for _, names in named for name in names]
    counts = {len(names) for _, names in named}
    has_only_names = all(len(names) == len(row.cells) for row, names in named)
    are_pairs = all(len(_entrant(name)) > 1 for name in everyone)
    is_long = max(counts) > 2 and counts != {3}
    return has_only_names and len(set(everyone)) == len(everyone) and (are_pairs or is_long)
