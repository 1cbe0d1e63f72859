"""How each column is told from the others: by a character, and by a colour."""

from typing import NamedTuple


class Pen(NamedTuple):
    mark: str
    colour: str


PENS = (
    Pen("*", "cyan"),
    Pen("o", "magenta"),
    Pen("#", "yellow"),
    Pen("+", "green"),
    Pen("x", "blue"),
    Pen("=", "red"),
    Pen("%", "default"),
)
