"""These views show a night's prizes as rows and as JSON."""

from collections.abc import Iterator

from ...base.english import counted, listed
from ...base.money import amount
from ...keeper.views.blocks import Block, Grid, warning
from ...keeper.views.match_json import Json
from ..model.prizes import Purse


def purse_data(purse: Purse, is_final: bool) -> Json:
    prizes = [
        {"name": "+".join(one.players), "amount": amount(one.cents)}
        | {"place": one.place, "players": list(one.players), "each": amount(one.each)}
        for one in purse.prizes
    ]
    totals = {"pot": amount(purse.pot), "house": amount(purse.house)}
    return totals | {"prizes": prizes, "final": is_final, "no_shows": purse.no_shows}


def purse_view(purse: Purse, is_final: bool) -> Iterator[Block]:
    fees = counted(purse.fee_count, "fee")
    yield f"The pot is {amount(purse.pot)}: {fees} of {amount(purse.fee)}."
    if purse.prizes:
        in_pairs = len(purse.prizes[0].players) > 1
        headings = ("Place", "Pair", "Prize", "Each") if in_pairs else ("Place", "Player", "Prize")
        rows = [
            (one.place, "+".join(one.players), amount(one.cents), amount(one.each))[: len(headings)]
            for one in purse.prizes
        ]
        yield Grid(headings, rows, left=2)
    advice = "" if purse.prizes else " `event prizes --prizes 50,30,20` shares it out."
    yield f"The house keeps {amount(purse.house)}.{advice}"
    if purse.no_shows:
        theirs = counted(len(purse.no_shows), "fee")
        yield warning(f"the pot counts {theirs} from {listed(purse.no_shows)}, who never played.")
    if not is_final:
        yield warning("the night is not decided, so this is only as it stands.")
