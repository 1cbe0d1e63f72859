"""Large digits are built of strokes. A pixel is half a cell high, and so about square."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

_BLOCK_FOR = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}  # by a cell's upper and lower pixel
BLOCKS = "".join(_BLOCK_FOR.values())
_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": "##. .#. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "-": "... ... ### ... ...",
}
_LEAST_WIDTH, _LEAST_HEIGHT = 3, 5


class Room(NamedTuple):
    columns: int
    rows: int
    has_blocks: bool = True  # Without them, a pixel is a whole cell.


class Font(NamedTuple):
    """A font gives the size of a digit in pixels."""

    width: int
    height: int
    has_blocks: bool

    @property
    def rows(self) -> int:
        return ceil(self.height / 2) if self.has_blocks else self.height

    @property
    def stroke(self) -> int:
        return max(round(self.width / 4.2), 1)

    @property
    def gap(self) -> int:
        return max(round(self.width / 5), 1)

    def columns(self, digits: int) -> int:
        return digits * (self.width + self.gap) - self.gap


def largest_font(digits: int, room: Room) -> Font | None:
    """Return the largest font in which so many digits fit and keep their shape, if any."""
    pixels, tall = (room.rows * 2, 1.0) if room.has_blocks else (room.rows, 0.5)
    for width in range(room.columns // digits, _LEAST_WIDTH - 1, -1):
        font = Font(width, min(pixels, round(width * 2.3 * tall)), room.has_blocks)
        is_shapely = font.height >= max(width * 1.3 * tall, _LEAST_HEIGHT)
        if is_shapely and font.columns(digits) <= room.columns:
            return font._replace(height=font.height - (font.height - _bar_thickness(font)) % 2)
    return None


def large(number: int, font: Font) -> list[str]:
    """Return the rows that draw the number, all of one width."""
    glyphs = [_pixels(char, font) for char in str(number)]
    rows = [("." * font.gap).join(parts) for parts in zip(*glyphs, strict=True)]
    if not font.has_blocks:
        return [row.replace(".", " ") for row in rows]
    if len(rows) % 2:
        rows.append("." * len(rows[0]))
    return [
        "".join(_BLOCK_FOR[upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]


def _bar_thickness(font: Font) -> int:
    """Return the thickness of a horizontal stroke."""
    return font.stroke if font.has_blocks else max(font.stroke // 2, 1)


def _pixels(char: str, font: Font) -> list[str]:
    """Return a character's rows of pixels. Strokes keep one thickness, and the gaps stretch."""
    stroke, bar = font.stroke, _bar_thickness(font)
    rest = font.width - 2 * stroke
    hollow = (font.height - 3 * bar) // 2
    serif = (font.width - stroke) // 2
    widths = (serif, stroke, serif) if char == "1" else (stroke, rest, stroke)
    rows = ["".join(_stretched(row, widths)) for row in _GLYPHS[char].split()]
    return _stretched(rows, (bar, hollow, bar, hollow, bar))


def _stretched(parts: Sequence[str], sizes: Sequence[int]) -> list[str]:
    return [part for part, size in zip(parts, sizes, strict=True) for _ in range(size)]
