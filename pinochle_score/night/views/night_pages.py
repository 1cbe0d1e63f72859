"""An event has two pages: this round for a phone, and every seated round for paper."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...base.english import counted
from ...base.text import unaccented
from ...keeper.views.page_shell import Page, document, rendered
from ..model.event import HELD, VOID, Event
from ..model.night_replay import Night
from ..model.player_cards import seats_in, unplayed_rounds
from ..model.reports import Report, Sender, seating_mark
from .bracket_views import bracket_of, bracket_sheets, how_far, table_scores
from .fate_views import fate_lines
from .night_views import (
    adjustment_in_words,
    adjustments_of,
    best_round,
    bye_value_in_words,
    byes_of,
    first_fault,
    has_scores,
    stage,
    standings_rows,
    still_out,
    winners_of,
)

_ACROSS = 10  # rounds in one chart on paper
_SLIP_ROWS = 30_000  # in one page to print, which a browser can still lay out
_BESIDE_THE_DEALS = 4  # how many rows a slip has besides those of its deals


class Whereabouts(NamedTuple):
    """This says where one player is in one round."""

    table: int | None
    partner: str = ""
    opponents: tuple[str, ...] = ()
    instead: str = ""  # "bye", "away" or "out", if there is no table


class Player(NamedTuple):
    entrant: int
    member: int  # With `entrant`, this stays the same when the player is renamed.
    name: str
    places: dict[int, Whereabouts]  # by round

    @property
    def sender(self) -> Sender:
        return Sender(self.entrant, self.member)


def event_page(night: Night, reports: Sequence[Report] | None = None) -> Page:
    """Return the live page. It takes reports only if it is given those that have been sent."""
    event = night.event
    return _page(
        "event.html",
        night,
        players=_players(event, [event.round]),
        notes=_notes(night),
        byes=byes_of(event.current, event),
        bracket=next(bracket_of(event), None),
        takes_reports=reports is not None,
        open_tables={} if reports is None else _open_tables(event),
        fates=fate_lines(event, reports or ()),
    )


def _open_tables(event: Event) -> dict[int, list[tuple[int, int, str]]]:
    """Return the round, number and seating of each entrant's tables that have no result."""
    found = defaultdict(list)
    this_round = [(event.round, at) for at in event.current.missing]
    for number, at in sorted({*event.outstanding, *this_round}):
        table = event.rounds[number - 1].tables[at - 1]
        for entrant in table.entrants:
            found[entrant].append((number, at, seating_mark(event, table)))
    return found


def event_html(night: Night) -> str:
    event = night.event
    ahead = [] if event.over else list(range(event.round, len(event.rounds) + 1))
    slips = [*event.outstanding, *((n, at) for n in ahead for at in event.rounds[n - 1].missing)]
    most = max(_SLIP_ROWS // (event.terms.deals + _BESIDE_THE_DEALS), 1)
    players = _players(event, ahead)
    page = _page(
        "event_paper.html",
        night,
        players=[one for one in players if _has_a_round_to_come(one)],
        ahead=ahead,
        brackets=list(bracket_sheets(event)),
        charts=[ahead[at : at + _ACROSS] for at in range(0, len(ahead), _ACROSS)],
        byes={number: byes_of(event.rounds[number - 1], event) for number in ahead},
        slips=slips[:most],
        unprinted=slips[most:],
        tallies={one.entrant: one for _, one in night.standings},
    )
    return document(page)


def _has_a_round_to_come(player: Player) -> bool:
    return any(place.table or place.instead == "bye" for place in player.places.values())


def _page(template: str, night: Night, **facts: object) -> Page:
    event = night.event
    body = rendered(
        template,
        event=event,
        title=event.title,
        stage=stage(event),
        standings=list(zip(night.standings, standings_rows(night), strict=True)),
        unplayed=unplayed_rounds(event),
        has_scores=event.over if event.is_playoff else has_scores(night),
        scores=table_scores,
        winners=winners_of(night) if event.over else "",
        still_out="" if event.over else still_out(event),
        footnotes=[note for note in (adjustments_of(event), best_round(event)) if note],
        **facts,
    )
    return Page(f"{event.title}: {stage(event)}", body, first_fault(night))


def _players(event: Event, numbers: list[int]) -> list[Player]:
    """Return everyone who came, sorted by name, with their places in the numbered rounds."""
    players = [
        Player(entrant, member, name, {})
        for entrant, names in enumerate(event.entrants)
        for member, name in enumerate(names)
    ]
    for number in numbers:
        played = event.rounds[number - 1]
        seats = seats_in(played)
        for entrant, _, name, places in players:
            if seat := seats.get(entrant):
                (partner,) = {*event.players(seat.ours)} - {name}
                places[number] = Whereabouts(seat.table, partner, tuple(event.players(seat.theirs)))
            else:
                away = "out" if event.is_playoff else "away"
                instead = "bye" if entrant in played.byes else away
                places[number] = Whereabouts(None, instead=instead)
    return sorted(players, key=lambda one: unaccented(one.name))


def _notes(night: Night) -> dict[int, list[str]]:
    """Return the notes that each entrant's card shows beside their table."""
    event = night.event
    here = event.current.everyone
    if event.is_playoff:
        return {pair: [sentence] for pair, sentence in enumerate(how_far(event))}
    notes = {e: list(_this_round(event, e, e in here)) for e in range(len(event.entrants))}
    seats = {} if event.over else seats_in(event.current)
    for entrant, seat in seats.items():
        if result := seat.sitting.result:
            notes[entrant].append(f"This round: {result[seat.side]} to {seat.against}.")
        elif seat.sitting.mark == VOID:
            notes[entrant].append("This table is void, and scores as for a bye.")
    for entrant, rounds in unplayed_rounds(event).items():
        for number, mark in rounds:
            if mark == HELD:
                notes[entrant].append(f"Round {number} is held, and is not yet in your points.")
            elif entrant not in seats or number < event.round:
                notes[entrant].append(f"Round {number} was void, and scores as for a bye.")
    if not has_scores(night):
        return notes
    for place, one in night.standings:
        notes[one.entrant].append(
            f"Place {place} of {len(night.standings)}, with {counted(one.points, 'point')} "
            f"and {counted(len(one.won), 'win')}."
        )
        notes[one.entrant] += [f"Adjusted: {adjustment_in_words(a)}." for a in one.adjustments]
    return notes


def _this_round(event: Event, entrant: int, is_here: bool) -> Iterator[str]:
    if event.over:
        return
    if entrant in event.current.byes:
        yield f"A bye scores {bye_value_in_words(event.current, event.terms)}."
    if entrant in event.left:
        yield "Leaving after this round." if is_here else "Has left, and keeps any points."
    elif not is_here:
        is_planned = event.round < len(event.rounds)
        place = event.rounds[event.round].place_of(entrant) if is_planned else None
        where = f", at table {place[0]}" if place else ""
        yield f"Joins from round {event.round + 1}{where}."
