"""A paper sheet's layout says which columns hold each side and its total.

A total belongs to the side that its heading names. Where the headings leave that open, the sheet
is refused, or a person is asked.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ...base.faults import NotUnderstood
from ...language.spreadsheets import SheetRow
from .sheet_dates import looks_like_a_date
from .sheet_figures import is_a_figure
from .sheet_headings import Heading, SideColumns, in_role, read_headings
from .sides_in_cells import sides_in_cells
from .sides_in_headings import sides_in_headings


class NoSideColumns(NotUnderstood, rule="not-a-paper-match"):
    header: str
    reason = "The headings “{header}” do not say who played, and what each side scored."
    advice = (
        "Head the columns Team 1, Score 1, Team 2 and Score 2, or head each column of totals with"
        " its players, as in Ann+Cy."
    )


class RowsAreDeals(NotUnderstood, rule="not-a-paper-match"):
    heading: str
    reason = "With the heading “{heading}”, each row seems to be a deal, and not a whole match."
    advice = "Give one row for each match, with its final totals."


class SheetLayout(NamedTuple):
    sides: list[SideColumns]
    about: dict[str, int]  # the columns of the date, the winner, the rules and any notes
    passed_over: list[str]  # the headings of the other columns


def read_layout(header: SheetRow, rows: list[SheetRow], replies: Mapping[str, str]) -> SheetLayout:
    """Return the layout of the rows under this header."""
    headings = read_headings(header.cells)
    if deals := in_role(headings, "deal"):
        raise RowsAreDeals(deals[0].text)
    with_figures = [one for one in headings if any(map(_may_be_a_total, one.cells_in(rows)))]
    players, totals = _players_and_totals(headings, with_figures)
    if 1 < len(totals) <= len(players):
        sides = sides_in_cells(players, totals, rows, replies)
    elif rows and sum(bool(re.search(r"\w ?[+&] ?\w", cell)) for cell in rows[0].cells) > 1:
        sides = []  # The row names its pairs, under headings that are not known.
    else:
        sides = sides_in_headings(in_role(headings, "total"), with_figures, rows)
    if len(sides) < 2:
        raise NoSideColumns(", ".join(header.filled))
    used = {one.column for side in sides for one in (*side.players, side.total)}
    about = _about(headings, rows)
    used.update(column for role, column in about.items() if role != "notes")
    return SheetLayout(
        sides, about, [one.text for one in headings if one.text and one.column not in used]
    )


def _may_be_a_total(cell: str) -> bool:
    """Return whether the cell is a figure, even one like `152*` that will later be refused."""
    return is_a_figure(cell.strip("()*!† "))


def _about(headings: list[Heading], rows: list[SheetRow]) -> dict[str, int]:
    """Return the columns of the date, winner, rules and notes. A date's needs no heading."""
    about = {}
    for role in ("date", "winner", "rules", "notes"):
        if found := in_role(headings, role):
            about[role] = max(found, key=lambda one: "date" in one.words).column
    for one in in_role(headings, "", "count", "other"):
        if rows and looks_like_a_date(rows[0].cell(one.column)):
            about.setdefault("date", one.column)
    return about


def _players_and_totals(
    headings: list[Heading], with_figures: list[Heading]
) -> tuple[list[Heading], list[Heading]]:
    """Return the columns whose cells name players, and the columns of their totals."""
    totals = in_role(headings, "total")
    if not totals:
        players = [one for one in in_role(headings, "side") if one not in with_figures]
        return players, in_role(with_figures, "side", "")
    tags = {one.tag for one in totals}  # `Red` is a side, beside `Red score`.
    players = [one for one in headings if one.role == "side" or (not one.role and one.tag in tags)]
    if len(players) > 1 and len(totals) == len(players) + 1:  # One may be the sum of the others.
        totals = [one for one in totals if one.tag] or totals
    # Winners and losers are the sides, unless other columns are. Then they only say who won.
    with_results = sorted([*players, *in_role(headings, "winner", "loser")])
    if sum("partner" not in one.words for one in players) < len(totals) <= len(with_results):
        return with_results, totals
    return players, totals
