"""The command that shows a table's rules, and saves them as its default."""

from typing import Annotated

import typer

from ...records import rule_files
from ...rules.model import Rules
from ...rules.tables import as_table
from .. import choosing
from ..completion import presets
from ..views.rules import rules_card
from ..wording.rules import FILE_HEADING, KEY_NOTES, title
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
    chosen, state = choosing.for_a_question(session, name or named, settings)
    if state is None and not (name or named or chosen.source):
        chosen = choosing.for_a_match(None, settings)
    if save:
        rule_files.save_rules(_as_file(chosen.rules))
    if toml and not session.json:
        session.out.write(_as_file(chosen.rules).encode())
        return
    saved = f"New matches will use these rules: {title(chosen.rules)}. `rules basic --save` resets."
    session.answer(
        lambda: as_table(chosen.rules),
        lambda: [saved] if save else rules_card(chosen.rules, chosen.sentence, session.out.width),
    )


def _as_file(rules: Rules) -> str:
    return rule_files.rules_file_text(rules, FILE_HEADING, KEY_NOTES)
