"""This module judges whether cards bear out the meld that their holder claims."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..base.faults import Illegal, NotUnderstood
from ..rules.cards import Card, Cards, NoCards, Suit, in_order
from ..rules.rule_set import Rules
from .declared_melds import declarations, left_out
from .meld import Meld, MeldTable, count_meld, fewest_cards, meld_table, total
from .meld_words import read_shown
from .shown_meld import Shown


class MixedClaim(NotUnderstood, rule="mixed-claim"):
    reason = "A claim is one number, or names."
    advice = "Try `--claim 16` or `--claim run dix`."


class ClaimNeedsTrump(NotUnderstood, rule="claim-needs-trump"):
    suits: Sequence[str]
    reason = "That claim holds only if trump is {suits:or}."
    advice = "Say what trump is: `--trump SUIT`."


class ClaimTooHigh(Illegal, rule="claim-too-high"):
    claim: int
    points: int
    reason = "The cards are worth {points}, not {claim}."


class CardMissing(Illegal, rule="card-missing"):
    meld: str
    cards: Sequence[str]
    reason = "{meld:a} needs the {cards:cards}."


class CopyMissing(Illegal, rule="copy-missing"):
    meld: str
    cards: Sequence[str]
    copy: int
    reason = "{meld:a} needs a {nth} {cards:cards}."

    @property
    def nth(self) -> str:
        return {2: "second", 3: "third", 4: "fourth"}.get(self.copy, "further")


class MeldAbsorbed(Illegal, rule="meld-absorbed"):
    meld: str
    outer: str
    cards: Sequence[str]
    reason = "The {meld} inside a {outer} is not counted again: it needs another {cards:cards}."


class Verdict(NamedTuple):
    melds: list[Meld]  # all that the cards hold
    flaw: Illegal | None  # why the claim is false
    overlooked: tuple[Meld, ...] = ()  # held, but not among the names claimed
    near_misses: tuple[Illegal, ...] = ()  # what may have led to too high a number


class MeldRuling(NamedTuple):
    held: dict[Suit, list[Meld]]  # under the trump, or else under each suit
    trump: Suit | None
    claim: Shown | None
    verdict: Verdict | None

    @property
    def valid(self) -> bool:
        return not self.verdict or self.verdict.flaw is None


def rule_on_meld(cards: Cards, trump: Suit | None, claim: str | None, rules: Rules) -> MeldRuling:
    if not cards:
        raise NoCards()
    held = {suit: count_meld(cards, suit, rules) for suit in ([trump] if trump else Suit)}
    if claim is None:
        return MeldRuling(held, trump, None, None)
    said = read_shown(claim, rules)
    verdict = (
        _judge(cards, said, trump, rules) if trump else _judge_in_every_suit(cards, said, rules)
    )
    return MeldRuling(held, trump, said, verdict)


def _judge(cards: Cards, claim: Shown, trump: Suit, rules: Rules) -> Verdict:
    held = count_meld(cards, trump, rules)
    if claim.cards or (claim.names and claim.points):
        raise MixedClaim()
    if claim.is_number:
        excess = claim.points - total(held)
        if excess <= 0:
            return Verdict(held, None)
        too_high = ClaimTooHigh(claim=claim.points, points=total(held))
        misses = _near_misses(excess, held, Counter(cards), meld_table(rules, trump))
        return Verdict(held, too_high, near_misses=misses)
    try:
        meanings = declarations(claim.names, meld_table(rules, trump), any_suit=True)
    except Illegal as flaw:
        return Verdict(held, flaw)
    hand = Counter(cards)
    claimed = min(meanings, key=lambda melds: (fewest_cards(melds) - hand).total())
    missing = _first_flaw(claimed, hand)
    return Verdict(held, missing, () if missing else left_out(claimed, held))


def _judge_in_every_suit(cards: Cards, claim: Shown, rules: Rules) -> Verdict:
    """Judge a claim with no trump named. It is refused if the verdict depends on trump."""
    verdicts = {suit: _judge(cards, claim, suit, rules) for suit in Suit}
    holds_in = tuple(suit for suit, verdict in verdicts.items() if verdict.flaw is None)
    if 0 < len(holds_in) < len(Suit):
        raise ClaimNeedsTrump(suits=holds_in)
    # A false claim is explained under the hand's best trump, and a true one under its worst.
    pick = min if holds_in else max
    trump = pick(Suit, key=lambda suit: (total(verdicts[suit].melds), _suit_length(cards, suit)))
    return verdicts[trump]


def _near_misses(
    excess: int, held: list[Meld], hand: Counter[Card], table: MeldTable
) -> tuple[Illegal, ...]:
    """Explain the excess by a meld worth just that much, which is absorbed or lacks one card."""
    for ladder in table.ladders:
        for _, meld in ladder:
            others = [one for one in held if (one.name, one.suit) != (meld.name, meld.suit)]
            kept = [one for one in others if one.name not in meld.absorbs]
            lacking = (Counter(meld.cards) - hand).total()
            may_lack = 1 if len(meld.cards) > 2 else 0
            if total([*kept, meld]) - total(held) == excess and lacking <= may_lack:
                flaw = _first_flaw([*kept, meld], hand)
                return (flaw,) if flaw else ()
    return ()


def _suit_length(cards: Cards, suit: Suit) -> int:
    return sum(card.suit == suit for card in cards)


def _first_flaw(claimed: list[Meld], hand: Counter[Card]) -> Illegal | None:
    for meld in claimed:
        if missing := Counter(meld.cards) - hand:
            absent = [card for card in missing if not hand[card]]
            if absent:
                return CardMissing(meld.title, in_order(absent))
            copy = min(hand[card] for card in missing) + 1
            return CopyMissing(meld.title, in_order(missing), copy)
    for meld in claimed:
        if missing := meld.cards_beside(claimed) - hand:
            outer = next(other for other in claimed if meld.name in other.absorbs)
            return MeldAbsorbed(meld.name, outer.name, in_order(missing))
    return None
