"""This entry records meld, or adds to it."""

from ...base import limits
from ...base.faults import Illegal, NotUnderstood
from ...base.fields import replace
from ...referee.laid_melds import LAYINGS
from ...referee.meld_words import read_hands
from ...referee.shown_meld import Hands, Shown, hands_text
from ..deal import Judged
from ..facts import Deal, Seats, Side
from ..hands import layings_of
from ..replay import State
from .in_a_deal import AfterTheContract


class SideHasMelded(Illegal, rule="side-has-melded"):
    side: str
    text: str
    command: str
    reason = "{side} already have one entry for both hands: {text}."
    advice = "Change it as a side: `{command}`."


class WhoseHand(NotUnderstood, rule="whose-hand"):
    command: str
    reason = "It is not clear whose hand that adds to."
    advice = "Type `{command}`, or the same with the partners' places swapped."


class ShowMeld(AfterTheContract):
    seats: Seats
    hands: Hands
    add: bool = False

    def changed(self, deal: Judged, state: State) -> Deal:
        melds = dict(deal.facts.melds)
        if deal.rules.stock:
            return self._laid(deal.facts)
        side = deal.lineup.pool_of(self.seats[0])
        if self.seats != side and side in melds:
            raise self._after_the_side(side, melds[side], state)
        hands = self._added_to(_hands_of(self.seats, deal), state) if self.add else self.hands
        kept = {seats: text for seats, text in melds.items() if seats[0] not in self.seats}
        entries = sorted({**kept, self.seats: hands_text(hands)}.items())
        return deal.facts._replace(melds=tuple(entries))

    def command(self, state: State) -> str:
        words = " / ".join(("+" if self.add else "") + hand.text for hand in self.hands)
        return f"meld {self.who(self.seats, state)} {words}{self.flag}"

    def _laid(self, facts: Deal) -> Deal:
        """Return the deal with these melds added. With `--deal`, they replace the earlier ones."""
        (hand,) = self.hands
        layings = layings_of(self.seats, facts) if self.add or self.deal is None else []
        parts = [
            *(Shown(names=(named,)) for named in hand.names),
            Shown(hand.cards),
            Shown(points=hand.points),
        ]
        layings += [part.text for part in parts if part != Shown()]
        limits.check(len(layings), limits.MELD_NAMES, "melds in a hand")
        melds = dict(facts.melds) | {self.seats: LAYINGS.join(layings)}
        return facts._replace(melds=tuple(sorted(entry for entry in melds.items() if entry[1])))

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
        if len(self.hands) == 1:
            hands = (more, *(Shown() for _ in self.seats[1:]))
        else:
            hands = self.hands[:1]
        raise WhoseHand(replace(self, hands=hands).command(state))

    def _after_the_side(self, side: Side, text: str, state: State) -> Illegal:
        """Return a refusal that offers the same meld as an entry for the whole side."""
        old = read_hands(text, state.rules)
        offer = replace(self, seats=side, add=True)
        if len(old) > 1:
            others = (Shown(),) * len(old) if self.add else old
            pairs = zip(side, others, strict=True)
            hands = tuple(self.hands[0] if (seat,) == self.seats else hand for seat, hand in pairs)
            offer = replace(offer, hands=hands, add=self.add)
        return SideHasMelded(state.lineup.name(side), text, offer.command(state))


def _hands_of(seats: Seats, deal: Judged) -> Hands:
    """Return what a player or side has entered so far, with partners' entries side by side."""
    melds = dict(deal.facts.melds)
    if seats in melds:
        return read_hands(melds[seats], deal.rules)
    if any((seat,) in melds for seat in seats):
        return tuple(read_hands(melds.get((seat,), "0"), deal.rules)[0] for seat in seats)
    return ()
