"""Taking back the last fact, for a record that has no undo steps."""

from collections.abc import Iterator

from ..base.faults.sheet import NothingToUndo
from ..base.quoting import quote
from ..scoring.match import Deal, Match
from ..scoring.replay import State, replay
from .change import with_deal
from .corrections import Adjust, ChangeDealer, Substitute
from .dealing import Call, Concede, Contract, Renege, Tricks, Trump
from .entry import Entry, added_faults


def without_last_fact(state: State) -> tuple[State, str]:
    """The state before the last fact that nothing rests on, and the command to enter it again."""
    candidates = [(replay(match), entry) for match, entry in _last_facts(state)]
    if not candidates:
        raise NothingToUndo()
    sound = (one for one in candidates if not added_faults(state, one[0]))
    earlier, entry = next(sound, candidates[0])
    return earlier, entry if isinstance(entry, str) else entry.command(earlier)


def _last_facts(state: State) -> Iterator[tuple[Match, Entry | str]]:
    """The match without each fact that may have come last, the likeliest first."""
    match, last = state.match, len(state.match.deals)
    if match.substitutions and match.substitutions[-1].deal > last:
        change = match.substitutions[-1]
        yield (
            match._replace(substitutions=match.substitutions[:-1]),
            Substitute(change.seat, change.name),
        )
    if late := [n for n, one in enumerate(match.adjustments) if one.deal >= last]:
        column, points, note, number, within = match.adjustments[late[-1]]
        others = match.adjustments[: late[-1]] + match.adjustments[late[-1] + 1 :]
        yield (
            match._replace(adjustments=others),
            Adjust(column, points, note, deal=number if within else None),
        )
    if match.deals and match.deals[-1].is_blank:
        yield match._replace(deals=match.deals[:-1]), ChangeDealer(match.deals[-1].dealer)
    elif match.deals:
        deal, entry = _without_last(match.deals[-1], state)
        yield with_deal(match, last, deal), entry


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
