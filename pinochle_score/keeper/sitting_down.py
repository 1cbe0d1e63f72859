"""The keeper that `table` or `event desk` asks for."""

from ..base import values
from ..base.faults.words import Usage
from ..entries.waiting import Manner
from ..language.arguments import Words
from ..records import home, rules_in_use
from .evening import Evening
from .keeper import Keeper
from .session import Session
from .table import TableKeeper


def sit_at_a_table(
    session: Session,
    rules: str | None = None,
    settings: Words = (),
    meld: str | None = None,
    event: str | None = None,
) -> Keeper:
    if session.at_table:
        raise Usage("This is the table already")
    if event and (rules or settings):
        raise Usage("A table of an event plays by the event's rules")
    asked = rules_in_use.for_a_match(rules, settings) if rules or settings else None
    if asked and not session.can_ask:
        raise Usage("From a pipe, give the rules on a `new` line")
    if meld:
        session.manner = Manner(values.choice(meld, "--meld", (Manner.PLAYER, Manner.SIDE)))
        home.remember_meld_manner(session.manner)
    else:  # A script inherits nothing.
        session.manner = home.meld_manner() if session.can_ask else Manner.SIDE
    in_event = None
    if event:
        from .event_table import EventTable

        in_event = EventTable(session.file_flag, event)
        session.current = in_event.current
        session.event_table = in_event.current
    return Evening(session, asked, in_event) if session.can_ask else TableKeeper(session, in_event)


def sit_at_the_desk(session: Session) -> Keeper:
    from .desk import Desk

    if session.at_table:
        raise Usage("Leave this prompt first")
    return Desk(session)
