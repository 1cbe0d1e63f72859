"""These limits on input are far above real use. `docs/record.md` lists them for users."""

from .faults import NotUnderstood

FILE_BYTES = 2 * 1024 * 1024
EVENT_BYTES = 16 * 1024 * 1024  # the largest night, with a new plan among its undo steps
NESTING = 16
DEALS = 2_000
CALLS = 200
ADJUSTMENTS = 2_000
SUBSTITUTIONS = 100
SEATS = 12
NAME = 40
NOTE = 200
LINE = 2_000
DIGITS = 6
MELD_NAMES = 16
MELD_ROWS = 32
ABSORBING_ROWS = 8
MERGES = 1_000
LIST_ROWS = 5_000
COLUMNS = 200
PLAYERS = 500
ROUNDS = 50
MINUTES = 600
UNDO_STEPS = 5_000


class OverLimit(NotUnderstood, rule="over-limit"):
    what: str
    most: int
    key: str = ""
    advice = "Make it smaller."

    @property
    def reason(self) -> str:
        if self.key:
            return "That is over the limit of {most:,} {what} in {key:noun}."
        return "That is over the limit of {most:,} {what}."


def check(count: int, most: int, what: str, key: str = "") -> None:
    if count > most:
        raise OverLimit(what, most, key)
