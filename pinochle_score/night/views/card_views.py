"""These views show one player's card as rows and as JSON."""

from collections.abc import Iterator

from ...base.english import counted
from ...keeper.views.blocks import Block, Grid, Styled
from ...keeper.views.match_json import Json
from ..model.event import FORFEITS, VOID, Event
from ..model.night_replay import Night
from ..model.player_cards import CardRow, PlayerCard
from .bracket_views import how_far
from .night_json import adjustment_data
from .night_views import adjustment_in_words, still_out


def card_view(card: PlayerCard, night: Night) -> Iterator[Block]:
    event, tally = night.event, card.tally
    standing = f"place {card.place} of {len(night.standings)}" if card.place else "no place"
    if event.is_playoff:
        standing = f"seed {tally.entrant + 1}"
    left = " (left)" if tally.entrant in event.left else ""
    yield Styled(
        f"{event.name(tally.entrant)}{left}: {standing}, "
        f"with {counted(tally.points, 'point')} and {counted(len(tally.won), 'win')}",
        "bold",
    )
    headings = ["Round", "Table", "Partner", "Against", "Score", "Theirs", "Total", "Place"]
    rows = [_cells(row, tally.entrant, event) for row in card.rows]
    if event.in_pairs:
        headings = headings[:2] + headings[3:]
        rows = [row[:2] + row[3:] for row in rows]
    yield Grid(headings, rows, left=len(headings) - 4)
    if event.is_playoff:
        yield how_far(event)[tally.entrant]
    yield from (f"Adjusted: {adjustment_in_words(one)}." for one in tally.adjustments)
    if event.outstanding:
        yield Styled(f"Still out: {still_out(event)}.", "yellow")


def _cells(row: CardRow, entrant: int, event: Event) -> list[object]:
    if not (seat := row.seat):
        where = ["bye" if row.is_a_bye else "away", "", ""]
        return [row.round, *where, row.points, None, row.total, row.place]
    mark = "forfeit" if seat.sitting.mark in FORFEITS else seat.sitting.mark
    table = f"{seat.table} {mark}".strip()
    company = [event.name(*{*seat.ours} - {entrant}), event.name(*seat.theirs)]
    return [row.round, table, *company, row.points, seat.against, row.total, row.place]


def card_data(card: PlayerCard, event: Event) -> Json:
    tally = card.tally
    return {
        "name": event.name(tally.entrant),
        "place": card.place,
        "points": tally.points,
        "wins": len(tally.won),
        "left": tally.entrant in event.left,
        "rounds": [_row_data(row, tally.entrant, event) for row in card.rows],
        "adjustments": [adjustment_data(one, event) for one in tally.adjustments],
    }


def _row_data(row: CardRow, entrant: int, event: Event) -> Json:
    seat = row.seat
    partner = event.name(*{*seat.ours} - {entrant}) if seat else ""
    return {
        "round": row.round,
        "table": seat and seat.table,
        "partner": partner or None,
        "opponents": event.players(seat.theirs) if seat else [],
        "bye": row.is_a_bye,
        "void": bool(seat and seat.sitting.mark == VOID),
        "points": row.points,
        "against": seat and seat.against,
        "total": row.total,
        "place": row.place,
    }
