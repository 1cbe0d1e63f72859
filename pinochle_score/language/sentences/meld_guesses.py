"""These steps guess at meld: an entry, more of it, less of it, or another player's."""

from functools import partial
from itertools import combinations

from ...match.facts import Seats
from ...referee.shown_meld import Shown
from ..figures import adds_to_entry
from .clues import Clue
from .deal_clues import DealClues, Make, Steps, Subject, in_turn
from .table_draft import TableDraft


def melds(at: DealClues, clue: Clue, who: Subject) -> Steps:
    """Yield the steps in which a figure, or some named melds, are that subject's meld."""
    shown = clue.value if clue.kind == "meld" else Shown(points=abs(clue.value))
    seats, plural = who.seats, ("side for one",) if len(who.seats) > 1 else ()
    if plural:
        feature = "each" if at.clues.cues("each") else "each, unsaid"
        yield at.step("meld", clue, who, _for_each(seats, shown, at.number), feature)
        if seats not in at.deal.lineup.pools:
            return
    is_negative = clue.kind == "number" and clue.value < 0
    if not is_negative:
        yield at.step(
            "meld", clue, who, _replacing(seats, shown, at.number), *plural, writes=("meld", seats)
        )
        make = _adding(at, seats, shown)
        yield at.step("more meld", clue, who, make, *plural, *_adding_features(at, clue, seats))
    if at.deal.meld(seats):
        features = ("signed",) if is_negative else ()
        yield at.step("less meld", clue, who, _taking(at, seats, shown), *features)
    if shown.names and at.clues.precedes(clue, "twice"):
        yield at.step("meld", clue, who, _adding(at, seats, shown.plus(shown)), "twice")
    yield from _in_place_of_another(at, clue, who, shown)


def no_meld(at: DealClues, clue: Clue, who: Subject) -> Steps:
    make = _for_each(who.seats, Shown(), at.number)
    yield at.step("no meld", clue, who, make, writes=("meld", who.seats))


def nobody_else(at: DealClues, clue: Clue) -> Steps:
    def make(draft: TableDraft) -> TableDraft:
        return _for_each(tuple(draft.deal.players_yet_to_meld()), Shown(), draft.number)(draft)

    if at.clues.cues("everyone"):
        yield at.step("no meld", clue, None, make, "each")


def exchanges(at: DealClues, clue: Clue) -> Steps:
    """Yield the steps in which two players' melds change places, by default the last two."""
    named = [who for who in at.people if len(who.seats) == 1]
    latest = [Subject(hand.seats, "") for hand in at.deal.hands_in_turn[-2:]]
    for one, other in combinations(named or latest, 2):
        names = tuple(who.clue for who in (one, other) if who.clue)
        make = partial(_exchanged, one.seats, other.seats, at.number)
        yield at.step("swap", clue, None, make, "mends", also=names)


def _adding_features(at: DealClues, clue: Clue, seats: Seats) -> tuple[str, ...]:
    is_named = clue.kind == "meld"
    if at.deal.rules.stock or (is_named and adds_to_entry(clue.value, seats, at.deal) is not None):
        return ("melds add up",)
    is_in_a_sum = any(one.end == clue.start - 1 for one in at.clues.of("number"))
    if at.clues.line.words[clue.start - 1 : clue.start] == ["+"] and not is_in_a_sum:
        return ("signed",)
    return ("named meld",) if is_named else ()


def _in_place_of_another(at: DealClues, clue: Clue, who: Subject, shown: Shown) -> Steps:
    """Yield the steps that take away a meld which is denied, or which was given to another."""
    adding = _adding(at, who.seats, shown)
    for old in at.clues.of("meld"):
        if old != clue and at.clues.is_denied(old):
            make = in_turn([_taking(at, who.seats, old.value), adding])
            yield at.step("more meld", clue, who, make, "mends", "gives the old value")
    if not who.clue:
        return
    is_theirs = at.clues.line.words[who.clue.end : who.clue.end + 1] == ["'s"]
    features = ("said to be theirs",) if is_theirs and not at.clues.cues("meld") else ()
    wanted = {one.name for one in shown.names}
    for hand in at.deal.hands:
        holds_it = wanted and wanted <= {one.name for one in hand.shown.names}
        if hand.seats != who.seats and (holds_it or hand.points == shown.points):
            make = in_turn([_taking(at, hand.seats, shown), adding])
            yield at.step("moved meld", clue, who, make, *features)


def _replacing(seats: Seats, shown: Shown, number: int) -> Make:
    return lambda draft: draft.with_meld(seats, shown, number, add=False)


def _adding(at: DealClues, seats: Seats, shown: Shown) -> Make:
    return lambda draft: draft.with_meld(seats, shown, at.number, add=True)


def _taking(at: DealClues, seats: Seats, shown: Shown) -> Make:
    return lambda draft: draft.without_meld(seats, shown, at.number)


def _for_each(seats: Seats, shown: Shown, number: int) -> Make:
    return in_turn([_replacing((seat,), shown, number) for seat in seats])


def _exchanged(one: Seats, other: Seats, number: int, draft: TableDraft) -> TableDraft:
    had = {hand.seats: hand.shown for hand in draft.state.deal(number).hands}
    if not had.get(other, Shown()).is_number:  # The deck might run out between the two entries.
        draft = draft.with_meld(other, Shown(), number, add=False)
    draft = draft.with_meld(one, had.get(other, Shown()), number, add=False)
    return draft.with_meld(other, had.get(one, Shown()), number, add=False)
