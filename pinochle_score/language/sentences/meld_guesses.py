"""These steps guess at meld: an entry, more of it, less of it, or another player's."""

from functools import partial
from itertools import combinations

from ...match.facts import Seats
from ...referee.shown_meld import Shown
from ..figures import adds_to_entry
from .clues import Clue
from .deal_clues import DealClues, Make, Steps, Subject, in_turn
from .table_draft import TableDraft


def melds(context: DealClues, clue: Clue, who: Subject) -> Steps:
    """Yield the steps in which a figure, or some named melds, are that subject's meld."""
    shown = clue.value if clue.kind == "meld" else Shown(points=abs(clue.value))
    seats = who.seats
    plural = ("side for one",) if len(seats) > 1 else ()
    if plural:
        feature = "each" if context.clues.cues("each") else "each, unsaid"
        yield context.step("meld", clue, who, _for_each(seats, shown, context.number), feature)
        if seats not in context.deal.lineup.pools:
            return
    is_negative = clue.kind == "number" and clue.value < 0
    if not is_negative:
        yield context.step(
            "meld",
            clue,
            who,
            _replacing(seats, shown, context.number),
            *plural,
            writes=("meld", seats),
        )
        make = _adding(context, seats, shown)
        yield context.step(
            "more meld", clue, who, make, *plural, *_adding_features(context, clue, seats)
        )
    if context.deal.meld(seats):
        features = ("signed",) if is_negative else ()
        yield context.step("less meld", clue, who, _taking(context, seats, shown), *features)
    if shown.names and context.clues.precedes(clue, "twice"):
        yield context.step("meld", clue, who, _adding(context, seats, shown.plus(shown)), "twice")
    yield from _in_place_of_another(context, clue, who, shown)


def no_meld(context: DealClues, clue: Clue, who: Subject) -> Steps:
    make = _for_each(who.seats, Shown(), context.number)
    yield context.step("no meld", clue, who, make, writes=("meld", who.seats))


def nobody_else(context: DealClues, clue: Clue) -> Steps:
    def make(draft: TableDraft) -> TableDraft:
        return _for_each(tuple(draft.deal.players_yet_to_meld()), Shown(), draft.number)(draft)

    if context.clues.cues("everyone"):
        yield context.step("no meld", clue, None, make, "each")


def exchanges(context: DealClues, clue: Clue) -> Steps:
    """Yield the steps in which two players' melds change places, by default the last two."""
    named = [who for who in context.people if len(who.seats) == 1]
    latest = [Subject(hand.seats, "") for hand in context.deal.hands_in_turn[-2:]]
    for one, other in combinations(named or latest, 2):
        names = tuple(who.clue for who in (one, other) if who.clue)
        make = partial(_exchanged, one.seats, other.seats, context.number)
        yield context.step("swap", clue, None, make, "mends", also=names)


def _adding_features(context: DealClues, clue: Clue, seats: Seats) -> tuple[str, ...]:
    is_named = clue.kind == "meld"
    if context.deal.rules.stock or (
        is_named and adds_to_entry(clue.value, seats, context.deal) is not None
    ):
        return ("melds add up",)
    is_in_a_sum = any(one.end == clue.start - 1 for one in context.clues.of("number"))
    if context.clues.line.words[clue.start - 1 : clue.start] == ["+"] and not is_in_a_sum:
        return ("signed",)
    return ("named meld",) if is_named else ()


def _in_place_of_another(context: DealClues, clue: Clue, who: Subject, shown: Shown) -> Steps:
    """Yield the steps that take away a meld which is denied, or which was given to another."""
    adding = _adding(context, who.seats, shown)
    for old in context.clues.of("meld"):
        if old != clue and context.clues.is_denied(old):
            make = in_turn([_taking(context, who.seats, old.value), adding])
            yield context.step("more meld", clue, who, make, "mends", "gives the old value")
    if not who.clue:
        return
    is_theirs = context.clues.line.words[who.clue.end : who.clue.end + 1] == ["'s"]
    features = ("said to be theirs",) if is_theirs and not context.clues.cues("meld") else ()
    wanted = {one.name for one in shown.names}
    for hand in context.deal.hands:
        holds_it = wanted and wanted <= {one.name for one in hand.shown.names}
        if hand.seats != who.seats and (holds_it or hand.points == shown.points):
            make = in_turn([_taking(context, hand.seats, shown), adding])
            yield context.step("moved meld", clue, who, make, *features)


def _replacing(seats: Seats, shown: Shown, number: int) -> Make:
    return lambda draft: draft.with_meld(seats, shown, number, add=False)


def _adding(context: DealClues, seats: Seats, shown: Shown) -> Make:
    return lambda draft: draft.with_meld(seats, shown, context.number, add=True)


def _taking(context: DealClues, seats: Seats, shown: Shown) -> Make:
    return lambda draft: draft.without_meld(seats, shown, context.number)


def _for_each(seats: Seats, shown: Shown, number: int) -> Make:
    return in_turn([_replacing((seat,), shown, number) for seat in seats])


def _exchanged(one: Seats, other: Seats, number: int, draft: TableDraft) -> TableDraft:
    had = {hand.seats: hand.shown for hand in draft.state.deal(number).hands}
    if not had.get(other, Shown()).is_number:  # The deck might run out between the two entries.
        draft = draft.with_meld(other, Shown(), number, add=False)
    draft = draft.with_meld(one, had.get(other, Shown()), number, add=False)
    return draft.with_meld(other, had.get(one, Shown()), number, add=False)
