"""Rules whose keys contradict each other cannot be played, and are refused here."""

from collections.abc import Iterator

from ..base.faults import NotUnderstood
from ..base.values import Contradiction
from .rule_set import Rules

_NEED_A_DECLARER = ("sit_out", "kitty", "concede", "trump_needs_marriage", "win_on_bid")


class BadDeck(NotUnderstood, rule="bad-deck"):
    size: int
    kitty: int
    players: int
    fitting: int
    reason = "{size} cards with kitty = {kitty} cannot be dealt evenly to {players} players."
    advice = "Try `kitty={fitting}`, or change `copies` or `nines`."


def checked(rules: Rules) -> Rules:
    """Return the rules, or raise the first contradiction in them."""
    for fault in (*_seating_faults(rules), *_deck_faults(rules), *_scoring_faults(rules)):
        raise fault
    return rules


def _seating_faults(rules: Rules) -> Iterator[NotUnderstood]:
    if rules.partner == "called":
        if rules.sides != 2 or rules.players < 4:
            yield Contradiction(
                "partner", "a partner is called only among four or more, on two sides"
            )
    elif rules.players % rules.sides:
        yield Contradiction(
            "sides" if rules.players != 5 else "players",
            f"{rules.players} players do not make equal sides. For five, start from `five-handed`",
        )
    two_handed = {
        "players": rules.players == 2,
        "stock": rules.stock > 0,
        "auction": not rules.has_auction,
    }
    met = [key for key, is_met in two_handed.items() if is_met]
    unmet = [key for key in two_handed if key not in met]
    if met and unmet:
        (odd_one,) = min(met, unmet, key=len)
        yield Contradiction(
            odd_one, "two players, a stock and no auction go together, as in `two-handed`"
        )
    if not rules.has_auction:
        needing = {"moon": rules.moon != "off", "record_trump": not rules.record_trump}
        needing |= {key: bool(getattr(rules, key)) for key in _NEED_A_DECLARER}
        why = "with no auction there is no declarer"
        yield from (Contradiction(key, why) for key, is_on in needing.items() if is_on)


def _deck_faults(rules: Rules) -> Iterator[NotUnderstood]:
    size = len(rules.deck)
    players = rules.players
    if rules.stock and (rules.hand_size < 1 or rules.stock % players):
        yield Contradiction("stock", "both players must get cards, and draw equally many")
    elif rules.hand_size < 1 or (size - rules.kitty) % players:
        kitties = range(size % players, size - players + 1, players)
        near = min(kitties, key=lambda kitty: abs(kitty - rules.kitty))
        yield BadDeck(size, rules.kitty, players, fitting=near)
    if not rules.trick_points:
        yield Contradiction("card_points", "no card and no trick is worth a point")
    if rules.min_tricks > rules.trick_points:
        yield Contradiction("min_tricks", f"a deal holds only {rules.trick_points} trick points")
    for meld in rules.melds_in_play:
        if not meld.most_in(rules.copies):
            yield Contradiction(
                f"melds.{meld.name}", "it needs more copies of a card than the deck has"
            )


def _scoring_faults(rules: Rules) -> Iterator[NotUnderstood]:
    if rules.sides > 2:
        why = "with three sides in a deal, there is no one other side to get it. Take another value"
        for key, value in (("concede_pays", "tricks"), ("renege_pays", "tricks"), ("moon", "game")):
            if getattr(rules, key) == value:
                yield Contradiction(key, why)
    can_fall = rules.has_auction and (
        rules.set_costs != "nothing" or rules.moon in ("bonus", "flat")
    )
    if not (
        rules.target
        or rules.deals
        or rules.lead
        or (rules.floor and can_fall)
        or rules.moon == "game"
    ):
        yield Contradiction(
            "target", "no match could end. Set `target`, `deals`, `lead` or `floor`"
        )
