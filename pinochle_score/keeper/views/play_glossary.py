"""These entries of the glossary explain the cards, and how they are dealt and played."""

from collections.abc import Iterator

from ...base.english import counted, face, faces, listed
from ...referee.legal_plays import duty, winning_position
from ...rules.card_words import read_cards
from ...rules.cards import Suit
from ...rules.rule_set import Rules
from .rule_lines import RANK_NAMES, stated

_NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus")
_TRUMP = Suit.SPADES  # in every example
_TRICK = read_cards("KH TH JH AH QH JC")
_WINNER = "The highest trump wins a trick, or with no trump the highest card of the suit led."
_TIES = "Of two identical cards, the one played first is the higher."


def ranks(rules: Rules) -> str:
    return " ".join(map(face, rules.ranks))


def card_values(rules: Rules) -> str:
    """Return a sentence that says what each rank and the last trick are worth."""
    by_points: dict[int, list[str]] = {}
    for name, points in zip(RANK_NAMES[: len(rules.ranks)], rules.card_points, strict=False):
        by_points.setdefault(points, []).append(name)
    each = "; ".join(f"each {listed(names)} is {points}" for points, names in by_points.items())
    return (
        f"In tricks, {each}; and the last trick is {rules.last_trick} more. "
        f"That makes {rules.trick_points} in a deal. {stated(rules, 'round_from')}"
    )


def deck(rules: Rules) -> Iterator[str]:
    yield (
        f"The deck has {len(rules.deck)} cards: {rules.copies} of each of {ranks(rules)}, in "
        f"{listed(Suit)}. It has no other cards. {_shares(rules)}"
    )
    yield f"Example: it has {counted(rules.copies, 'ace')} of spades."


def _shares(rules: Rules) -> str:
    rest = f", and {rules.kitty} go to the kitty" if rules.kitty else ""
    if rules.stock:
        rest += f", and {rules.stock} are the stock"
    return f"Each of {rules.players} players is dealt {rules.hand_size} cards{rest}."


def deal(rules: Rules) -> Iterator[str]:
    yield (
        f"A deal, or hand, is one round of the game, from dealing to scoring. {_shares(rules)} "
        f"Anyone may deal first, and the deal then moves clockwise. {stated(rules, 'sit_out')}"
    )
    first = "calls first and " if rules.has_auction else ""
    yield f"Example: Ann deals, so Bob, on her left, {first}deals next."


def misdeal(rules: Rules) -> Iterator[str]:
    yield (
        "A misdeal is a deal that went wrong, and the table decides what counts as one. `redeal` "
        "clears it. Nobody scores, and the same player deals again."
    )
    yield f"Example: a player has {rules.hand_size + 1} cards, and should have {rules.hand_size}."


def has_partners(rules: Rules) -> bool:
    return rules.sides < rules.players or rules.partner == "called"


def seating(rules: Rules) -> str:
    sides = "each for themselves" if rules.sides == rules.players else f"in {rules.sides} sides"
    return f"There are {rules.players} players, {sides}. {stated(rules, 'sit_out')}"


def partners(rules: Rules) -> Iterator[str]:
    if rules.partner == "called":
        how = "The declarer calls a card, and whoever holds it is the partner for that deal."
        example = "Ann calls the A♠ and Dee holds it, so they play against the rest."
    elif rules.sides == rules.players:
        how = "There are no partners."
        example = "Ann's meld and tricks count for Ann alone."
    else:
        how = "The sides sit alternately, so a pair faces each other."
        names = _NAMES[: rules.players]
        sides = ("+".join(names[first :: rules.sides]) for first in range(rules.sides))
        example = f"with {listed(names)} clockwise, the sides are {listed(sides)}."
    yield f"{seating(rules)} {how}"
    if rules.sides < rules.players:
        yield (
            "Partners add up their meld and trick points, but never pool cards to make a meld. "
            "Whether they may talk or pass cards is for the table to agree. In racehorse, the "
            "declarer and partner swap four cards before meld is shown."
        )
    yield f"Example: {example} `rules` names the forms for other numbers of players."


def kitty(rules: Rules) -> Iterator[str]:
    what = "The kitty, or widow, is cards that are dealt to nobody, for the declarer to take."
    if not rules.kitty:
        yield f"{what} It is off under these rules. {_shares(rules)}"
        return
    yield (
        f"{what} It has {counted(rules.kitty, 'card')}. The declarer then puts aside, or buries, "
        "as many unmelded cards, whose points count with the declarer's tricks."
    )
    yield (
        f"Example: the declarer holds {rules.hand_size + rules.kitty} cards with the kitty, "
        f"and plays {rules.hand_size} of them."
    )


def stock(rules: Rules) -> Iterator[str]:
    what = "The stock is the cards that two players draw from, one each after every trick."
    if not rules.stock:
        yield f"{what} It is off under these rules. {_shares(rules)}"
        return
    yield f"{what} It has {rules.stock} cards. {stated(rules, 'stock')}"
    tricks = rules.stock // rules.players
    yield f"Example: after {tricks} tricks it is gone, and you must follow suit."


def trump(rules: Rules) -> Iterator[str]:
    who = (
        "The declarer, who won the bid, names any suit as trump before meld is shown."
        if rules.has_auction
        else "The dealer turns up a card, and its suit is trump."
    )
    yield (
        f"Trump is the suit that beats every other suit, for one deal. {who} "
        f"{stated(rules, 'trump_needs_marriage')} Trump may be led at any time. "
        f"{_after_the_stock(rules)} a player who cannot follow suit must play a trump if they can."
    )
    yield f"Example: with {_TRUMP} as trump, the {rules.ranks[-1]}♠ beats the A♥."


def _after_the_stock(rules: Rules) -> str:
    return "Once the stock is gone," if rules.stock else "In every trick,"


def order(rules: Rules) -> Iterator[str]:
    yield (
        f"From high to low, the cards of a suit rank {listed(RANK_NAMES[: len(rules.ranks)])}. "
        "So the ten is higher than the king. Any trump beats any card of another suit, and the "
        f"other suits are equal. {_TIES}"
    )
    yield "Example: the 10♥ beats the K♥, and loses to the A♥."


def trick(rules: Rules) -> Iterator[str]:
    leader = "The declarer" if rules.has_auction else "The player who did not deal"
    yield (
        f"A trick is one card from each player, clockwise. "
        f"A deal has {rules.trick_count} tricks. "
        f"{leader} leads any card to the first, and each trick's winner leads to the next. "
        f"{_WINNER} {_TIES}"
    )
    cards = _TRICK[: rules.players]
    best = cards[winning_position(cards, _TRUMP)]
    yield (
        f"Example: with {_TRUMP} as trump, {faces(cards)} is won by the {best.face}, "
        f"which takes {counted(rules.points_of(cards), 'point')}."
    )


def play(rules: Rules) -> Iterator[str]:
    when = "" if rules.must_beat == "always" else " when trump is led"
    over = ", even over your partner" if has_partners(rules) else ""
    yield (
        f"Any card may be led. {stated(rules, 'stock')} {_after_the_stock(rules)} you must follow "
        "the suit that was led. If you have none, you must trump. With neither, play any card. "
        f"If a card that you may play would beat the best so far, you must play one{when}{over}. "
        "Any other play is a renege."
    )
    hand, led = read_cards("AH JH KS"), read_cards("TH")
    legal = listed(map(face, duty(hand, led, _TRUMP, rules).cards), "or")
    yield (
        f"Example: with {_TRUMP} as trump, the {faces(led)} is led and you hold {faces(hand)}. "
        f"You must play the {legal}."
    )
    yield (
        "For a ruling, give the card, the hand and the trick: "
        "`check play JH --hand AH JH KS --trick 10H --trump spades`."
    )


def counter(rules: Rules) -> Iterator[str]:
    yield (
        "A counter is a card that scores for the side that wins it in a trick. Counters and the "
        f"last trick make a deal's trick points. {card_values(rules)}"
    )
    cards = _TRICK[: rules.players]
    yield f"Example: a trick of {faces(cards)} is worth {rules.points_of(cards)}."
