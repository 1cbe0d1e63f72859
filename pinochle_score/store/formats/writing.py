"""A match is written to a record's tables in the one canonical spelling."""

from functools import lru_cache

from ...base.limits import DIGITS
from ...base.values import Table
from ...language.arguments import NONE
from ...match.facts import Adjustment, Deal, Final, Match
from ...match.lineup import Lineup, handovers, lineup_at
from ...match.replay import State
from ...match.written_results import results_of
from ...referee.laid_melds import LAYINGS
from ...rules.rule_set import Rules
from ...rules.settings import as_table
from .versions import LATEST


def facts_table(match: Match) -> Table:
    return _without_blanks(
        format=LATEST.number,
        id=match.id,
        rematch_of=match.rematch_of,
        date=match.date,
        time=match.time,
        players=list(match.players),
        first_dealer=match.players[match.first_dealer],
        end=match.stop and match.stop.value,
        no_draw=match.no_draw or None,
        stakes=match.stakes,
        paper=match.paper and _paper(match.paper, lineup_at(match, 1)),
        rules=as_table(match.rules),
        substitutions=_substitutions(match),
        deals=[
            _deal(deal, lineup_at(match, n), match.rules) for n, deal in enumerate(match.deals, 1)
        ],
        adjustments=[_adjustment(adjustment, match) for adjustment in match.adjustments],
        lineage=match.lineage,
    )


def export_table(state: State) -> Table:
    """Return the facts, with the results that a reader would otherwise have to work out."""
    table = facts_table(state.match)
    results = results_of(state)
    for (number, key), figures in results.figures.items():
        deal = state.deal(number)
        row = table["deals"][number - 1] = dict(table["deals"][number - 1])
        if deal.auction.declarer is not None:
            row.update(declarer=deal.lineup.names[deal.auction.declarer], bid=deal.auction.bid)
        row[key] = dict(zip(deal.lineup.column_names, figures.values(), strict=True))
    return table | _without_blanks(winner=state.winner)


def _without_blanks(**keys: object) -> Table:
    return {key: value for key, value in keys.items() if value not in (None, [], {}, "")}


@lru_cache(maxsize=256)
def _deal(deal: Deal, lineup: Lineup, rules: Rules) -> Table:
    row = _without_blanks(
        dealer=lineup.names[deal.dealer],
        calls=["pass" if call is None else call for call in deal.calls],
        declarer=None if deal.declarer is None else lineup.names[deal.declarer],
        bid=deal.bid,
        trump=deal.trump and deal.trump.value,
        turned=deal.turned and str(deal.turned),
        partner=None if deal.partner is None else (lineup.name(deal.partner) or NONE[0]),
        moon=deal.moon or None,
        meld={lineup.name(seats): _meld_entry(text, rules) for seats, text in deal.melds},
        tricks={lineup.name(side): points for side, points in deal.tricks},
        unasked=[lineup.name(side) for side in deal.unasked],
        concede=deal.concede or None,
        renege=None if deal.renege is None else lineup.name(deal.renege),
        out=deal.claim and {lineup.names[deal.claim[0]]: deal.claim[1]},
    )
    if deal.no_trick is not None:
        row["no_trick"] = [lineup.name(side) for side in deal.no_trick]
    return row


def _paper(final: Final, lineup: Lineup) -> Table:
    names = lineup.column_names
    winner = None if final.winner is None else names[final.winner]
    return _without_blanks(winner=winner, totals=dict(zip(names, final.totals, strict=True)))


def _meld_entry(text: str, rules: Rules) -> int | str | list[int | str]:
    return [_meld(laying) for laying in text.split(LAYINGS)] if rules.stock else _meld(text)


def _meld(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() and len(text) <= DIGITS else text


def _adjustment(adjustment: Adjustment, match: Match) -> Table:
    lineup = lineup_at(match, adjustment.deal if adjustment.within else adjustment.deal + 1)
    return _without_blanks(
        side=lineup.column_names[adjustment.column],
        points=adjustment.points,
        note=adjustment.note,
        **{"deal" if adjustment.within else "after_deal": adjustment.deal},
    )


def _substitutions(match: Match) -> list[Table]:
    return [
        _without_blanks(old=old, new=new.name, deal=new.deal, swap=new.swap or None)
        for old, new in handovers(match)
    ]
