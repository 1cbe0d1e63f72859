"""The JSON shapes, which `docs/scripting.md` documents. A key may be added, and never removed."""

from collections.abc import Iterable
from typing import Any

from ..referee.meld import Meld, total
from ..rules.faults import Fault
from ..scoring.deal import Judged
from ..scoring.replay import AdjustmentRow, DealRow, State
from .wording.refusals import worded

Json = dict[str, Any]


def match(state: State) -> Json:
    seating = state.seating
    return {
        "players": list(seating.names),
        "sides": [
            {
                "name": seating.name(seats),
                "players": [seating.names[seat] for seat in seats],
                "total": points,
            }
            for seats, points in zip(seating.sides, state.totals, strict=True)
        ],
        "deals": [_scored_deal(row) for row in state.scored],
        "adjustments": [
            _adjustment(row, state)
            for row in state.sheet
            if isinstance(row, AdjustmentRow) and row.counts
        ],
        "open_deal": _open_deal(state) if state.is_mid_deal else None,
        "dealer": seating.names[state.open.facts.dealer],
        "phase": state.phase.value,
        "turn": None if state.turn is None else seating.names[state.turn],
        "winner": None if state.winner is None else seating.side_name(state.winner),
        "id": state.match.id,
        "rules": state.rules.name,
        "target": state.rules.target,
        "faults": [listed_fault(one) for one in state.faults],
    }


def melds(found: Iterable[Meld]) -> Json:
    found = list(found)
    return {
        "points": total(found),
        "melds": [
            {
                "name": meld.name,
                "times": meld.times,
                "cards": [str(card) for card in meld.cards],
                "points": meld.points,
            }
            for meld in found
        ],
    }


def listed_fault(fault: Fault) -> Json:
    return {"rule": fault.rule, "deal": fault.where.get("deal"), "reason": worded(fault).reason}


def _contract(deal: Judged) -> Json:
    names, declarer = deal.seating.names, deal.auction.declarer
    return {
        "dealer": names[deal.facts.dealer],
        "declarer": None if declarer is None else names[declarer],
        "bid": deal.auction.bid,
        "trump": deal.facts.trump and deal.facts.trump.value,
    }


def _scored_deal(row: DealRow) -> Json:
    deal, sides = row.deal, range(len(row.totals))
    return _contract(deal) | {
        "made": deal.made,
        "meld": [deal.meld(side) for side in sides],
        "tricks": [deal.tricks[side] if deal.tricks else 0 for side in sides],
        "scores": [score.points for score in deal.scores or ()],
        "totals": list(row.totals),
        "number": row.number,
        "result": str(deal.result),
    }


def _open_deal(state: State) -> Json:
    deal, sides = state.open, range(len(state.totals))
    return _contract(deal) | {
        "calls": ["pass" if call is None else call for call in deal.facts.calls],
        "meld": [deal.meld(side) if deal.has_melded(side) else None for side in sides],
        "tricks": [dict(deal.facts.tricks).get(side) for side in sides],
        "number": state.open_number,
    }


def _adjustment(row: AdjustmentRow, state: State) -> Json:
    side, points, note, number, within = row.adjustment
    return {
        "side": state.seating.side_name(side),
        "points": points,
        "note": note,
        "deal": number if within else None,
        "after_deal": None if within else number,
    }
