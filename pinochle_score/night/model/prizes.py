"""A night's fees make a pot, and its prizes come out of that."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from ...base import limits, values
from ...base.faults import NotUnderstood
from ...base.money import as_decimal, brief, in_cents
from ...base.text import fold
from ...base.values import Table, WrongValue
from .night_replay import Night
from .standings import shares_of_places

_LEAST_UNSIGNED = 10  # Figures that add up to less are likelier to be fractions or proportions.


class PrizesOverThePot(NotUnderstood, rule="prizes-over-the-pot"):
    total: str
    reason = "The prizes come to {total}% of the fees."
    advice = "Give percentages that add up to 100 or less, such as 50,30,20."


class PrizesNeedAFee(NotUnderstood, rule="prizes-need-a-fee"):
    reason = "Prizes are percentages of the fees, and this night has no fee."
    advice = "Add one, such as `--fee 5`."


class PrizesAreAmounts(NotUnderstood, rule="prizes-are-amounts"):
    word: str
    reason = "“{word}” is an amount of money, and prizes are percentages of the fees."
    advice = "Give each place's percentage, such as 50,30,20."


class PrizesAreTiny(NotUnderstood, rule="prizes-are-tiny"):
    total: str
    reason = "Prizes are percentages of the fees, and these come to only {total}%."
    advice = "Give each place's percentage, such as 50,30,20. If so little is meant, add % signs."


class CommaInAPrize(NotUnderstood, rule="comma-in-a-prize"):
    word: str
    reason = "“{word}” could be two prizes, or one with a decimal comma."
    advice = "Write decimals with a point and give every prize its %, as in 62.5%,25%."


class Prize(NamedTuple):
    place: int
    players: tuple[str, ...]
    each: int  # in cents

    @property
    def cents(self) -> int:
        return self.each * len(self.players)


class Purse(NamedTuple):
    fee: int
    fee_count: int
    prizes: list[Prize]
    no_shows: list[str]  # They left before they played, and their fees are in the pot.

    @property
    def pot(self) -> int:
        return self.fee * self.fee_count

    @property
    def house(self) -> int:
        return self.pot - sum(prize.cents for prize in self.prizes)


def check_typed_prizes(typed: str) -> None:
    """Refuse prizes that would read as percentages, but may have been meant otherwise."""
    words = [fold(word) for word in values.items(typed, "prizes", limits.PLAYERS)]
    if amount := next((word for word in words if re.search(r"[$€£¥]|\.00$", word)), None):
        raise PrizesAreAmounts(amount)
    shares = _shares(words)
    if 0 < sum(shares) < _LEAST_UNSIGNED and "%" not in "".join(words):
        raise PrizesAreTiny(brief(Decimal(sum(shares))))
    has_one_sign_for_all = "%" not in "".join(words[:-1]) and sum(shares) == 100
    for at in range(1, len(words)):
        joined = f"{words[at - 1]},{words[at]}"
        if not re.fullmatch(r"\d+,\d+ ?%?", joined) or joined not in fold(typed):
            continue
        takes_the_sign = joined.endswith("%") and not has_one_sign_for_all
        is_padded = re.match(r"0\d", words[at])
        is_out_of_order = 0 < shares[at] < 10 and shares[at] < max(shares[at:])
        if takes_the_sign or is_padded or is_out_of_order:
            raise CommaInAPrize(joined)


def read_money(given: Table) -> tuple[str, str]:
    """Return the fee and the prize percentages, spelled as in a record."""
    if given.get("fee", "") == "":
        raise PrizesNeedAFee()
    shares = _shares(given.get("prizes", []))
    if sum(shares) > 100:
        raise PrizesOverThePot(brief(Decimal(sum(shares))))
    return brief(_fee(given["fee"])), ",".join(map(brief, shares))


def purse_of(night: Night) -> Purse:
    """Return the night's pot and prizes. Shares round down, so odd cents stay with the house."""
    event = night.event
    no_shows = event.players(sorted(event.left - {one.entrant for _, one in night.standings}))
    purse = Purse(in_cents(_fee(event.terms.fee)), sum(map(len, event.entrants)), [], no_shows)
    awards = [Fraction(share) * purse.pot / 100 for share in _shares(event.terms.prizes)]
    won = shares_of_places([place for place, _ in night.standings], awards)
    for place, tally in night.standings:
        players = event.entrants[tally.entrant]
        if each := won[place] // len(players):
            purse.prizes.append(Prize(place, players, each))
    return purse


def _fee(value: object) -> Decimal:
    if (fee := as_decimal(value)) is None or fee != round(fee, 2):
        raise WrongValue("fee", value, "an amount in whole cents, such as 5 or 2.50")
    return fee


def _shares(value: object) -> list[Decimal]:
    shares = []
    for word in values.items(value, "prizes", limits.PLAYERS):
        if (share := as_decimal(str(word).removesuffix("%"))) is None:
            raise WrongValue("prizes", word, "percentages, such as 50,30,20")
        shares.append(share)
    return shares
