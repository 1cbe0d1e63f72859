"""These entries of the glossary explain meld, and each row of the meld table."""

from collections.abc import Iterator

from ...base.english import a_meld, counted, faces, listed
from ...referee.meld import meld_table, total
from ...rules.cards import RANKS, Card, Suit
from ...rules.meld_names import MULTIPLES, ROUNDHOUSE_MELDS
from ...rules.rule_set import MeldRule, Rules
from .deal_phrases import itemised
from .play_glossary import has_partners
from .rule_lines import RANK_NAMES, stated, to_save_meld

_TRUMP = Suit.HEARTS  # in every example
_SUIT_OF_SCOPE = {"trump": _TRUMP, "plain": Suit.CLUBS, "fixed": None}
_MOST_LISTED = 12  # melds in one sentence


def prices(rules: Rules) -> str:
    """Return a list of the melds in play, each with its points."""
    rows = rules.melds_in_play
    each = [f"{row.name} {row.points_for(1)}" for row in rows[:_MOST_LISTED]]
    if len(rows) > _MOST_LISTED:
        each.append("and more that `rules` lists")
    return ", ".join(each) or "none under these rules"


def meld(rules: Rules) -> Iterator[str]:
    if rules.stock:
        when = "Players lay melds down one at a time during play, while the stock lasts."
    else:
        when = "Once trump is named, each player may show meld, and then picks it up to play."
    pooling = ", and partners never pool their cards" if has_partners(rules) else ""
    yield (
        f"Meld is a set of cards that scores just for being held. {when} Nobody has to show it. "
        f"Every side melds. A meld is made in one hand{pooling}. "
        f"{to_save_meld(rules)} {stated(rules, 'min_meld')}"
    )
    yield (
        f"The melds are: {prices(rules)}. "
        "A double is the same meld twice in one hand, and has its own points."
    )
    first = next((row for row in rules.melds_in_play if row.absorbs), None)
    but = (
        f"But a {first.name} shares no card with a {listed(first.absorbs, 'or')}." if first else ""
    )
    yield f"One card may count in several different melds. {but}"
    if rules.melds_in_play:
        yield _example(rules.melds_in_play[0])


def around(rules: Rules) -> Iterator[str]:
    rows = [row for row in rules.melds_in_play if row.name.endswith(" around")]
    if not rows:
        yield "Four cards of one rank, one in each suit, are no meld under these rules."
        return
    worth = listed(f"{row.name} {row.points_for(1)}" for row in rows)
    yield f"“Around” is a card of one rank in each suit, in one hand. These are melds: {worth}."
    yield _example(rows[0])


def one_meld(name: str, rules: Rules) -> Iterator[str]:
    row = next((row for row in rules.melds if row.name == name), None)
    if row is None:
        yield from _roundhouse(rules)
        return
    what = f"{a_meld(name)} is {_cards_of(row)}"
    if row not in rules.melds_in_play:
        why = "it scores nothing" if not any(row.points) else "the deck has no nines"
        yield f"{what}. It is off under these rules: {why}."
        return
    multiples = [
        f"a {MULTIPLES[times]} is {row.points_for(times)}"
        for times in range(2, row.most_in(rules.copies) + 1)
    ]
    more = f" If one hand holds it more than once, {listed(multiples)}." if multiples else ""
    yield f"{what}, in one hand. As meld it is worth {row.points_for(1)}.{more}"
    yield f"{_twin(row, rules)} {_sharing(row, rules)} {_in_a_trick(row, rules)}"
    yield _example(row)


def _cards_of(row: MeldRule) -> str:
    if row.scope == "fixed":
        return faces(row.cards_in(None))
    ranks = listed(RANK_NAMES[RANKS.index(rank)] for rank in row.cards)
    return f"the {ranks} of {'trump' if row.scope == 'trump' else 'one suit that is not trump'}"


def _twin(row: MeldRule, rules: Rules) -> str:
    """Return what a plain meld's ranks are worth in trump, or a trump meld's in another suit."""
    for other in rules.melds_in_play:
        if other.cards == row.cards and other.scope != row.scope:
            where = "In trump" if other.scope == "trump" else "In another suit"
            return f"{where} it is a {other.name}, for {other.points_for(1)}."
    return ""


def _sharing(row: MeldRule, rules: Rules) -> str:
    rivals = [
        one.name
        for one in rules.melds_in_play
        if row.name in one.absorbs or one.name in row.absorbs
    ]
    exception = f", but not in a {listed(rivals, 'or')}" if rivals else ""
    return f"A card of it may also count in a different meld{exception}."


def _in_a_trick(row: MeldRule, rules: Rules) -> str:
    """Return what the cards are worth in play, for a meld whose name may mean just a rank."""
    ranks = {RANKS.index(card[0]) for card in row.cards}
    if len(ranks) > 1:
        return ""
    (rank,) = ranks
    points = counted(rules.card_points[rank], "point")
    return f"In a trick, any {RANK_NAMES[rank]} is worth {points}."


def _example(row: MeldRule) -> str:
    cards = faces(row.cards_in(_SUIT_OF_SCOPE[row.scope]))
    trump = "whatever is trump" if row.scope == "fixed" else f"with {_TRUMP} as trump"
    return f"Example: {trump}, {cards} scores {row.points_for(1)} as {a_meld(row.name).lower()}."


def _roundhouse(rules: Rules) -> Iterator[str]:
    cards = [Card.of(rank, suit) for suit in Suit for rank in "KQ"]
    melds = meld_table(rules, _TRUMP).count(cards)
    yield (
        "A roundhouse is the king and queen of every suit, in one hand. It scores as the melds "
        f"that it holds, such as {listed(ROUNDHOUSE_MELDS[:2])}."
    )
    worth = f"{total(melds)}: {itemised(melds)}"
    yield f"Example: with {_TRUMP} as trump, {faces(cards)} scores {worth}."
