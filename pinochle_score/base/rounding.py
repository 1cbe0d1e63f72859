"""Figures are rounded for display with halves going up. Python's `round` takes them to even."""

from fractions import Fraction
from math import floor


def half_up(exact: Fraction, places: int) -> float:
    """Return the figure rounded to so many decimal places."""
    scale: int = 10**places
    return floor(exact * scale + Fraction(1, 2)) / scale
