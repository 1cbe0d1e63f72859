"""These changes to an event alter who is there, what they are called, or where they sit."""

from collections.abc import Sequence

from ...base.faults import Illegal
from ...match.player_names import checked_name
from ...match.who import label
from .bracket import check_no_bracket, forfeited
from .changes import EventOver, NoSuchTable, check_playable, checked_entrants, seated_round
from .event import Entrant, Event
from .kept_plans import mended, with_latecomers
from .movements import reseated, seated_from
from .staying import with_stays

_BY_THE_SEEDS = "The seeds and the results settle who sits where."


class LastRoundBegun(Illegal, rule="event-over"):
    name: str
    reason = "The last round has a result already, so no round is left to join."
    advice = "`event join {name:quoted} --now` gives a bye in this one."


def joined(event: Event, *entrants: Entrant, now: bool = False, keep_plan: bool = False) -> Event:
    """Return the event with these entrants in it. Somebody who had left keeps their points.

    With `now` they join the round under way, and nobody who has a table moves.
    """
    check_no_bracket(event, "event join", "Its pairs are fixed. `event undo` takes back a leave.")
    if event.over:
        raise EventOver()
    if not now and event.first_open_round > event.terms.rounds:
        raise LastRoundBegun("+".join(entrants[0]))
    gone = {_name_key(event.entrants[one]): one for one in event.left}
    back = {gone[_name_key(entrant)] for entrant in entrants if _name_key(entrant) in gone}
    new = [entrant for entrant in entrants if _name_key(entrant) not in gone]
    after = event._replace(
        entrants=checked_entrants([*event.entrants, *new]), left=event.left - back
    )
    if now:
        after = with_latecomers(after, sorted({*after.present} - {*event.present}))
    first = event.round + 1 if now else event.first_open_round
    return _reseated(after, first, _finishing(event) - back, keep_plan)


class HasLeft(Illegal, rule="has-left"):
    name: str
    in_playoff: bool = False
    reason = "{name} has left already."

    @property
    def advice(self) -> str:
        if self.in_playoff:
            return "`event` shows the bracket."
        return "To come back: `event join {name:quoted}`."


def without(event: Event, entrant: int, after: bool = False, keep_plan: bool = False) -> Event:
    """Return the event after this entrant leaves. With `after`, they play this round out."""
    if event.over:
        raise EventOver()
    first = event.round + 1 if after else event.first_open_round
    if event.is_playoff:
        may_go_sooner = not after and forfeited(event, entrant) != event
    else:
        may_go_sooner = first == event.round and entrant in _finishing(event)
    if entrant in event.left and not may_go_sooner:
        raise HasLeft(event.name(entrant), event.is_playoff)
    gone = event._replace(left=event.left | {entrant})
    if event.is_playoff:
        return gone if after else forfeited(gone, entrant)
    return _reseated(gone, first, _finishing(event) - {entrant}, keep_plan)


def _name_key(entrant: Entrant) -> frozenset[str]:
    return frozenset(map(label, entrant))


def _finishing(event: Event) -> frozenset[int]:
    """Return the entrants who leave when this round ends."""
    return event.left & event.current.everyone


def renamed(event: Event, old: str, new: str) -> Event:
    entrants = [tuple(new if name == old else name for name in one) for one in event.entrants]
    byes = tuple((checked_name(new) if name == old else name, n) for name, n in event.earlier_byes)
    return event._replace(entrants=checked_entrants(entrants), earlier_byes=byes)


def _reseated(event: Event, first: int, finishing: frozenset[int], keep_plan: bool) -> Event:
    """Return the event seated again from round `first` on, after a join or a leave."""
    check_playable(event)
    if first == event.round and finishing:
        still_here = event._replace(left=event.left - finishing, rounds=event.rounds[:first])
        event = event.with_round(first, mended(still_here, first).current)
        first += 1
    if first > event.terms.rounds or (first > event.round and event.terms.move != "planned"):
        return event
    if keep_plan:
        return mended(event, first)
    return reseated(event) if first == event.round else seated_from(event, first)


class HasNoPlace(Illegal, rule="has-no-place"):
    name: str
    round: int
    reason = "{name} has neither a table nor a bye in round {round}."
    advice = "`event card {name:quoted}` shows their rounds."


class SamePlace(Illegal, rule="same-place"):
    one: str
    other: str
    round: int
    reason = "It changes nothing if {one} and {other} change places in round {round}."
    advice = "Name two who are on different sides, or one who plays and one with a bye."


def swapped(event: Event, number: int, one: int, other: int) -> Event:
    check_no_bracket(event, "event swap", _BY_THE_SEEDS)
    played = seated_round(event, number)
    places = played.places
    for entrant in (one, other):
        if entrant not in places:
            raise HasNoPlace(event.name(entrant), number)
    if places[one] == places[other]:
        raise SamePlace(event.name(one), event.name(other), number)
    return event.with_round(number, played.exchanged(one, other))


class TableFull(Illegal, rule="table-full"):
    table: int
    names: Sequence[str]
    reason = "Table {table} is full: {names:and} stay there."
    advice = "Give another table, or let one move again with `event stay NAME none`."


def staying(event: Event, entrant: int, table: int | None) -> Event:
    """Return the event with the entrant kept at `table` from the first round that has not begun.

    With no table, they move again as others do.
    """
    check_no_bracket(event, "event stay", _BY_THE_SEEDS)
    if event.over or event.first_open_round > event.terms.rounds:
        raise EventOver()
    if entrant in event.left:
        raise HasLeft(event.name(entrant))
    stays = {who: where for who, where in event.stays if who != entrant}
    if table is not None:
        tables = len(event.present) // event.table_size
        if not 1 <= table <= tables:
            raise NoSuchTable(table, tables)
        there = [who for who in event.present if stays.get(who) == table]
        if len(there) >= event.table_size:
            raise TableFull(table, list(map(event.name, there)))
        stays[entrant] = table
    return with_stays(event._replace(stays=tuple(stays.items())), event.first_open_round)
