"""From one `[[deals]]` table of a record to a deal."""

from functools import lru_cache

from ...base import limits, values
from ...base.faults.fault import Fault
from ...base.faults.settings import WrongValue
from ...base.text import as_number, fold
from ...base.values import Table
from ...entries.words import NONE
from ...referee.meld_words import read_hands
from ...referee.shown import hands_text
from ...rules.cards import read_suit
from ...rules.model import Rules
from ...scoring.auction import run_auction
from ...scoring.lineup import Lineup, Seating, line_up
from ...scoring.match import BidOrPass, Column, Deal
from . import named

_RESULT_KEYS = ("scores", "totals")
_KEYS = frozenset(
    (
        *("dealer", "calls", "declarer", "bid", "trump", "meld"),
        *("tricks", "no_trick", "unasked", "concede", "renege", *_RESULT_KEYS),
    )
)


def read_deal(
    value: object, due: int, seating: Seating, rules: Rules
) -> tuple[Deal, dict[str, dict[Column, int]]]:
    """The deal's facts, and any `scores` and `totals` written beside them."""
    row = values.keyed(value, "deals[]", _KEYS)
    lineup = line_up(seating, rules.sides)
    results = {key: named.by_column(row[key], key, lineup) for key in _RESULT_KEYS if key in row}
    dealer = named.player(row["dealer"], "dealer", lineup) if "dealer" in row else due
    return _read_facts(row, dealer, line_up(seating, rules.sides, dealer), rules), results


def _read_facts(row: Table, dealer: int, lineup: Lineup, rules: Rules) -> Deal:
    facts: Table = {"dealer": dealer}
    if "declarer" in row:
        facts["declarer"] = named.player(row["declarer"], "declarer", lineup)
    if "calls" in row:
        facts["calls"] = tuple(map(_call, values.items(row["calls"], "calls", limits.CALLS)))
    if "declarer" in row or "bid" in row:
        values.required(row, "declarer")
        facts["bid"] = values.number(values.required(row, "bid"), "bid")
    if "trump" in row:
        facts["trump"] = read_suit(values.text(row["trump"], "trump"))
    if "renege" in row:
        facts["renege"] = named.side(row["renege"], "renege", lineup)
    melds = named.by_name(row.get("meld", {}), "meld", lineup)
    deal = Deal(
        melds=tuple(sorted((seats, _meld(value, rules)) for seats, value in melds.items())),
        concede="concede" in row and values.flag(row["concede"], "concede"),
        **facts,
        **_read_tricks(row, lineup),
    )
    if deal.calls and deal.bid is not None and run_auction(deal, lineup, rules)[1] is None:
        return deal._replace(declarer=None, bid=None)  # They only repeat what the calls settle.
    return deal


def _read_tricks(row: Table, lineup: Lineup) -> Table:
    def figure(value: object, key: str) -> int | None:
        return None if isinstance(value, str) and fold(value) in NONE else values.number(value, key)

    figures = named.by_side(row.get("tricks", {}), "tricks", lineup, figure)
    listed = values.items(row.get("no_trick", []), "no_trick", len(lineup.names))
    none = {side for side, points in figures.items() if points is None}
    none.update(named.side(name, "no_trick", lineup) for name in listed)
    unasked = values.items(row["unasked"], "unasked", len(lineup.names)) if "unasked" in row else ()
    return {
        "unasked": tuple(sorted({named.side(name, "unasked", lineup) for name in unasked})),
        "tricks": tuple(sorted((side, points or 0) for side, points in figures.items())),
        "no_trick": tuple(sorted(none)) if none or "no_trick" in row else None,
    }


def _call(value: object) -> BidOrPass:
    if isinstance(value, str):
        if fold(value) in ("pass", "p", "passes", "パス"):
            return None
        if as_number(value) is None:
            raise WrongValue("calls[]", value, "call")
    return values.number(value, "calls[]")


def _meld(value: object, rules: Rules) -> str:
    if isinstance(value, list):
        value = " ".join(values.text(item, "meld[]") for item in value)
    if not isinstance(value, str):
        return str(values.number(value, "meld[]"))
    return _canonical(values.text(value, "meld[]"), rules)


@lru_cache(maxsize=256)
def _canonical(text: str, rules: Rules) -> str:
    """Text that cannot be read is kept, for the replay to report and `--deal` to mend."""
    try:
        return hands_text(read_hands(text, rules))
    except Fault:
        return text
