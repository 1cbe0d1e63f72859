"""A deal's melds, sides and contract, as parts of a sentence."""

from collections.abc import Iterable

from ...base.english import counted
from ...match.deal import Judged
from ...match.facts import Match, Seats
from ...referee.meld import Meld
from ...rules.rule_set import Rules


def itemised(melds: Iterable[Meld], unsaid: object = None) -> str:
    """`run 15, marriage in clubs 2`. The suit that goes without saying is left out."""
    return ", ".join(
        f"{(meld._replace(suit=None) if meld.suit == unsaid else meld).title} {meld.points}"
        for meld in melds
    )


def trick_points(points: int, rules: Rules) -> str:
    """For a sum, which adds up only with what they count for."""
    counts = rules.rounded(points)
    return counted(points, "trick point") + f" (counted as {counts})" * (counts != points)


def side_does(deal: Judged, side: Seats, verb: str, singular: str = "") -> str:
    """`Ann+Cy need`, but `Ann needs`."""
    return f"{deal.lineup.name(side)} {(singular or verb + 's') if len(side) == 1 else verb}"


def contract_of(deal: Judged) -> str:
    """`Ann 20♥`, as far as it is known."""
    symbol = deal.facts.trump.symbol if deal.facts.trump else ""
    if deal.auction.bidder is None:
        return symbol and f"Trump {symbol}"
    return (
        f"{deal.lineup.names[deal.auction.bidder]} {deal.auction.bid}{symbol}"
        + " moon" * deal.facts.moon
    )


def at_stake(match: Match) -> str:
    if not match.stakes:
        return ""
    from ...match.stakes import read_stakes

    return f"Stakes: {match.stakes}. {read_stakes(match.stakes).why_idle(match.rules)}".strip()
