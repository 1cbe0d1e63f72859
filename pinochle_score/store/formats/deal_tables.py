"""Each `[[deals]]` table of a record is read into a deal."""

from functools import lru_cache

from ...base import limits, values
from ...base.faults import Fault
from ...base.text import as_number, fold
from ...base.values import GivenTwice, Table, WrongValue
from ...language.arguments import NONE
from ...match.auction import run_auction
from ...match.facts import BidOrPass, Column, Deal
from ...match.judging import lineup_of
from ...match.lineup import Lineup, Seating, line_up
from ...referee.laid_melds import LAYINGS
from ...referee.meld_words import read_hands
from ...referee.shown_meld import hands_text
from ...rules.card_words import read_trump_or_card
from ...rules.rule_set import Rules
from . import seat_names

_RESULT_KEYS = ("scores", "totals")
_KEYS = frozenset(
    (
        *("dealer", "calls", "declarer", "bid", "trump", "turned", "partner", "moon", "meld"),
        *("tricks", "no_trick", "unasked", "concede", "renege", "out", *_RESULT_KEYS),
    )
)


def read_deal(
    value: object, due: int, seating: Seating, rules: Rules
) -> tuple[Deal, dict[str, dict[Column, int]]]:
    """Return the deal's facts, and any `scores` and `totals` written beside them."""
    row = values.keyed(value, "deals[]", _KEYS)
    lineup = line_up(seating, rules, due)
    results = {
        key: seat_names.by_column(row[key], key, lineup) for key in _RESULT_KEYS if key in row
    }
    dealer = seat_names.player(row["dealer"], "dealer", lineup) if "dealer" in row else due
    if dealer != due:
        lineup = line_up(seating, rules, dealer)
    return _read_facts(row, dealer, lineup, rules), results


def _read_facts(row: Table, dealer: int, lineup: Lineup, rules: Rules) -> Deal:
    facts: Table = {"dealer": dealer}
    if "declarer" in row:
        facts["declarer"] = seat_names.player(row["declarer"], "declarer", lineup)
    if "calls" in row:
        facts["calls"] = tuple(map(_call, values.items(row["calls"], "calls", limits.CALLS)))
    if "declarer" in row or "bid" in row:
        values.required(row, "declarer")
        facts["bid"] = values.number(values.required(row, "bid"), "bid")
    if "partner" in row:
        is_alone = fold(str(row["partner"])) in NONE
        facts["partner"] = (
            () if is_alone else (seat_names.player(row["partner"], "partner", lineup),)
        )
    if rules.partner == "called":  # The rest is by side, and these facts say what the sides are.
        auction, _ = run_auction(Deal(**facts), lineup, rules)
        lineup = lineup_of(Deal(**facts), auction, lineup.seating, rules)
    if "renege" in row:
        facts["renege"] = seat_names.side(row["renege"], "renege", lineup)
    if "out" in row:
        claims = seat_names.by_name(row["out"], "out", lineup)
        if len(claims) != 1:
            raise WrongValue("out", row["out"], "one player")
        ((seats, points),) = claims.items()
        facts["claim"] = seats[0], values.number(points, "out")
    melds = seat_names.by_name(row.get("meld", {}), "meld", lineup)
    deal = Deal(
        melds=tuple(sorted((seats, _meld(value, rules)) for seats, value in melds.items())),
        concede="concede" in row and values.flag(row["concede"], "concede"),
        moon="moon" in row and values.flag(row["moon"], "moon"),
        **facts,
        **_read_trump(row),
        **_read_tricks(row, lineup),
    )
    if deal.calls and deal.bid is not None and run_auction(deal, lineup, rules)[1] is None:
        return deal._replace(declarer=None, bid=None)  # They only repeat what the calls settle.
    return deal


def _read_trump(row: Table) -> Table:
    facts: Table = {}
    for key in ("trump", "turned"):
        if key in row:
            suit, turned = read_trump_or_card(values.text(row[key], key))
            if facts.setdefault("trump", suit) != suit:
                raise GivenTwice("trump")
            facts["turned"] = turned
    return facts


def _read_tricks(row: Table, lineup: Lineup) -> Table:
    def figure(value: object, key: str) -> int | None:
        return None if isinstance(value, str) and fold(value) in NONE else values.number(value, key)

    figures = seat_names.by_side(row.get("tricks", {}), "tricks", lineup, figure)
    tricks = tuple(sorted([(side, points or 0) for side, points in figures.items()]))
    if not (None in figures.values() or "no_trick" in row or "unasked" in row):
        return {"tricks": tricks}
    listed = values.items(row.get("no_trick", []), "no_trick", len(lineup.names))
    trickless = {side for side, points in figures.items() if points is None}
    trickless.update(seat_names.side(name, "no_trick", lineup) for name in listed)
    unasked = values.items(row["unasked"], "unasked", len(lineup.names)) if "unasked" in row else ()
    return {
        "unasked": tuple(sorted({seat_names.side(name, "unasked", lineup) for name in unasked})),
        "tricks": tricks,
        "no_trick": tuple(sorted(trickless)) if trickless or "no_trick" in row else None,
    }


def _call(value: object) -> BidOrPass:
    if isinstance(value, str):
        if fold(value) in ("pass", "p", "passes", "パス"):
            return None
        if as_number(value) is None:
            raise WrongValue("calls[]", value, 'a number or "pass"')
    return values.number(value, "calls[]")


def _meld(value: object, rules: Rules) -> str:
    if rules.stock:
        listed = value if isinstance(value, list) else str(value).split(LAYINGS)
        limits.check(len(listed), limits.MELD_NAMES, "melds in a hand")
        layings = (_canonical(str(one), rules) for one in listed)
        return LAYINGS.join(layings) or "0"
    if isinstance(value, list):
        value = " ".join(values.text(item, "meld[]") for item in value)
    if not isinstance(value, str):
        return str(values.number(value, "meld[]"))
    return _canonical(value, rules)


@lru_cache(maxsize=256)
def _canonical(text: str, rules: Rules) -> str:
    """Return a meld in its standard spelling.

    Text that cannot be read is kept, for the replay to report and `--deal` to mend.
    """
    text = values.text(text, "meld[]")
    try:
        return hands_text(read_hands(text, rules))
    except Fault:
        return text
