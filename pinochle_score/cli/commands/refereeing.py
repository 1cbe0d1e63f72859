"""Commands that settle an argument. They need no match, and never write."""

from typing import Annotated

import typer

from ...referee.claims import Verdict, judge_claim, judge_in_every_suit
from ...referee.meld import count_meld, total
from ...referee.play import legal_plays
from ...referee.shown import read_shown
from ...referee.tricks import review_tricks
from ...rules.cards import Cards, Suit, read_cards, read_suit
from ...rules.faults import NotUnderstood
from ...rules.model import Rules
from ...scoring.replay import State
from .. import data
from ..choosing import for_a_question
from ..completion import melds, players, suits
from ..views import rulings
from ..wording.phrases import Styled
from .options import RulesName, Settings, option, session_of, words

_Trump = Annotated[str | None, option("--trump", "SUIT", "The trump suit.", suits)]


def check() -> None:
    """Rule on meld or play."""


def check_meld(
    ctx: typer.Context,
    cards: Annotated[list[str], words("CARDS...", "A whole hand, or the cards laid down.")],
    trump: _Trump = None,
    claim: Annotated[
        str | None, option("--claim", "N|NAMES", "What the player claims.", melds)
    ] = None,
    rules: RulesName = None,
    settings: Settings = None,
) -> int:
    """Count the meld in some cards, and judge a claim. With no trump, compare all four suits."""
    session = session_of(ctx)
    chosen, _ = for_a_question(session, rules, settings)
    hand, suit = _some_cards(" ".join(cards)), read_suit(trump) if trump else None
    held = {one: count_meld(hand, one, chosen.rules) for one in ([suit] if suit else Suit)}
    verdict: Verdict | None = None
    said = None if claim is None else read_shown(claim, chosen.rules)
    if said is not None and suit:
        verdict = judge_claim(hand, said, suit, chosen.rules)
    elif said is not None:
        verdict = judge_in_every_suit(hand, said, chosen.rules)
    valid = verdict is None or verdict.flaw is None
    reason = rulings.claim_ruling(said, verdict, suit) if said and verdict else None
    counts = (
        data.melds(held[suit])
        if suit
        else {"by_trump": {one.value: total(found) for one, found in held.items()}}
    )
    session.answer(
        lambda: counts | {"valid": valid, "reason": reason, "rules": chosen.rules.name},
        lambda: [*rulings.meld_view(held, valid, reason), Styled(chosen.sentence, "dim")],
    )
    return 0 if valid else 1


def check_play(
    ctx: typer.Context,
    hand: Annotated[str, option("--hand", "CARDS", "The player's cards, with CARD among them.")],
    card: Annotated[str | None, words("[CARD]", "The card in question.")] = None,
    trick: Annotated[
        str | None, option("--trick", "CARDS", "The trick so far, in order. None for a lead.")
    ] = None,
    trump: _Trump = None,
    rules: RulesName = None,
    settings: Settings = None,
) -> int:
    """Say whether a card may be played, and which cards may."""
    session = session_of(ctx)
    chosen, state = for_a_question(session, rules, settings)
    held, before, played = read_cards(hand), read_cards(trick or ""), read_cards(card or "")
    if len(played) > 1:
        raise NotUnderstood("wrong-words", usage="check play CARD --hand CARDS --trick CARDS")
    if played and played[0] not in held:
        raise NotUnderstood("not-in-hand", card=played[0])
    # Any card may be led, whatever is trump.
    suit, whence = _trump(trump, state) if before or trump else (Suit.SPADES, "")
    duty = legal_plays(held, before, suit, chosen.rules)
    valid = not played or played[0] in duty.cards
    reason = rulings.play_ruling(played, duty, before)
    session.answer(
        lambda: {"valid": valid, "legal": duty.cards, "reason": reason, "rules": chosen.rules.name},
        lambda: [*rulings.play_view(duty, valid, reason), Styled(whence + chosen.sentence, "dim")],
    )
    return 0 if valid else 1


def check_tricks(
    ctx: typer.Context,
    cards: Annotated[list[str], words("CARDS...", "The cards in the order played.")],
    trump: _Trump = None,
    leader: Annotated[
        str | None, option("--leader", "NAME", "Who led first, to use the match's names.", players)
    ] = None,
    rules: RulesName = None,
    settings: Settings = None,
) -> int:
    """Name each trick's winner, count the points, and find the first renege."""
    session = session_of(ctx)
    chosen, state = for_a_question(session, rules, settings)
    suit, whence = _trump(trump, state)
    review = review_tricks(read_cards(" ".join(cards)), suit, chosen.rules)
    names = _from_the_leader(leader, session.state(), chosen.rules) if leader else None
    ruling = rulings.TricksRuling(review, suit, names, chosen.rules)
    renege = review.renege
    session.answer(
        lambda: {
            "winners": [trick.winner for trick in review.tricks if trick.winner is not None],
            "points": review.points,
            "valid": renege is None,
            "renege": renege
            and {
                "trick": renege.trick,
                "seat": renege.seat,
                "card": renege.card,
                "reason": ruling.renege_reason(),
            },
            "rules": chosen.rules.name,
        },
        lambda: [*ruling.view(), Styled(whence + chosen.sentence, "dim")],
    )
    return 0 if renege is None else 1


def _some_cards(text: str) -> Cards:
    if cards := read_cards(text):
        return cards
    raise NotUnderstood("no-cards")


def _trump(word: str | None, state: State | None) -> tuple[Suit, str]:
    """The suit given, or else the open deal's, with a sentence that says so."""
    if word:
        return read_suit(word), ""
    if state is None or state.open.facts.trump is None:
        raise NotUnderstood("trump-needed")
    return state.open.facts.trump, f"Trump: {state.open.facts.trump}, from the open deal. "


def _from_the_leader(leader: str, state: State, rules: Rules) -> tuple[str, ...]:
    names, seat = state.seating.names, state.seating.player(leader)
    rules.check_players(names)
    return names[seat:] + names[:seat]
