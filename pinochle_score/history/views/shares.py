"""A share of wins is a percentage for a reader, and a fraction of 1 for a program."""

from fractions import Fraction

from ...base.rounding import half_up


def percent_won(won: int, played: int) -> str | None:
    """Return the share won, such as `67%`, or None if nothing was played."""
    return f"{half_up(Fraction(100 * won, played), 0):.0f}%" if played else None


def share_won(won: int, played: int) -> float | None:
    """Return the share won, such as 0.667, or None if nothing was played."""
    return half_up(Fraction(won, played), 3) if played else None
