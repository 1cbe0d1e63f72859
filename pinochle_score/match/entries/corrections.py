"""These entries put a match right, or change it as a whole."""

import datetime
from collections.abc import Iterator

from ...base.faults import Illegal, WrongWords
from ...base.fields import Value
from ...base.quoting import quote
from ...rules.rule_set import Rules
from ..deal import Judged
from ..ending import leader
from ..facts import Adjustment, Column, Deal, Match, Stop, Substitution
from ..judging import judge
from ..lineup import next_dealer, seating_at
from ..player_names import checked_names
from ..replay import State
from .in_a_deal import InADeal, deal_number, with_deal, with_deals

_SEATING_KEYS = ("sides", "partner", "sit_out")


class FaultyTotals(Illegal, rule="faulty-totals"):
    reason = "A faulty deal is missing from the totals, so they cannot name a winner."
    advice = "Mend it first (see `verify`), or stop with `end --abandon`."


class NoSuchAdjustment(Illegal, rule="no-such-adjustment"):
    number: int
    reason = "There is no adjustment {number}."
    advice = "They are counted from 1, in the order in which they were made: see `score`."


class NothingToClear(Illegal, rule="nothing-to-clear"):
    number: int
    reason = "Deal {number} has no entries to clear."
    advice = "Just deal again. `redeal --deal N` strikes out an earlier deal."


class CallsFixDealer(Illegal, rule="calls-fix-dealer"):
    first: str
    command: str
    reason = "This deal's calls are recorded from {first}, and another dealer would reassign them."
    advice = "Clear them with `redeal`, or replace them with `contract`. Then `{command}`."


class SeatsInUse(Illegal, rule="seats-in-use"):
    command: str
    reason = "This deal has calls or entries for a side, which other seats would reassign."
    advice = "Clear them with `redeal`. Then `{command}`."


class SeatsAreFixed(Illegal, rule="seats-are-fixed"):
    count: int
    players: int
    advice = "Start another match with `new`."

    @property
    def reason(self) -> str:
        if self.count == self.players:
            return "Those rules seat the players in another way."
        return "Those rules are for {players} players, and this match has {count}."


class Redeal(InADeal):
    """A redeal clears the open deal, or strikes out an earlier one."""

    def strikes(self, state: State) -> bool:
        return self.deal not in (None, state.open_number)

    def apply(self, state: State) -> Match:
        number = deal_number(state, self.deal)
        if self.strikes(state):
            return _without_deal(state, number)
        if state.open.facts.is_blank:
            raise NothingToClear(number=number)
        return with_deal(state.match, number, Deal(state.open.facts.dealer))

    def command(self, state: State) -> str:
        return "redeal" + self.flag


class Adjust(InADeal):
    column: Column
    points: int
    note: str = ""
    replaces: int | None = None  # the adjustment to replace, from 1; with 0 points, it is removed

    def apply(self, state: State) -> Match:
        number = deal_number(state, self.deal)
        within = self.deal is not None
        new = Adjustment(
            self.column, self.points, self.note, number if within else number - 1, within
        )
        made = state.match.adjustments
        if (nth := self.replaces) is None:
            return state.match._replace(adjustments=(*made, new))
        if not 1 <= nth <= len(made):
            raise NoSuchAdjustment(nth)
        if not within:
            new = new._replace(deal=made[nth - 1].deal, within=made[nth - 1].within)
        kept = [new] if self.points else []
        return state.match._replace(adjustments=(*made[: nth - 1], *kept, *made[nth:]))

    def command(self, state: State) -> str:
        note = f" --note {quote(self.note)}" if self.note else ""
        instead = f" --replace {self.replaces}" if self.replaces else ""
        name = quote(state.lineup.column_names[self.column])
        return f"adjust {name} {self.points}{note}{instead}{self.flag}"


class ChangeRules(Value):
    rules: Rules
    flags: tuple[str, ...]  # as they were typed

    def apply(self, state: State) -> Match:
        old, new, match = state.rules, self.rules, state.match
        is_begun = match.deals or match.adjustments or match.paper
        if new.seats != old.seats or (
            is_begun and any(getattr(new, key) != getattr(old, key) for key in _SEATING_KEYS)
        ):
            raise SeatsAreFixed(count=old.seats, players=new.seats)
        return match._replace(rules=new)

    def command(self, state: State) -> str:
        return " ".join(["amend", *map(quote, self.flags)])


class ChangeStakes(Value):
    stakes: str

    def apply(self, state: State) -> Match:
        return state.match._replace(stakes=self.stakes)

    def command(self, state: State) -> str:
        return f"amend --stakes {self.stakes or 'none'}"


class ChangeDate(Value):
    date: datetime.date

    def apply(self, state: State) -> Match:
        return state.match._replace(date=self.date, time=None)

    def command(self, state: State) -> str:
        return f"amend --date {self.date}"


class Rename(Value):
    old: str
    new: str

    def apply(self, state: State) -> Match:
        def renamed(name: str) -> str:
            return self.new if name == self.old else name

        match = state.match
        changes = tuple(one._replace(name=renamed(one.name)) for one in match.substitutions)
        return _with_substitutions(
            match._replace(players=tuple(map(renamed, match.players))), changes
        )

    def command(self, state: State) -> str:
        return f"amend --rename {quote(self.old)} {quote(self.new)}"


class Substitute(Value):
    seat: int
    name: str

    def apply(self, state: State) -> Match:
        number = deal_number(state, None)
        # A clash with the name that leaves is refused too, since nothing would change.
        checked_names([self.name, state.lineup.names[self.seat]])
        return _with_change(state.match, Substitution(self.seat, self.name, number))

    def command(self, state: State) -> str:
        return f"amend --substitute {quote(state.lineup.names[self.seat])} {quote(self.name)}"


class Swap(Value):
    seat: int
    other: int

    def apply(self, state: State) -> Match:
        """Swap two seats. The open deal's entries follow their players; the dealer's seat stays."""
        number = deal_number(state, None)
        facts = state.open.facts
        names = state.lineup.names
        if self.seat == self.other:
            raise WrongWords("amend --swap PLAYER ANOTHER")
        if (
            facts.calls
            or facts.tricks
            or facts.renege
            or any(len(seats) > 1 for seats, _ in facts.melds)
        ):
            raise SeatsInUse(self.command(state))
        new_seat = list(range(len(names)))
        new_seat[self.seat], new_seat[self.other] = self.other, self.seat
        facts = facts._replace(
            declarer=None if facts.declarer is None else new_seat[facts.declarer],
            partner=facts.partner and (new_seat[facts.partner[0]],),
            melds=tuple(sorted(((new_seat[seats[0]],), text) for seats, text in facts.melds)),
        )
        change = Substitution(self.seat, names[self.other], number, swap=True)
        return _with_change(with_deal(state.match, number, facts), change)

    def command(self, state: State) -> str:
        names = state.lineup.names
        return f"amend --swap {quote(names[self.seat])} {quote(names[self.other])}"


class NoDraw(Illegal, rule="level-result"):
    reason = "The totals are level, and this match needs a winner."
    advice = "Play another deal. `end --abandon` leaves the match with no result."


class End(Value):
    stop: Stop

    def apply(self, state: State) -> Match:
        deal_number(state, None)  # This refuses a match that is already over.
        if self.stop == Stop.CALLED and any(row.deal.faults for row in state.closed):
            raise FaultyTotals()
        if self.stop == Stop.CALLED and state.match.no_draw and not leader(state.totals):
            raise NoDraw()
        return state.match._replace(stop=self.stop)

    def command(self, state: State) -> str:
        return "end --abandon" if self.stop == Stop.ABANDONED else "end"


class ChangeDealer(Value):
    seat: int

    def apply(self, state: State) -> Match:
        number = deal_number(state, None)
        facts = state.open.facts
        if facts.calls and self.seat != facts.dealer:  # They would become other players' calls.
            first = state.lineup.names[state.lineup.order[0]]
            raise CallsFixDealer(first=first, command=self.command(state))
        match = state.match._replace(first_dealer=self.seat) if number == 1 else state.match
        return with_deal(match, number, facts._replace(dealer=self.seat))

    def command(self, state: State) -> str:
        return f"amend --dealer {quote(state.lineup.names[self.seat])}"


def _with_change(match: Match, change: Substitution) -> Match:
    """Return the match with one more change of seats.

    Changes that were tied to later deals, which have since been undone, move to this one's deal.
    """
    earlier = (one._replace(deal=min(one.deal, change.deal)) for one in match.substitutions)
    return _with_substitutions(match, (*earlier, change))


def _with_substitutions(match: Match, substitutions: tuple[Substitution, ...]) -> Match:
    """Return the match with these substitutions, checking that the names stay distinct."""
    checked_names(match.players)
    for count, change in enumerate(substitutions, 1):
        so_far = match._replace(substitutions=substitutions[:count])
        checked_names(seating_at(so_far, change.deal).names)
    return match._replace(substitutions=substitutions)


def _without_deal(state: State, number: int) -> Match:
    """Return the match without that deal. Later deals move up, with all that is tied to them."""
    match = state.match
    adjustments = tuple(
        one._replace(deal=one.deal - 1, within=one.within and one.deal > number)
        if one.deal >= number
        else one
        for one in match.adjustments
    )
    substitutions = tuple(
        one._replace(deal=one.deal - 1) if one.deal > number else one for one in match.substitutions
    )
    deals = (*match.deals[: number - 1], *_dealt_one_earlier(state, number))
    return with_deals(match, deals)._replace(adjustments=adjustments, substitutions=substitutions)


def _dealt_one_earlier(state: State, struck: int) -> Iterator[Deal]:
    """Yield the deals after the struck one, each with its dealer moved back by one.

    The struck deal was never played, so every later dealer was recorded one seat too far on. The
    correction stops at the first deal whose dealer is known: it was dealt out of turn, it has
    calls, or it would score differently with another dealer.
    """
    deals = state.match.deals
    for number in range(struck, len(deals)):
        previous, old = deals[number - 1], state.deal(number + 1)
        moved = judge(old.facts._replace(dealer=previous.dealer), old.lineup.seating, old.rules)
        is_in_turn = old.facts.dealer == next_dealer(state.match, [previous])
        is_same = not old.facts.calls and (moved.points, moved.faults) == (old.points, ())
        if number == struck and _comparable(old) == _comparable(state.deal(struck)):
            yield previous  # The two are one deal, and the first has its true dealer.
        elif is_in_turn and is_same:
            yield moved.facts
        else:
            yield from deals[number:]
            return


def _comparable(deal: Judged) -> Deal:
    """Return a deal's facts without its dealer and calls, for comparison with another's."""
    return deal.facts._replace(
        dealer=0, calls=(), declarer=deal.auction.declarer, bid=deal.auction.bid
    )
