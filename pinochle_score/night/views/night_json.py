"""These views show an event as JSON."""

from pathlib import Path

from ...base.faults import Fault
from ...keeper.views.match_json import Json, listed_fault
from ...keeper.views.refusals import worded
from ..model.event import FORFEITS, MARKS, Event, NightAdjustment
from ..model.night_replay import Night
from ..model.standings import best_rounds
from .bracket_views import bracket_data


def event_data(night: Night) -> Json:
    event = night.event
    return {
        "round": event.round,
        "over": night.is_decided,
        "rounds": [round_data(event, number) for number in range(1, len(event.rounds) + 1)],
        "standings": [
            {
                "place": place,
                "name": event.name(one.entrant),
                "points": one.points,
                "wins": len(one.won),
                "played": one.played,
                "byes": len(one.byes),
                "adjusted": one.adjusted,
                "left": one.entrant in event.left,
            }
            for place, one in night.standings
        ],
        "best_round": [
            {"points": one.points, "round": one.round, "players": event.players(one.side)}
            for one in best_rounds(event)
        ],
        "id": event.id,
        "name": event.terms.name or None,
        "seed": event.terms.seed,
        "date": event.date and event.date.isoformat(),
        "plan": event.terms.plan,
        "move": event.terms.move,
        "bracket": bracket_data(event) if event.is_playoff else None,
        "earlier_byes": [{"name": name, "byes": count} for name, count in event.earlier_byes],
        "outstanding": [{"round": number, "table": table} for number, table in event.outstanding],
        "adjustments": [adjustment_data(one, event) for one in event.adjustments],
        "stays": [{"name": event.name(who), "table": table} for who, table in event.stays],
        "clock": event.clock and event.clock.isoformat(),
        "faults": [listed_fault(fault) for fault in night.faults],
    }


def round_data(event: Event, number: int) -> Json:
    played = event.rounds[number - 1]
    tables = [
        {
            "number": at,
            "sides": list(map(event.players, sides)),
            "result": list(result) if result else None,
            **{one: mark == one for one in MARKS},
            "forfeit": event.name(*sides[FORFEITS.index(mark)]) if mark in FORFEITS else None,
        }
        for at, (sides, result, mark) in enumerate(played.tables, 1)
    ]
    return {
        "round": number,
        "tables": tables,
        "byes": [event.name(entrant) for entrant in played.byes],
    }


def adjustment_data(one: NightAdjustment, event: Event) -> Json:
    name = event.name(one.entrant)
    note = one.note or None
    return {"name": name, "points": one.points, "round": one.round, "note": note}


def listing(path: Path, found: Night | Fault, is_current: bool) -> Json:
    """Return one row of `event list`."""
    row: Json = {"id": path.stem, "file": str(path), "current": is_current}
    if isinstance(found, Fault):
        blank = dict.fromkeys(("date", "name", "players", "round", "rounds", "over", "playoff"))
        return row | blank | {"winners": [], "error": worded(found).reason}
    event = found.event
    first = [one.entrant for place, one in found.standings if place == 1 and found.is_decided]
    return row | {
        "date": event.date and event.date.isoformat(),
        "name": event.terms.name or None,
        "players": sum(map(len, event.entrants)),
        "round": event.round,
        "rounds": event.terms.rounds,
        "over": found.is_decided,
        "playoff": event.is_playoff,
        "winners": list(map(event.name, first)),
        "error": None,
    }
