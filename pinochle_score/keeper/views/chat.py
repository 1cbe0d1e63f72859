"""This view sums up a match for a group chat. Nothing is lined up, since the font is unknown."""

import unicodedata
from collections.abc import Iterator

from ...base.text import clean
from ...match.replay import State
from .score_sheet import ScoreRow
from .scoreboard import board_of

_WIDTH = 32  # columns, of which some characters take two
_SHORTEST_NAME = 8


def chat_text(state: State) -> str:
    board = board_of(state)
    date = state.match.date
    result = board.news if state.outcome else [f"Not finished, playing {board.goal}."]
    lines = [f"Pinochle, {date}" if date else "Pinochle", *result]
    if board.warning:
        lines.append(board.warning)
    for standing in board.standings:
        lines.append(f"{standing.name}: {standing.total}")
    if rows := [row for row in board.sheet.rows if row.counts]:
        lines += ["", "What each deal scored:"]
        lines += [line for row in rows for line in _row_lines(row, board.sheet.names)]
    return chat_lines(lines)


def chat_lines(lines: list[str]) -> str:
    return "".join(f"{part}\n" for line in lines for part in _wrapped(clean(line)))


def _row_lines(row: ScoreRow, names: list[str]) -> list[str]:
    """Return a row's lines, such as `2. Bob 24♠ set: 18 / -10`. Scores are in the totals' order."""
    if not row.number:
        changed = zip(names, row.cells, strict=True)
        return [f"{name} {row.contract} {cells.score}" for name, cells in changed if cells.score]
    scores = " / ".join(cells.score for cells in row.cells if cells.score)

    def deal(name: str) -> str:
        words = " ".join(part for part in (name, row.contract, row.mark) if part)
        return f"{row.number}. {words}{':' if words and scores else ''}".rstrip()

    room = _WIDTH - _width_of(f"{deal('')}  {scores}")
    if room >= min(_width_of(row.name), _SHORTEST_NAME):
        return [f"{deal(_shortened(row.name, room))} {scores}"]
    return [deal(_shortened(row.name, _WIDTH - _width_of(deal("")) - 1)), scores]


def _shortened(name: str, room: int) -> str:
    return name if _width_of(name) <= room else _fitting_prefix(name, room - 1).rstrip() + "…"


def _wrapped(text: str) -> Iterator[str]:
    """Yield lines that fit, broken at a space, or else between partners, or else anywhere."""
    text = text.strip()
    while _width_of(text) > _WIDTH:
        start = _fitting_prefix(text, _WIDTH)
        after_space = text.rfind(" ", 0, len(start) + 1) + 1
        after_plus = start.rfind("+") + 1
        end = after_space or after_plus or len(start)
        yield text[:end].rstrip()
        text = text[end:].lstrip()
    yield text


def _fitting_prefix(text: str, room: int) -> str:
    """Return as much of the start of the text as fits in `room` columns."""
    for length, char in enumerate(text):
        room -= _width_of(char)
        if room < 0:
            return text[:length]
    return text


def _width_of(text: str) -> int:
    spacing = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)
