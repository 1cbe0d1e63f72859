"""Some paper sheets have a column of totals for each player or pair, as under `Date,Ann,Bob`.

Any heading may be a name, so a column that shows a sign of being something else is refused.
"""

from collections.abc import Iterator
from operator import add, sub

from ...base.faults import NotUnderstood
from ...language.spreadsheets import SheetRow
from .sheet_figures import read_total
from .sheet_headings import PLAIN_TAGS, Heading, SideColumns, in_role, is_a_place

_NOBODY = (*PLAIN_TAGS, "winner", "loser")
_ANOTHER_SCALE = 10  # A column whose figures are this many times smaller may not hold totals.
_A_LONG_RUN = 12  # matches. A third player loses them all by chance in under 1 sheet of 100.
_SAMPLE = 50  # figures, which are enough to show a column's scale


class MayBeNoPlayer(NotUnderstood, rule="not-a-paper-match"):
    heading: str
    reason = "It is not clear whether the figures under “{heading}” are a player's totals."
    advice = "Add Score to each player's heading, as in “Ann Score”, or take that column out."


def sides_in_headings(
    totals: list[Heading], with_figures: list[Heading], rows: list[SheetRow]
) -> list[SideColumns]:
    """Return a side for each column of totals whose heading names somebody."""
    scored = [one for one in totals if _names_somebody(one)]
    bare = [one for one in in_role(with_figures, "") if _names_somebody(one)]
    small = _on_a_smaller_scale([*scored, *bare], rows)
    if len(scored) > 1:  # Players' headings say `Score`, but one may have been left without.
        named = scored
        unclear = [one for one in bare if one not in small]
        unclear += [one for one in totals if is_a_place(one.tag)]
    else:
        named = sorted([*scored, *bare])
        worded = in_role(with_figures, "date", "winner", "loser", "side")  # as `Jo Day` is
        unclear = [one for one in worded if len(one.words) > 1 and _names_somebody(one)]
        if len(named) > 2:
            unclear += [*scored, *small, *_unlike_the_others(named, rows)]
    if unclear:
        raise MayBeNoPlayer(unclear[0].text)
    return [SideColumns([], one) for one in named]


def _names_somebody(heading: Heading) -> bool:
    is_numbered = is_a_place(heading.tag) and bool(heading.role or heading.text.isdecimal())
    return not is_numbered and (heading.tag not in _NOBODY or "me" in heading.words)


def _on_a_smaller_scale(columns: list[Heading], rows: list[SheetRow]) -> list[Heading]:
    largest = {}
    for one in columns:
        cells = list(filter(None, one.cells_in(rows)))[:_SAMPLE]
        largest[one.column] = max((abs(read_total(cell) or 0) for cell in cells), default=0)
    least = max(largest.values(), default=0) / _ANOTHER_SCALE
    return [one for one in columns if largest[one.column] < least]


def _unlike_the_others(columns: list[Heading], rows: list[SheetRow]) -> Iterator[Heading]:
    """Yield each column that seems to hold something other than a player's totals."""
    first, *between, last = columns
    are_adjacent = between[-1].column - first.column == len(between)
    if are_adjacent and last.column > between[-1].column + 1:
        yield last  # It stands apart, as after the winner or the notes.
    names = {one.text for one in columns}
    for one in columns:
        name, _, more = one.text.partition(" ")
        if name in names and more.islower():
            yield one  # It is like `Ann owes`, beside `Ann`.
    if len(columns) == 3 and _is_no_third_player(columns, rows):
        yield last


def _is_no_third_player(three: list[Heading], rows: list[SheetRow]) -> bool:
    """Return whether the third column follows from the others, or never wins in a long run."""
    matches = set()
    for row in rows:
        one, other, third = (read_total(row.cell(heading.column)) for heading in three)
        if one is None or other is None or third is None:
            return False
        matches.add((one, other, third))
    is_worked_out = any(
        all(abs(way(one, other)) == abs(third) for one, other, third in matches)
        for way in (add, sub, max, min)
    )
    never_wins = all(third < max(one, other) for one, other, third in matches)
    return (is_worked_out and len(matches) > 1) or (never_wins and len(matches) >= _A_LONG_RUN)
