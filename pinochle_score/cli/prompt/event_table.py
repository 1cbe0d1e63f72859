"""The table prompt for one table of an event, which reports its result."""

from collections.abc import Sequence
from contextlib import suppress

from ...present.event_replies import at_this_table, differs_from_the_event, result_told
from ...present.prompts import goodbye
from ...records.current import Current
from ...records.event_table import EventTable
from ..session import Session
from .evening import Evening, choose_manner
from .lines import perform
from .piped import read_piped


def sit_at_a_table(session: Session, word: str, meld: str | None) -> int:
    named = session.file_flag
    table = EventTable(named, word)
    state = table.open()
    session.current = Current(table.path)
    choose_manner(session, meld)
    screen = session.talk
    screen.show([at_this_table(table.round, table.number, state)])
    if dispute := table.disputed():
        session.err.show([differs_from_the_event(*dispute)])

    def report() -> None:
        if (changed := table.report(session.current.state())) and changed.command:
            screen.show(result_told(*changed[:2], table.round, table.number, at_desk=False))

    def perform_and_report(words: Sequence[str], session: Session) -> int:
        code = perform(words, session)
        report()
        return code

    report()  # in case the program was stopped between the last deal and its report
    if session.ask is None:
        return read_piped(session, perform_and_report)
    with suppress(EOFError, KeyboardInterrupt):
        Evening(session, None, perform_and_report, is_one_match=True).run()
    session.err.show([goodbye(named, f"table --event {table.number}")])
    return 0
