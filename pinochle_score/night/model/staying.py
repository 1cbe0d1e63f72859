"""Seating around those who cannot move."""

from .event import Event, Round, partnerships


def with_stays(event: Event, first: int) -> Event:
    """From the `first` round on, whoever stays is at their table, unless they have a bye."""
    for number in range(first, len(event.rounds) + 1) if event.stays else ():
        event = event.with_round(number, _around(event, number))
    return event


def _around(event: Event, number: int) -> Round:
    """Whole tables change numbers, which spoils no plan. Where a number is earned, players swap."""
    played, settled = event.rounds[number - 1], set[int]()
    is_earned = event.terms.move != "planned" and number > 1
    for entrant, wanted in event.stays:
        if not (place := played.place_of(entrant)) or wanted > len(played.tables):
            continue
        theirs, there = played.tables[place[0] - 1], played.tables[wanted - 1]
        if place[0] != wanted:
            if not is_earned and settled.isdisjoint(theirs.entrants + there.entrants):
                played = played.with_table(wanted, theirs).with_table(place[0], there)
            elif movable := [other for other in there.entrants if other not in settled]:
                played = _best_exchange(event, number, played, entrant, movable)
        settled.add(entrant)
    return played


def _best_exchange(event: Event, number: int, played: Round, one: int, others: list[int]) -> Round:
    before = partnerships(event.rounds[: number - 1] + event.rounds[number:])
    ways = (played.exchanged(one, other) for other in others)
    return min(ways, key=lambda way: sum(before[couple] for couple in partnerships([way])))
