"""A rate is an exact decimal, and a payment is whole cents. No currency is assumed."""

import re
from decimal import ROUND_HALF_UP, Decimal

from . import limits
from .text import fold

_DIGITS = f"[0-9]{{0,{limits.DIGITS}}}"


def as_decimal(word: object) -> Decimal | None:
    found = re.fullmatch(rf"[$€£¥]?(?=\.?[0-9])({_DIGITS}(?:\.{_DIGITS})?)", fold(str(word)))
    return Decimal(found[1]).normalize() if found else None


def in_cents(money: Decimal) -> int:
    """Round the money to the nearest cent, with halves going up."""
    return int((money * 100).to_integral_value(ROUND_HALF_UP))


def amount(cents: int) -> str:
    """Format the cents as money, such as `1.50` for 150."""
    return exact(Decimal(cents) / 100)


def exact(rate: Decimal) -> str:
    """Format the rate with two decimals, or more if it has more."""
    return f"{rate:.2f}" if rate == round(rate, 2) else f"{rate:f}"


def brief(rate: Decimal) -> str:
    """Format the rate as it would be typed, without a trailing `.00`."""
    return exact(rate).removesuffix(".00")


def shared(cents: int, among: int) -> list[int]:
    """Split the cents evenly, and give the spare ones to the first shares."""
    each, spare = divmod(cents, among)
    return [each + 1 if place < spare else each for place in range(among)]
