"""The scoreboard fills a screen with the totals, the open deal and the last deals."""

from collections.abc import Iterable, Sequence

from ...base.faults import Fault
from ...keeper.views.blocks import Line, Styled
from ...keeper.views.notices import HOW_TO_LEAVE, screen_notices
from ...keeper.views.score_sheet import Cells, ScoreRow
from ...keeper.views.scoreboard import Board, board_of
from ...match.replay import State
from .big_totals import totals_lines
from .cells import PENS, cell_len, centred, clipped, padding, width_of, wrapped
from .digits import Room

_ROOMY = 20  # With this many rows or more, the parts have blank lines between them.
_NEWS_ROWS = 3  # kept even when there is no news, so that the totals keep their size
_MOST_DEALS = 8

_FIELDS = (("score", "total"), ("score",))  # of Cells, the fullest first
_SHORTEST_NAME = 3


def board_lines(state: State | None, fault: Fault | None, room: Room) -> list[Line]:
    notices = screen_notices(fault, has_sheet=state is not None) if fault else []
    if state is None:
        said = _paragraphs((Styled(notice, "") for notice in notices), room.columns)
        return [heading_line([], room.columns), *_in_the_middle(said, room.rows - 1)]
    board = board_of(state)
    gap: list[Line] = [[]] if room.rows >= _ROOMY else []
    free = room.rows - 1 - 3 * len(gap)
    news = _news(board, notices, room)
    deals = min(max(room.rows // 8, 1), _MOST_DEALS)
    totals = totals_lines(board.standings, room._replace(rows=free - len(news) - deals))
    deals = max(min(free - len(totals) - len(news), _MOST_DEALS), 1)
    rows = [row for row in board.sheet.rows if row.counts][-deals:]
    recent = recent_lines(rows, room.columns) if rows else []
    recent = [centred(line, room.columns) for line in recent] + _blank(deals - len(rows))
    body = [*gap, *totals, *gap, *news, *gap, *recent]
    heading = heading_line([board.stage, board.dealer, board.goal], room.columns)
    return [heading, *_in_the_middle(body, room.rows - 1)]


def heading_line(parts: list[str], width: int) -> Line:
    """Return the top line. If it is too long, drop how to leave, and then the last part."""
    text = " · ".join(part for part in parts if part)
    if cell_len(f"{text}  {HOW_TO_LEAVE}") <= width:
        return [(text, "bold"), (padding(text + HOW_TO_LEAVE, width) + HOW_TO_LEAVE, "dim")]
    if cell_len(text) > width:
        text = " · ".join(part for part in parts[:-1] if part)
    return [(clipped(text, width), "bold")]


def _news(board: Board, notices: list[str], room: Room) -> list[Line]:
    """Return the warnings, the contract and what sides need. A small screen drops the last."""
    most = max(room.rows // 4, _NEWS_ROWS + 1)
    wrong = (Styled(text, "bold red") for text in notices or [board.warning] if text)
    lines = _paragraphs(wrong, room.columns)
    if board.dealer:
        lines.append(centred(_contract(board, room.columns), room.columns))
    for position, text in enumerate(board.news):
        more = _paragraphs([Styled(text, "bold" if position == 0 else "")], room.columns)
        if position > 0 and len(lines) + len(more) > most:
            break
        lines += more
    return lines[: most + 1] + _blank(_NEWS_ROWS - len(lines))


def _contract(board: Board, width: int) -> Line:
    """Return the contract's line, with the meld if that fits."""
    meld = f"  ·  {board.meld_in_brief}" if board.meld_in_brief else ""
    name, _, bid = board.bidding.rpartition(" ")
    contract = f"{clipped(name, width - len(bid) - 1)} {bid}"
    line = [(contract, "bold" if board.contract else "dim")]
    return [*line, (meld, "")] if cell_len(contract + meld) <= width else line


def _paragraphs(paragraphs: Iterable[Styled], width: int) -> list[Line]:
    return [centred(line, width) for one in paragraphs for line in wrapped(one, width)]


def _in_the_middle(lines: list[Line], rows: int) -> list[Line]:
    above = _blank((rows - len(lines)) // 2)
    return (above + lines)[:rows]


def _blank(rows: int) -> list[Line]:
    return [[] for _ in range(rows)]


def recent_lines(rows: Sequence[ScoreRow], width: int) -> list[Line]:
    """Return a line for each of these deals, all of one width."""
    rests = [" ".join(word for word in (row.contract, row.mark) if word) for row in rows]
    number = max(len(row.number) for row in rows)
    named = [(cell_len(row.name), len(rest) + 1) for row, rest in zip(rows, rests, strict=True)]
    least = max(min(name, _SHORTEST_NAME) + rest for name, rest in named)
    for fields in _FIELDS:
        figures = _figures(rows, fields)
        room = width - number - 1 - width_of(figures[0])
        if room >= least:
            break
    room = max(min(room, max(map(sum, named))), 1)
    lines: list[Line] = []
    for row, rest, ending in zip(rows, rests, figures, strict=True):
        name = clipped(row.name, max(room - len(rest) - 1, _SHORTEST_NAME))
        label = clipped(f"{name} {rest}".strip(), room)
        start = [(f"{row.number:>{number}} ", "dim"), (label, "red" if row.mark else "")]
        lines.append([*start, (padding(label, room), ""), *ending])
    return lines


def _figures(rows: Sequence[ScoreRow], fields: Sequence[str]) -> list[Line]:
    sizes = {
        field: max(len(_figure(cells, field)) for row in rows for cells in row.cells) + 1
        for field in fields
    }
    sizes["score"] += 2 * (len(fields) - 1)
    return [
        [
            (_figure(cells, field).rjust(size), _figure_style(field, pen.colour))
            for cells, pen in zip(row.cells, PENS, strict=False)
            for field, size in sizes.items()
        ]
        for row in rows
    ]


def _figure_style(field: str, colour: str) -> str:
    return f"bold {colour}" if field == "total" else colour


def _figure(cells: Cells, field: str) -> str:
    """Return a cell's text. A score has a sign, since no heading tells it from a total."""
    text: str = getattr(cells, field)
    return f"+{text}" if field == "score" and text.lstrip("0").isdigit() else text
