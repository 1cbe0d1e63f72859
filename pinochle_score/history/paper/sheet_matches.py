"""This module reads one row of a paper sheet as a match."""

import re

from ...base import limits
from ...base.faults import NotUnderstood
from ...base.text import fold
from ...language.spreadsheets import SheetRow, StrayQuote
from ...match.name_matching import best_matches, plain
from .paper_matches import Paper, checked_paper, players_in, read_paper
from .sheet_figures import both_totals, is_a_figure, read_total
from .sheet_headings import Heading, SideColumns, tag_of
from .sheet_layout import SheetLayout

_DID_NOT_PLAY = ("", "-", "--", "—", "x", "n/a")
_A_DRAW = ("tie", "tied", "draw", "drawn")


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


class OneNameOrTwo(NotUnderstood, rule="not-a-paper-match"):
    text: str
    reason = "“{text}” could be one player or two."
    advice = "Join partners with +, or head the column Team or Player."


class WhichWinner(NotUnderstood, rule="which-winner"):
    word: str
    reason = "It is not clear which side the winner “{word}” is."
    advice = "Give the whole name of one of its players."


def read_row(row: SheetRow, layout: SheetLayout) -> Paper:
    playing = [side for side in layout.sides if _has_played(side, row)]
    limits.check(len(playing), limits.SEATS, "items", "players")
    if len(playing) < 2:  # Then a total is missing, and the refusal names it.
        playing = layout.sides
    sides, totals = [], []
    for side in playing:
        if any(row.breaks.get(one.column, 0) > 1 for one in side.players):
            raise StrayQuote(" ".join(row.filled))
        for one in side.players:
            if is_a_figure(row.cell(one.column)):
                raise NoPlayer(one.text, row.cell(one.column))
        cells = [_side_in(row.cell(one.column), one) for one in side.players]
        sides.append(players_in("+".join(cells) or _side_in(side.total.without_score, None)))
        if (total := read_total(row.cell(side.total.column))) is None:
            raise NoTotal(side.total.text, row.cell(side.total.column))
        totals.append(total)
    paper = checked_paper(Paper(sides, totals), row.filled)
    winner = _winner(row.cell(layout.about.get("winner")), paper, playing, row)
    paper = _in_teams(paper)
    if len(paper.sides) > 2 and 0 in paper.totals and not playing[0].players:
        raise MayNotHavePlayed("+".join(paper.sides[paper.totals.index(0)]))
    return paper._replace(winner=winner, rules=row.cell(layout.about.get("rules")))


def read_row_without_a_header(row: SheetRow) -> Paper:
    date = date_column(row, None)
    cells = [cell for column, cell in enumerate(row.cells) if column != date]
    return read_paper([_side_in(cell, None) for cell in cells])


def date_column(row: SheetRow, layout: SheetLayout | None) -> int | None:
    """Return the column of the row's date. With no layout, it is the first that looks like one."""
    if layout:
        return layout.about.get("date")
    dated = (at for at, cell in enumerate(row.cells) if re.search(r"\d\D+\d", cell))
    return next((at for at in dated if not _holds_totals(row.cells[at])), None)


def _holds_totals(cell: str) -> bool:
    return is_a_figure(cell) or bool(both_totals(cell))


def _in_teams(paper: Paper) -> Paper:
    """Return the match with single players as teams, if equal totals group them evenly."""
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
    """Return the players in a cell. Its heading says whether a comma separates two of them."""
    cell = cell.rstrip(",;")
    if "," not in cell or len(players_in(cell)) > 1 or read_total(cell) is not None:
        return cell
    if heading and heading.is_of_a_team:
        return cell.replace(",", "+")
    if heading and {"player", "name"} & set(heading.words):
        return cell
    raise OneNameOrTwo(cell)


def _winner(word: str, paper: Paper, columns: list[SideColumns], row: SheetRow) -> str:
    """Return a name from the winning side. `word` may give that side's heading or its players.

    The mere start of a name, such as `A`, is believed only if that side has the highest total.
    """
    best = max(paper.totals)
    if not word or (fold(word) in _A_DRAW and paper.totals.count(best) > 1):
        return ""
    headed = [at for at, side in enumerate(columns) if _is_called(word, side, row)]
    tag = tag_of(word) if len(players_in(word)) == 1 else ""
    tagged = [at for at, side in enumerate(columns) if tag and side.tag == tag]
    named = [at for at, side in enumerate(paper.sides) if _is_among(word, side)]
    meant = {*(headed or tagged), *named}
    if len(meant) == 1:
        return paper.sides[meant.pop()][0]
    if not (headed or tagged) and named:
        return word
    behind = [side for side, total in zip(paper.sides, paper.totals, strict=True) if total < best]
    fits_a_loser = (best_matches(part, tuple(side)) for side in behind for part in players_in(word))
    if meant or any(fits_a_loser):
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
    parts = players_in(word.replace(",", "+"))
    return bool(parts) and all(any(f" {plain(part)} " in name for name in names) for part in parts)
