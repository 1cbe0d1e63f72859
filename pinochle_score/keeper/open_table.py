"""The `table` command opens a keeper: a prompt for a person, or a silent one for a script."""

from ..base import values
from ..base.faults import Usage
from ..language.arguments import Words
from ..match.entries.waiting import PromptMode
from ..store import home, rules_in_use
from .command_table import load
from .conversation import Keeper
from .session import Session
from .table_keeper import TableKeeper
from .table_prompt import TablePrompt


def open_table(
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
        session.mode = PromptMode(
            values.choice(meld, "--meld", (PromptMode.PLAYER, PromptMode.SIDE))
        )
        home.remember_mode(session.mode)
    elif session.can_ask:
        session.mode = home.remembered_mode()
    else:  # A script does not inherit the remembered mode.
        session.mode = PromptMode.SIDE
    in_event = None
    if event:
        in_event = load(session.features.event_table)(session.file_flag, event)
        session.current = in_event.current
        session.event_table = in_event.current
    if session.can_ask:
        return TablePrompt(session, asked, in_event)
    return TableKeeper(session, in_event)
