"""What every pool scores in a deal that has come to its end."""

from .deal import Judged
from .match import Side
from .points import Play, Score, Why, after_a_forfeit, forfeit, moon_score


def scores_of(deal: Judged) -> dict[Side, Score]:
    if deal.facts.claim:
        seat, tricks = deal.facts.claim
        return {
            pool: Score(deal.meld(pool) + tricks * (seat in pool)) for pool in deal.lineup.pools
        }
    if forfeiture := deal.forfeiture():
        return _forfeited(deal, *forfeiture)
    assert deal.tricks is not None
    plays = {}
    for pool in deal.lineup.pools:
        side = deal.lineup.side_of(pool[0])
        took_trick = side not in (deal.facts.no_trick or ())
        plays[pool] = Play(deal.melds.get(pool, 0), deal.tricks[side], took_trick)
    scores = {pool: deal.score_with(pool, *play[1:]) for pool, play in plays.items()}
    declarers, bid, rules = deal.declarers, deal.auction.bid, deal.rules
    if declarers is None or bid is None:
        return scores
    others = [pool for pool in scores if pool != declarers]
    if deal.facts.moon:
        made = not any(plays[pool].took_trick for pool in others)
        scores[declarers] = moon_score(bid, plays[declarers], made, rules)
        scores |= dict.fromkeys(others if rules.moon == "flat" else (), Score(0))
    elif rules.set_pays and scores[declarers].why:
        scores |= {pool: Score(scores[pool].points + bid, scores[pool].why) for pool in others}
    return scores


def _forfeited(deal: Judged, at_fault: Side, why: Why) -> dict[Side, Score]:
    assert deal.auction.bid is not None
    lost = forfeit(deal.auction.bid, why, deal.rules)
    return {
        pool: lost if pool[0] in at_fault else after_a_forfeit(deal.meld(pool), why, deal.rules)
        for pool in deal.lineup.pools
    }
