"""Each change that an organiser makes to an event returns the new facts, or raises a fault."""

import datetime
from collections import Counter
from collections.abc import Mapping, Sequence
from math import gcd

from ...base import limits
from ...base.faults import Illegal, NotUnderstood
from ...match.facts import new_id
from ...match.player_names import checked_name, same_name
from ...match.who import label
from .bracket import check_no_bracket, check_result, check_shape, rounds_for, with_winners_seated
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
from .movements import seated_from
from .night_replay import faults_of


def started(
    terms: Terms,
    entrants: Sequence[Entrant],
    day: datetime.date | None = None,
    stays: Sequence[tuple[int, int]] = (),
    earlier_byes: Mapping[str, int] | None = None,
) -> Event:
    today = day or datetime.date.today()
    now = datetime.datetime.now(datetime.UTC)
    event = Event(terms, checked_entrants(entrants), id=new_id(today), date=today, created=now)
    event = event._replace(stays=tuple(stays), earlier_byes=tuple((earlier_byes or {}).items()))
    if event.is_playoff:
        event = event._replace(terms=terms._replace(rounds=rounds_for(len(entrants))))
    check_playable(event)
    return seated_from(event, 1)


class TooFewPlayers(Illegal, rule="too-few-players"):
    count: int

    @property
    def reason(self) -> str:
        if self.count:
            return "A table takes four, and the night would have {count:player}."
        return "No players are named, and a table takes four."

    @property
    def advice(self) -> str:
        if self.count:
            return "An event needs at least four at all times."
        return "Give their names or `--players FILE`. `event new --again` repeats the last night."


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
    """Return the event with this result. Only a playoff is reseated if past winners now differ."""
    sitting(event, number, table)
    check_result(event, number, table, result)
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
    check_no_bracket(event, "event void", "One pair must go through. `event leave NAME` forfeits.")
    return _with_outcome(event, number, table, None, VOID)


def _with_outcome(event: Event, number: int, table: int, result: Result | None, mark: str) -> Event:
    new = Sitting(sitting(event, number, table).sides, result, mark)
    event = event.with_round(number, event.rounds[number - 1].with_table(table, new))
    return with_winners_seated(event) if event.is_playoff else event


def adjusted(event: Event, entrant: int, points: int, note: str = "") -> Event:
    check_no_bracket(event, "event adjust", "Count it in the table's totals, with `event result`.")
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
    if hold and event.current.missing:
        check_no_bracket(event, "event next --hold", "The next round needs this one's winners.")
    if event.is_playoff:
        _check_none_outstanding(event)
    is_last = event.round == event.terms.rounds
    if missing := event.current.missing:
        may_hold = not is_last and event.terms.move == "planned"
        if not hold:
            raise ResultsMissing(
                event.round, missing, may_hold=may_hold, in_playoff=event.is_playoff
            )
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
    _check_none_outstanding(event)
    last = event.round - 1 if event.current.missing else event.round
    is_early = last < event.terms.rounds
    if is_early:
        check_no_bracket(event, "event end", "It ends with its final. `event leave NAME` forfeits.")
    if not last:
        raise NoRoundFinished(event.current.missing)
    return event._replace(
        terms=event.terms._replace(rounds=last),
        rounds=event.rounds[:last],
        round=last,
        over=True,
        planned_rounds=event.terms.rounds if is_early else None,
        adjustments=tuple(one._replace(round=min(one.round, last)) for one in event.adjustments),
        clock=None,
    )


def _check_none_outstanding(event: Event) -> None:
    if event.outstanding:
        number, _ = event.outstanding[0]
        missing = event.rounds[number - 1].missing
        raise ResultsMissing(number, missing, f" --round {number}", in_playoff=event.is_playoff)


def _check_under_way(event: Event) -> None:
    if fault := next(faults_of(event), None):
        raise fault
    if event.over:
        raise EventOver()


class NotForAnEvent(NotUnderstood, rule="not-for-an-event"):
    rules: str
    reason = "An event's tables have two pairs, and the rules “{rules}” do not."
    advice = "Choose others with `--rules`."


def check_playable(event: Event) -> None:
    rules = event.terms.rules
    if not rules.has_two_pairs:
        raise NotForAnEvent(rules.name)
    needed = range(len(event.entrants)) if event.is_playoff else event.present
    if len(needed) < event.table_size:
        raise TooFewPlayers(len(event.players(needed)))
    if event.is_playoff:
        check_shape(event)
