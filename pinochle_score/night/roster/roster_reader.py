"""A roster is a list of players as people keep it: lines of text, or a spreadsheet's CSV.

One row may be the header, and then its best name column holds the players. With no header, a line
holds one name, or plainly several. Whatever is passed over is reported. What is unclear is named.
"""

import math
import re
from collections import defaultdict
from itertools import pairwise, takewhile
from typing import NamedTuple

from ...base import limits
from ...base.faults import NotUnderstood, located
from ...base.text import fold, is_number
from ...language.spreadsheets import COMMENT, SheetRow, StrayQuote, read_rows
from ...match.player_names import SameName, checked_name
from ..model.changes import PairsAndSingles, checked_entrants
from ..model.event import Entrant
from ..night_words import read_entrant, read_entrants
from .roster_absences import absent_lines
from .roster_headings import (
    ROLES,
    SEEDS,
    SURE,
    TEAMS,
    VAGUE,
    Columns,
    columns_under,
    is_of_nobody,
    lists_under,
    read_headings,
)

_TOP = 20  # how many rows at the top may hold the header
_LABEL = r"(?i:table|team|pair) #?(?:\d+|[A-Za-z])"
_MARKER = (
    rf"^(?:{_LABEL}(?::| [-–] )\s*|#?\d+[.):]?\s+|\d+[.)]|(?:\* |[-•·–])\s*(?:\[.\]\s*)?|and )"
)
_CONTACT = r"<?(?<![^\s<])[^\s<@]+@\S+|(?:[-–] *)?[(+]?\d[\d ().-]{5,20}\d"  # mail, or a phone
# A name has one comma at most, as in `Lee, Ann`, unless such an ending as `Jr.` has another.
_SEVERAL_NAMES = r"(?i) (vs\.?|versus|against) |(,(?! ?([js]r|i+v?)\b)[^,]+){2}"
_NO_NAME = rf"{_LABEL}|[\W\d_]*|yes|no|y|n|x|n/a|true|false|paid"
_TITLE_WORDS = "pinochle|players|night|list|roster|sign.?up|club|tournament|party|report|exported"
_TITLE = rf":$|\b({_TITLE_WORDS}|\d{{4}})\b"
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DAY = rf"\b({_MONTHS})\w*\.? \d\d?\b|\d/\d+/\d|\d{{4}}-\d\d-\d\d"
_A_SUM = r"(grand |sub)?totals?\b.*|(count|sum)\W+\d[\W\d]*|\d+ (players|names|rows)\b.*"
_A_GROUP = rf"({'|'.join(VAGUE)}|sub|substitute|reserve)s|wait(ing)? ?list"
_A_REMARK = rf"{_LABEL}|{COMMENT}|```.*|[-:=_ ]+|sep=.?|{_A_SUM}|{_A_GROUP}"


class WhichColumn(NotUnderstood, rule="which-column"):
    row: str
    reason = "It is not clear which part of “{row}” is the player."
    advice = (
        "Give one name a line, or head the columns: Name; First name and Last name; or Player and"
        " Partner."
    )


class NotAPair(NotUnderstood, rule="not-a-pair"):
    text: str
    reason = "A team is two players, and “{text}” is not two."
    advice = "Name two, as in `Ann / Cy`. Or list everyone singly under Name, with no teams."


class Roster(NamedTuple):
    entrants: list[Entrant]
    skipped: list[str]  # the lines that seat nobody, and then other names that were not taken


def read_roster(text: str) -> Roster:
    rows = read_rows(text, limits.LIST_ROWS)
    titles = _count_titles(rows)
    top = next((n for n in range(len(rows[:_TOP])) if _is_the_header(n, rows, titles)), None)
    header = None if top is None else rows[top]
    below = rows[titles:] if top is None else rows[top + 1 :]
    absent = absent_lines(header, below)
    body = [row for row in below if row.line not in absent and not _is_a_remark(row, header)]
    if header and len(header.cells) == 1 and read_headings(header.cells)[0] in TEAMS:
        body = list(map(_as_one_team, body))
    # Under a lone heading, the lines may be lists of names, as they may with no header.
    has_columns = header and (len(header.cells) > 1 or all(len(row.cells) == 1 for row in body))
    names = _names_under(header, body) if header and has_columns else _without_a_header(body)
    limits.check(len(names), limits.PLAYERS * 2, "items", "players")
    taken = {line for line, _ in names}
    if header:
        taken.add(header.line)
    skipped = [" ".join(row.filled) for row in rows if row.line not in taken]
    if not (header and has_columns):
        return Roster(_entrants(names), skipped)
    body = [row for row in body if row.line in taken]
    names, unused = _in_their_teams(names, header, body)
    entrants = _entrants(_by_seed(names, header, body))
    seated = {name for entrant in entrants for name in entrant}
    return Roster(entrants, [*skipped, *unused, *_left_beside(header, body, seated)])


def _as_one_team(row: SheetRow) -> SheetRow:
    """Return a line such as `Gus, Hal and Ivy` as one cell, unless it lists whole pairs."""
    if len(_entrant(row.filled[0])) > 1:
        return row
    return row._replace(cells=[", ".join(_names_among(row.filled))])


def _in_their_teams(
    names: list[tuple[int, str]], header: SheetRow, rows: list[SheetRow]
) -> tuple[list[tuple[int, str]], list[str]]:
    """Return the names, in pairs if a column such as `Team` gives most of them one partner.

    If it groups them in some other way, they stay single, and its heading is returned as unused.
    """
    headings = read_headings(header.cells)
    column = next((n for n, heading in enumerate(headings) if heading in TEAMS), None)
    are_single = len(names) == len(rows) and all(len(_entrant(name)) == 1 for _, name in names)
    if column is None or not are_single or not any(row.cell(column) for row in rows):
        return names, []
    teams = defaultdict(list)
    by_line = {row.line: row for row in rows}
    for line, name in names:
        teams[fold(by_line[line].cell(column)) or line].append((by_line[line], name))
    with_one_partner = sum(len(team) for team in teams.values() if len(team) == 2)
    if with_one_partner <= len(names) / 2:
        return names, [header.cell(column)]
    pairs = []
    for team in teams.values():
        last_row = team[-1][0]
        pairs.append((last_row.line, _team(" + ".join(name for _, name in team), last_row)))
    return pairs, []


def _by_seed(
    names: list[tuple[int, str]], header: SheetRow, rows: list[SheetRow]
) -> list[tuple[int, str]]:
    """Return the names in the order of any column of seeds. Those who have no seed come last."""
    headings = read_headings(header.cells)
    column = next((n for n, heading in enumerate(headings) if heading in SEEDS), None)
    seeds = {row.line: re.search(r"[0-9]{1,4}", row.cell(column)) for row in rows}
    ranks = {line: int(seed[0]) for line, seed in seeds.items() if seed}
    return sorted(names, key=lambda named: ranks.get(named[0], math.inf))


def _entrants(names: list[tuple[int, str]]) -> list[Entrant]:
    """Return the entrants of these lines. A name that cannot stand is refused with its line."""
    entrants: list[Entrant] = []
    lines: dict[str, int] = {}  # the last line on which each player or pair is named
    for line, name in names:
        entrant = _entrant(name)
        with located(line=line):
            if _is_more_than_two(name):
                raise NotAPair(name)
            if any(re.search(_SEVERAL_NAMES, player) for player in entrant):
                raise WhichColumn(name)
            lines |= dict.fromkeys([*map(checked_name, entrant), "+".join(entrant)], line)
        if len(entrant) == 1 or entrant[::-1] not in entrants:  # A pair may be listed both ways.
            entrants.append(entrant)
    try:
        return list(checked_entrants(entrants)) if entrants else []
    except (SameName, PairsAndSingles) as fault:
        raise fault.at(line=lines[fault.name]) from None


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
    headings = read_headings(row.cells)
    columns = columns_under(headings)
    is_a_total = len(row.filled) > 1 and all(map(is_number, row.filled[1:]))
    if is_a_total or not columns.keys() & {"name", "first"}:
        return False
    if len(row.cells) == 1 and row.cells[0][-1].isdecimal():  # `Player 5` may stand for somebody.
        is_one_of_many = any(columns_under(read_headings(one.cells)) for one in below)
        return number <= titles and headings[0] in SURE and not is_one_of_many
    if "first" in columns or headings[columns["name"]] in SURE:
        return True
    under = [one.cell(columns["name"]) for one in below]
    names = [cell for cell in under if cell and not columns_under(read_headings([cell]))]
    has_names = len(names) > len(under) / 2
    return has_names and all(len(one.filled) < len(row.filled) for one in rows[titles:number])


def _is_a_remark(row: SheetRow, header: SheetRow | None) -> bool:
    if header and row.cells == header.cells:  # as on each page of a printout
        return True
    return row.filled[0].endswith(":") or bool(re.fullmatch(_A_REMARK, fold(" ".join(row.filled))))


def _without_marks(cell: str) -> str:
    return re.sub(_CONTACT, "", re.sub(_MARKER, "", cell)).strip()


def _names_under(header: SheetRow, rows: list[SheetRow]) -> list[tuple[int, str]]:
    """Return each line number and name, from every list that the header has."""
    headings = read_headings(header.cells)
    lists = lists_under(headings)
    heading = headings[min(lists[0].values())]
    if heading in TEAMS and "partner" in lists[0]:
        raise WhichColumn(", ".join(header.filled)).at(line=header.line)
    has_teams = any(one in TEAMS for one in headings) and "table" not in headings
    is_numbered = len(set(header.filled)) == len(header.filled)
    is_a_team_a_row = has_teams and is_numbered and len(lists) > 1 and "partner" not in lists[0]
    names = []
    for row in rows:
        found = [_name_in(row, columns) for columns in lists]
        if is_a_team_a_row and heading not in TEAMS and any(found):
            found = [_team(" + ".join(filter(None, found)), row)]
        for place, name in enumerate(found):
            is_a_team = heading in TEAMS or (has_teams and "," in name and heading.endswith("s"))
            if not is_a_team and heading.endswith("s") and re.search(r"\w \w+, \w+ \w", name):
                raise WhichColumn(name).at(line=row.line)  # as `Ann Lee, Bob Ray` under Players
            if name:
                names.append((place, row.line, _team(name, row) if is_a_team else name))
        limits.check(len(names), limits.PLAYERS * 2, "items", "players")
    # Numbered players are read across, and lists that stand side by side are read down.
    return [(line, name) for _, line, name in (names if is_numbered else sorted(names))]


def _team(text: str, row: SheetRow) -> str:
    """Return a team's cell as a pair. A comma parts its players, unless each has `Lee, Ann`."""
    commas = [one.count(", ") for one in _entrant(text)]
    has_surnames_first = commas == [1, 1] and ", and" not in text
    pair = text if has_surnames_first else re.sub(",( and )?", " + ", text)
    if len(_entrant(pair)) == 1 or _is_more_than_two(pair):
        raise NotAPair(text).at(line=row.line)
    return pair


def _is_more_than_two(name: str) -> bool:
    return any(len(_entrant(one)) > 1 for one in _entrant(name))


def _left_beside(header: SheetRow, rows: list[SheetRow], seated: set[str]) -> list[str]:
    """Return the cells in other columns that may be people, and are not among those seated."""
    headings = read_headings(header.cells)
    passed = {column for columns in lists_under(headings) for column in columns.values()}
    passed |= {n for n, cell in enumerate(header.cells) if is_of_nobody(cell)}
    cells = (cell for row in rows for n, cell in enumerate(row.cells) if cell and n not in passed)
    names = _names_among(list(dict.fromkeys(cells)))
    return [name for name in names if name not in seated and fold(name) not in VAGUE]


def _name_in(row: SheetRow, columns: Columns) -> str:
    if any(row.breaks.get(column, 0) > 1 for column in columns.values()):
        raise StrayQuote(" ".join(row.filled)).at(line=row.line)
    name, first, last, partner, partners_last = (row.cell(columns.get(role)) for role in ROLES)
    both = _whole_name(first or name, last), _whole_name(partner, partners_last)
    return "+".join(filter(None, both))


def _whole_name(given: str, last: str) -> str:
    return _without_marks(given if given.endswith(last) else f"{given} {last}".strip())


def _without_a_header(rows: list[SheetRow]) -> list[tuple[int, str]]:
    limits.check(len(rows), limits.PLAYERS * 2, "items", "players")
    if broken := next((row for row in rows if row.breaks), None):
        raise StrayQuote(" ".join(broken.filled)).at(line=broken.line)
    # So few lines would not fill a table if each were one name, so each word is taken as a name.
    if len(rows) < 4 and all(map(_is_a_run_of_words, rows)):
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
    is_with_a_status = len(names) == 2 and fold(names[1]) in VAGUE
    return names[:1] if is_with_a_status else names


def _are_lists(named: list[tuple[SheetRow, list[str]]]) -> bool:
    """Return whether lines of several names are plainly lists, and not columns.

    Two names on a line may be a pair, or a first and a last name. Three on every line may be a
    first name, a last name and a town.
    """
    everyone = [fold(name) for _, names in named for name in names]
    counts = {len(names) for _, names in named}
    has_only_names = all(len(names) == len(row.cells) for row, names in named)
    if any(re.search(r"\b(name|first|last|phone|e-?mail)\b", name) for name in everyone):
        return False  # They are headings that are not known.
    are_pairs = all(len(_entrant(name)) > 1 for name in everyone)
    is_long = max(counts) > 2 and counts != {3}
    return has_only_names and len(set(everyone)) == len(everyone) and (are_pairs or is_long)
