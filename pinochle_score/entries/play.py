"""The entries that record a deal, from the first call to the last trick."""

from collections.abc import Mapping
from typing import NamedTuple

from ..referee.shown import Hands, Shown, hands_text, read_hands
from ..rules.cards import Suit
from ..rules.faults import Illegal, NotUnderstood
from ..rules.text import quote
from ..scoring.auction import after_call
from ..scoring.deal import Judged, judge, trick_or_none
from ..scoring.match import Deal, Match, Seats
from ..scoring.replay import State
from .entry import Entry, deal_flag, deal_number


class Call(NamedTuple):
    bid: int | None  # None is a pass
    seat: int | None = None

    def apply(self, state: State) -> Match:
        number, deal = deal_number(state, None), state.open
        if after_call(deal.auction, self.bid, deal.seating, deal.rules, self.seat) == deal.auction:
            return state.match
        calls = (*deal.facts.calls, self.bid)
        return state.match.with_deal(number, deal.facts._replace(calls=calls))

    def caller(self, state: State) -> int:
        turn = state.open.auction.turn
        return state.open.facts.dealer if turn is None else turn

    def command(self, state: State) -> str:
        name = quote(state.seating.names[self.caller(state)])
        return f"pass {name}" if self.bid is None else f"bid {name} {self.bid}"


class Contract(NamedTuple):
    seat: int
    bid: int
    trump: Suit | None = None
    deal: int | None = None

    def apply(self, state: State) -> Match:
        number = deal_number(state, self.deal)
        facts = state.deal(number).facts
        contract = facts._replace(
            calls=(), declarer=self.seat, bid=self.bid, trump=self.trump or facts.trump
        )
        return state.match.with_deal(number, contract)

    def command(self, state: State) -> str:
        words = f"contract {_who(state, self.deal, (self.seat,))} {self.bid} {self.trump or ''}"
        return words.rstrip() + deal_flag(self.deal)


class Trump(NamedTuple):
    suit: Suit
    deal: int | None = None

    def apply(self, state: State) -> Match:
        number, deal = _deal_in_play(self, state, self.deal)
        return state.match.with_deal(number, deal.facts._replace(trump=self.suit))

    def command(self, state: State) -> str:
        return f"trump {self.suit}{deal_flag(self.deal)}"


class ShowMeld(NamedTuple):
    seats: Seats
    hands: Hands
    add: bool = False
    deal: int | None = None

    def apply(self, state: State) -> Match:
        number, deal = _deal_in_play(self, state, self.deal)
        melds = dict(deal.facts.melds)
        side = deal.seating.sides[deal.seating.side_of(self.seats[0])]
        if self.seats != side and side in melds:
            raise self._after_the_side(side, melds[side], state)
        hands = self._added_to(_hands_of(self.seats, deal), state) if self.add else self.hands
        kept = {seats: text for seats, text in melds.items() if seats[0] not in self.seats}
        entries = sorted({**kept, self.seats: hands_text(hands)}.items())
        return state.match.with_deal(number, deal.facts._replace(melds=tuple(entries)))

    def command(self, state: State) -> str:
        words = " / ".join(("+" if self.add else "") + hand.text for hand in self.hands)
        return f"meld {_who(state, self.deal, self.seats)} {words}{deal_flag(self.deal)}"

    def _added_to(self, old: Hands, state: State) -> Hands:
        if len(old) == len(self.hands):
            return tuple(hand.plus(more) for hand, more in zip(old, self.hands, strict=True))
        if not old:
            return self.hands
        more = self.hands[0]
        if len(self.hands) == 1 and more.is_number:  # It may be either partner's.
            named = next((hand for hand in old if not hand.is_number), None)
            if named is None:
                return (Shown(points=more.points + sum(hand.points for hand in old)),)
            at = old.index(named)
            return (*old[:at], named.plus(more), *old[at + 1 :])
        hands = (more, Shown()) if len(self.hands) == 1 else self.hands[:1]
        raise NotUnderstood("whose-hand", command=self._replace(hands=hands).command(state))

    def _after_the_side(self, side: Seats, text: str, state: State) -> Illegal:
        """Offer the same meld as an entry for the whole side."""
        old = read_hands(text, state.rules)
        offer = self._replace(seats=side, add=True)
        if len(old) > 1:
            others = (Shown(),) * len(old) if self.add else old
            pairs = zip(side, others, strict=True)
            hands = tuple(self.hands[0] if (seat,) == self.seats else hand for seat, hand in pairs)
            offer = offer._replace(hands=hands, add=self.add)
        name = state.seating.name(side)
        return Illegal("side-has-melded", side=name, text=text, command=offer.command(state))


class Tricks(NamedTuple):
    points: tuple[tuple[int, int], ...]  # a side and its figure
    took_trick: Mapping[int, bool]  # by side, where that has been said
    others_took_trick: bool | None = None  # for any other side in doubt
    deal: int | None = None
    in_parts: bool = False  # Three players' figures may come one at a time.

    def apply(self, state: State) -> Match:
        number, deal = _deal_in_play(self, state, self.deal)
        earlier = deal.facts if deal.tricks is None else Deal(deal.facts.dealer)
        points = tuple(sorted((dict(earlier.tricks) | dict(self.points)).items()))
        played = judge(deal.facts.unplayed()._replace(tricks=points), deal.seating, deal.rules)
        if played.tricks is None and (self.deal or not self.in_parts):
            raise NotUnderstood("two-figures-needed", names=deal.seating.side_names)
        took = dict.fromkeys(earlier.no_trick or (), False) | dict(self.took_trick)
        return state.match.with_deal(
            number, played.facts._replace(no_trick=self._none(played, took))
        )

    def command(self, state: State) -> str:
        sides = state.seating.sides
        none = [side for side, n in self.points if n == 0 and self.took_trick.get(side) is False]
        figures = [
            f"{_who(state, self.deal, sides[side])} {'none' if side in none else points}"
            for side, points in self.points
        ]
        said = [took for side, took in self.took_trick.items() if side not in none]
        took = said[0] if said else self.others_took_trick
        flag = {True: " --took-trick", False: " --no-trick", None: ""}[took]
        return f"tricks {' '.join(figures)}{flag}{deal_flag(self.deal)}"

    def _none(self, played: Judged, took: dict[int, bool]) -> tuple[int, ...] | None:
        """The sides that took no trick, or None if that is in no doubt."""
        if any(fault.rule != "trick-or-none" for fault in played.faults):
            return None  # The figures will be refused, so there is nothing to ask.
        for side in played.trickless_candidates():
            if side not in took:
                if self.others_took_trick is None:
                    raise trick_or_none(played, side).at(side=side)
                took[side] = self.others_took_trick
        if self.others_took_trick is False and not took:
            raise Illegal("everyone-took-a-trick")
        return tuple(sorted(side for side in took if not took[side])) if took else None


class Concede(NamedTuple):
    deal: int | None = None

    def apply(self, state: State) -> Match:
        number, deal = _deal_in_play(self, state, self.deal)
        return state.match.with_deal(number, deal.facts.unplayed()._replace(concede=True))

    def command(self, state: State) -> str:
        return "concede" + deal_flag(self.deal)


class Renege(NamedTuple):
    side: int
    deal: int | None = None

    def apply(self, state: State) -> Match:
        number, deal = _deal_in_play(self, state, self.deal)
        return state.match.with_deal(number, deal.facts.unplayed()._replace(renege=self.side))

    def command(self, state: State) -> str:
        offenders = _who(state, self.deal, state.seating.sides[self.side])
        return f"renege {offenders}{deal_flag(self.deal)}"


def _who(state: State, asked: int | None, seats: Seats) -> str:
    return quote(state.deal(asked or state.open_number).seating.name(seats))


def _deal_in_play(entry: Entry, state: State, asked: int | None) -> tuple[int, Judged]:
    """The deal for an entry that needs a contract. One that comes just too late is told how."""
    if asked is None and state.scored and not state.is_mid_deal:
        last = state.scored[-1].number
        late = {"number": last, "command": entry.command(state) + deal_flag(last)}
        if state.winner is None:
            raise Illegal("deal-is-scored", **late)
        raise Illegal("match-over", winner=state.seating.side_name(state.winner), **late)
    number = deal_number(state, asked)
    return number, state.deal(number)


def _hands_of(seats: Seats, deal: Judged) -> Hands:
    """What a player or a side has entered so far, with partners' own entries side by side."""
    melds = dict(deal.facts.melds)
    if seats in melds:
        return read_hands(melds[seats], deal.rules)
    if any((seat,) in melds for seat in seats):
        return tuple(read_hands(melds.get((seat,), "0"), deal.rules)[0] for seat in seats)
    return ()
