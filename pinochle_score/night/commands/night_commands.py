"""These commands start a night, take its results and show how it stands."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from ...base import limits, values
from ...base.faults import YES_OR_NO, Doubt, Fault, Usage
from ...base.quoting import quote
from ...base.text import read_number
from ...keeper.replies import Answer
from ...keeper.session import Session
from ...language.arguments import Words
from ...store import home
from ..model.changes import (
    adjusted,
    advanced,
    cleared,
    ended,
    same_totals,
    seated_round,
    sitting,
    timed,
    voided,
    with_result,
)
from ..model.event import Event
from ..model.night_replay import Night
from ..model.player_cards import card_of
from ..night_file import EventFile, event_in_use
from ..night_words import (
    Slip,
    find_player,
    find_table,
    read_adjustment,
    read_minutes,
    read_slip,
    round_flag,
)
from ..report_file import ReportFile
from ..views.card_views import card_data, card_view
from ..views.night_json import event_data, listing, round_data
from ..views.night_replies import (
    adjustment_reply,
    clock_reply,
    end_reply,
    events_view,
    next_reply,
    result_reply,
)
from ..views.night_views import event_view, night_faults, result_in_words, seating
from ..views.report_views import report_data, reports_view
from .organiser import Organiser, round_meant


class HasAResult(Doubt, rule="has-a-result"):
    table: int
    result: str
    command: str
    reason = "Table {table} has a result already: {result}."
    advice = "To replace it: `{command}`."
    question = "Replace it (y/n)?"
    choices = YES_OR_NO | {"": False}
    tells_its_reason = True


class DropsResults(Doubt, rule="drops-results"):
    round: int
    tables: Sequence[int]
    reason = "Round {round} is not finished. To end now drops what came from {tables:tables}."
    advice = "Finish it, `event void` the other tables, or drop it with `event end --force`."
    question = "Drop round {round} (y/n)?"
    choices = YES_OR_NO | {"": False}
    tells_its_reason = True


class SameTotals(Doubt, rule="same-totals"):
    table: int
    other: int
    reason = "Table {other} has the same two totals, so one slip may have been entered twice."
    question = "Are they right for table {table} too (y/n)?"
    tells_its_reason = True


class ForAHeldTable(Doubt, rule="for-a-held-table"):
    table: int
    round: int
    reason = "Table {table} of round {round} is still out. Its result needs `--round {round}`."
    question = "Is this the result for round {round}, table {table} (y/n)?"


def show(session: Session, round: str | None = None) -> Answer:
    return show_round(session, None if round is None else read_number(round, "a round's number"))


def show_round(session: Session, number: int | None) -> Answer:
    """Show that round, or with None the night as it stands."""
    file = event_in_use(session.file_flag)
    night = file.load().state
    code = 1 if night.faults else 0
    if number is None:
        event = night.event
        reports = ReportFile(file.path).pending(event)
        # The desk shows the reports itself, after any line.
        reported = () if session.at_table else reports_view(reports, event, at_desk=False)
        waiting = {"reports": [report_data(one, event) for one in reports]} if reports else {}
        return session.answer(
            lambda: event_data(night) | waiting,
            chain(event_view(night, session.at_table), reported),
            code,
        )
    seated_round(night.event, number)
    return session.answer(
        lambda: event_data(night) | {"shown": round_data(night.event, number)},
        seating(night.event, number),
        code,
    )


def card(session: Session, name: Words) -> Answer:
    return show_card(session, lambda event: find_player(" ".join(name), event)[0])


def show_card(session: Session, who: Callable[[Event], int]) -> Answer:
    night = event_in_use(session.file_flag).load().state
    found = card_of(night, who(night.event))
    view = [*card_view(found, night), *night_faults(night)]
    return session.answer(lambda: card_data(found, night.event), view, 1 if night.faults else 0)


def list_(session: Session) -> Answer:
    current = home.current(home.EVENTS)
    rows = [listing(path, _opened(path), path == current) for path in home.stored(home.EVENTS)]
    return session.answer(lambda: rows, events_view(rows, home.folder()))


def _opened(path: Path) -> Night | Fault:
    try:
        return EventFile(path).load().state
    except Fault as fault:
        return fault


def resume(session: Session, event: str) -> Answer:
    if session.file_flag:
        raise Usage("--file names an event, so there is none to resume")
    path = home.find(event, home.EVENTS)
    EventFile(path).load()
    home.make_current(path, home.EVENTS)
    return show(session)


def result(
    session: Session, slip: Words, round: str | None = None, asks_first: bool = False
) -> Answer:
    def read(event: Event, organiser: Organiser) -> Slip:
        meant = _slip_for_a_held_table(slip, event, organiser) if round is None else None
        return meant or read_slip(slip, event, round_meant(round, event))

    return enter_result(session, read, asks_first)


def enter_result(
    session: Session, read: Callable[[Event, Organiser], Slip], asks_first: bool
) -> Answer:
    """Enter a table's totals. With `asks_first`, ask before replacing an earlier result."""
    organiser = Organiser(session)
    entered: list[int] = []

    def make(event: Event) -> tuple[Event, str]:
        at, table, totals = read(event, organiser)
        command = f"result {table} {totals[0]} {totals[1]}{round_flag(at, event)}"
        old = sitting(event, at, table)
        if old.result != totals:
            if asks_first and old.is_settled:
                session.confirm(HasAResult(table, result_in_words(event, at, table), command))
            if other := same_totals(event.rounds[at - 1], table, totals):
                organiser.query(SameTotals(table, other))
        entered.extend((at, table))
        return with_result(event, at, table, totals), f"event {command}"

    return organiser.enter(
        make, lambda was, now: result_reply(was, now, entered[0], entered[1], session.at_table)
    )


def _slip_for_a_held_table(words: Words, event: Event, organiser: Organiser) -> Slip | None:
    """Return the slip as a held table's, if the organiser says that it is one.

    A slip that comes late looks just like one for this round.
    """
    for number in dict.fromkeys(number for number, _ in event.outstanding):
        try:
            slip = read_slip(words, event, number)
        except Fault:
            continue
        if (number, slip.table) in event.outstanding:
            doubt = ForAHeldTable(slip.table, number)
            if organiser.chooses(doubt):
                return slip
            if not organiser.can_ask:
                organiser.warn(doubt)
    return None


def clear(session: Session, table: Words, round: str | None = None) -> Answer:
    return mark_table(session, "clear", partial(_place, table, round))


def void(session: Session, table: Words, round: str | None = None) -> Answer:
    return mark_table(session, "void", partial(_place, table, round))


def _place(table: Words, round: str | None, event: Event) -> tuple[int, int]:
    number = round_meant(round, event)
    return number, find_table(" ".join(table), event, number)[0]


def mark_table(session: Session, verb: str, place: Callable[[Event], tuple[int, int]]) -> Answer:
    """Clear or void the table whose round and number `place` gives."""
    mark = voided if verb == "void" else cleared

    def make(event: Event) -> tuple[Event, str]:
        number, table = place(event)
        return mark(event, number, table), f"event {verb} {table}{round_flag(number, event)}"

    return Organiser(session).enter(
        make, lambda was, now: result_reply(was, now, *place(was), session.at_table)
    )


def next_(session: Session, hold: bool = False) -> Answer:
    command = "event next --hold" if hold else "event next"
    return Organiser(session).enter(
        lambda event: (advanced(event, hold), command),
        partial(next_reply, at_desk=session.at_table),
    )


def end(session: Session, force: bool = False) -> Answer:
    def make(event: Event) -> tuple[Event, str]:
        after = ended(event)
        done = [at for at, table in enumerate(event.current.tables, 1) if table.is_settled]
        if done and after.round < event.round and not force:
            session.confirm(DropsResults(event.round, done))
        return after, "event end"

    return Organiser(session).enter(make, end_reply)


def adjust(session: Session, change: Words, note: str = "") -> Answer:
    return enter_adjustment(session, lambda event: read_adjustment(change, event, note))


def enter_adjustment(session: Session, read: Callable[[Event], tuple[int, int, str]]) -> Answer:
    def make(event: Event) -> tuple[Event, str]:
        entrant, points, why = read(event)
        command = f"event adjust {quote(event.name(entrant))} {points}"
        if why:
            command += f" {quote(why)}"
        return adjusted(event, entrant, points, why), command

    return Organiser(session).enter(make, lambda _, night: adjustment_reply(night))


def clock(session: Session, minutes: Words) -> Answer:
    return set_clock(session, read_minutes(" ".join(minutes)))


def set_clock(session: Session, count: int) -> Answer:
    values.number(count, "MINUTES", 0, limits.MINUTES)
    now = datetime.datetime.now(datetime.UTC)
    ends = now.replace(microsecond=0) + datetime.timedelta(minutes=count) if count else None
    return Organiser(session).enter(
        lambda event: (timed(event, ends), f"event clock {count or 'off'}"),
        lambda _, night: [clock_reply(night.event, count)],
    )


def undo(session: Session) -> Answer:
    return Organiser(session).undo()
