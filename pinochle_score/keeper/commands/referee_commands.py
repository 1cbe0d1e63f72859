"""These commands settle an argument. They need no match, and never change one."""

from collections import Counter

from ...base.faults import NotUnderstood, Usage, WrongWords
from ...language.arguments import Words
from ...match import who
from ...match.deal import Judged
from ...match.lineup import alternating
from ...match.replay import State
from ...referee.claims import rule_on_meld
from ...referee.legal_plays import rule_on_play
from ...referee.meld import fewest_cards
from ...referee.meld_words import melds_called
from ...referee.trick_review import Players, review_tricks
from ...rules.card_words import read_cards
from ...rules.cards import Cards, Suit, read_suit
from ...rules.presets import UnknownPreset
from ...rules.rule_set import PlayerCount, Rules
from ...rules.settings import as_table
from ...store import rule_files, rules_in_use
from ...store.rules_in_use import for_a_question
from ..match_setup import ask_for_rules
from ..replies import Answer
from ..session import Session
from ..views.prompts import NOT_SAVED
from ..views.rulebook import meld_card, rules_card, saved_as_default
from ..views.rulings import meld_data, meld_view, play_data, play_view, rules_footnote
from ..views.trick_rulings import review_data, review_view


def check_meld(
    session: Session,
    cards: Words,
    trump: str | None = None,
    claim: str | None = None,
    rules: str | None = None,
    settings: Words = (),
) -> Answer:
    chosen, state = for_a_question(session.current, rules, settings)
    hand = read_cards(" ".join(cards))
    suit = read_suit(trump) if trump else None
    ruling = rule_on_meld(hand, suit, claim, chosen.rules)
    view = meld_view(
        ruling, chosen, state.open.facts.trump if state and state.is_mid_deal else None
    )
    return session.answer(lambda: meld_data(ruling, chosen), view, code=0 if ruling.valid else 1)


def check_play(
    session: Session,
    hand: str,
    card: Words = (),
    trick: str = "",
    trump: str | None = None,
    no_stock: bool = False,
    rules: str | None = None,
    settings: Words = (),
) -> Answer:
    chosen, state = for_a_question(session.current, rules, settings)
    held, before, played = map(read_cards, (hand, trick, " ".join(card)))
    # Any card may be led, whatever is trump.
    suit = read_trump(trump, state) if before or trump else Suit.SPADES
    ruling = rule_on_play(played, held, before, suit, chosen.rules, no_stock)
    view = play_view(ruling, chosen, suit if before and not trump else None)
    return session.answer(lambda: play_data(ruling, chosen), view, code=0 if ruling.valid else 1)


def check_tricks(
    session: Session,
    cards: Words,
    trump: str | None = None,
    leader: str | None = None,
    from_start: bool = False,
    rules: str | None = None,
    settings: Words = (),
) -> Answer:
    chosen, state = for_a_question(session.current, rules, settings)
    suit = read_trump(trump, state)
    played = read_cards(" ".join(cards))
    seated = (
        players_from_leader(leader, session.current.state(), chosen.rules)
        if leader or (from_start and state)
        else unnamed_players(chosen.rules)
    )
    review = review_tricks(played, suit, seated, chosen.rules, from_start)
    return session.answer(
        lambda: review_data(review, seated, chosen),
        [
            *review_view(review, seated, chosen.rules),
            rules_footnote(chosen, None if trump else suit),
        ],
        code=1 if review.renege else 0,
    )


def rules(
    session: Session,
    asked: Words = (),
    rules: str | None = None,
    settings: Words = (),
    toml: bool = False,
    save: bool = False,
    ask: bool = False,
) -> Answer:
    if ask:
        if session.at_table and not session.can_ask:
            raise Usage("A script gives its rules with --set, and not --ask")
        chosen, notes = ask_for_rules(session)
        return session.answer(lambda: as_table(chosen.rules), notes or [NOT_SAVED])
    name = " ".join(asked)
    try:
        chosen = rules_in_use.in_force(session.current, name or rules, settings)
    except UnknownPreset:
        chosen = rules_in_use.in_force(session.current, rules, settings)
        if save or toml:
            raise
        melds = melds_called(name, chosen.rules)
        if not melds:
            raise
        return session.answer(lambda: as_table(chosen.rules), meld_card(chosen, melds))
    if save:
        rule_files.save_rules(chosen.rules)
    if toml and not session.json:
        return Answer(document=rule_files.as_file(chosen.rules))
    view = [saved_as_default(chosen.rules)] if save else rules_card(chosen, session.width)
    return session.answer(lambda: as_table(chosen.rules), view)


class TrumpNeeded(NotUnderstood, rule="trump-needed"):
    reason = "Trump is not known."
    advice = "Say what it is: `--trump SUIT`."


def read_trump(word: str | None, state: State | None) -> Suit:
    """Return the suit that was given, or else the open deal's trump."""
    if word:
        return read_suit(word)
    if state is None or state.open.facts.trump is None:
        raise TrumpNeeded()
    return state.open.facts.trump


def unnamed_players(rules: Rules) -> Players:
    """Return players with no names. A called partner is not known, so each then counts alone."""
    sides = rules.players if rules.partner == "called" else rules.sides
    return Players(alternating(range(rules.players), sides))


def players_from_leader(leader: str | None, state: State, rules: Rules) -> Players:
    """Return the match's players, starting with the named leader or else the declarer."""
    deal, lineup = state.open, state.lineup
    first = who.player(leader, lineup) if leader else deal.leader
    if not leader and deal.auction.turn is not None:
        raise WrongWords("check tricks CARDS --leader NAME")
    lineup.check_plays(first)
    seats = lineup.clockwise_from(first)
    names = tuple(lineup.names[seat] for seat in seats)
    if len(names) != rules.players:
        raise PlayerCount(len(names), rules.players)
    sides = [tuple(sorted(map(seats.index, side))) for side in lineup.sides_from(seats[0])]
    return Players(sides, names, tuple(_shown_by(seat, deal) for seat in seats))


def _shown_by(seat: int, deal: Judged) -> Cards:
    """Return the cards that a player's meld proves them to hold.

    Nothing follows from a side's entry, or from cards that a declarer may have buried.
    """
    for hand in deal.hands:
        if hand.seats == (seat,):
            sure = Counter(hand.reading.cards)
            if deal.rules.kitty and seat == deal.auction.declarer:
                sure &= fewest_cards(hand.reading.melds)
            # With a stock, a dix may have been given for the turned card.
            return tuple(
                card for card in sure.elements() if not (deal.rules.stock and card.rank == "9")
            )
    return ()
