"""A draft is what a sentence at the table has come to so far."""

from collections import Counter
from typing import NamedTuple

from ...base.faults import Fault
from ...match.deal import Judged, Phase
from ...match.entries.corrections import Redeal
from ...match.entries.dealing import Call, Contract, Tricks, Trump
from ...match.entries.entry import Entry
from ...match.entries.melding import ShowMeld
from ...match.facts import Seats
from ...match.replay import State
from ...referee.shown_meld import Shown
from ...rules.cards import Suit
from ..figures import Figure, figures_of, worth
from ..hearing import Hearing
from .table_phrases import WhichDeal, Who
from .table_requests import Request

# The moments at which rows may be said.
ANY_TIME = "any time"
AUCTION = "auction"
CALLS = "calls"  # the auction, at a table that records each call
CONTRACT = "contract"  # the auction, and then until trump is named
TRUMP = "trump"
PARTNER = "partner"
MELD = "meld"  # while any player's meld is still to come
PLAY = "play"  # from trump until the deal is scored
TRICKS = "tricks"
STOCK = "stock"  # the play of two-handed
_MOMENTS = {
    Phase.AUCTION: {AUCTION, CONTRACT},
    Phase.TRUMP: {TRUMP, CONTRACT},
    Phase.PARTNER: {PARTNER},
    Phase.MELD: {MELD, PLAY},
    Phase.TRICKS: {PLAY, TRICKS},
    Phase.OVER: set(),
}


class TableDraft(NamedTuple):
    """A draft tries its entries on a copy of the match, so it records nothing."""

    hearing: Hearing
    we: int | None  # the seat of one of us, if that is known or supposed
    entries: tuple[Entry, ...] = ()
    request: Request | None = None
    subject: Seats = ()  # whom the line spoke of last
    fault: Fault | None = None

    @property
    def state(self) -> State:
        return self.hearing.state

    @property
    def deal(self) -> Judged:
        return self.hearing.deal

    @property
    def number(self) -> int:
        """Return the number of the deal that was open when the line began."""
        return min(self.hearing.start.open_number, self.state.open_number)

    @property
    def outcome(self) -> object:
        """Return what it would record, however the melds and the trick points were given."""
        before, match = self.hearing.start.match, self.state.match
        changed = [
            (number, facts._replace(melds=(), tricks=()), figures_of(self.state, number))
            for number, facts in enumerate(match.deals, 1)
            if before.deals[number - 1 : number] != (facts,)
        ]
        return self.request, match._replace(deals=()), len(match.deals), changed

    def moments(self) -> set[str]:
        """Return what may be said next. A line never reaches into the next deal."""
        if self.hearing.is_closed:
            return {MELD} if self.hearing.awaited else set()
        state = self.state
        moments = {ANY_TIME, *_MOMENTS[self.hearing.question.phase]}
        if AUCTION in moments and state.rules.record_trump:
            moments.add(CALLS)
        if PLAY in moments and state.rules.stock:
            moments |= {MELD, STOCK}
        if PLAY in moments and state.open.players_yet_to_meld():
            moments.add(MELD)
        return moments

    def then(self, *entries: Entry) -> "TableDraft":
        """Return the draft with those entries, or with the fault for which they are refused."""
        if self.fault:
            return self
        trial = self.hearing.on_trial()
        try:
            for entry in entries:
                trial.enter(entry)
        except Fault as fault:
            return self._replace(fault=fault)
        return self._replace(hearing=trial, entries=self.entries + entries)

    def asking(self, request: Request) -> "TableDraft":
        return self._replace(request=request)

    def about(self, seats: Seats) -> "TableDraft":
        return self._replace(subject=seats)

    def deal_number(self, which: WhichDeal | None) -> int | None:
        """Return the deal that is meant, or None if there is no such deal.

        Between two deals, `this hand` is the one just played.
        """
        state = self.hearing.start
        latest = state.open_number if state.is_mid_deal or not state.closed else len(state.closed)
        if which is None:
            return latest
        number = which.number or (state.open_number - which.ago if which.ago else latest)
        return number if 1 <= number <= state.open_number else None

    def people(self, who: Who | None, number: int | None = None) -> Seats:
        """Return the seats that are meant in that deal, or none if that is not certain."""
        deal = self.state.deal(number or self.number)
        if not who:
            return ()
        seats = self._by_role(who.role, deal) if who.role else who.named
        if not seats or len(set(seats)) < len(seats):
            return ()
        if not (who.partner or who.team):
            return tuple(sorted(seats))
        side = next((side for side in deal.lineup.sides if seats[0] in side), ())
        return tuple(seat for seat in side if who.team or seat != seats[0])

    def _by_role(self, role: str, deal: Judged) -> Seats:
        """Return the seats for a pronoun or a role. `They` are the declarers if `we` is unknown."""
        lineup, declarer = deal.lineup, deal.auction.declarer
        declarers: Seats = deal.declarers or ()
        ours: Seats = next((side for side in lineup.sides if self.we in side), ())
        me = self.hearing.speaker.seat_of_i(lineup)

        def against(seats: Seats) -> Seats:
            others = [side for side in lineup.sides if seats and seats[0] not in side]
            return others[0] if len(others) == 1 else ()

        if role == "HE":
            spoken = self.subject or self.hearing.last_spoken_of()
            return spoken if len(spoken) == 1 else ()
        return {
            "I": () if me is None else (me,),
            "WE": ours,
            "THEY": against(ours) if ours or self.subject or len(declarers) < 2 else declarers,
            "DECLARER": () if declarer is None else (declarer,),
            "DEALER": (deal.facts.dealer,),
            "DECLARERS": declarers,
            "DEFENDERS": against(declarers),
            "OTHERS": against(self.subject),
        }[role]

    def flag(self, number: int) -> int | None:
        """Return an entry's `--deal`, which the open deal does not need."""
        return None if number == self.state.open_number else number

    def passed_to(self, seat: int | None) -> "TableDraft":
        """Return the draft with a pass for each caller before that seat, or for them all."""
        draft = self
        while not (draft.fault or draft.hearing.is_closed):
            if draft.deal.auction.turn in (None, seat):
                break
            draft = draft.then(Call(None))
        return draft

    def with_contract(self, seat: int, bid: int, suit: Suit | None, number: int) -> "TableDraft":
        """Return the draft with that contract. Calls that lead to it are kept."""
        auction, flag = self.state.deal(number).auction, self.flag(number)
        if (auction.bidder, auction.bid) != (seat, bid):
            return self.then(Contract(seat, bid, suit, deal=flag))
        draft = self if flag else self.passed_to(None)
        return draft.then(Trump(suit, deal=flag)) if suit else draft

    def with_meld(self, seats: Seats, shown: Shown, number: int, add: bool) -> "TableDraft":
        """Return the draft with that meld in place of the entry, or added to it."""
        deal = self.state.deal(number)
        has_an_entry = any({*seats} & {*own} for own, _ in deal.facts.melds)
        add = add and (has_an_entry or bool(deal.rules.stock))
        if add:  # The entry may be the whole side's.
            seats = next((own for own, _ in deal.facts.melds if {*seats} <= {*own}), seats)
        # With a stock, only an entry that names its deal replaces what was laid.
        flag = number if deal.rules.stock and not add else self.flag(number)
        return self.then(ShowMeld(seats, (shown,), add, deal=flag))

    def without_meld(self, seats: Seats, shown: Shown, number: int) -> "TableDraft":
        """Return the draft with those melds or points taken off the entry."""
        deal = self.state.deal(number)
        had = next((hand.shown for hand in deal.hands if hand.seats == seats), Shown())
        unwanted, kept = Counter(named.name for named in shown.names), []
        for named in had.names:
            if unwanted[named.name]:
                unwanted[named.name] -= 1
            else:
                kept.append(named)
        left = had._replace(names=tuple(kept))
        if unwanted.total() or not shown.names:
            left = Shown(points=deal.meld(seats) - worth(shown, deal))
        return self.with_meld(seats, left, number, add=False)

    def with_figure(self, old: Figure, value: int | None) -> "TableDraft":
        """Return the draft with a recorded figure changed."""
        deal = self.state.deal(old.deal)
        match old.what:
            case "call":  # The deal is cleared, and its calls are made again.
                calls = (
                    value if at == old.place else one for at, one in enumerate(deal.facts.calls)
                )
                return self.then(Redeal(), *map(Call, calls))
            case "bid":
                return self.then(Contract(old.seats[0], value or 0, deal=self.flag(old.deal)))
            case "meld":
                return self.with_meld(old.seats, Shown(points=value or 0), old.deal, add=False)
            case "tricks":
                side = deal.lineup.side_of(old.seats[0])
                return self.then(Tricks(((side, value or 0),), deal=self.flag(old.deal)))

    def with_tricks_exchanged(self, number: int) -> "TableDraft":
        """Return the draft with two sides' trick points the other way round."""
        deal = self.state.deal(number)
        sides, points = zip(*(deal.tricks or {}).items(), strict=True)
        took = {sides[1 - sides.index(side)]: False for side in deal.facts.no_trick or ()}
        exchanged = tuple(zip(sides, reversed(points), strict=True))
        return self.then(Tricks(exchanged, took, deal=self.flag(number)))
