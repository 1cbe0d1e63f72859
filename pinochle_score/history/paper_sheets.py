"""This module reads matches from old paper sheets, typed singly or as rows of a spreadsheet."""

import datetime
import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..base import limits
from ..base.faults import NotUnderstood, located
from ..base.text import fold, tidy
from ..language.spreadsheets import COMMENT, SheetRow, StrayQuote, read_rows
from ..match.name_matching import best_matches, plain
from .sheet_dates import orders_of, read_day
from .sheet_figures import both_totals, column_of_both_totals, is_a_figure, parted, read_total
from .sheet_headings import Heading, SideColumns, read_headings, tag_of
from .sheet_layout import Layout, read_layout

_HEADER_WITHIN = 20  # rows from the top
_A_REMARK = rf"{COMMENT}|[-:= ]+|(grand |sub)?(totals?|sum|averages?|avg|mean|wins|games won):?"
_DID_NOT_PLAY = ("", "-", "--", "—", "x", "n/a")
_BACKWARDS = (["2", "1"], ["b", "a"], ["them", "us"])  # the tags of two sides
_A_DRAW = ("tie", "tied", "draw", "drawn")


class NotAPaperMatch(NotUnderstood, rule="not-a-paper-match"):
    text: str
    reason = "It is not clear whose total is whose in “{text}”."
    advice = "Give each side and then its total: Ann+Cy 152 Bob+Dee 97."


class UnevenSides(NotUnderstood, rule="not-a-paper-match"):
    sides: Sequence[str]
    reason = "The sides {sides:and} do not have the same number of players."
    advice = "Name every player, and join partners with +."


class NoTotal(NotUnderstood, rule="not-a-paper-match"):
    heading: str
    cell: str
    advice = "Give each side's total as a whole number, or take the row out."

    @property
    def reason(self) -> str:
        if self.cell:
            return "“{cell}”, under “{heading}”, is not a total."
        return "There is no total under “{heading}”."


class NoPlayer(NotUnderstood, rule="not-a-paper-match"):
    heading: str
    cell: str
    reason = "“{cell}”, under “{heading}”, is not a player's name."
    advice = "Give each side its players and just one column of totals."


class MayNotHavePlayed(NotUnderstood, rule="not-a-paper-match"):
    name: str
    reason = "The 0 under “{name}” could be a total, or could mean that they did not play."
    advice = "Empty the cell if they did not play. Or take the row out, and type it after `paper`."


class RowTooLong(NotUnderstood, rule="not-a-paper-match"):
    text: str
    reason = "The row “{text}” has more cells than there are headings."
    advice = 'Head every column, and put quotes round a cell with a comma, as in "July 4, 1998".'


class OneNameOrTwo(NotUnderstood, rule="not-a-paper-match"):
    text: str
    reason = "“{text}” could be one player or two."
    advice = "Join partners with +, or head the column Team or Player."


class WhichWinner(NotUnderstood, rule="which-winner"):
    word: str
    reason = "It is not clear which side the winner “{word}” is."
    advice = "Give the whole name of one of its players."


class Paper(NamedTuple):
    sides: list[list[str]]
    totals: list[int]
    date: datetime.date | None = None
    winner: str = ""
    rules: str = ""
    line: int = 0


def read_paper(cells: Sequence[str]) -> Paper:
    """Read one match: each side before its total, or a cell for each side and then the totals."""
    cells = [tidy(cell).rstrip(",;") for cell in cells]
    cells = [cell for cell in cells if fold(cell).strip(".") not in ("", "v", "vs", "and")]
    if cells and (both := both_totals(cells[-1])):
        cells[-1:] = both
    totals = [total for total in map(read_total, cells) if total is not None]
    shape = "".join("n" if read_total(cell) is None else "t" for cell in cells)
    if shape == "n" * len(totals) + "t" * len(totals):
        named = cells[: len(totals)]
    elif re.fullmatch("(n+t)+", shape):
        named = ["+".join(cells[run.start() : run.end()]) for run in re.finditer("n+", shape)]
    else:
        named = []
    return _checked(Paper([_players(side) for side in named], totals), cells)


def read_papers(text: str, replies: Mapping[str, str]) -> tuple[list[Paper], list[str]]:
    """Return a match for each row, and the titles, remarks and columns that were passed over."""
    rows = read_rows(text, limits.LIST_ROWS)
    header = _header_among(rows[:_HEADER_WITHIN])
    matches = [row for row in rows if _is_a_match(row, header)]
    layout = joined = None
    if header:
        joined = column_of_both_totals(header, matches)
        if joined is not None:
            header = parted(header, joined, ["Score", "Score"])
            matches = [parted(row, joined, both_totals(row.cell(joined))) for row in matches]
        with located(line=header.line):
            layout = read_layout(header, matches, replies)
        if _ends_in_a_sum(matches, layout):
            matches.pop()
    dates = [row.cell(_date_column(row, layout)) for row in matches]
    orders = orders_of(dates)
    papers = []
    for row, date in zip(matches, dates, strict=True):
        with located(line=row.line):
            if header and layout and _is_cut_too_often(row, header, layout):
                raise RowTooLong(", ".join(row.filled))
            paper = _in_columns(row, layout) if layout else _without_a_header(row)
            if layout and joined is not None:
                _check_order(paper, row, layout)
            day = read_day(date, orders) if date else None
            papers.append(paper._replace(date=day, line=row.line))
    taken = {row.line for row in matches} | {header and header.line}
    skipped = [" ".join(row.filled) for row in rows if row.line not in taken]
    return papers, skipped + (layout.passed_over if layout else [])


def _players(side: str) -> list[str]:
    return [name for name in map(tidy, re.split(r"(?i)[+&＋]|(?<!<)/| and | with ", side)) if name]


def _checked(paper: Paper, cells: Sequence[str]) -> Paper:
    sizes = {len(side) for side in paper.sides}
    if len(paper.sides) < 2 or 0 in sizes:
        raise NotAPaperMatch(" ".join(cells))
    if len(sizes) > 1:
        raise UnevenSides(["+".join(side) for side in paper.sides])
    return paper


def _count_figures(row: SheetRow) -> int:
    return sum(len(both_totals(cell)) or is_a_figure(cell) for cell in row.cells)


def _header_among(rows: list[SheetRow]) -> SheetRow | None:
    """Return the row that heads sides and totals, or else the widest one above the figures."""
    worded = [row for row in rows if len(row.filled) > 1 and not _count_figures(row)]
    for row in worded:
        roles = [heading.role for heading in read_headings(row.cells)]
        if roles.count("total") > 1:
            return row
    first = next((row.line for row in rows if _count_figures(row) > 1), math.inf)
    above = [row for row in worded if row.line < first and not _is_a_remark(row)]
    above = [row for row in above if not re.search(r"\d{4}", " ".join(row.cells))]
    return max(reversed(above), key=lambda row: len(row.filled), default=None)


def _is_a_remark(row: SheetRow) -> bool:
    first = fold(row.filled[0])
    return len(row.filled) < 2 or (first != "#" and bool(re.fullmatch(_A_REMARK, first)))


def _is_a_match(row: SheetRow, header: SheetRow | None) -> bool:
    if header and (row.line < header.line or row.cells == header.cells):
        return False
    return not _is_a_remark(row)


def _check_order(paper: Paper, row: SheetRow, layout: Layout) -> None:
    """Refuse totals from one cell if there is a sign that they are not in the columns' order."""
    is_winner_behind = any(
        paper.winner in side and total < max(paper.totals)
        for side, total in zip(paper.sides, paper.totals, strict=True)
    )
    if is_winner_behind or [side.tag for side in layout.sides] in _BACKWARDS:
        raise NotAPaperMatch(", ".join(row.filled))


def _ends_in_a_sum(rows: list[SheetRow], layout: Layout) -> bool:
    """Return whether the last row has nothing but the sum of each column of totals."""
    if len(rows) < 3 or _count_figures(rows[-1]) < len(rows[-1].filled):
        return False
    *above, last = (
        [read_total(row.cell(side.total.column)) or 0 for side in layout.sides] for row in rows
    )
    return last == [sum(column) for column in zip(*above, strict=True)]


def _is_cut_too_often(row: SheetRow, header: SheetRow, layout: Layout) -> bool:
    """Return whether a comma seems to have cut a cell, as when `1,520` runs into the notes."""
    has_spilled = re.fullmatch(r"\d{3}", row.cell(layout.about.get("notes")))
    has_thousands = any(len(row.cell(side.total.column)) == 1 for side in layout.sides)
    return len(row.cells) > len(header.cells) or bool(has_spilled and has_thousands)


def _date_column(row: SheetRow, layout: Layout | None) -> int | None:
    """Return the column of the row's date. With no layout, it is the first that looks like one."""
    if layout:
        return layout.about.get("date")
    dated = (at for at, cell in enumerate(row.cells) if re.search(r"\d\D+\d", cell))
    return next((at for at in dated if not _holds_totals(row.cells[at])), None)


def _holds_totals(cell: str) -> bool:
    return is_a_figure(cell) or bool(both_totals(cell))


def _without_a_header(row: SheetRow) -> Paper:
    date = _date_column(row, None)
    cells = [cell for column, cell in enumerate(row.cells) if column != date]
    return read_paper([_side_in(cell, None) for cell in cells])


def _in_columns(row: SheetRow, layout: Layout) -> Paper:
    playing = [side for side in layout.sides if _has_played(side, row)]
    limits.check(len(playing), limits.SEATS, "items", "players")
    if len(playing) < 2:  # Then a total is missing, and the refusal names it.
        playing = layout.sides
    sides, totals = [], []
    for side in playing:
        if any(row.breaks.get(one.column, 0) > 1 for one in side.players):
            raise StrayQuote(" ".join(row.filled))
        if figured := next(
            (one for one in side.players if is_a_figure(row.cell(one.column))), None
        ):
            raise NoPlayer(figured.text, row.cell(figured.column))
        cells = [_side_in(row.cell(one.column), one) for one in side.players]
        sides.append(_players("+".join(cells) or _side_in(side.total.without_score, None)))
        if (total := read_total(row.cell(side.total.column))) is None:
            raise NoTotal(side.total.text, row.cell(side.total.column))
        totals.append(total)
    paper = _checked(Paper(sides, totals), row.filled)
    winner = _winner(row.cell(layout.about.get("winner")), paper, playing, row)
    paper = _in_teams(paper)
    if len(paper.sides) > 2 and 0 in paper.totals and not playing[0].players:
        raise MayNotHavePlayed("+".join(paper.sides[paper.totals.index(0)]))
    return paper._replace(winner=winner, rules=row.cell(layout.about.get("rules")))


def _in_teams(paper: Paper) -> Paper:
    """Return the match with players as partners, if all have a total that others share."""
    teams: dict[int, list[str]] = {}
    for side, total in zip(paper.sides, paper.totals, strict=True):
        teams.setdefault(total, []).extend(side)
    are_even = len({len(team) for team in teams.values()}) == 1
    if len(paper.sides[0]) == 1 and len(teams) > 1 and are_even:
        return Paper(list(teams.values()), list(teams))
    return paper


def _has_played(side: SideColumns, row: SheetRow) -> bool:
    cells = [row.cell(one.column) for one in (*side.players, side.total)]
    return any(fold(cell) not in _DID_NOT_PLAY for cell in cells)


def _side_in(cell: str, heading: Heading | None) -> str:
    """Return a cell of players. Only its heading can say whether a comma in it parts two."""
    cell = cell.rstrip(",;")
    if "," not in cell or len(_players(cell)) > 1 or read_total(cell) is not None:
        return cell
    if heading and heading.is_of_a_team:
        return cell.replace(",", "+")
    if heading and {"player", "name"} & set(heading.words):
        return cell
    raise OneNameOrTwo(cell)


def _winner(word: str, paper: Paper, columns: list[SideColumns], row: SheetRow) -> str:
    """Return a name for the side that the cell of the winner means, by its heading or its players.

    The mere start of a name, such as `A`, is believed only if that side has the highest total.
    """
    best = max(paper.totals)
    if not word or (fold(word) in _A_DRAW and paper.totals.count(best) > 1):
        return ""
    headed = [at for at, side in enumerate(columns) if _is_called(word, side, row)]
    tag = tag_of(word) if len(_players(word)) == 1 else ""
    tagged = [at for at, side in enumerate(columns) if tag and side.tag == tag]
    named = [at for at, side in enumerate(paper.sides) if _is_among(word, side)]
    meant = {*(headed or tagged), *named}
    if len(meant) == 1:
        return paper.sides[meant.pop()][0]
    if not (headed or tagged) and named:
        return word
    behind = [side for side, total in zip(paper.sides, paper.totals, strict=True) if total < best]
    if meant or any(best_matches(part, tuple(side)) for side in behind for part in _players(word)):
        raise WhichWinner(word)
    return word


def _is_called(word: str, side: SideColumns, row: SheetRow) -> bool:
    """Return whether the word is a heading of the side's players, or its team's own name."""
    labels = [
        *(one.text for one in side.players),
        *(row.cell(one.column) for one in side.team_names),
    ]
    return fold(word) in map(fold, labels)


def _is_among(word: str, side: list[str]) -> bool:
    """Return whether each name in the cell is whole words of a name on that side."""
    names = [f" {plain(name)} " for name in side]
    parts = _players(word.replace(",", "+"))
    return bool(parts) and all(any(f" {plain(part)} " in name for name in names) for part in parts)
