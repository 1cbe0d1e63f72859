"""Commands that settle an argument. They need no match, and never write."""

from typing import Annotated

import typer

from ...entries.appeals import anyone, led_by, read_trump
from ...present.review import review_data, review_view
from ...present.rulings import grounds, meld_data, meld_view, play_data, play_view
from ...records.choosing import for_a_question
from ...referee.claims import rule_on_meld
from ...referee.duty import rule_on_play
from ...referee.tricks import review_tricks
from ...rules.card_words import read_cards
from ...rules.cards import Suit, read_suit
from ..completion import melds, players, suits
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
    chosen, _ = for_a_question(session.current, rules, settings)
    hand, suit = read_cards(" ".join(cards)), read_suit(trump) if trump else None
    ruling = rule_on_meld(hand, suit, claim, chosen.rules)
    session.answer(lambda: meld_data(ruling, chosen), lambda: meld_view(ruling, chosen))
    return 0 if ruling.valid else 1


def check_play(
    ctx: typer.Context,
    hand: Annotated[str, option("--hand", "CARDS", "The player's cards, with CARD among them.")],
    card: Annotated[list[str] | None, words("[CARD]", "The card in question.")] = None,
    trick: Annotated[
        str | None, option("--trick", "CARDS", "The trick so far, in order. None for a lead.")
    ] = None,
    trump: _Trump = None,
    no_stock: Annotated[
        bool, typer.Option("--no-stock", help="With two players: the stock has run out.")
    ] = False,
    rules: RulesName = None,
    settings: Settings = None,
) -> int:
    """Say whether a card may be played, and which cards may."""
    session = session_of(ctx)
    chosen, state = for_a_question(session.current, rules, settings)
    held, before, played = (
        read_cards(hand),
        read_cards(trick or ""),
        read_cards(" ".join(card or ())),
    )
    # Any card may be led, whatever is trump.
    suit = read_trump(trump, state) if before or trump else Suit.SPADES
    ruling = rule_on_play(played, held, before, suit, chosen.rules, no_stock)
    borrowed = suit if before and not trump else None
    session.answer(lambda: play_data(ruling, chosen), lambda: play_view(ruling, chosen, borrowed))
    return 0 if ruling.valid else 1


def check_tricks(
    ctx: typer.Context,
    cards: Annotated[list[str], words("CARDS...", "The cards in the order played.")],
    trump: _Trump = None,
    leader: Annotated[
        str | None, option("--leader", "NAME", "Who led first, to use the match's names.", players)
    ] = None,
    from_start: Annotated[
        bool,
        typer.Option("--from-start", help="These are the first tricks, so meld counts as held."),
    ] = False,
    rules: RulesName = None,
    settings: Settings = None,
) -> int:
    """Name each trick's winner, count the points, and find the first renege."""
    session = session_of(ctx)
    chosen, state = for_a_question(session.current, rules, settings)
    suit, played = read_trump(trump, state), read_cards(" ".join(cards))
    seated = (
        led_by(leader, session.current.state(), chosen.rules)
        if leader or (from_start and state)
        else anyone(chosen.rules)
    )
    review = review_tricks(played, suit, seated, chosen.rules, from_start)
    session.answer(
        lambda: review_data(review, seated, chosen),
        lambda: [
            *review_view(review, seated, chosen.rules),
            grounds(chosen, None if trump else suit),
        ],
    )
    return 0 if review.renege is None else 1
