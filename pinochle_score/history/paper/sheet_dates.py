"""The dates of a paper sheet are read here. One that could be two days is refused."""

import datetime
import re
from collections.abc import Iterable, Set
from contextlib import suppress

from ...base.faults import NotUnderstood
from ...base.text import fold
from ...base.values import WrongValue

_MONTHS = (
    "january february march april may june july august september october november december".split()
)
_WEEKDAYS = "mondays tuesdays wednesdays thursdays fridays saturdays sundays".split()
_IN_FIGURES = r"(?<!\d)\d\d?([-/.]) ?\d\d?\1 ?\d\d"
_TWO_DAYS = r"\b\d\d?(?:st|nd|rd|th)?(?:[^\w'’]|and|or|to)+(?:[0-2]\d|3[01])\b"  # `Sept 14-15`
_ORDERS = frozenset({"ymd", "dmy", "mdy"})
_TIME = r"t?\d\d?:\d\d[\d:.]*(?: ?[ap]\.?m\.?)?(?: ?(?:z|utc|[-+][\d:]{2,5})$)?|\b\d\d? ?[ap]m\b"


class WhichDate(NotUnderstood, rule="which-date"):
    word: str
    reason = "In “{word}”, it is not clear which figure is the day."
    advice = "Write dates with the whole year first, such as 1998-07-04."


class OtherWeekday(NotUnderstood, rule="which-date"):
    word: str
    weekday: str
    reason = "“{word}” could be two days, since that date was a {weekday}."
    advice = "Correct the date or the day of the week."


def looks_like_a_date(cell: str) -> bool:
    """Return whether the cell has three figures joined as in a date, or a month and a figure."""
    has_a_month = _places(cell, _MONTHS) and re.search(r"\d", cell)
    return bool(has_a_month or re.search(r"\d[-/.]\d\d?[-/.]\d", cell))


def orders_of(cells: Iterable[str]) -> Set[str]:
    """Return the orders of year, month and day that fit all of a sheet's dates in figures.

    A date that can be read in only one way thus settles the others.
    """
    in_figures = (cell for cell in set(cells) if re.search(_IN_FIGURES, fold(cell)))
    fitting = filter(None, map(_readings, in_figures))
    return _ORDERS.intersection(*fitting)


def read_day(cell: str, orders: Set[str] = _ORDERS) -> datetime.date:
    """Return the date in a cell, which may also have the day of the week and the time."""
    readings = _readings(cell)
    dates = {readings[order] for order in readings.keys() & orders} or set(readings.values())
    if not dates:
        raise WrongValue("date", cell, "one day with its year, such as 1998-07-04")
    if len(dates) > 1:
        raise WhichDate(cell)
    date = dates.pop()
    if any(weekday != date.weekday() for weekday in _places(cell, _WEEKDAYS)):
        raise OtherWeekday(cell, _WEEKDAYS[date.weekday()].removesuffix("s").title())
    return date


def _readings(cell: str) -> dict[str, datetime.date]:
    """Return the date that the cell gives in each order in which it can be read."""
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", re.sub(_TIME, " ", fold(cell)))
    figures = re.findall(r"\d+", text)
    if months := _places(text, _MONTHS):
        may_be_two_days = re.search(_TWO_DAYS, text)
        if len(months) > 1 or len(figures) != 2 or may_be_two_days:
            return {}
        day, year = sorted(figures, key=len)
        figures, orders = [year, str(months[0] + 1), day], {"ymd"}
    elif len(figures) != 3:
        return {}
    elif joined := re.search(_IN_FIGURES, text):
        orders = {"dmy"} if joined[1] == "." else set(_ORDERS)
    else:
        orders = {"ymd"} if len(figures[0]) == 4 else set()
    readings = {}
    for order in orders:
        with suppress(ValueError):
            readings[order] = _date(*(figures[order.index(part)] for part in "ymd"))
    return readings


def _date(year: str, month: str, day: str) -> datetime.date:
    """Return that date. A year of two digits is the last such year, counting this one."""
    if len(year) == 2:
        this_year = datetime.date.today().year
        year = str(this_year - (this_year - int(year)) % 100)
    return datetime.datetime.strptime(f"{year} {month} {day}", "%Y %m %d").date()


def _places(cell: str, names: list[str]) -> list[int]:
    """Return the index of each name that the cell has, whole or shortened as in `Sept`."""
    words = re.findall("[a-z]{3,}", fold(cell))
    return [at for word in words for at, name in enumerate(names) if name.startswith(word)]
