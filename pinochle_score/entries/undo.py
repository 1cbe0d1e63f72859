"""Taking back the last fact, for a record that has no undo steps."""

from ..base.faults.sheet import NothingToUndo
from ..base.text import quote
from ..scoring.match import Deal, Match
from ..scoring.replay import State, replay
from .change import with_deal
from .corrections import Adjust, ChangeDealer, Substitute
from .dealing import Call, Concede, Contract, Renege, Tricks, Trump
from .entry import Entry


def without_last_fact(state: State) -> tuple[Match, str]:
    """The match before its last fact, and the command that would enter that again."""
    match = state.match
    last = len(match.deals)
    entry: Entry | str
    if match.substitutions and match.substitutions[-1].deal > last:
        change = match.substitutions[-1]
        earlier = match._replace(substitutions=match.substitutions[:-1])
        entry = Substitute(change.seat, change.name)
    elif match.adjustments and match.adjustments[-1].deal >= last:
        column, points, note, number, within = match.adjustments[-1]
        earlier = match._replace(adjustments=match.adjustments[:-1])
        entry = Adjust(column, points, note, deal=number if within else None)
    elif match.deals and match.deals[-1].is_blank:
        earlier, entry = (
            match._replace(deals=match.deals[:-1]),
            ChangeDealer(match.deals[-1].dealer),
        )
    elif match.deals:
        deal, entry = _without_last(match.deals[-1], state)
        earlier = with_deal(match, last, deal)
    else:
        raise NothingToUndo()
    return earlier, entry if isinstance(entry, str) else entry.command(replay(earlier))


def _without_last(deal: Deal, state: State) -> tuple[Deal, Entry | str]:
    if deal.tricks:
        took = None if deal.no_trick is None or deal.unasked else not deal.no_trick
        said = dict.fromkeys(deal.no_trick or (), False)
        return deal._replace(tricks=(), no_trick=None, unasked=()), Tricks(deal.tricks, said, took)
    if deal.renege is not None:
        return deal._replace(renege=None), Renege(deal.renege)
    if deal.concede and (deal.trump or not deal.melds):
        return deal._replace(concede=False), Concede()
    if deal.melds:
        seats, text = deal.melds[-1]
        who = quote(state.deal(len(state.match.deals)).lineup.name(seats))
        return deal._replace(melds=deal.melds[:-1]), f"meld {who} {text}"
    if deal.declarer is not None and deal.bid is not None:
        contract = Contract(deal.declarer, deal.bid, deal.trump)
        return Deal(deal.dealer, deal.calls), contract
    if deal.trump:
        return deal._replace(trump=None), Trump(deal.trump)
    return Deal(deal.dealer, deal.calls[:-1]), Call(deal.calls[-1]) if deal.calls else "redeal"
