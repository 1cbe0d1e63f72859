"""The command that shows a table's rules, and saves them as its default."""

from typing import Annotated

import typer

from ...base.faults.settings import UnknownPreset
from ...base.faults.words import Cancelled, Usage
from ...entries.question import Manner
from ...present.rulebook import meld_card, rules_card, saved_as_default
from ...records import choosing, rule_files
from ...referee.meld_words import melds_called
from ...rules.keys import as_table
from ..completion import presets
from ..session import Session, ask_plainly
from .options import RulesName, Settings, session_of, words


def rules(
    ctx: typer.Context,
    asked: Annotated[
        list[str] | None, words("[NAME|FILE]", "A preset, a rules file, or a meld.", presets)
    ] = None,
    named: RulesName = None,
    settings: Settings = None,
    toml: Annotated[bool, typer.Option("--toml", help="Print them as a file to edit.")] = False,
    save: Annotated[
        bool, typer.Option("--save", help="Make them the default for new matches.")
    ] = False,
    ask: Annotated[bool, typer.Option("--ask", help="Choose them by a few questions.")] = False,
) -> None:
    """Show the rules in force."""
    session = session_of(ctx)
    if ask:
        _by_questions(session)
        return
    name = " ".join(asked or ())
    try:
        chosen = choosing.in_force(session.current, name or named, settings)
    except UnknownPreset:
        chosen = choosing.in_force(session.current, named, settings)
        if save or toml or not (melds := melds_called(name, chosen.rules)):
            raise
        session.answer(lambda: as_table(chosen.rules), lambda: meld_card(chosen, melds))
        return
    if save:
        rule_files.save_rules(chosen.rules)
    if toml and not session.json:
        session.out.write(rule_files.as_file(chosen.rules))
        return
    session.answer(
        lambda: as_table(chosen.rules),
        lambda: [saved_as_default(chosen.rules)] if save else rules_card(chosen, session.out.width),
    )


def _by_questions(session: Session) -> None:
    from ..prompt.asking import ask_for_rules

    if session.manner == Manner.PIPED:
        raise Usage("A script gives its rules with --set, and not --ask")
    try:
        chosen = ask_for_rules(session, session.ask or ask_plainly)
    except EOFError:
        raise Cancelled() from None
    if session.json:
        session.print_json(as_table(chosen.rules))
