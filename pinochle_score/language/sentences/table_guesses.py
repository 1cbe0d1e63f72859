"""A guess at the table tries each clue as every step that it could be, in each likely deal."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...match.deal import Phase
from ...match.entries.dealing import Call
from ..figures import figures_of, worth
from . import auction_guesses, meld_guesses, play_guesses
from .clues import Clue, Clues
from .deal_clues import DealClues, Steps, Subject
from .guesser import Guess, best_guesses
from .request_guesses import requests
from .table_draft import TableDraft

PHRASES = {"deal": "DEAL", "who": "WHO", "meld": "MELD", "suit": "SUIT"}
_MOST_VALUES = 7
_MOST_CUES = 5

# What each kind of value, or each cue, may come to when it is about somebody.
_ABOUT_SOMEBODY: dict[str, Sequence[Callable[[DealClues, Clue, Subject], Steps]]] = {
    "number": (
        meld_guesses.melds,
        auction_guesses.bids,
        play_guesses.trick_points,
        play_guesses.adjustments,
    ),
    "named melds": (meld_guesses.melds,),
    "pass": (auction_guesses.passes,),
    "ditto": (auction_guesses.passes,),
    "raise": (auction_guesses.lowest_raise,),
    "dealer": (auction_guesses.dealer,),
    "none": (meld_guesses.no_meld, play_guesses.none_or_all),
    "all": (play_guesses.none_or_all,),
    "renege": (play_guesses.renege,),
}
# What each cue may come to by itself.
_ABOUT_THE_DEAL: dict[str, Sequence[Callable[[DealClues, Clue], Steps]]] = {
    "pass": (auction_guesses.all_pass,),
    "none": (meld_guesses.nobody_else,),
    "concede": (play_guesses.concession,),
    "moon": (play_guesses.moon,),
    "misdeal": (play_guesses.misdeal,),
    "swap": (play_guesses.exchanges, meld_guesses.exchanges),
}
_IMPLYING_PASSES = ("everyone", "fix", "won")  # After any other cue, a pass was skipped.


def guess_at_the_table(clues: Clues, start: TableDraft, floor: float) -> list[Guess[TableDraft]]:
    phase = start.hearing.question.phase
    stage = {Phase.PARTNER: "meld", Phase.OVER: "auction"}.get(phase, str(phase))
    steps = [step for deal in _deals_meant(clues, start) for step in _steps_in(deal)]
    steps += requests(clues, start)
    return best_guesses(clues, steps, start, stage, partial(_judge, clues, start), floor)


def _deals_meant(clues: Clues, start: TableDraft) -> Iterator[DealClues]:
    """Yield any deal that the line names, the open one and the one before."""
    state, named = start.state, clues.of("deal")
    if named and (number := start.deal_number(named[0].value)):
        yield DealClues(clues, start, number, "deal named")
    if not state.outcome:
        yield DealClues(clues, start, state.open_number)
    if state.closed:
        distance = "earlier deal" if state.is_mid_deal else "just scored"
        yield DealClues(clues, start, len(state.closed), distance)


def _steps_in(deal: DealClues) -> Steps:
    clues = deal.clues
    values = [("number", clue) for clue in clues.of("number")]
    values += [("named melds", clue) for clue in clues.of("meld")]
    cues = [(clue.value, clue) for clue in clues.cues(*_ABOUT_SOMEBODY)]
    for key, clue in (*values[:_MOST_VALUES], *cues[:_MOST_CUES]):
        for who in deal.subjects(clue):
            for steps in _ABOUT_SOMEBODY[key]:
                yield from steps(deal, clue, who)
    for clue in clues.of("suit")[:_MOST_CUES]:
        yield from auction_guesses.trump(deal, clue)
    for who in deal.people[:_MOST_VALUES]:
        if who.clue and len(who.seats) == 1:
            yield from auction_guesses.declarer_or_partner(deal, who.clue, who)
    for clue in clues.cues(*_ABOUT_THE_DEAL)[:_MOST_CUES]:
        for deal_steps in _ABOUT_THE_DEAL[clue.value]:
            yield from deal_steps(deal, clue)


def _judge(
    clues: Clues, start: TableDraft, draft: TableDraft, left_over: Sequence[Clue]
) -> Iterator[str]:
    """Yield the weights that depend on the draft's result, as when an unused figure restates it."""
    if not draft.hearing.entered:
        return
    number = draft.hearing.entered[-1].number
    deal, known = draft.state.deal(number), _facts_of(number, start, draft)
    for clue in left_over:
        if (worth(clue.value, deal) if clue.kind == "meld" else clue.value) in known:
            yield "value restated"
    if deal.made is not None and clues.cues("made", "set"):
        is_said_to_be_made = not clues.cues("set")
        yield "result agrees" if deal.made == is_said_to_be_made else "result disagrees"
    for entry in draft.entries:
        if isinstance(entry, Call) and entry.seat is None and not clues.cues(*_IMPLYING_PASSES):
            yield "out of turn"


def _facts_of(number: int, start: TableDraft, draft: TableDraft) -> set[object]:
    """Return each suit and figure that is true of a deal, before the draft or after it."""
    old_number = min(number, start.number)
    old, new = start.state.deal(old_number), draft.state.deal(number)
    figures = (*figures_of(start.state, old_number), *figures_of(draft.state, number))
    known: set[object] = {old.facts.trump, new.facts.trump, new.rules.trick_points}
    known |= {*new.points, *new.melds.values(), *(one.value for one in figures)}
    known |= {abs(new.meld(hand.seats) - old.meld(hand.seats)) for hand in new.hands}
    if new.declarers and new.auction.bid:
        needed = new.auction.bid - new.meld(new.declarers)
        known |= {needed, abs((new.tricks or {}).get(new.declarers, 0) - needed)}
    return known
