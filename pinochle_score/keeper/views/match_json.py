"""These are the JSON shapes in `docs/scripting.md`. A key may be added, but never removed."""

from functools import lru_cache
from typing import Any

from ...base.faults import Fault
from ...match.deal import Judged
from ...match.replay import AdjustmentRow, DealRow, State
from ...referee.meld import Meld, total
from ...rules.cards import Cards
from .refusals import worded

Json = dict[str, Any]


def match(state: State) -> Json:
    lineup = state.lineup
    return {
        "players": list(lineup.names),
        "sides": sides(state),
        "deals": [_scored_deal(row) for row in state.scored],
        "adjustments": [
            _adjustment(row, state)
            for row in state.sheet
            if isinstance(row, AdjustmentRow) and row.counts
        ],
        "open_deal": _open_deal(state) if state.is_mid_deal else None,
        "dealer": lineup.names[state.open.facts.dealer],
        "phase": state.phase.value,
        "turn": None if state.turn is None else lineup.names[state.turn],
        "winner": state.winner,
        "id": state.match.id,
        "date": state.match.date and state.match.date.isoformat(),
        "rules": state.rules.name,
        "stakes": state.match.stakes or None,
        "target": state.target,
        "ending": state.outcome and state.outcome.reason.value,
        "faults": [listed_fault(one) for one in state.faults],
    }


def sides(state: State) -> list[Json]:
    lineup = state.lineup
    return [
        {
            "name": lineup.name(seats),
            "players": [lineup.names[seat] for seat in seats],
            "total": points,
        }
        for seats, points in zip(lineup.columns, state.totals, strict=True)
    ]


def melds(found: list[Meld]) -> Json:
    listed = [
        {"name": name, "times": times, "cards": _codes(cards).copy(), "points": points}
        for name, _, times, cards, points, _ in found
    ]
    return {"points": total(found), "melds": listed}


@lru_cache(maxsize=256)
def _codes(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def listed_fault(fault: Fault) -> Json:
    return {"rule": fault.rule, "deal": fault.where.get("deal"), "reason": worded(fault).reason}


def skipped_file(fault: Fault) -> Json:
    return {"file": str(fault.where["file"])} | listed_fault(fault)


def _contract(deal: Judged) -> Json:
    names, declarer = deal.lineup.names, deal.auction.declarer
    contract: Json = {
        "dealer": names[deal.facts.dealer],
        "declarer": None if declarer is None else names[declarer],
        "bid": deal.auction.bid,
        "trump": deal.facts.trump and deal.facts.trump.value,
    }
    if deal.rules.moon != "off":
        contract["moon"] = deal.facts.moon
    if deal.rules.partner == "called":
        contract["partner"] = deal.lineup.name(deal.facts.partner or ()) or None
    return contract


def _scored_deal(row: DealRow) -> Json:
    deal, shares = row.deal, row.deal.shares
    return _contract(deal) | {
        "made": deal.made,
        "meld": [share.meld or 0 for share in shares],
        "tricks": [share.tricks or 0 for share in shares],
        "scores": deal.points,
        "totals": list(row.totals),
        "number": row.number,
        "result": str(deal.result),
    }


def _open_deal(state: State) -> Json:
    deal = state.open
    return _contract(deal) | {
        "calls": ["pass" if call is None else call for call in deal.facts.calls],
        "meld": [share.meld for share in deal.shares],
        "tricks": [share.tricks for share in deal.shares],
        "number": state.open_number,
    }


def _adjustment(row: AdjustmentRow, state: State) -> Json:
    column, points, note, number, within = row.adjustment
    return {
        "side": state.lineup.column_names[column],
        "points": points,
        "note": note,
        "deal": number if within else None,
        "after_deal": None if within else number,
    }
