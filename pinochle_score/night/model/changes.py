"""Each change that an organiser makes to an event returns the new facts, or raises a fault."""

import datetime
from collections import Counter
from collections.abc import Sequence
from math import gcd

from ...base import limits
from ...base.faults import Illegal, NotUnderstood
from ...match.facts import new_id
from ...match.player_names import checked_name, same_name
from ...match.who import label
from .event import (
    CLEARED,
    HELD,
    VOID,
    Entrant,
    Event,
    NightAdjustment,
    Result,
    ResultsMissing,
    Round,
    Sitting,
    Terms,
)
from .kept_plans import mended, with_latecomers
from .movements import reseated, seated_from
from .night_replay import faults_of
from .staying import with_stays


def started(terms: Terms, entrants: Sequence[Entrant], day: datetime.date | None = None) -> Event:
    today = day or datetime.date.today()
    event = Event(terms, checked_entrants(entrants), id=new_id(today), date=today)
    check_playable(event)
    return seated_from(event, 1)


class TooFewPlayers(Illegal, rule="too-few-players"):
    count: int
    reason = "A table takes four, and that leaves {count:player}."
    advice = "An event needs at least four at all times."


class PairsAndSingles(NotUnderstood, rule="pairs-and-singles"):
    name: str
    in_pairs: bool
    advice = "Give all as single names, or all as pairs such as `Ann+Cy`."

    @property
    def reason(self) -> str:
        if self.in_pairs:
            return "“{name}” is one player among fixed pairs."
        return "“{name}” is a pair among single players."


def checked_entrants(entrants: Sequence[Entrant]) -> tuple[Entrant, ...]:
    limits.check(sum(map(len, entrants)), limits.PLAYERS, "items", "players")
    if not entrants:
        raise TooFewPlayers(0)
    usual = Counter(map(len, entrants)).most_common(1)[0][0]
    seen: set[str] = set()
    checked = tuple(tuple(map(checked_name, entrant)) for entrant in entrants)
    for entrant in checked:
        if len(entrant) != usual:
            raise PairsAndSingles("+".join(entrant), in_pairs=usual > 1)
        for name in entrant:
            if label(name) in seen:
                raise same_name(name)
            seen.add(label(name))
    return checked


class NoSuchTable(Illegal, rule="no-such-table"):
    number: int
    tables: int
    reason = "There is no table {number}."
    advice = "The tables run from 1 to {tables}: see `event`."


def sitting(event: Event, number: int, table: int) -> Sitting:
    tables = played_round(event, number).tables
    if not 1 <= table <= len(tables):
        raise NoSuchTable(table, len(tables))
    return tables[table - 1]


class NoSuchRound(Illegal, rule="no-such-round"):
    number: int
    current: int
    reason = "Round {number} has not been played."
    advice = "This is round {current}."


class HasNoTable(Illegal, rule="has-no-table"):
    name: str
    round: int
    reason = "{name} is at no table in round {round}."
    advice = "Give the table's number, or `--round N` for an earlier round."


def played_round(event: Event, number: int) -> Round:
    if not 1 <= number <= event.round:
        raise NoSuchRound(number, event.round)
    return event.rounds[number - 1]


def seated_round(event: Event, number: int) -> Round:
    """Return a round that has been played or is planned, and refuse any other."""
    if not 1 <= number <= len(event.rounds):
        raise NoSuchRound(number, event.round)
    return event.rounds[number - 1]


def with_result(event: Event, number: int, table: int, result: Result) -> Event:
    """Return the event with this result. No seating changes, even if past winners now differ."""
    return _with_outcome(event, number, table, result, "")


class NoResultToClear(Illegal, rule="nothing-to-clear"):
    table: int
    round: int
    reason = "Table {table} has no result in round {round}."
    advice = "For an earlier round, add `--round N`."


def cleared(event: Event, number: int, table: int) -> Event:
    if not sitting(event, number, table).is_settled:
        raise NoResultToClear(table, number)
    return _with_outcome(event, number, table, None, CLEARED)


def voided(event: Event, number: int, table: int) -> Event:
    return _with_outcome(event, number, table, None, VOID)


def _with_outcome(event: Event, number: int, table: int, result: Result | None, mark: str) -> Event:
    new = Sitting(sitting(event, number, table).sides, result, mark)
    return event.with_round(number, event.rounds[number - 1].with_table(table, new))


def adjusted(event: Event, entrant: int, points: int, note: str = "") -> Event:
    limits.check(len(event.adjustments) + 1, limits.ADJUSTMENTS, "adjustments in an event")
    new = NightAdjustment(entrant, points, event.round, note)
    return event._replace(adjustments=(*event.adjustments, new))


class EventOver(Illegal, rule="event-over"):
    reason = "No round is left to play."
    advice = "`event` shows the places, and `event result` still corrects a slip."


def timed(event: Event, ends: datetime.datetime | None) -> Event:
    if event.over:
        raise EventOver()
    return event._replace(clock=ends)


def is_implausible(points: int, terms: Terms) -> bool:
    """Return whether a total is far beyond a round's deals, or no multiple of the scoring step."""
    rules = terms.rules
    usual = terms.deals * rules.trick_points
    melds = (points for meld in rules.melds_in_play for points in meld.points)
    step = gcd(rules.trick_step, rules.bid_step, rules.min_bid, rules.stuck_bid, *melds)
    return not -2 * usual <= points <= 4 * usual or bool(points % step)


def same_totals(played: Round, table: int, result: Result) -> int | None:
    """Return the number of another table that has the same two totals, in either order."""
    others = ((at, one.result) for at, one in enumerate(played.tables, 1) if at != table)
    return next((at for at, theirs in others if theirs in (result, result[::-1])), None)


class CannotHold(Illegal, rule="cannot-hold"):
    tables: Sequence[int]
    is_last: bool
    advice = "Enter the result, or `event void TABLE` if it will not come."

    @property
    def reason(self) -> str:
        if self.is_last:
            return "This is the last round, and the places wait for {tables:tables}."
        return "Winners move, so the next round cannot be seated without {tables:tables}."


def advanced(event: Event, hold: bool = False) -> Event:
    """Return the event at its next round, or ended. With `hold`, missing results may come later."""
    _check_under_way(event)
    is_last = event.round == event.terms.rounds
    if missing := event.current.missing:
        may_hold = not is_last and event.terms.move == "planned"
        if not hold:
            raise ResultsMissing(event.round, missing, may_hold=may_hold)
        if not may_hold:
            raise CannotHold(missing, is_last)
        for table in missing:
            event = _with_outcome(event, event.round, table, None, HELD)
    if is_last:
        return ended(event)
    moved_on = event._replace(round=event.round + 1, clock=None)
    return moved_on if len(event.rounds) > event.round else seated_from(moved_on, moved_on.round)


class NoRoundFinished(Illegal, rule="no-round-finished"):
    tables: Sequence[int]
    reason = "No round is finished: round 1 has no result yet from {tables:tables}."
    advice = "Enter it, or `event void TABLE` if it did not play."


def ended(event: Event) -> Event:
    """Return the event ended after its last finished round. Any part of a later one is dropped."""
    _check_under_way(event)
    if event.outstanding:
        number, _ = event.outstanding[0]
        raise ResultsMissing(number, event.rounds[number - 1].missing, flag=f" --round {number}")
    last = event.round - 1 if event.current.missing else event.round
    if not last:
        raise NoRoundFinished(event.current.missing)
    return event._replace(
        terms=event.terms._replace(rounds=last),
        rounds=event.rounds[:last],
        round=last,
        over=True,
        adjustments=tuple(one._replace(round=min(one.round, last)) for one in event.adjustments),
        clock=None,
    )


def _check_under_way(event: Event) -> None:
    for fault in faults_of(event):
        raise fault
    if event.over:
        raise EventOver()


class LastRoundBegun(Illegal, rule="event-over"):
    name: str
    reason = "The last round has a result already, so no round is left to join."
    advice = "`event join {name:quoted} --now` gives a bye in this one."


def joined(event: Event, *entrants: Entrant, now: bool = False, keep_plan: bool = False) -> Event:
    """Return the event with these entrants in it. Somebody who had left keeps their points.

    With `now` they join the round under way, and nobody who has a table moves.
    """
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
    reason = "{name} has left already."
    advice = "To come back: `event join {name:quoted}`."


def without(event: Event, entrant: int, after: bool = False, keep_plan: bool = False) -> Event:
    """Return the event after this entrant leaves. With `after`, they play this round out."""
    if event.over:
        raise EventOver()
    first = event.round + 1 if after else event.first_open_round
    if entrant in event.left and not (first == event.round and entrant in _finishing(event)):
        raise HasLeft(event.name(entrant))
    gone = event._replace(left=event.left | {entrant})
    return _reseated(gone, first, _finishing(event) - {entrant}, keep_plan)


def _name_key(entrant: Entrant) -> frozenset[str]:
    return frozenset(map(label, entrant))


def _finishing(event: Event) -> frozenset[int]:
    """Return the entrants who leave when this round ends."""
    return event.left & event.current.everyone


def renamed(event: Event, old: str, new: str) -> Event:
    entrants = [tuple(new if name == old else name for name in one) for one in event.entrants]
    return event._replace(entrants=checked_entrants(entrants))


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


class NotForAnEvent(NotUnderstood, rule="not-for-an-event"):
    rules: str
    reason = "An event's tables have two pairs, and the rules “{rules}” do not."
    advice = "Choose others with `--rules`."


def check_playable(event: Event) -> None:
    rules = event.terms.rules
    if not rules.has_two_pairs:
        raise NotForAnEvent(rules.name)
    if len(event.present) < event.table_size:
        raise TooFewPlayers(len(event.players(event.present)))
