"""In a line of short answers, each word answers the question that is then open."""

from ..base.faults import Doubt, NotUnderstood
from ..base.fields import replace
from ..base.quoting import quote
from ..base.text import as_number, fold, is_number, read_number
from ..match import who
from ..match.deal import Phase
from ..match.entries.corrections import Redeal
from ..match.entries.dealing import Call, Contract, Trump
from ..match.entries.entry import Entry
from ..match.entries.in_a_deal import deal_number
from ..match.entries.melding import ShowMeld
from ..match.replay import State
from ..match.who import is_somebody
from ..referee.meld import meld_table
from ..referee.possible_totals import is_plainly_impossible
from ..rules.card_words import as_trump_or_card, read_trump_or_card
from ..rules.cards import as_suit, read_suit
from .arguments import (
    ALL,
    Words,
    as_meld,
    bid_apart,
    is_figure,
    read_contract,
    read_meld,
    read_partner,
    read_pass,
    read_tricks,
    split_trick_flags,
    split_who,
    tricks_for,
)
from .hearing import Hearing
from .meld_answers import AddToWhom, add_to_whom, hear_meld, hear_named_meld

_MELD = dict.fromkeys(("m", "meld", "melds", "has", "y", "yes"), True)

PASSES = ("p", "pass", "パス")


class MeldsOrContract(Doubt, rule="melds-or-contract"):
    melds: str
    contract: str
    reason = "That could be two melds or a new contract."
    advice = "Type `{melds}` or `{contract}`."
    question = "Is that two melds or a new contract (m/c)?"
    choices = _MELD | dict.fromkeys(("c", "contract", "bid"), False)
    options = ("m", "Two melds"), ("c", "A new contract")
    hint = "Type `m` or `c`, or `undo` to drop this entry."


class NotACall(NotUnderstood, rule="not-a-call"):
    word: str
    reason = "“{word}” is not a call."
    advice = "Type a bid, `p` to pass, a contract such as `NAME 24 s`, or `help`."


class MeldOrTricks(Doubt, rule="meld-or-tricks"):
    words: str
    reason = "That could be meld or trick points."
    advice = "Type `meld {words}` or `tricks {words}`."
    question = "Is “{words}” meld or trick points (m/t)?"
    choices = _MELD | dict.fromkeys(("t", "trick", "tricks", "trick points", "took"), False)
    options = ("m", "Meld"), ("t", "Trick points")
    hint = "Type `m` or `t`, or `undo` to drop this entry."


class BidsOrContract(NotUnderstood, rule="bids-or-contract"):
    bids: str
    contract: str
    reason = "That could be two bids, or a contract and a meld."
    advice = "Type `{bids}` or `{contract}`."


class WordsLeftOver(NotUnderstood, rule="words-left-over"):
    words: str
    reason = "The deal is complete before “{words}”."
    advice = "Enter one deal a line."


class NoSingleCalls(NotUnderstood, rule="no-single-calls"):
    reason = "With no trump to write down, the prompt takes only the auction's result."
    advice = "Type the declarer and the bid: `NAME N`."


def hear_answers(words: Words, hearing: Hearing) -> None:
    """Enter each answer in turn. A line never reaches into the next deal."""
    deal_number(hearing.start, None)
    while words:
        if hearing.is_closed:
            raise WordsLeftOver(" ".join(words))
        words = _hear(words, hearing)


def _hear(words: Words, hearing: Hearing) -> Words:
    """Enter what the first words say, and return the words that are left."""
    state, phase = hearing.state, hearing.question.phase
    if starts_with_a_contract(words, hearing):
        name, rest = split_who(words, state.lineup)
        rest = bid_apart(rest)
        _check_not_two_bids(name, rest, hearing)
        if not _is_two_speakers(name, rest, hearing):
            if len(rest) > 2 and state.open.facts.melds:  # Meld follows, so the deal starts again.
                hearing.enter(Redeal())
            hearing.enter(read_contract([name, *rest[:2]], state))
            return rest[2:]
        hearing.enter(read_meld([name, rest[0]], state))
        return rest[1:]
    if phase == Phase.MELD:
        return hear_meld(words, hearing)
    if phase == Phase.TRICKS:
        return _tricks(words, hearing)
    entry: Entry
    if phase == Phase.PARTNER:
        name, words = split_who(words, state.lineup)
        entry = read_partner([name], state)
    elif not state.rules.has_auction:
        entry, words = _turned(words)
    elif not state.rules.record_trump:
        entry, words = _bare_contract(words, state)
    # A call after the auction is still read as one, so that its refusal says it is too late.
    elif phase == Phase.AUCTION or is_number(words[0]) or fold(words[0]) in PASSES:
        entry, words = _call(words, state)
    else:
        entry, words = Trump(read_suit(words[0])), words[1:]
    hearing.enter(entry)
    return words


def starts_with_a_contract(words: Words, hearing: Hearing) -> bool:
    """Return whether the words start as `bob 24 s` does, which is taken at any point of a deal."""
    state, lineup = hearing.state, hearing.state.lineup
    name, rest = split_who(words, lineup)
    rest = bid_apart(rest)
    if len(rest) < 2 or not is_number(rest[0]) or not as_suit(rest[1]) or is_number(name):
        return False
    # After a pass that could end the auction, `p 15 h` is calls and trump, and is not Pat's.
    could_end_auction = len(state.open.auction.passed) >= state.rules.players - 2
    may_be_a_pass = fold(name) in PASSES and state.rules.record_trump
    if may_be_a_pass and (could_end_auction or not is_somebody(name, lineup)):
        return False
    if state.phase in (Phase.MELD, Phase.TRICKS) and not is_somebody(name, lineup):
        return False  # `ace 10 hearts` is cards.
    is_two_sides = len(rest) == 3 and is_somebody(rest[1], lineup)  # as in `bob 14 c 11`
    return state.rules.has_auction and not (is_two_sides and hearing.question.phase == Phase.TRICKS)


def _check_not_two_bids(name: str, rest: Words, hearing: Hearing) -> None:
    """Refuse `b 21 c 22` in the auction, where the c may be Cy or clubs."""
    if hearing.question.phase != Phase.AUCTION or len(rest) != 3:
        return
    bid, suit, figure = rest
    is_higher = (as_number(figure) or 0) > (as_number(bid) or 0)
    if len(name) == len(suit) == 1 and is_higher and is_somebody(suit, hearing.state.lineup):
        raise BidsOrContract(
            f"{name} {bid}, {suit} {figure}", f"{name} {bid} {read_suit(suit)} {figure}"
        )


def _is_two_speakers(name: str, rest: Words, hearing: Hearing) -> bool:
    """Ask whether the d in `bob 16 d 8` is Dee or diamonds, where meld is the question."""
    is_meld_asked = hearing.question.phase == Phase.MELD
    if not (is_meld_asked and len(rest) == 3 and is_somebody(rest[1], hearing.state.lineup)):
        return False
    contract = f"contract {quote(name)} {rest[0]} {read_suit(rest[1])}"
    melds = f"meld {quote(name)} {rest[0]}`, `meld {rest[1]} {rest[2]}"
    return hearing.chooses_first(MeldsOrContract(melds, contract))


def _turned(words: Words) -> tuple[Trump, Words]:
    """Read a suit, or the turned card in one word or several."""
    if whole := as_trump_or_card(" ".join(words)):
        return Trump(*whole), ()
    return Trump(*read_trump_or_card(words[0])), words[1:]


def _bare_contract(words: Words, state: State) -> tuple[Contract | ShowMeld, Words]:
    """Read `bob 30` as the contract, at a table that writes no trump down."""
    name, rest = split_who(words, state.lineup)
    if not rest or as_number(rest[0]) is None or not is_somebody(name, state.lineup):
        raise NoSingleCalls()
    if fold(rest[0]).startswith("+"):
        return read_meld(words, state), ()
    return read_contract([name, rest[0]], state), rest[1:]


def _call(words: Words, state: State) -> tuple[Call | ShowMeld, Words]:
    word, lineup = words[0], state.lineup
    name, rest = split_who(words, lineup)
    if state.scored and not state.is_mid_deal:  # `+15` is meld that was forgotten, and no bid.
        if fold(word).startswith("+"):
            raise add_to_whom(" ".join(words), state, state.scored[-1].number)
        if rest and fold(rest[0]).startswith("+") and is_somebody(name, lineup):
            return read_meld(words, state), ()
    if is_number(word):
        return Call(read_number(word, "a bid")), words[1:]
    passer = " ".join(words[1:])
    if fold(word) == "pass" and fold(passer) not in ("", *PASSES) and is_somebody(passer, lineup):
        return read_pass(words[1:], state), ()
    if fold(word) in PASSES:
        return Call(None), words[1:]
    if as_number(word) is not None and not is_somebody(word, lineup):
        return Call(as_number(word)), words[1:]
    if not rest or (as_number(rest[0]) is None and fold(rest[0]) not in PASSES):
        raise NotACall(rest[0] if rest and is_somebody(name, lineup) else name)
    return Call(as_number(rest[0]), who.player(name, lineup)), rest[1:]


def _tricks(words: Words, hearing: Hearing) -> Words:
    took_trick, words = split_trick_flags(words)
    words = words or [""]
    state, deal = hearing.state, hearing.deal
    if fold(words[0]).startswith("+"):
        raise add_to_whom(" ".join(words), state)
    name, rest = split_who(words, deal.lineup)
    if not rest or not is_somebody(name, deal.lineup):
        if deal.rules.stock and not is_figure(words[0]) and as_meld(words, deal.rules):
            raise AddToWhom([f"meld {quote(name)} {' '.join(words)}" for name in deal.lineup.names])
        first = deal.sides_in_turn.index(deal.lineup.side_of(hearing.question.seats[0]))
        figures = dict(zip(deal.sides_in_turn[first:], words, strict=False))
        hearing.enter(replace(tricks_for(figures, took_trick, deal), in_parts=True))
        return words[len(figures) :]
    is_meld = not is_figure(rest[0]) or "/" in fold(" ".join(rest))
    if is_meld or (took_trick is None and _means_meld(words, hearing)):
        hear_named_meld(words, hearing)
    else:
        hearing.enter(replace(read_tricks(words, state, took_trick), in_parts=True))
    return ()


def _means_meld(words: Words, hearing: Hearing) -> bool:
    """Ask whether `dee 10` is meld or trick points, where it could be her meld."""
    deal, doubt = hearing.deal, MeldOrTricks(" ".join(map(quote, words)))
    name, rest = split_who(words, deal.lineup)
    seats = who.find(name, deal.lineup)
    if len(rest) > 1 or len(seats) > 1 or fold(rest[0]) in ALL:
        return False
    if deal.rules.stock and is_number(rest[0]):  # Meld is laid at any time.
        table = meld_table(deal.rules, deal.facts.trump)
        is_possible = not is_plainly_impossible(int(fold(rest[0])), 1, table)
        return is_possible and hearing.chooses_first(doubt)
    pool = deal.lineup.pool_of(seats[0])
    has_only_a_total = len(pool) > 1 and pool in dict(deal.facts.melds)
    return not has_only_a_total and hearing.chooses_first(doubt)
