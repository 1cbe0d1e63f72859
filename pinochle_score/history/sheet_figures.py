"""The totals in the cells of a paper sheet are read here."""

import re
from functools import lru_cache

from ..base.limits import OverLimit
from ..base.text import as_number, fold


@lru_cache(maxsize=4096)  # A sheet has few different totals, and each is read several times.
def read_total(cell: str) -> int | None:
    """Return the cell's number, if any. A spreadsheet may group thousands or add empty decimals."""
    if cell[:1].isalpha():
        return None
    figure = re.sub(r"(?<=\d)[.,]00?$", "", fold(cell))
    return as_number(re.sub(r"(?<=\d)[,.' ](?=\d{3}$)", "", figure))


def is_a_figure(cell: str) -> bool:
    """Return whether the cell is a number, even one that is too long for a total."""
    try:
        return bool(cell) and read_total(cell) is not None
    except OverLimit:
        return True


def both_totals(cell: str) -> list[str]:
    """Return the two totals in a cell such as `152-97`, or none."""
    found = re.fullmatch(r"(-?\d{1,5}) ?(?:[-–:]|to) ?(-?\d{1,5})", fold(cell))
    return list(found.groups()) if found else []
