"""The leaders of a long answer are cut to what one screen holds."""

from collections.abc import Callable

from ...keeper.views.blocks import Block, Grid, Leaders, Styled

_HEADING = Styled("The leaders again. Scroll up for the rest.", "dim")


def fitted(leaders: Leaders, room: int, lines_of: Callable[[list[Block]], int]) -> list[Block]:
    """Return the leaders' blocks, with as many rows of each grid as fit in `room` lines.

    A grid always keeps its first row.
    """
    for most in range(max(room, 1), 0, -1):
        blocks = ["", _HEADING, *(_top_of(block, most) for block in leaders.blocks)]
        if lines_of(blocks) <= room:
            break
    return blocks


def _top_of(block: Block, most: int) -> Block:
    return block._replace(rows=block.rows[:most]) if isinstance(block, Grid) else block
