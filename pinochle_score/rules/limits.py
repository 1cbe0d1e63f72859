"""Bounds on input, far above real use. `docs/record.md` lists them for users."""

from .faults import NotUnderstood

FILE_BYTES = 2 * 1024 * 1024
NESTING = 16
DEALS = 2_000
CALLS = 200
ADJUSTMENTS = 2_000
SUBSTITUTIONS = 100
NAME = 40
NOTE = 200
LINE = 2_000
DIGITS = 6
MELD_NAMES = 16
MELD_ROWS = 32
ABSORBING_ROWS = 8
UNDO_STEPS = 5_000


def check(count: int, most: int, what: str) -> None:
    if count > most:
        raise NotUnderstood("over-limit", what=what, most=most)
