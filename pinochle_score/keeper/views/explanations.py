"""These sentences explain why a deal scored as it did."""

from collections.abc import Iterator

from ...match.deal import Judged
from ...match.facts import Side
from ...match.points import Why, forfeit_pays
from .deal_phrases import PAYS, each_if_own_totals, side_does, trick_points


def explain_deal(deal: Judged) -> list[str]:
    """Return an explanation for each side that did not simply score its meld and trick points."""
    if not deal.scores:
        return []
    forfeiture = deal.forfeiture()
    scores = deal.scores
    said = [_forfeit(deal, *forfeiture)] if forfeiture else [*_declarers(deal)]
    is_flat = deal.facts.moon and deal.rules.moon == "flat"
    for pool in deal.pools_in_turn:
        if forfeiture:
            at_fault, _ = forfeiture
            is_explained = pool[0] in at_fault
        else:
            is_explained = pool == deal.declarers or is_flat
        why = scores[pool].why
        if why and not is_explained:
            said.append(_defenders(deal, pool, why))
    if not forfeiture and not deal.facts.moon and deal.made is False and deal.rules.set_pays:
        said.append(f"The others also score the bid, {deal.auction.bid}.")
    return said


def cause_of(deal: Judged, pool: Side, why: Why) -> str:
    rules = deal.rules
    meld = deal.meld(pool)
    tricks = deal.tricks[deal.lineup.side_of(pool[0])] if deal.tricks else 0
    match why:
        case Why.SHORT:
            points = meld + rules.rounded(tricks)
            parts = f"{meld} meld and {trick_points(tricks, rules)}"
            return f"{parts} make {points}, short of {deal.auction.bid}"
        case Why.NO_TRICK:
            return "no trick was taken"
        case Why.NO_POINT:
            return "no trick point was taken"
        case Why.MIN_TRICKS:
            return f"{tricks} trick points are under the {rules.min_tricks} that it takes"
        case Why.MIN_MELD:
            return f"{meld} meld is under the {rules.min_meld} that it takes"
        case Why.NO_MARRIAGE:
            return "the declarer showed no trump marriage"
        case Why.CONCEDED:
            return "conceded"
        case Why.RENEGED:
            return "reneged"
        case Why.MOON_LOST:
            return "the others took a trick"


def _forfeit(deal: Judged, side: Side, why: Why) -> str:
    assert deal.scores is not None
    lost = -deal.scores[deal.lineup.pool_of(side[0])].points
    pays = forfeit_pays(why, deal.rules)
    cost = f"the bid, {lost}{each_if_own_totals(deal, side)}" if lost else "nothing"
    others = f" The others score {PAYS[pays]}."
    if why in (Why.CONCEDED, Why.RENEGED):
        return f"{deal.lineup.name(side)} {cause_of(deal, side, why)}, which costs {cost}.{others}"
    is_set = f"{side_does(deal, side, 'are', 'is')} set without play"
    text = f"{is_set}: {cause_of(deal, side, why)}. That costs {cost}."
    return text if pays == "meld" else text + others


def _declarers(deal: Judged) -> Iterator[str]:
    side = deal.declarers
    if not side or not deal.scores:
        return
    points, why = deal.scores[side]
    if deal.facts.moon:
        yield _moon(deal, side, points)
    elif why:
        costs = {
            "meld": "the bid" if why == Why.NO_TRICK else "the meld",
            "bid": "the bid",
            "both": "the bid and the meld",
            "double": "twice the bid",
        }.get(deal.rules.set_costs)
        cost = f"{costs}, {-points}{each_if_own_totals(deal, side)}" if costs else "nothing"
        yield (
            f"{side_does(deal, side, 'are', 'is')} set: "
            f"{cause_of(deal, side, why)}. That costs {cost}."
        )


def _moon(deal: Judged, side: Side, points: int) -> str:
    rules = deal.rules
    name = deal.lineup.name(side)
    others = " The others score 0." if rules.moon == "flat" else ""
    if not deal.made:
        each = each_if_own_totals(deal, side)
        cost = "" if rules.moon == "game" else f" That costs {-points}{each}."
        return f"{name} missed the moon: {cause_of(deal, side, Why.MOON_LOST)}.{cost}{others}"
    worth = {"bonus": f", which adds {rules.moon_made}", "flat": f", which scores just {points}"}
    return f"{name} shot the moon{worth.get(rules.moon, '')}.{others}"


def _defenders(deal: Judged, pool: Side, why: Why) -> str:
    cause = cause_of(deal, pool, why)
    meld = deal.meld(pool)
    if why == Why.MIN_MELD:
        return f"{side_does(deal, pool, 'score')} no meld: {cause}."
    void = f", so the meld of {meld} is void" if meld else ""
    what = "nothing of their own" if deal.scores and deal.scores[pool].points else "nothing"
    return f"{side_does(deal, pool, 'score')} {what}: {cause}{void}."
