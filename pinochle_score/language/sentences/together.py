"""What the clauses of a line say about each other, and about the line as a whole."""

from copy import copy

from ...scoring.deal import Phase
from .clauses import MENDING, Clause
from .draft import Draft, deal_of
from .token import IDLE, Token, Tokens, senses

_UNACCOUNTED = {"need", "worth", "target", "rename", "replaces", "rematch", "new_game"}


def left_over(found: list[Clause]) -> list[str]:
    """Words that mean something, but nothing in a statement."""
    is_a_wish = not any(one.says_something for one in found)
    tokens = [token for one in found for token in one.tokens]
    is_of_a_deal = "hand" in senses(tokens)  # which is not made out, or it would be a `deal`
    stray = _UNACCOUNTED | ({"last", "nth", "ago"} if is_of_a_deal else set())
    return [one.text for one in tokens if one.sense in stray and not is_a_wish]


def is_mostly_unknown(tokens: Tokens) -> bool:
    """Then it is talk that happens to hold a name or a number."""
    found = senses(tokens)
    telling = [one for one in found if one not in {*IDLE, "unknown", "stop", "and", "hedge"}]
    has_a_verb = {*telling} - {"name", "number", "suit", "he", "i", "we", "they"}
    return found.count("unknown") >= len(telling) * (3 if has_a_verb else 1)


def as_trick_points(found: list[Clause], draft: Draft) -> None:
    """A figure for each side, which make up the whole deal, can be nothing else."""
    deal = draft.state.open
    figures = [points for one in found for points in one.numbers]
    is_whole = len(figures) == len(deal.lineup.sides) and sum(figures) == deal.rules.trick_points
    is_whole = is_whole or (len(figures) == 1 and any("rest" in one.cues for one in found))
    is_due = deal.phase == Phase.TRICKS and not deal.silent_partners()
    if is_whole and is_due and not any("meld" in one.cues for one in found):
        sides = [
            deal.lineup.side_of(seats[0]) for one in found if (seats := draft.people(one, deal))
        ]
        for clause in found if len({*sides}) == len(sides) else ():
            clause.cues.add("tricks")


def as_put_right(found: list[Clause]) -> list[Clause]:
    """In `those are swapped: Bob had 6 and Cy 10`, the figures say all that there is to do."""
    rest = [one for one in found if "swap" not in one.cues or one.says_something or one.doubts]
    if len(rest) == len(found) or not any(one.who and one.has_a_value for one in rest):
        return found
    for clause in rest:
        clause.cues.add("fix")
    return rest


def as_one_count(found: list[Clause], draft: Draft) -> list[Clause]:
    """Among three sides, a scored deal's trick points can only be changed all at once."""
    first, state = found[0] if found else Clause(), draft.state
    is_whole = sum(n for one in found for n in one.numbers) == state.rules.trick_points
    is_of_play = "tricks" in first.cues or (is_whole and "meld" not in first.cues)
    if not first.is_past(state) or not is_of_play or not found[2:]:
        return found
    deal = state.deal(deal_of(first, draft))
    said = {draft.people(one, deal): one.numbers for one in found if not one.old}
    if said.keys() != {*deal.sides_in_turn} or len(found) != len(said):
        return found
    whole = copy(first)
    whole.cues = first.cues | {"tricks"}
    whole.who = Token("name", deal.sides_in_turn[0])
    whole.numbers = [n for side in deal.sides_in_turn for n in said[side]]
    return [whole]


def turns_back(clause: Clause, before: Draft, after: Draft) -> bool:
    """`Bob has 12, no, Cy has 12` may take the first back."""
    old, new = before.last, after.last
    is_the_same = old and new and old[:3] == new[:3] and old.what == "meld"
    was_named = any(
        not hand.is_number for one in before.entries[-1:] for hand in getattr(one, "hands", ())
    )
    is_corrected = {*senses(clause.tokens)} & MENDING or (
        clause.shown and (was_named or "add" in clause.cues)
    )
    if before.entries and after.entries != before.entries and is_the_same:
        return not is_corrected and not before.state.rules.stock
    is_bare = not {*senses(clause.tokens)} - {"number", "stop", "and", *IDLE}
    if before.entries and clause.numbers and is_bare and clause.cues & MENDING:
        return True
    if (
        not before.entries
        or not {*senses(clause.tokens)} & MENDING
        or after.entries == before.entries
    ):
        return False
    return not old or not new or old[:3] != new[:3]


def what_is_lacking(found: list[Clause]) -> str:
    cues = {cue for one in found for cue in one.cues}
    if cues & {"set", "made", "tricks", "took"}:
        return "the trick points"
    return "the meld" if "meld" in cues else "the bid" if "bid" in cues else ""


def pronouns_fit(clause: Clause, draft: Draft) -> bool:
    """In `we got it, Lou bid 23`, Lou must be one of us."""
    seats = draft.people(clause, draft.state.open) or ()
    said = clause.cues & {"we", "declarers", "defenders"}
    sides = [draft.side(sense, draft.state.open) for sense in said]
    is_said_of_both = {"we", "they"} <= clause.cues
    return not is_said_of_both and all({*seats} <= {*side} for side in sides if side)
