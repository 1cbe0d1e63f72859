"""These entries record a deal, from the first call to the last trick."""

from collections.abc import Mapping
from types import MappingProxyType

from ...base.faults import Illegal, NotUnderstood
from ...base.fields import Value
from ...base.quoting import quote
from ...rules.cards import Card, Suit
from ..auction import after_call
from ..deal import Judged
from ..facts import Deal, Match, Seats, Side
from ..judging import TrickOrNone, judge
from ..replay import State
from .in_a_deal import AfterTheContract, InADeal, deal_number, with_deal


class TwoFiguresNeeded(NotUnderstood, rule="two-figures-needed"):
    first: str
    second: str
    reason = "With three sides, it takes two figures to settle the trick points."
    advice = "Type `tricks {first:quoted} N {second:quoted} N`."


class EveryoneTookATrick(Illegal, rule="everyone-took-a-trick"):
    reason = "Every side has points, so each took a trick."
    advice = "Drop `--no-trick`."


class Call(Value):
    bid: int | None  # None is a pass
    seat: int | None = None

    def apply(self, state: State) -> Match:
        number = deal_number(state, None)
        deal = state.open
        if after_call(deal.auction, self.bid, deal.lineup, deal.rules, self.seat) == deal.auction:
            return state.match
        calls = (*deal.facts.calls, self.bid)
        return with_deal(state.match, number, deal.facts._replace(calls=calls))

    def caller(self, state: State) -> int:
        turn = state.open.auction.turn
        return state.lineup.order[-1] if turn is None else turn

    def command(self, state: State) -> str:
        name = quote(state.lineup.names[self.caller(state)])
        return f"pass {name}" if self.bid is None else f"bid {name} {self.bid}"


class Contract(InADeal):
    seat: int
    bid: int
    trump: Suit | None = None

    def apply(self, state: State) -> Match:
        number = deal_number(state, self.deal)
        deal = state.deal(number)
        contract = deal.facts._replace(
            calls=(), declarer=self.seat, bid=self.bid, trump=self.trump or deal.facts.trump
        )
        if contract.partner == (self.seat,) and deal.auction.declarer is not None:
            contract = contract._replace(partner=(deal.auction.declarer,))  # They change places.
        return with_deal(state.match, number, _regrouped(contract, deal))

    def command(self, state: State) -> str:
        words = f"contract {self.who((self.seat,), state)} {self.bid} {self.trump or ''}"
        return words.rstrip() + self.flag


class Trump(AfterTheContract):
    suit: Suit
    turned: Card | None = None

    def opens(self, state: State) -> bool:
        return not state.rules.has_auction and not state.outcome

    def changed(self, deal: Judged, state: State) -> Deal:
        return deal.facts._replace(trump=self.suit, turned=self.turned)

    def command(self, state: State) -> str:
        return f"trump {self.turned or self.suit}{self.flag}"


class Partner(AfterTheContract):
    seats: Seats  # one player, or none

    def changed(self, deal: Judged, state: State) -> Deal:
        return _regrouped(deal.facts._replace(partner=self.seats), deal)

    def command(self, state: State) -> str:
        return f"partner {self.who(self.seats, state) if self.seats else 'none'}{self.flag}"


class Moon(AfterTheContract):
    def changed(self, deal: Judged, state: State) -> Deal:
        return deal.facts._replace(moon=True)

    def command(self, state: State) -> str:
        return "moon" + self.flag


class Claim(AfterTheContract):
    seat: int
    tricks: int

    def changed(self, deal: Judged, state: State) -> Deal:
        return deal.facts.unplayed()._replace(claim=(self.seat, self.tricks))

    def command(self, state: State) -> str:
        return f"out {self.who((self.seat,), state)} {self.tricks}{self.flag}"


class Tricks(AfterTheContract):
    points: tuple[tuple[Side, int], ...]
    took_trick: Mapping[Side, bool] = MappingProxyType({})  # where that has been said
    others_took_trick: bool | None = None  # for any other side in doubt
    in_parts: bool = False  # Three players' figures may come one at a time.

    def changed(self, deal: Judged, state: State) -> Deal:
        earlier = deal.facts if deal.tricks is None else Deal(deal.facts.dealer)
        points = tuple(sorted((dict(earlier.tricks) | dict(self.points)).items()))
        facts = deal.facts.unplayed()._replace(tricks=points)
        played = judge(facts, deal.lineup.seating, deal.rules)
        if played.tricks is None and (self.deal or not self.in_parts):
            raise TwoFiguresNeeded(*map(deal.lineup.name, deal.lineup.sides[:2]))
        if not all(isinstance(fault, TrickOrNone) for fault in played.faults):
            return facts  # The figures will be refused, so there is nothing to ask.
        took = dict.fromkeys(earlier.no_trick or (), False) | dict(self.took_trick)
        open_sides = [side for side in played.trickless_candidates() if side not in took]
        if self.others_took_trick is not None:
            took |= dict.fromkeys(open_sides, self.others_took_trick)
            open_sides = []
        if self.others_took_trick is False and not took:
            raise EveryoneTookATrick()
        if took:
            trickless = tuple(sorted(side for side in took if not took[side]))
            facts = facts._replace(no_trick=trickless, unasked=tuple(open_sides))
        for doubt in judge(facts, deal.lineup.seating, deal.rules).faults:
            if isinstance(doubt, TrickOrNone):
                raise doubt.at()  # It is a copy, since `judge` caches its faults.
        return facts

    def command(self, state: State) -> str:
        trickless = [
            side
            for side, points in self.points
            if not points and self.took_trick.get(side) is False
        ]
        figures = [
            f"{self.who(side, state)} {'none' if side in trickless else points}"
            for side, points in self.points
        ]
        said = [took for side, took in self.took_trick.items() if side not in trickless]
        took = said[0] if said else self.others_took_trick
        flag = {True: " --took-trick", False: " --no-trick", None: ""}[took]
        return f"tricks {' '.join(figures)}{flag}{self.flag}"


class Concede(AfterTheContract):
    def changed(self, deal: Judged, state: State) -> Deal:
        return deal.facts.unplayed()._replace(concede=True)

    def command(self, state: State) -> str:
        return "concede" + self.flag


class Renege(AfterTheContract):
    side: Side

    def changed(self, deal: Judged, state: State) -> Deal:
        return deal.facts.unplayed()._replace(renege=self.side)

    def command(self, state: State) -> str:
        return f"renege {self.who(self.side, state)}{self.flag}"


def _regrouped(facts: Deal, old: Judged) -> Deal:
    """Return the facts with their sides brought up to date after the called partner changes.

    What was entered for the declarers, or for their opponents, stays with them.
    """
    if old.rules.partner != "called" or not (facts.tricks or facts.renege):
        return facts
    new = judge(facts.unplayed()._replace(melds=()), old.lineup.seating, old.rules)
    now = dict(zip(old.sides_in_turn, new.sides_in_turn, strict=False))
    if not now.keys() >= {*dict(facts.tricks), *(facts.no_trick or ()), *facts.unasked}:
        return facts
    return facts._replace(
        tricks=tuple(sorted((now[side], points) for side, points in facts.tricks)),
        no_trick=facts.no_trick and tuple(sorted(now[side] for side in facts.no_trick)),
        unasked=tuple(now[side] for side in facts.unasked),
        renege=facts.renege and now.get(facts.renege, facts.renege),
    )


def restated(state: State, number: int, said: Mapping[Side, bool]) -> Tricks:
    """Return an entry that repeats a deal's trick points and says more of who took a trick."""
    deal = state.deal(number)
    known = [side for side in deal.trickless_candidates() if not deal.is_unsaid(side)]
    took = {side: side not in (deal.facts.no_trick or ()) for side in known}
    return Tricks(deal.facts.tricks, {**took, **said}, deal=number)
