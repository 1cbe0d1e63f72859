"""From one `[[deals]]` table of a record to a deal."""

from functools import lru_cache

from ..referee.shown import hands_text, read_hands
from ..rules import limits, values
from ..rules.cards import read_suit
from ..rules.faults import Fault
from ..rules.model import Rules
from ..rules.text import fold, is_number
from ..rules.values import Table
from ..scoring.auction import run_auction
from ..scoring.match import Call, Deal
from ..scoring.seating import Seating
from . import who

_RESULT_KEYS = ("scores", "totals")
_KEYS = (
    *("dealer", "calls", "declarer", "bid", "trump", "meld"),
    *("tricks", "no_trick", "concede", "renege", *_RESULT_KEYS),
)


def read_deal(
    value: object, due: int, seating: Seating, rules: Rules
) -> tuple[Deal, dict[str, dict[int, int]]]:
    """The deal's facts, and any `scores` and `totals` written beside them."""
    row = values.keyed(value, "a deal", _KEYS)
    written = [key for key in _RESULT_KEYS if key in row]
    results = {key: who.by_side(row[key], key, seating, values.number) for key in written}
    return _read_facts(row, due, seating, rules), results


def _read_facts(row: Table, due: int, seating: Seating, rules: Rules) -> Deal:
    facts: Table = {"dealer": due}
    for key in ("dealer", "declarer"):
        if key in row:
            facts[key] = who.player(row[key], key, seating)
    if "calls" in row:
        facts["calls"] = tuple(map(_call, values.items(row["calls"], "calls", limits.CALLS)))
    if "declarer" in row or "bid" in row:
        values.required(row, "declarer")
        facts["bid"] = values.number(values.required(row, "bid"), "bid")
    if "trump" in row:
        facts["trump"] = read_suit(values.text(row["trump"], "trump"))
    if "renege" in row:
        facts["renege"] = who.side(row["renege"], "renege", seating)
    melds = who.by_name(row.get("meld", {}), "meld", seating)
    deal = Deal(
        melds=tuple(sorted((seats, _meld(value, rules)) for seats, value in melds.items())),
        concede="concede" in row and values.flag(row["concede"], "concede"),
        **facts,
        **_read_tricks(row, seating),
    )
    if deal.calls and deal.bid is not None and run_auction(deal, seating, rules)[1] is None:
        return deal._replace(declarer=None, bid=None)  # They only repeat what the calls settle.
    return deal


def _read_tricks(row: Table, seating: Seating) -> Table:
    def figure(value: object, key: str) -> int | None:
        return None if fold(str(value)) == "none" else values.number(value, key)

    figures = who.by_side(row.get("tricks", {}), "tricks", seating, figure)
    listed = values.items(row.get("no_trick", []), "no_trick", len(seating.names))
    none = {side for side, points in figures.items() if points is None}
    none.update(who.side(name, "no_trick", seating) for name in listed)
    return {
        "tricks": tuple(sorted((side, points or 0) for side, points in figures.items())),
        "no_trick": tuple(sorted(none)) if none or "no_trick" in row else None,
    }


def _call(value: object) -> Call:
    if isinstance(value, str) and not is_number(value):
        if fold(value) not in ("pass", "p"):
            raise values.wrong("a call", value, 'a number or "pass"')
        return None
    return values.number(value, "a call")


def _meld(value: object, rules: Rules) -> str:
    if isinstance(value, list):
        value = " ".join(values.text(item, "a meld") for item in value)
    if not isinstance(value, str):
        return str(values.number(value, "a meld"))
    return _canonical(values.text(value, "a meld"), rules)


@lru_cache(maxsize=256)
def _canonical(text: str, rules: Rules) -> str:
    """Text that cannot be read is kept, for the replay to report and `--deal` to mend."""
    try:
        return hands_text(read_hands(text, rules))
    except Fault:
        return text
