"""The match in a few lines for a group chat. Nothing is lined up, since its font is unknown."""

import unicodedata
from collections.abc import Iterator

from ...base.text import clean
from ...match.replay import State
from .score_sheet import ScoreRow
from .scoreboard import board_of

_WIDTH = 32  # columns, of which some characters take two
_SHORTEST_NAME = 8


def chat_text(state: State) -> str:
    board, date = board_of(state), state.match.date
    result = board.news if state.outcome else [f"Not finished, playing {board.goal}."]
    lines = [f"Pinochle, {date}" if date else "Pinochle", *result]
    lines += [board.warning] if board.warning else []
    for standing in board.standings:
        lines.append(f"{standing.name}: {standing.total}")
    if rows := [row for row in board.sheet.rows if row.counts]:
        lines += ["", "What each deal scored:"]
        lines += [line for row in rows for line in _told(row, board.sheet.names)]
    return chat_lines(lines)


def chat_lines(lines: list[str]) -> str:
    return "".join(f"{part}\n" for line in lines for part in _wrapped(clean(line)))


def _told(row: ScoreRow, names: list[str]) -> list[str]:
    """`2. Bob 24♠ set: 18 / -10`, with the scores in the order of the totals."""
    if not row.number:
        changed = zip(names, row.cells, strict=True)
        return [f"{name} {row.contract} {cells.score}" for name, cells in changed if cells.score]
    scores = " / ".join(cells.score for cells in row.cells if cells.score)

    def deal(name: str) -> str:
        words = " ".join(filter(None, (name, row.contract, row.mark)))
        return f"{row.number}. {words}{':' if words and scores else ''}".rstrip()

    room = _WIDTH - _columns(f"{deal('')}  {scores}")
    if room >= min(_columns(row.name), _SHORTEST_NAME):
        return [f"{deal(_shortened(row.name, room))} {scores}"]
    return [deal(_shortened(row.name, _WIDTH - _columns(deal("")) - 1)), scores]


def _shortened(name: str, room: int) -> str:
    return name if _columns(name) <= room else _start(name, room - 1).rstrip() + "…"


def _wrapped(text: str) -> Iterator[str]:
    """A line breaks at a space, or else between partners, or else where it must."""
    text = text.strip()
    while _columns(text) > _WIDTH:
        start = _start(text, _WIDTH)
        end = text.rfind(" ", 0, len(start) + 1) + 1 or start.rfind("+") + 1 or len(start)
        yield text[:end].rstrip()
        text = text[end:].lstrip()
    yield text


def _start(text: str, room: int) -> str:
    """As much of the text as fits."""
    for length, char in enumerate(text):
        if (room := room - _columns(char)) < 0:
            return text[:length]
    return text


def _columns(text: str) -> int:
    spacing = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)
