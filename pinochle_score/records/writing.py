"""From a match to a record's tables, in the one canonical spelling."""

from ..rules.limits import DIGITS
from ..rules.tables import as_table
from ..rules.values import Table
from ..scoring.match import Adjustment, Deal, Match
from ..scoring.replay import State
from ..scoring.results import results_of
from ..scoring.seating import Seating, seating_at
from .reading import FORMAT


def facts_table(match: Match) -> Table:
    return _filled(
        format=FORMAT,
        id=match.id,
        date=match.date,
        players=list(match.players),
        first_dealer=match.players[match.first_dealer],
        rules=as_table(match.rules),
        substitutions=_substitutions(match),
        deals=[_deal(deal, seating_at(match, n)) for n, deal in enumerate(match.deals, 1)],
        adjustments=[_adjustment(adjustment, match) for adjustment in match.adjustments],
    )


def export_table(state: State) -> Table:
    """The facts, with what a reader would otherwise have to work out."""
    table = facts_table(state.match)
    results = results_of(state)
    for (number, key), figures in results.figures.items():
        deal, row = state.deal(number), table["deals"][number - 1]
        if deal.auction.declarer is not None:
            row.update(declarer=deal.seating.names[deal.auction.declarer], bid=deal.auction.bid)
        row[key] = {deal.seating.side_name(side): points for side, points in figures.items()}
    if results.winner is not None:
        table["winner"] = state.seating.side_name(results.winner)
    return table


def _filled(**keys: object) -> Table:
    return {key: value for key, value in keys.items() if value not in (None, [], {}, "")}


def _deal(deal: Deal, seating: Seating) -> Table:
    row = _filled(
        dealer=seating.names[deal.dealer],
        calls=["pass" if call is None else call for call in deal.calls],
        declarer=None if deal.declarer is None else seating.names[deal.declarer],
        bid=deal.bid,
        trump=deal.trump and deal.trump.value,
        meld={seating.name(seats): _meld(text) for seats, text in deal.melds},
        tricks={seating.side_name(side): points for side, points in deal.tricks},
        concede=deal.concede or None,
        renege=None if deal.renege is None else seating.side_name(deal.renege),
    )
    if deal.no_trick is not None:
        row["no_trick"] = [seating.side_name(side) for side in deal.no_trick]
    return row


def _meld(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() and len(text) <= DIGITS else text


def _adjustment(adjustment: Adjustment, match: Match) -> Table:
    seating = seating_at(match, adjustment.deal + (not adjustment.within))
    return _filled(
        side=seating.side_name(adjustment.side),
        points=adjustment.points,
        note=adjustment.note,
        **{"deal" if adjustment.within else "after_deal": adjustment.deal},
    )


def _substitutions(match: Match) -> list[Table]:
    return [{"old": old, "new": new.name, "deal": new.deal} for old, new in match.handovers()]
