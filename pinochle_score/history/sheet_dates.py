"""The dates of a paper sheet are read here. One that could be two days is refused."""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress

from ..base.faults import NotUnderstood
from ..base.text import fold
from ..base.values import WrongValue

_MONTHS = (
    "january february march april may june july august september october november december".split()
)
_WEEKDAYS = "mondays tuesdays wednesdays thursdays fridays saturdays sundays".split()
_IN_FIGURES = r"(?<!\d)(\d\d?)([-/.]) ?(\d\d?)\2 ?\d{4}"
_TIME = r"t?\d\d?:\d\d[\d:.]*(?: ?[ap]\.?m\.?)?(?: ?(?:z|utc|[-+][\d:]{2,5})$)?|\b\d\d? ?[ap]m\b"


class WhichDate(NotUnderstood, rule="which-date"):
    word: str
    reason = "In “{word}”, either the day or the month could come first."
    advice = "Write dates with the year first, such as 1998-07-04."


class OtherWeekday(NotUnderstood, rule="which-date"):
    word: str
    weekday: str
    reason = "“{word}” could be two days, since that date was a {weekday}."
    advice = "Correct the date or the day of the week."


def looks_like_a_date(cell: str) -> bool:
    """Return whether the cell has three figures joined as in a date, or a month and a figure."""
    has_a_month = _places(re.findall("[a-z]{3,}", fold(cell)), _MONTHS) and re.search(r"\d", cell)
    return bool(has_a_month or re.search(r"\d[-/.]\d\d?[-/.]\d", cell))


def day_comes_first(cells: Iterable[str]) -> bool | None:
    """Return whether the day comes first, or None if the dates do not settle it.

    Any date that can be read in only one way settles the others.
    """
    found = [parts for cell in cells if (parts := re.search(_IN_FIGURES, fold(cell)))]
    day_first = any(int(parts[1]) > 12 or parts[2] == "." for parts in found)
    month_first = any(int(parts[3]) > 12 for parts in found)
    return None if day_first == month_first else day_first


def read_day(cell: str, day_first: bool | None) -> datetime.date:
    """Return the date in a cell, which may also have the day of the week and the time."""
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", re.sub(_TIME, " ", fold(cell)))
    figures, words = re.findall(r"\d+", text), re.findall("[a-z]{3,}", text)
    months = _places(words, _MONTHS)
    parts: list[str] = []  # the year, the month and the day
    if len(months) == 1 and len(figures) == 2:
        day, year = sorted(figures, key=len)
        parts = [year, str(months[0] + 1), day]
    elif not months and len(figures) == 3:
        parts = figures
        if re.search(_IN_FIGURES, text):
            one, other, year = figures
            if day_first is None and one.lstrip("0") != other.lstrip("0"):
                raise WhichDate(cell)
            parts = [year, other, one] if day_first else [year, one, other]
    with suppress(ValueError):
        date = datetime.datetime.strptime(" ".join(parts), "%Y %m %d").date()
        if any(weekday != date.weekday() for weekday in _places(words, _WEEKDAYS)):
            raise OtherWeekday(cell, _WEEKDAYS[date.weekday()].removesuffix("s").title())
        return date
    raise WrongValue("date", cell, "one day with its whole year, such as 1998-07-04")


def _places(words: list[str], names: list[str]) -> list[int]:
    """Return the place of each name that one of the words begins, as `Sept` does."""
    return [at for word in words for at, name in enumerate(names) if name.startswith(word)]
