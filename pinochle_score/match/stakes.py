"""The stakes say what a match is played for, and so what each player wins or loses."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from ..base import limits
from ..base.faults import NotUnderstood
from ..base.money import as_decimal, brief, in_cents, shared
from ..base.text import fold
from ..rules.cards import Suit
from ..rules.rule_set import Rules
from .deal import Judged
from .ending import Ending
from .points import Why
from .replay import State

_FLAT = ("game", "set", "point")
_MOST_TIMES = 100
_AN_AMOUNT = "an amount such as 1, 0.25 or 0.005"
_NOTHING = Decimal()


class BadStakes(NotUnderstood, rule="bad-stakes"):
    word: str
    why: str
    reason = "“{word}” cannot be a stake: {why}."
    advice = "Type them as `game=1,set=0.25,point=0.01`, or `bid=300:1,350:2,spades=2`."


class Stakes(NamedTuple):
    flat: dict[str, Decimal]  # by the words of `_FLAT`
    bands: dict[int, Decimal]  # the lowest bid of each band, and the money that it pays
    times: dict[str, int]  # the multiplier of each suit that has one

    @property
    def text(self) -> str:
        """Return the stakes in the one spelling that records use."""
        parts = [f"{key}={brief(self.flat[key])}" for key in _FLAT if key in self.flat]
        if self.bands:
            bands = (f"{bid}:{brief(rate)}" for bid, rate in sorted(self.bands.items()))
            parts.append(f"bid={','.join(bands)}")
        return ",".join([*parts, *(f"{suit}={n}" for suit, n in sorted(self.times.items()))])

    def band_of(self, bid: int) -> Decimal:
        """Return the money for the highest band that the bid reaches, or nothing if none."""
        reached = [lowest for lowest in self.bands if lowest <= bid]
        return self.bands[max(reached)] if reached else _NOTHING

    def unpaid_warning(self, rules: Rules) -> str:
        """Return a warning if these rules will never pay one of the stakes, or else ""."""
        if not rules.has_auction and (self.bands or "set" in self.flat):
            return "Nobody bids here, so only `game` and `point` pay."
        if self.bands and rules.partner != "called" and rules.sides != rules.players:
            return "`bid` pays nothing here, where no declarer plays alone."
        if 0 < rules.target < (lowest := min(self.bands, default=0)):
            return f"`bid` pays nothing below {lowest}, and bids here start at {rules.min_bid}."
        return ""


class Item(NamedTuple):
    """An item is one reason why money changes hands. Its amounts add up to zero."""

    kind: Literal["game", "point", "set", "bid"]
    deal: int | None
    rate: Decimal
    # For `point`, how far each total is behind. For `bid`, the `_multipliers` above 1.
    factors: tuple[int, ...]
    amounts: dict[str, int]  # in cents, by name


def read_stakes(text: str) -> Stakes:
    limits.check(len(text), limits.LINE, "characters", "stakes")
    stakes = Stakes({}, {}, {})
    key = ""
    plain = re.sub(" ?([=:]) ?", r"\1", fold(text))
    for part in re.findall("[^,; ]+", "" if plain in ("none", "off") else plain):
        if "=" in part:
            key, value = part.split("=", 1)
        elif key == "bid":
            value = part
        else:
            raise BadStakes(part, "each is a word, = and a figure, with a point for decimals")
        _add_stake(stakes, key, value, part)
    if stakes.times and not stakes.bands:
        raise BadStakes(next(iter(stakes.times)), "a suit multiplies `bid`, which is not given")
    return stakes


def _add_stake(stakes: Stakes, key: str, value: str, part: str) -> None:
    if key in stakes.flat or key in stakes.times:
        raise BadStakes(part, f"{key} is given twice")
    if key in _FLAT:
        if (rate := as_decimal(value)) is None:
            raise BadStakes(part, f"it takes {_AN_AMOUNT}")
        stakes.flat[key] = rate
    elif key == "bid":
        band = re.fullmatch(f"([0-9]{{1,{limits.DIGITS}}}):(.*)", value)
        if not band or (rate := as_decimal(band[2])) is None:
            raise BadStakes(part, f"a band is its lowest bid, a colon, and {_AN_AMOUNT}")
        if int(band[1]) in stakes.bands:
            raise BadStakes(part, "that band is given twice")
        stakes.bands[int(band[1])] = rate
    elif key in tuple(Suit):
        if not re.fullmatch("[0-9]{1,3}", value) or not 1 <= int(value) <= _MOST_TIMES:
            raise BadStakes(part, f"a suit takes a whole number from 1 to {_MOST_TIMES}")
        stakes.times[key] = int(value)
    else:
        raise BadStakes(part, "the stakes are game, set, point, bid and a suit")


def items_of(state: State) -> list[Item]:
    """Return the match's payments, in the order in which they fell due."""
    if state.outcome and state.outcome.reason == Ending.ABANDONED:
        return []
    stakes = read_stakes(state.match.stakes)
    items = [item for row in state.scored for item in _for_a_deal(row.number, row.deal, stakes)]
    return [item for item in (*items, *_for_the_game(state, stakes)) if any(item.amounts.values())]


def _for_the_game(state: State, stakes: Stakes) -> Iterator[Item]:
    if not state.outcome or not state.outcome.winners:
        return
    columns = state.outcome.winners
    lineup = state.lineup
    top = max(state.totals[column] for column in columns)
    winners = sorted(seat for column in columns for seat in lineup.columns[column])
    behind = {
        seat: max(top - state.totals[lineup.column_of(seat)], 0)
        for seat in range(len(lineup.names))
        if seat not in winners
    }
    game, point = stakes.flat.get("game", _NOTHING), stakes.flat.get("point", _NOTHING)
    owed = dict.fromkeys(behind, in_cents(game))
    yield Item("game", None, game, (), _net_amounts(owed, winners, lineup.names))
    owed = {seat: in_cents(points * point) for seat, points in behind.items()}
    margins = tuple(dict.fromkeys(points for points in behind.values() if points))
    yield Item("point", None, point, margins, _net_amounts(owed, winners, lineup.names))


def _for_a_deal(number: int, deal: Judged, stakes: Stakes) -> Iterator[Item]:
    declarers, bid, names = deal.declarers, deal.auction.bid, deal.lineup.names
    if deal.made is None or declarers is None or bid is None:
        return
    others = [seat for seat in range(len(names)) if seat not in declarers]
    if not deal.made:
        cost = stakes.flat.get("set", _NOTHING)
        payees: Sequence[int]
        if len(deal.lineup.sides) > 2:
            payees = others
            each = in_cents(cost) * len(others)
        else:
            payees = next(side for side in deal.lineup.sides if side != declarers)
            each = in_cents(cost)
        yield Item(
            "set", number, cost, (), _net_amounts(dict.fromkeys(declarers, each), payees, names)
        )
    if len(declarers) == 1:
        rate = stakes.band_of(bid)
        doubled, suit = _multipliers(deal, stakes)
        each = in_cents(rate * doubled * suit) * (1 if deal.made else -1)
        amounts = _net_amounts(dict.fromkeys(others, each), declarers, names)
        yield Item("bid", number, rate, tuple(n for n in (doubled, suit) if n > 1), amounts)


def _multipliers(deal: Judged, stakes: Stakes) -> tuple[int, int]:
    """Return a bid's two multipliers.

    The first is 2 for a renege, or for a set that was played out. The second is the suit's, which
    applies only to a deal that was played out.
    """
    if forfeiture := deal.forfeiture():
        return (2 if forfeiture[1] == Why.RENEGED else 1), 1
    return (1 if deal.made else 2), stakes.times.get(deal.facts.trump or "", 1)


def _net_amounts(
    owed: dict[int, int], payees: Sequence[int], names: Sequence[str]
) -> dict[str, int]:
    """Return each player's gain or loss when what is owed is shared among the payees."""
    amounts = Counter(dict(zip(payees, shared(sum(owed.values()), len(payees)), strict=True)))
    amounts.subtract(owed)
    return {name: amounts[seat] for seat, name in enumerate(names)}
