"""A match from paper has only its sides and their totals, as in `Ann+Cy 152 Bob+Dee 97`."""

import datetime
import re
from collections.abc import Sequence
from typing import NamedTuple

from ...base.faults import NotUnderstood
from ...base.text import fold, tidy
from .sheet_figures import both_totals, read_total


class NotAPaperMatch(NotUnderstood, rule="not-a-paper-match"):
    text: str
    reason = "It is not clear whose total is whose in “{text}”."
    advice = "Give each side and then its total: Ann+Cy 152 Bob+Dee 97."


class UnevenSides(NotUnderstood, rule="not-a-paper-match"):
    sides: Sequence[str]
    reason = "The sides {sides:and} do not have the same number of players."
    advice = "Name every player, and join partners with +."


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
    # The shape has an `n` for each cell of names, and a `t` for each total.
    shape = "".join("n" if read_total(cell) is None else "t" for cell in cells)
    if shape == "n" * len(totals) + "t" * len(totals):
        named = cells[: len(totals)]
    elif re.fullmatch("(n+t)+", shape):
        named = ["+".join(cells[run.start() : run.end()]) for run in re.finditer("n+", shape)]
    else:
        named = []
    return checked_paper(Paper([players_in(side) for side in named], totals), cells)


def players_in(side: str) -> list[str]:
    return [name for name in map(tidy, re.split(r"(?i)[+&＋]|(?<!<)/| and | with ", side)) if name]


def checked_paper(paper: Paper, cells: Sequence[str]) -> Paper:
    sizes = {len(side) for side in paper.sides}
    if len(paper.sides) < 2 or 0 in sizes:
        raise NotAPaperMatch(" ".join(cells))
    if len(sizes) > 1:
        raise UnevenSides(["+".join(side) for side in paper.sides])
    return paper
