"""This module reads matches from old paper sheets, typed singly or as rows of a spreadsheet."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..base import limits
from ..base.faults import NotUnderstood, located
from ..base.text import as_number, fold, tidy
from ..base.values import WrongValue
from ..language.spreadsheets import SheetRow, read_rows

# A column has the first role for which its heading has one of these words.
_ROLES = {
    "total": "totals?|scores?|points|pts",
    "date": "date|day|when|^played",
    "rules": "rules|preset",
    "winner": "winners?|winning|won",
    "loser": "losers?|losing|lost",
    "side": "sides?|teams?|pairs?|players?|partners?|opponents?|names?|we|they|us|them|home|away",
}
_KINDS = r"(side|team|pair|player|name|total|score|point|pt|(?<=winn|.los)(er|ing))s?|'s|[\W_]"
_IN_FIGURES = r"(\d\d?)([-/.])(\d\d?)\2(\d{4})"
_WRITTEN = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_HEADER_WITHIN = 20  # rows from the top


class NotAPaperMatch(NotUnderstood, rule="not-a-paper-match"):
    text: str
    reason = "It is not clear whose total is whose in “{text}”."
    advice = "Give each side and then its total: Ann+Cy 152 Bob+Dee 97."


class NoSideColumns(NotUnderstood, rule="not-a-paper-match"):
    header: str
    reason = "No heading in “{header}” says which columns hold the players."
    advice = "Head them Side, Team or Player."


class WhichDate(NotUnderstood, rule="which-date"):
    word: str
    reason = "In “{word}”, either the day or the month could come first."
    advice = "Write dates with the year first, such as 1998-07-04."


class Paper(NamedTuple):
    sides: list[list[str]]
    totals: list[int]
    date: datetime.date | None = None
    winner: str = ""
    rules: str = ""
    line: int = 0


class _Layout(NamedTuple):
    width: int
    about: dict[str, int]  # the first column in each role
    result: list[int]  # the columns of the sides and totals


def read_paper(cells: Sequence[str]) -> Paper:
    """Read one match: each side before its total, or a cell for each side and then the totals."""
    cells = [tidy(cell).rstrip(",;") for cell in cells]
    cells = [cell for cell in cells if fold(cell).strip(".") not in ("", "v", "vs", "and")]
    totals = [total for total in map(_total, cells) if total is not None]
    shape = "".join("n" if _total(cell) is None else "t" for cell in cells)
    if shape == "n" * len(totals) + "t" * len(totals):
        named = cells[: len(totals)]
    elif re.fullmatch("(n+t)+", shape):
        named = ["+".join(cells[run.start() : run.end()]) for run in re.finditer("n+", shape)]
    else:
        named = []
    sides = [_players(side) for side in named]
    if len(sides) < 2 or len({len(side) for side in sides}) > 1:
        raise NotAPaperMatch(" ".join(cells))
    return Paper(sides, totals)


def read_papers(text: str) -> tuple[list[Paper], list[str]]:
    """Return a match for each row, and the titles, remarks and columns that were passed over."""
    rows = read_rows(text, limits.LIST_ROWS)
    top = next((n for n, row in enumerate(rows[:_HEADER_WITHIN]) if "total" in _roles(row)), None)
    header = None if top is None else rows[top]
    roles = _roles(header) if header else []
    if header and not {"side", "loser"} & {*roles}:
        raise NoSideColumns(" ".join(header.filled)).at(line=header.line)
    below = [row for row in rows[0 if top is None else top + 1 :] if _is_a_match(row, header)]
    layout = header and _layout(header.cells, roles)
    parted = [_parts(row, layout or _layout(row.cells, _guessed_roles(row))) for row in below]
    day_first = _day_comes_first([about["date"] for about, _ in parted])
    papers = []
    for row, (about, cells) in zip(below, parted, strict=True):
        with located(line=row.line):
            date = _date(about["date"], day_first) if about["date"] else None
            papers.append(
                Paper(*read_paper(cells)[:2], date, about["winner"], about["rules"], row.line)
            )
    taken = {row.line for row in below}
    if header:
        taken.add(header.line)
    skipped = [" ".join(row.filled) for row in rows if row.line not in taken]
    columns = zip(header.cells, roles, strict=True) if header else ()
    return papers, skipped + [heading for heading, role in columns if heading and not role]


def _total(cell: str) -> int | None:
    """Return the cell's number, if any. A spreadsheet may group thousands or add empty decimals."""
    figure = re.sub(r"(?<=\d)[.,]00?$", "", fold(cell))
    return as_number(re.sub(r"(?<=\d)[,.' ](?=\d{3}$)", "", figure))


def _players(side: str) -> list[str]:
    return [name for name in map(tidy, re.split(r"(?i)[+&＋]|(?<!<)/| and ", side)) if name]


def _roles(row: SheetRow) -> list[str]:
    """Return the role that each cell names as a heading. A row with a number is no header."""
    if len(row.filled) < 4 or any(_total(cell) is not None for cell in row.cells):
        return []
    headings = [" ".join(re.findall("[a-z]+", fold(cell))) for cell in row.cells]
    return [
        next((role for role, words in _ROLES.items() if re.search(rf"\b({words})\b", heading)), "")
        for heading in headings
    ]


def _is_a_match(row: SheetRow, header: SheetRow | None) -> bool:
    is_a_remark = len(row.filled) < 2 or re.fullmatch(r"#.*|totals?:?", fold(row.filled[0]))
    return not is_a_remark and not (header and row.cells == header.cells)


def _guessed_roles(row: SheetRow) -> list[str]:
    return ["date" if re.search(r"\d\D+\d", c) and _total(c) is None else "side" for c in row.cells]


def _layout(headings: list[str], roles: list[str]) -> _Layout:
    """Return the columns' layout. Paired headings (Team A, Score A) put a total after its side."""
    # Beside losers, the winners are a side. Otherwise they only say which side won.
    seated = ("side", "loser", "winner") if "loser" in roles else ("side",)
    result = [column for column, role in enumerate(roles) if role in (*seated, "total")]
    tags = [re.sub(_KINDS, "", f" {fold(heading)}") for heading in headings]
    sides = [column for column in result if roles[column] != "total"]
    totals = {tags[column]: column for column in result if column not in sides}
    if len(totals) == roles.count("total") and sorted(totals) == sorted(tags[n] for n in sides):
        result = [column for side in sides for column in (side, totals[tags[side]])]
    return _Layout(len(roles), {role: roles.index(role) for role in roles}, result)


def _parts(row: SheetRow, layout: _Layout) -> tuple[dict[str, str], list[str]]:
    """Return a row's cells by role, and the cells of its sides and totals."""
    if len(row.cells) > layout.width:
        raise NotAPaperMatch(" ".join(row.filled)).at(line=row.line)
    about = {role: row.cell(layout.about.get(role)) for role in _ROLES}
    return about, [row.cell(column) for column in layout.result]


def _day_comes_first(dates: list[str]) -> bool | None:
    """Return whether the day comes first, or None if the dates do not settle it.

    Any date that can be read in only one way settles the others.
    """
    found = [parts for date in dates if (parts := re.match(_IN_FIGURES, fold(date)))]
    day_first = any(int(parts[1]) > 12 or parts[2] == "." for parts in found)
    month_first = any(int(parts[3]) > 12 for parts in found)
    return None if day_first == month_first else day_first


def _date(cell: str, day_first: bool | None) -> datetime.date:
    words = re.findall(r"\d+|[a-z]{3,}", fold(cell))[:3]
    forms: Sequence[str] = _WRITTEN
    if parts := re.match(_IN_FIGURES, fold(cell)):
        if day_first is None and int(parts[1]) != int(parts[3]):
            raise WhichDate(cell)
        forms = ["%d %m %Y" if day_first else "%m %d %Y"]
    for form in forms:
        with suppress(ValueError):
            return datetime.datetime.strptime(" ".join(words), form).date()
    raise WrongValue("date", cell, "a date with its whole year, such as 1998-07-04")
