"""These steps guess at lines that stand alone: a question, an undo, or a change of name."""

from functools import partial
from itertools import product
from typing import get_args

from ...match.entries.corrections import Adjust, End, Rename, Substitute
from ...match.facts import Column, Stop
from .clues import Clue, Clues
from .deal_clues import Steps, entering, in_turn
from .guesser import Step
from .table_draft import TableDraft
from .table_requests import FROM_PAPER, Query, Request, Topic, WeAre

# For each cue, the kind of step and what it asks for.
_WISHES: dict[str, tuple[str, Request]] = {
    "undo": ("undo", "undo"),
    "rematch": ("rematch", "rematch"),
    "new partners": ("new partners", "new partners"),
    "owed": ("ask settle", "settle"),
}
_MOST_CUES = 10


def requests(clues: Clues, start: TableDraft) -> Steps:
    named = [one for one in clues.of("who") if one.value.named]
    for clue in clues.cues(*_WISHES):
        kind, request = _WISHES[clue.value]
        yield _asking(kind, clue, request)
    if named:
        for clue in clues.cues("we are"):
            yield _asking("we are", clue, WeAre(named[0].value.named[0]), *named)
    for clue in clues.cues("stop"):
        yield Step("stop", clue, entering(End(Stop.CALLED)), alone=True)
    yield from _carried_totals(clues, start)
    yield from _questions(clues, start, named)
    yield from _new_names(clues, start, named)


def _asking(kind: str, clue: Clue, request: Request, *also: Clue) -> Step[TableDraft]:
    return Step(kind, clue, partial(TableDraft.asking, request=request), also=also, alone=True)


def _questions(clues: Clues, start: TableDraft, named: list[Clue]) -> Steps:
    number = next((start.deal_number(one.value) for one in clues.of("deal")), None)
    seats = next((start.people(one.value) for one in clues.of("who")), ())
    strange = ("strange word about the match",) * clues.strange_words()
    for clue in clues.of("cue")[:_MOST_CUES]:
        steps = [
            _asking(f"ask {topic}", clue, Query(topic, seats, number), *named)
            for topic in get_args(Topic)
            if topic != "worth"
        ]
        for meld in clues.of("meld")[:1]:
            steps.append(_asking("ask worth", clue, Query("worth", shown=meld.value), meld, *named))
        yield from (step._replace(features=strange) for step in steps)


def _carried_totals(clues: Clues, start: TableDraft) -> Steps:
    """Yield the steps that bring the totals to the line's figures, in each order it may mean."""
    state = start.state
    figures = [one for one in clues.of("number") if not one.is_doubtful]
    if len(figures) != len(state.totals):
        return
    mentioned = (seat for one in clues.of("who") for seat in start.people(one.value))
    named = list(map(state.lineup.column_of, mentioned))
    order = list(dict.fromkeys([*named, *map(Column, range(len(figures)))]))
    orders = [order]
    if not named and len(order) <= 2:
        orders.append(order[::-1])
    totals = [_with_its_sign(figure, clues) for figure in figures]
    for clue, columns in product(clues.cues("carry")[:1], orders):
        changes = [
            entering(Adjust(column, total - state.totals[column], FROM_PAPER))
            for column, total in zip(columns, totals, strict=True)
            if total != state.totals[column]
        ]
        yield Step("carry over", clue, in_turn(changes), also=(*figures, *clues.of("who")))


def _with_its_sign(figure: Clue, clues: Clues) -> int:
    """Return a total, which is below zero in `10 in the hole`."""
    is_in_the_hole = clues.line.words[figure.end : figure.end + 3] == ["in", "the", "hole"]
    return -int(figure.value) if is_in_the_hole else int(figure.value)


def _new_names(clues: Clues, start: TableDraft, named: list[Clue]) -> Steps:
    for new in clues.new_names():
        features = clues.name_features(new)
        for old in named:
            if len(old.value.named) == 1 and old.start not in new.places:
                seat = old.value.named[0]
                renaming = entering(Rename(start.state.lineup.names[seat], new.value))
                yield Step("rename", new, renaming, old, features, alone=True)
                seating = entering(Substitute(seat, new.value))
                yield Step("substitute", new, seating, old, features, alone=True)
