"""A bracket is drawn as a tree. The rounds that do not fit beside the first go on below it."""

from collections.abc import Sequence

from ...keeper.views.blocks import Line
from ...keeper.views.bracket_block import Bracket, BracketColumn, Contender
from .cells import cell_len, clipped, padding, side_by_side, trimmed

_JOINT = 4  # cells between two rounds


def bracket_lines(bracket: Bracket, width: int) -> list[Line]:
    """Return the tree, without any further part of it that nobody has reached yet."""
    lines: list[Line] = []
    rest = list(bracket.columns)
    while rest and any(one.name for one in _contenders(rest[0])):
        tree = tree_lines(rest, width)
        lines += [*tree, []]
        rest = rest[how_many_fit(rest, width) :]
    return lines


def tree_lines(columns: Sequence[BracketColumn], width: int) -> list[Line]:
    """Return one tree, of as many of these rounds as fit side by side."""
    shown = columns[: how_many_fit(columns, width)]
    rows = 2 * len(shown[0].pairings)
    tiles = [_tile(column, rows, width, is_last=column is shown[-1]) for column in shown]
    return [trimmed(line) for line in side_by_side(tiles)]


def how_many_fit(columns: Sequence[BracketColumn], width: int) -> int:
    for count, column in enumerate(columns):
        width -= _width_of(column) + _JOINT
        if width < 0:
            return max(count, 1)
    return len(columns)


def _contenders(column: BracketColumn) -> list[Contender]:
    return [one for pairing in column.pairings for one in pairing]


def _width_of(column: BracketColumn) -> int:
    everyone = _contenders(column)
    names = max(cell_len(one.name) for one in everyone)
    return max(len(column.heading), names + sum(_margins(everyone)))


def _margins(everyone: Sequence[Contender]) -> tuple[int, int]:
    """Return the cells that the seeds take before the names, and the scores after them."""
    seeds = max((len(f"{one.seed} ") for one in everyone if one.seed), default=0)
    scores = max((len(f" {one.score}") for one in everyone if one.score), default=0)
    return seeds, scores


def _tile(column: BracketColumn, rows: int, most: int, is_last: bool) -> list[Line]:
    """Return a round's heading and rows. Each pairing is in the middle of those that lead to it."""
    width = min(_width_of(column), most - _JOINT)
    seeds, scores = _margins(_contenders(column))
    room = width - seeds - scores

    def label(one: Contender) -> Line:
        if not one.name:
            return [("·" * width, "dim")]
        name = clipped(one.name, room)
        text = name + padding(name, room) + one.score.rjust(scores)
        return [(f"{one.seed or ''} ".rjust(seeds), "dim"), (text, "dim" if one.is_out else "")]

    span = rows // len(column.pairings)
    blank: list[Line] = [[(" " * width, "")]] * (span // 2 - 1)
    lines: list[Line] = [[(column.heading, "bold"), (padding(column.heading, width + _JOINT), "")]]
    for at, (first, second) in enumerate(column.pairings):
        labels = [*blank, label(first), label(second), *blank]
        joints = _joints(span, is_upper=at % 2 == 0, is_last=is_last)
        for text, joint in zip(labels, joints, strict=True):
            drawn = f" {joint}".rstrip()
            lines.append([*text, (drawn, "dim"), (" " * (_JOINT - len(drawn)), "")])
    return lines


def _joints(span: int, is_upper: bool, is_last: bool) -> list[str]:
    """Return the lines that join a pairing, and lead from it towards its neighbour."""
    beside = span // 2 - 1  # rows above the pairing, and as many below
    blank = [""] * beside
    if is_last:
        return [*blank, "┐", "┘", *blank]
    if not beside:
        return ["┐", "┴─"] if is_upper else ["┬─", "┘"]
    stem = ["│"] * (beside - 1)
    if is_upper:
        return [*blank, "┐", "┤", *stem, "└─"]
    return ["┌─", *stem, "┤", "┘", *blank]
