"""Money. A rate is an exact decimal, and what is paid is whole cents. No currency is assumed."""

import re
from decimal import ROUND_HALF_UP, Decimal

from . import limits
from .text import fold

_DIGITS = f"[0-9]{{0,{limits.DIGITS}}}"


def as_decimal(word: object) -> Decimal | None:
    found = re.fullmatch(rf"[$€£¥]?(?=\.?[0-9])({_DIGITS}(?:\.{_DIGITS})?)", fold(str(word)))
    return Decimal(found[1]).normalize() if found else None


def in_cents(money: Decimal) -> int:
    """To the nearest, and a half goes up."""
    return int((money * 100).to_integral_value(ROUND_HALF_UP))


def amount(cents: int) -> str:
    return exact(Decimal(cents) / 100)


def exact(rate: Decimal) -> str:
    """With two decimals, or as many more as it has."""
    return f"{rate:.2f}" if rate == round(rate, 2) else f"{rate:f}"


def brief(rate: Decimal) -> str:
    """As it would be typed."""
    return exact(rate).removesuffix(".00")


def shared(cents: int, among: int) -> list[int]:
    """Spare cents go to the first."""
    each, spare = divmod(cents, among)
    return [each + (place < spare) for place in range(among)]
