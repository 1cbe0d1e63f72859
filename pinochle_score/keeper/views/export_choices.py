"""A bare `export` on a terminal says what it can write."""

from collections.abc import Iterator, Sequence

from .blocks import Block, Grid, Styled

Choices = Sequence[tuple[str, str]]  # each command, and what it writes

MATCH_EXPORTS = (
    ("export --evening", "the evening's matches and money, for a chat"),
    ("export --evening evening.html", "the same, as a page"),
    ("export --format text", "this match, for a chat"),
    ("export match.html", "this match's sheet, to read or print"),
    ("export match.csv", "its deals, for a spreadsheet"),
    ("export match.toml", "its whole record, to keep or send"),
)
NIGHT_EXPORTS = (
    ("event export --format text", "the seating and standings, for a chat"),
    ("event export night.html", "the seating, standings and slips, to print"),
    ("event export night.csv", "the standings, for a spreadsheet"),
    ("event export night.toml", "the whole record, to keep or send"),
)


def what_it_writes(choices: Choices) -> Iterator[Block]:
    yield "Nothing was written. Choose what you want:"
    yield Grid(("", ""), choices, left=2)
    yield Styled("`--format toml` prints the record here. A pipe gets it without asking.", "dim")
