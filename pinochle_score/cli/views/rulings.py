"""The referee's answers."""

from collections.abc import Iterator
from typing import NamedTuple

from ...referee.claims import Verdict
from ...referee.meld import Meld, total
from ...referee.play import Duty, winning_position
from ...referee.shown import Shown
from ...referee.tricks import Review
from ...rules.cards import Cards, Suit
from ...rules.model import Rules, sides_of
from ...rules.text import quote
from ..screen import Block
from ..wording.phrases import Styled, faces, itemised, listed, meld_name
from ..wording.play import duty_in_words, may_play, renege_in_words
from ..wording.refusals import worded
from .tables import table


def claim_ruling(claim: Shown, verdict: Verdict, trump: Suit | None) -> str:
    whatever = "" if trump else ", whatever is trump"
    if verdict.flaw:
        hints = " ".join(worded(hint).reason for hint in verdict.near_misses)
        best = "At best: " if not trump and claim.is_number else ""
        return f"The claim is false{whatever}. {best}{worded(verdict.flaw).reason} {hints}".strip()
    holds = f"The claim holds{whatever}."
    if verdict.overlooked:
        return f"{holds} Left unclaimed: {itemised(verdict.overlooked, trump)}."
    more = total(verdict.melds) - claim.points
    if claim.is_number and more:
        return f"{holds} The cards are worth {total(verdict.melds)}, so {more} is left unclaimed."
    return holds


def meld_view(held: dict[Suit, list[Meld]], valid: bool, ruling: str | None) -> Iterator[Block]:
    if ruling:
        yield _verdict(ruling, valid)
    if len(held) == 1:
        ((suit, melds),) = held.items()
        rows = [(meld_name(meld), faces(meld.cards), meld.points) for meld in melds]
        footing = (f"With {suit} as trump", "", total(melds))
        yield table(("Meld", "Cards", "Points"), [*rows, footing], left=2)
        return
    points: dict[tuple[str, str], dict[Suit, int]] = {}
    for suit, melds in held.items():
        for meld in melds:
            name = meld_name(meld._replace(suit=None))
            points.setdefault((name, faces(meld.cards)), {})[suit] = meld.points
    by_suit = [(*meld, *map(worth.get, Suit)) for meld, worth in points.items()]
    totals = ("With that trump", "", *map(total, held.values()))
    yield table(("Meld", "Cards", *(suit.symbol for suit in Suit)), [*by_suit, totals], left=2)


def play_ruling(played: Cards, duty: Duty, trick: Cards) -> str:
    rule = duty_in_words(duty, trick)
    if not played:
        return rule
    return f"The {played[0].face} may {'' if played[0] in duty.cards else 'not '}be played. {rule}"


def play_view(duty: Duty, valid: bool, ruling: str) -> list[Block]:
    return [_verdict(ruling, valid), may_play(duty)]


class TricksRuling(NamedTuple):
    review: Review
    trump: Suit
    names: tuple[str, ...] | None  # clockwise from the first leader
    rules: Rules

    def name(self, seat: int) -> str:
        return self.names[seat] if self.names else f"Player {seat + 1}"

    def renege_reason(self) -> str:
        renege = self.review.renege
        return renege_in_words(renege, self.name(renege.seat), self.trump) if renege else ""

    def view(self) -> Iterator[Block]:
        review = self.review
        rows = [
            (
                number,
                self.name(trick.seats[0]),
                faces(trick.cards),
                "not complete"
                if trick.winner is None
                else f"{self.name(trick.winner)}, "
                + trick.cards[winning_position(trick.cards, self.trump)].face,
                None if trick.winner is None else self.rules.points_of(trick.cards),
            )
            for number, trick in enumerate(review.tricks, 1)
        ]
        yield table(("#", "Leader", "Cards", "Winner", "Points"), rows, left=4)
        if not self.names:
            yield Styled("Players count clockwise from the first leader: see `--leader`.", "dim")
        if len(review.tricks) == 1:
            return
        sides = ["+".join(map(self.name, seats)) for seats in sides_of(self.rules.players)]
        points = listed(f"{side} {n}" for side, n in zip(sides, review.points, strict=True))
        scope = ", with the last trick" if review.complete else " so far"
        yield f"Trick points (of {self.rules.trick_points}){scope}: {points}."
        if review.renege is None:
            yield _verdict("These cards prove no renege.", True)
            return
        yield _verdict(self.renege_reason(), False)
        who = quote(self.name(review.renege.seat)) if self.names else "WHO"
        yield f"To score it, `renege {who}`: that side loses the bid; the others score meld."


def _verdict(text: str, valid: bool) -> Styled:
    return Styled(text, "bold green" if valid else "bold red")
