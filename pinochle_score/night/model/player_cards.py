"""A player's card shows one entrant's night, round by round."""

from typing import NamedTuple

from .bracket import rounds_lost
from .event import HELD, VOID, Event, Round, Sitting
from .night_replay import Night
from .standings import Tally, empty_tally, merit


class Seat(NamedTuple):
    table: int
    sitting: Sitting
    side: int

    @property
    def ours(self) -> tuple[int, ...]:
        return self.sitting.sides[self.side]

    @property
    def theirs(self) -> tuple[int, ...]:
        return self.sitting.sides[1 - self.side]

    @property
    def against(self) -> int | None:
        return self.sitting.result[1 - self.side] if self.sitting.result else None


class CardRow(NamedTuple):
    round: int
    seat: Seat | None
    is_a_bye: bool
    points: int | None  # None until they are known
    total: int | None  # This and the place are None for a round that is still to be scored.
    place: int | None


class PlayerCard(NamedTuple):
    tally: Tally
    place: int | None  # None for somebody who left before playing
    rows: list[CardRow]


def seats_in(played: Round) -> dict[int, Seat]:
    return {
        entrant: Seat(place[0], played.tables[place[0] - 1], place[1])
        for entrant, place in played.places.items()
        if place
    }


def unplayed_rounds(event: Event) -> dict[int, list[tuple[int, str]]]:
    """Return for each entrant the rounds whose score is held or void, and which of the two.

    A bye's score waits for the round's held tables, so it is held too.
    """
    found: dict[int, list[tuple[int, str]]] = {one: [] for one in range(len(event.entrants))}
    outstanding = set(event.outstanding)
    for number, played in enumerate(event.rounds[: event.round], 1):
        for at, table in enumerate(played.tables, 1):
            if table.mark == VOID or (number, at) in outstanding:
                for entrant in table.entrants:
                    found[entrant].append((number, VOID if table.mark == VOID else HELD))
        if any((number, at) in outstanding for at in played.missing):
            for entrant in played.byes:
                found[entrant].append((number, HELD))
    return found


def card_of(night: Night, entrant: int) -> PlayerCard:
    event = night.event
    listed = ((place, tally) for place, tally in night.standings if tally.entrant == entrant)
    place, tally = next(listed, (None, empty_tally(entrant)))
    rows = []
    come: set[int] = set()
    for number, played in enumerate(event.rounds, 1):
        come |= played.everyone
        total = running = None
        if entrant in come and (number < event.round or number in tally.scores or event.over):
            total, wins = tally.after(number)
            field = [
                one for _, one in night.standings if one.entrant in come or number == event.round
            ]
            ours = merit(event.terms, total, wins)
            running = 1 + sum(merit(event.terms, *one.after(number)) > ours for one in field)
        seat = seats_in(played).get(entrant)
        points = tally.scores.get(number)
        rows.append(CardRow(number, seat, entrant in played.byes, points, total, running))
    if event.is_playoff:  # A pair's card ends when it goes out, and shows only its final place.
        last = rounds_lost(event).get(entrant, event.terms.rounds if night.is_decided else None)
        rows = [row._replace(place=place if row.round == last else None) for row in rows[:last]]
    return PlayerCard(tally, place, rows)
