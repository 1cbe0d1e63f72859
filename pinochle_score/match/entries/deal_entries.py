"""A deal's facts can be taken apart again, last first, into the entries that make them."""

from ...base.faults import Fault
from ...base.quoting import quote
from ...referee.laid_melds import LAYINGS
from ..facts import Deal
from ..judging import judge
from ..lineup import Lineup
from ..replay import State, UnfinishedDeal, replay
from .dealing import Call, Claim, Concede, Contract, Moon, Partner, Renege, Tricks, Trump

# A meld is given as its command, since the record holds it as text.
_Made = Call | Claim | Concede | Contract | Moon | Partner | Renege | Tricks | Trump | str


def broken_entry(fault: Fault, state: State) -> str:
    """Return the command of the first recorded entry that cannot stand beside this fault.

    A deal with no result is at fault only because the next one has been begun.
    """
    is_unfinished = isinstance(fault, UnfinishedDeal)
    number = fault.where["deal"] + (1 if is_unfinished else 0)
    judged = state.deal(number)
    facts = judged.facts
    while True:
        facts, entry = without_last_entry(facts, judged.lineup)
        left = judge(facts, judged.lineup.seating, judged.rules).faults
        if facts.is_blank or not (is_unfinished or any(one.rule == fault.rule for one in left)):
            break
    if isinstance(entry, str):
        return entry
    deals = (*state.match.deals[: number - 1], facts)
    return entry.command(replay(state.match._replace(deals=deals)))


def without_last_entry(deal: Deal, lineup: Lineup) -> tuple[Deal, _Made]:
    """Return the deal without the fact that is entered last, and the entry that makes it."""
    if deal.tricks:
        took = None if deal.no_trick is None or deal.unasked else not deal.no_trick
        said = dict.fromkeys(deal.no_trick or (), False)
        return deal._replace(tricks=(), no_trick=None, unasked=()), Tricks(deal.tricks, said, took)
    if deal.claim:
        return deal._replace(claim=None), Claim(*deal.claim)
    if deal.renege is not None:
        return deal._replace(renege=None), Renege(deal.renege)
    if deal.concede and (deal.trump or not deal.melds):
        return deal._replace(concede=False), Concede()
    if deal.melds:
        seats, text = deal.melds[-1]
        who = quote(lineup.name(seats))
        earlier, _, text = text.rpartition(LAYINGS)
        melds = deal.melds[:-1]
        if earlier:
            melds += ((seats, earlier),)
        return deal._replace(melds=melds), f"meld {who} {text}"
    return _without_the_contract(deal)


def _without_the_contract(deal: Deal) -> tuple[Deal, _Made]:
    """Do what `without_last_entry` does, for the facts that are entered before the meld."""
    if deal.moon:
        return deal._replace(moon=False), Moon()
    if deal.partner is not None:
        return deal._replace(partner=None), Partner(deal.partner)
    if deal.declarer is not None and deal.bid is not None:
        contract = Contract(deal.declarer, deal.bid, deal.trump)
        return Deal(deal.dealer, deal.calls), contract
    if deal.trump:
        return deal._replace(trump=None, turned=None), Trump(deal.trump, deal.turned)
    if deal.calls:
        return Deal(deal.dealer, deal.calls[:-1]), Call(deal.calls[-1])
    return Deal(deal.dealer), "redeal"
