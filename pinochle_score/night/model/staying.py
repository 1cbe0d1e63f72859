"""Some entrants cannot move from their table, so the seating is arranged around them."""

from .event import Event, Round, partnerships


def with_stays(event: Event, first: int) -> Event:
    """Return the event with each stay honoured from round `first` on, except during a bye."""
    if not event.stays:
        return event
    for number in range(first, len(event.rounds) + 1):
        event = event.with_round(number, _round_with_stays(event, number))
    return event


def _round_with_stays(event: Event, number: int) -> Round:
    """Return one round with each entrant who stays at their own table.

    Two whole tables exchange numbers if they can, since that spoils no plan. Where winners earn
    their table by moving, or another stay is in the way, two players swap instead.
    """
    played = event.rounds[number - 1]
    settled: set[int] = set()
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
