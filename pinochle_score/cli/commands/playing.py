"""Commands that record a deal, and the one that shows the score."""

from typing import Annotated

import typer

from ...entries.words import read_trick_flags
from .. import actions
from ..completion import melds, players, suits
from .options import Deal, session_of, words


def bid(
    ctx: typer.Context,
    call: Annotated[list[str], words("[PLAYER] N", "The name may be left out.", players)],
) -> None:
    """Record a bid."""
    actions.bid(session_of(ctx), call)


def pass_(
    ctx: typer.Context,
    player: Annotated[list[str] | None, words("[PLAYER]", "It may be left out.", players)] = None,
) -> None:
    """Record a pass."""
    actions.pass_(session_of(ctx), player or [])


def trump(
    ctx: typer.Context,
    suit: Annotated[
        list[str], words("SUIT", "A suit. With two players, or the turned card.", suits)
    ],
    deal: Deal = None,
) -> None:
    """Name trump, or correct it."""
    actions.trump(session_of(ctx), suit, deal)


def contract(
    ctx: typer.Context,
    result: Annotated[list[str], words("PLAYER N SUIT", "Declarer, bid, trump.", players, suits)],
    deal: Deal = None,
) -> None:
    """Enter the auction's result.

    It stands in for the calls and trump, and replaces any that were entered.
    """
    actions.contract(session_of(ctx), result, deal)


def meld(
    ctx: typer.Context,
    shown: Annotated[
        list[str], words("WHO MELD...", "A player or a side, then the meld.", players, melds, suits)
    ],
    deal: Deal = None,
) -> None:
    """Record meld.

    Give a number (16), names (run dix) or cards (QS JD). A slash parts the partners' hands
    (16/6). An entry replaces the last one, unless it starts with a plus sign (+dix).
    """
    actions.meld(session_of(ctx), shown, deal)


def tricks(
    ctx: typer.Context,
    figures: Annotated[
        list[str], words("WHO N [WHO N]", "Trick points, or none for no trick.", players)
    ],
    no_trick: Annotated[
        bool, typer.Option("--no-trick", help="The side with 0 points took no trick.")
    ] = False,
    took_trick: Annotated[
        bool, typer.Option("--took-trick", help="The side with 0 points took a trick.")
    ] = False,
    deal: Deal = None,
) -> None:
    """Record trick points, and score."""
    actions.tricks(session_of(ctx), figures, read_trick_flags(no_trick, took_trick), deal)


def concede(ctx: typer.Context, deal: Deal = None) -> None:
    """Give up the deal unplayed.

    Where the rules allow it, the declarers lose the bid and the others score their meld.
    """
    actions.concede(session_of(ctx), deal)


def renege(
    ctx: typer.Context,
    who: Annotated[list[str], words("WHO", "The offender, or their side.", players)],
    deal: Deal = None,
) -> None:
    """End a deal for an illegal play.

    The offenders lose the bid, and the others score their meld.
    """
    actions.renege(session_of(ctx), who, deal)


def moon(ctx: typer.Context, deal: Deal = None) -> None:
    """Shoot the moon.

    Where the rules allow it, the declarers undertake to take every trick.
    """
    actions.moon(session_of(ctx), deal)


def partner(
    ctx: typer.Context,
    name: Annotated[list[str], words("NAME|none", "Who holds the called card.", players)],
    deal: Deal = None,
) -> None:
    """Name the declarer's partner, in five-handed."""
    actions.partner(session_of(ctx), name, deal)


def out(
    ctx: typer.Context,
    claim: Annotated[
        list[str], words("WHO N", "A player, and their trick points so far.", players)
    ],
    deal: Deal = None,
) -> None:
    """Claim the game during play, in two-handed.

    A true claim wins, and a false one loses.
    """
    actions.out(session_of(ctx), claim, deal)


def score(
    ctx: typer.Context,
    chart: Annotated[bool, typer.Option("--chart", help="Draw the running totals.")] = False,
) -> int:
    """Show the sheet."""
    return actions.score(session_of(ctx), chart)
