"""These phrases put a deal's melds, sides and contract into a sentence."""

from collections.abc import Iterable

from ...base.english import counted
from ...match.deal import Judged
from ...match.facts import Match, Seats
from ...referee.meld import Meld
from ...rules.rule_set import Rules

# These words say what the others score after a forfeit, for each value of the rule.
PAYS = {"meld": "their meld", "nothing": "nothing", "tricks": "their meld and all the trick points"}


def itemised(melds: Iterable[Meld], unsaid: object = None) -> str:
    """Return a list such as `run 15, marriage in clubs 2`, without naming the suit `unsaid`."""
    return ", ".join(
        f"{(meld._replace(suit=None) if meld.suit == unsaid else meld).title} {meld.points}"
        for meld in melds
    )


def trick_points(points: int, rules: Rules) -> str:
    """Return the trick points in words, with their rounded value so that a sum adds up."""
    counts = rules.rounded(points)
    text = counted(points, "trick point")
    return text if counts == points else f"{text} (counted as {counts})"


def side_does(deal: Judged, side: Seats, verb: str, singular: str = "") -> str:
    """Return a side's name with a verb that agrees: `Ann+Cy need`, but `Ann needs`."""
    if len(side) == 1:
        verb = singular or verb + "s"
    return f"{deal.lineup.name(side)} {verb}"


def contract_of(deal: Judged) -> str:
    """Return as much of the contract as is known, such as `Ann 20♥`."""
    symbol = deal.facts.trump.symbol if deal.facts.trump else ""
    if deal.auction.bidder is None:
        return f"Trump {symbol}" if symbol else ""
    moon = " moon" if deal.facts.moon else ""
    return f"{deal.lineup.names[deal.auction.bidder]} {deal.auction.bid}{symbol}{moon}"


def each_if_own_totals(deal: Judged, side: Seats) -> str:
    """Return " each", to follow a score that goes to every partner's own total, or else ""."""
    return " each" if len(side) > 1 and deal.rules.has_own_totals else ""


def at_stake(match: Match) -> str:
    if not match.stakes:
        return ""
    from ...match.stakes import read_stakes

    warning = read_stakes(match.stakes).unpaid_warning(match.rules)
    return f"Stakes: {match.stakes}. {warning}".strip()
