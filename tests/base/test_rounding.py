from fractions import Fraction

import pytest

from pinochle_score.base.rounding import half_up


@pytest.mark.parametrize(
    ("exact", "places", "shown"),
    [("377.25", 1, 377.3), ("377.35", 1, 377.4), ("2.125", 2, 2.13), ("1/3", 1, 0.3)],
)
def test_a_half_goes_up(exact, places, shown):
    assert half_up(Fraction(exact), places) == shown
