"""The command that shows a table's rules, and saves them as its default."""

from typing import Annotated

import typer

from ...present.rulebook import rules_card, saved_as_default
from ...records import choosing, rule_files
from ...rules.keys import as_table
from ...rules.model import Rules
from ..completion import presets
from .options import RulesName, Settings, session_of, words


def rules(
    ctx: typer.Context,
    name: Annotated[str | None, words("[NAME|FILE]", "A preset, or a rules file.", presets)] = None,
    named: RulesName = None,
    settings: Settings = None,
    toml: Annotated[bool, typer.Option("--toml", help="Print them as a file to edit.")] = False,
    save: Annotated[
        bool, typer.Option("--save", help="Make them the default for new matches.")
    ] = False,
) -> None:
    """Show the rules in force."""
    session = session_of(ctx)
    chosen = choosing.in_force(session.current, name or named, settings)
    if save:
        rule_files.save_rules(_as_file(chosen.rules))
    if toml and not session.json:
        session.out.write(_as_file(chosen.rules).encode())
        return
    session.answer(
        lambda: as_table(chosen.rules),
        lambda: [saved_as_default(chosen.rules)] if save else rules_card(chosen, session.out.width),
    )


def _as_file(rules: Rules) -> str:
    from ...present.rules_file import rules_file_text

    return rules_file_text(rules)
