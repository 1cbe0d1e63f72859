"""The referee's rulings on play."""

from collections.abc import Sequence

from ...referee.play import Duty
from ...referee.tricks import Renege
from ...rules.cards import Card, Suit
from .phrases import listed


def duty_in_words(duty: Duty, trick: Sequence[Card]) -> str:
    if duty.kind == "lead":
        return "Any card may be led."
    led = trick[0].suit
    if duty.kind == "discard":
        return f"With no {led} and no trump, any card may be played."
    must = f"must follow {led}" if duty.kind == "follow" else f"has no {led}, so must trump"
    if duty.to_beat:
        return (
            f"The player {must}, and must beat the {duty.to_beat.face}, even if it is a partner's."
        )
    return f"The player {must}, and need not beat the trick here."


def renege_in_words(renege: Renege, name: str, trump: Suit) -> str:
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
    return f"Trick {renege.trick}: {name} {did}, but {later}."


def may_play(duty: Duty) -> str:
    return f"May play: {listed((card.face for card in duty.cards), 'or')}."
