"""Commands that put things right."""

from collections.abc import Callable
from typing import Annotated

import typer

from ...base.faults.words import Usage
from ...entries import words as read
from ...entries.corrections import ChangeDealer, ChangeRules, End, Swap
from ...entries.entry import Entry
from ...records.rule_files import find_rules
from ...rules.presets import with_settings
from ...scoring import who
from ...scoring.match import Stop
from ...scoring.replay import State
from .. import actions
from ..completion import players
from .options import Deal, RulesName, Settings, option, session_of, words

_OldAndNew = tuple[str, str] | None


def undo(ctx: typer.Context) -> None:
    """Take back the last entry.

    It works on entries of any kind, again and again, and prints the command that it took back.
    """
    actions.undo(session_of(ctx))


def redeal(ctx: typer.Context, deal: Deal = None) -> None:
    """Clear a misdealt deal.

    The same player deals again. With --deal, it strikes out a deal that was entered twice.
    """
    actions.redeal(session_of(ctx), deal)


def amend(
    ctx: typer.Context,
    settings: Settings = None,
    rules: RulesName = None,
    rename: Annotated[_OldAndNew, option("--rename", "OLD NEW", "Mend a name.", players)] = None,
    substitute: Annotated[
        _OldAndNew, option("--substitute", "OLD NEW", "Seat another player from now on.", players)
    ] = None,
    swap: Annotated[
        _OldAndNew, option("--swap", "A B", "Two players change seats.", players)
    ] = None,
    dealer: Annotated[
        str | None, option("--dealer", "NAME", "Who really dealt the open deal.", players)
    ] = None,
) -> None:
    """Change a rule or a player.

    A rule changes for the whole match, which is scored again.
    """

    def change_rules(state: State) -> Entry:
        flags = ["--rules", rules] if rules else []
        flags += [word for setting in settings or () for word in ("--set", setting)]
        start = find_rules(rules) if rules else state.rules
        return ChangeRules(with_settings(start, settings or ()), tuple(flags))

    changes: list[Callable[[State], Entry]] = [change_rules] if settings or rules else []
    if rename:
        changes.append(lambda state: read.read_rename(*rename, state))
    if substitute:
        changes.append(lambda state: read.read_substitute(*substitute, state))
    if swap:
        changes.append(lambda state: Swap(*(who.player(name, state.lineup) for name in swap)))
    if dealer:
        changes.append(lambda state: ChangeDealer(who.player(dealer, state.lineup)))
    if not changes:
        raise Usage(message="amend needs --set, --rename, --substitute, --swap or --dealer")
    session_of(ctx).enter(*changes)


def adjust(
    ctx: typer.Context,
    change: Annotated[
        list[str], words("WHO N [NOTE]", "A side, points such as -10, and why.", players)
    ],
    note: Annotated[str | None, option("--note", "TEXT", "What it is for.")] = None,
    deal: Deal = None,
) -> None:
    """Add or take off points.

    For a penalty, or a total from paper. It never ends the match, unless --deal makes it count
    within a deal.
    """
    session_of(ctx).enter(lambda state: read.read_adjust(change, state, note or "", deal))


def end(
    ctx: typer.Context,
    abandon: Annotated[
        bool, typer.Option("--abandon", help="With no winner, and out of the standings.")
    ] = False,
) -> None:
    """Stop the match now.

    The leader wins, or it is a draw. An unfinished deal does not count.
    """
    session_of(ctx).enter(lambda state: End(Stop.ABANDONED if abandon else Stop.CALLED))
