"""The referee's review of played tricks is put into words and JSON here."""

from collections.abc import Iterator

from ...base.english import face, faces, listed
from ...base.quoting import quote
from ...referee.legal_plays import winning_position
from ...referee.trick_review import Breach, Players, Review, Trick
from ...rules.cards import Suit
from ...rules.presets import ChosenRules
from ...rules.rule_set import Rules
from .blocks import Block, Grid, Styled
from .deal_phrases import PAYS
from .match_json import Json
from .rulings import yes_or_no


def review_data(review: Review, players: Players, chosen: ChosenRules) -> Json:
    renege = review.renege
    last = review.tricks[-1]
    winning = None
    if last.winner is None:
        winning = last.seats[winning_position(last.cards, review.trump)]
    return {
        "winners": [trick.winner for trick in review.tricks if trick.winner is not None],
        "points": review.points,
        "valid": renege is None,
        "renege": renege
        and {
            "trick": renege.trick,
            "seat": renege.seat,
            "card": renege.card,
            "reason": _renege(renege, players, review.trump),
        },
        "note": review.suspicion and _suspicion(review.suspicion, players, review.trump),
        "winning": winning,
        "rules": chosen.rules.name,
    }


def review_view(review: Review, players: Players, rules: Rules) -> Iterator[Block]:
    rows = [
        (
            number,
            _name(trick.seats[0], players),
            faces(trick.cards),
            _winner(trick, players, review.trump),
            None if trick.winner is None else rules.points_of(trick.cards),
        )
        for number, trick in enumerate(review.tricks, 1)
    ]
    yield Grid(("#", "Leader", "Cards", "Winner", "Points"), rows, left=4)
    if not players.names:
        yield Styled("Players count clockwise from the first leader: see `--leader`.", "dim")
    if len(review.tricks) > 1:
        sides = ["+".join(_name(seat, players) for seat in side) for side in players.sides]
        points = listed(f"{side} {n}" for side, n in zip(sides, review.points, strict=True))
        scope = ", with the last trick" if review.complete else " so far"
        yield f"Trick points (of {rules.trick_points}){scope}: {points}."
    if review.renege is None:
        if len(review.tricks) > 1 or any(players.shown):
            yield yes_or_no("These cards prove no renege.", True)
        if review.suspicion:
            yield Styled(f"Note: {_suspicion(review.suspicion, players, review.trump)}", "yellow")
            yield "If these are the deal's first tricks, add `--from-start`."
        return
    yield yes_or_no(_renege(review.renege, players, review.trump), False)
    offender = quote(players.names[review.renege.seat]) if players.names else "WHO"
    if rules.has_auction:
        yield (
            f"To score it, `renege {offender}`: that side loses the bid; the others "
            f"score {PAYS[rules.renege_pays].removeprefix('their ')}."
        )


def _name(seat: int, players: Players) -> str:
    return players.names[seat] if players.names else f"Player {seat + 1}"


def _winner(trick: Trick, players: Players, trump: Suit) -> str:
    best = winning_position(trick.cards, trump)
    so_far = " so far" if trick.winner is None else ""
    return f"{_name(trick.seats[best], players)}, {trick.cards[best].face}{so_far}"


def _suspicion(renege: Breach, players: Players, trump: Suit) -> str:
    unless = (
        f"{_name(renege.seat, players)} has already played the {listed(map(face, renege.shown))}"
    )
    return f"{_renege(renege, players, trump)} That is a renege, unless {unless}."


def _renege(renege: Breach, players: Players, trump: Suit) -> str:
    card, led = renege.card, renege.led
    if renege.duty.kind == "follow" and card.suit != led:
        did = "trumped" if card.suit == trump else f"threw the {card.face} on"
        did += f" a {led.singular} lead"
    elif card.suit not in (led, trump):
        did = f"threw the {card.face} on a {led.singular} lead without trumping"
    else:
        assert renege.duty.to_beat is not None
        did = f"did not beat the {renege.duty.to_beat.face} with the {card.face}"
    later = f"played the {renege.proof.face} in trick {renege.proof_trick}"
    if renege.proof_trick is None:
        later = f"showed the {listed(map(face, renege.shown))} as meld"
    return f"Trick {renege.trick}: {_name(renege.seat, players)} {did}, but {later}."
