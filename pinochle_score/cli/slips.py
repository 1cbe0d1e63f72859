"""Entering one table's result, from the shell or at the desk."""

from collections.abc import Callable, Sequence

from ..base.faults.events import HasAResult
from ..base.faults.words import Cancelled
from ..entries.event_words import read_slip
from ..events.changes import sitting, with_result
from ..events.event import Event
from ..present.blocks import plain
from ..present.event_replies import result_told
from ..present.events import event_data, result_in_words
from ..records.event_file import event_in_use
from .session import Session


def enter_slip(
    session: Session,
    words: Sequence[str],
    number: int | None,
    may_replace: Callable[[HasAResult], bool] | None = None,
) -> None:
    """Another result gives way only if `may_replace` agrees. No lock is held meanwhile."""
    file = event_in_use(session.file_flag)
    agreed = ""

    def make(event: Event) -> tuple[Event, str]:
        at, table, result = read_slip(words, event, number)
        command = f"event result {table} {result[0]} {result[1]}" + f" --round {at}" * (
            at != event.round
        )
        old = result_in_words(event, at, table)
        if may_replace and old not in ("", agreed) and sitting(event, at, table).result != result:
            raise HasAResult(table, old, command.removeprefix("event "))
        return with_result(event, at, table, result), command

    while True:
        try:
            before, after, command = file.change(make)
            break
        except HasAResult as doubt:
            if not (may_replace and may_replace(doubt)):
                raise Cancelled() from None
            agreed = doubt.result
    at, table, _ = read_slip(words, before, number)
    notes = list(result_told(before, after, at, table, session.at_table))
    session.answer(
        lambda: event_data(after) | {"entered": [command], "notes": list(map(plain, notes))},
        lambda: notes,
    )
