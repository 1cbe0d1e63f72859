"""The glossary explains a term, or the whole game, by the rules in force."""

from collections.abc import Callable, Iterator

from ...base.english import listed
from ...referee.terms import GAME, TERMS
from ...rules.rule_set import Rules
from . import meld_glossary, play_glossary, scoring_glossary
from .rule_lines import stated, to_save_meld


def term_lines(term: str, rules: Rules) -> list[str]:
    """Return the paragraphs that explain a term, as `referee.terms.read_term` names it."""
    is_a_meld = term not in _ENTRIES or any(row.name == term for row in rules.melds)
    lines = meld_glossary.one_meld(term, rules) if is_a_meld else _ENTRIES[term](rules)
    return [" ".join(line.split()) for line in lines if line.strip()]


def _game(rules: Rules) -> Iterator[str]:
    yield (
        f"Pinochle is won with points from meld and from tricks. {play_glossary.seating(rules)} "
        f"Each is dealt {rules.hand_size} of the {len(rules.deck)} cards."
    )
    if rules.has_auction:
        yield (
            f"1. Bid the points that your side will win, from {rules.min_bid} up, or pass. "
            "The highest bidder, the declarer, names the trump suit."
        )
    else:
        yield "1. Nobody bids. The dealer turns up a card, and its suit is trump."
    yield f"2. Show meld, which is sets of cards in one hand: {meld_glossary.prices(rules)}."
    yield (
        f"3. Play {rules.trick_count} tricks. The cards rank {play_glossary.ranks(rules)}, "
        f"and trump beats the rest. {stated(rules, 'stock')} "
        f"{'Once it is gone: ' if rules.stock else ''}{stated(rules, 'must_beat')} "
        f"{play_glossary.card_values(rules)}"
    )
    yield f"4. Score meld and trick points. {to_save_meld(rules)} {stated(rules, 'set_costs')}"
    yield scoring_glossary.endings(rules)
    terms = listed([*(term for term in TERMS if term != GAME), "any meld"], "or")
    yield f"`explain TERM` says more of {terms}."


def _stakes(rules: Rules) -> Iterator[str]:
    yield (
        "Stakes are money that a match is played for. Set them with `amend --stakes`, or give "
        "`--stakes` to `new`. At the end of the evening, `settle` says who pays whom."
    )
    yield (
        "Example: with `amend --stakes game=1,set=0.25,point=0.01`, each loser pays 1 for the "
        "game and 0.01 for each point behind, and each player who is set pays 0.25. "
        "`amend --stakes none` takes them off."
    )


def _mistakes(rules: Rules) -> Iterator[str]:
    yield (
        "`undo` takes back the last entry, as often as you like. To change an earlier one, say "
        "what it should be. `adjust WHO N` adds or takes off points. Whether a player may take "
        "back a call or a card is for the table to agree."
    )
    yield "Example: `Cy had 8, not 6`, or `meld Cy 8 --deal 2`."


def _advice(rules: Rules) -> Iterator[str]:
    yield (
        "The referee gives no advice on what to bid, name or play. `check meld` counts a hand's "
        "meld with each suit as trump, and `check play` lists the cards that may be played."
    )
    yield "Example: `check meld AH 10H KH QH JH QS JD`."


_ENTRIES: dict[str, Callable[[Rules], Iterator[str]]] = {
    GAME: _game,
    "deck": play_glossary.deck,
    "deal": play_glossary.deal,
    "partners": play_glossary.partners,
    "bid": scoring_glossary.bid,
    "pass": scoring_glossary.pass_,
    "declarer": scoring_glossary.declarer,
    "trump": play_glossary.trump,
    "kitty": play_glossary.kitty,
    "stock": play_glossary.stock,
    "meld": meld_glossary.meld,
    "around": meld_glossary.around,
    "trick": play_glossary.trick,
    "play": play_glossary.play,
    "order": play_glossary.order,
    "counter": play_glossary.counter,
    "scoring": scoring_glossary.scoring,
    "saving": scoring_glossary.saving,
    "set": scoring_glossary.set_,
    "concede": scoring_glossary.concede,
    "renege": scoring_glossary.renege,
    "moon": scoring_glossary.moon,
    "misdeal": play_glossary.misdeal,
    "end": scoring_glossary.end,
    "stakes": _stakes,
    "mistakes": _mistakes,
    "advice": _advice,
}
