"""Each side's name is drawn over its total, in the arrangement that makes the digits largest."""

from collections.abc import Sequence
from math import ceil

from ...keeper.views.blocks import Line
from ...keeper.views.scoreboard import Standing
from .cells import PENS, cell_len, centred, clipped, side_by_side
from .digits import Font, Room, large, largest_font

_FEWEST_DIGITS = 2  # so that the first deal does not shrink them


def totals_lines(standings: Sequence[Standing], room: Room) -> list[Line]:
    count = len(standings)
    digits = max(_FEWEST_DIGITS, *(len(str(one.total)) for one in standings))
    fonts = {
        across: font
        for across in range(count, 0, -1)
        if (font := _font_for(digits, across, ceil(count / across), room))
    }
    if not fonts:
        return _small(standings, room)
    across = max(fonts, key=lambda across: fonts[across].height * fonts[across].width)
    width = room.columns // across
    tiles = [
        _tile(standing, pen.colour, fonts[across], width)
        for standing, pen in zip(standings, PENS, strict=False)
    ]
    return _arranged(tiles, across, room)


def _font_for(digits: int, across: int, down: int, room: Room) -> Font | None:
    """Return the largest font that leaves clearly more space between totals than between digits."""
    width = room.columns // across
    inside = width - max(width // (2 * digits + 1), 2)
    return largest_font(digits, room._replace(columns=inside, rows=room.rows // down - 1))


def _tile(standing: Standing, colour: str, font: Font, width: int) -> list[Line]:
    remark = f"  {standing.remark}" if standing.remark else ""
    if cell_len(standing.name + remark) > width - 2 and not standing.won:
        remark = ""
    name = _name(standing, width - 1 - len(remark))
    heading = [(name, f"bold {colour}"), (remark, "bold green" if standing.won else "dim")]
    figure = [[(row, colour)] for row in large(standing.total, font)]
    return [centred(line, width) for line in (heading, *figure)]


def _small(standings: Sequence[Standing], room: Room) -> list[Line]:
    """Draw each total on one line, for a screen with no room for large digits."""
    across = ceil(len(standings) / max(room.rows, 1))
    figures = max(len(str(one.total)) for one in standings) + 2
    longest = max(cell_len(one.name) for one in standings)
    width = room.columns // across
    names = min(longest, width - figures - 2)
    tiles = []
    for standing, pen in zip(standings, PENS, strict=False):
        name = _name(standing, names)
        total = str(standing.total).rjust(names - cell_len(name) + figures)
        tiles.append([centred([(name, f"bold {pen.colour}"), (total, "bold")], width)])
    return _arranged(tiles, across, room)


def _name(standing: Standing, width: int) -> str:
    """Fit the side's name to the width, shortening partners alike so that none is lost."""
    for each in range(max(map(cell_len, standing.players)), 1, -1):
        name = "+".join(clipped(player, each) for player in standing.players)
        if cell_len(name) <= width:
            return name
    return clipped(standing.name, width)


def _arranged(tiles: list[list[Line]], across: int, room: Room) -> list[Line]:
    bands = (side_by_side(tiles[first : first + across]) for first in range(0, len(tiles), across))
    return [centred(line, room.columns) for band in bands for line in band]
