"""The desk guesses the orders that a line could mean from its clues and the night's seating."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from ...language.sentences.clues import Clue, Clues
from ...language.sentences.guesser import Guess, Step, best_guesses
from ...language.sentences.weights import FLOOR
from ..night_words import Slip
from . import desk_orders as orders
from .desk_orders import DeskDraft, DeskOrder, EnterResult

PHRASES = {"table": "TABLE", "round": "ROUND", "who": "WHO"}
_MOST_FIGURES = 5
_MOST_NAMES = 6

_Steps = Iterator[Step[DeskDraft]]


def guess_at_the_desk(clues: Clues, start: DeskDraft) -> list[Guess[DeskDraft]]:
    steps = [*_steps_for_the_night(clues, start), *_steps_for_people(clues, start)]
    for number, table, features, label in _tables_meant(clues, start):
        steps += _TableSteps(clues, start, number, table, features, label).steps()
    return best_guesses(clues, steps, start, "auction", partial(_leftover_weights, start), FLOOR)


def _step(
    kind: str,
    clue: Clue,
    order: DeskOrder,
    *features: str,
    who: Clue | None = None,
    also: Sequence[Clue] = (),
) -> Step[DeskDraft]:
    make = partial(DeskDraft.then, order=order)
    return Step(kind, clue, make, who, features, tuple(also), alone=True)


def _leftover_weights(
    start: DeskDraft, draft: DeskDraft, left_over: Sequence[Clue]
) -> Iterator[str]:
    """Yield a weight for each figure left over that restates the result or the old one."""
    if isinstance(draft.order, EnterResult):
        number, table, (first, second) = draft.order.slip
        known = {first, second, abs(first - second), *(start.result_at(number, table) or ())}
        yield from ("value restated" for clue in left_over if clue.value in known)


def _named(clues: Clues) -> list[Clue]:
    return [clue for clue in clues.of("who") if clue.value.players][:_MOST_NAMES]


def _tables_meant(
    clues: Clues, start: DeskDraft
) -> Iterator[tuple[int, int, tuple[str, ...], tuple[Clue, ...]]]:
    """Yield each table that the line may be about, its weights, and any figure that numbers it."""
    numbered = next((clue.value for clue in clues.of("round")), None)
    tables = start.tables(numbered) or start.tables(None)
    missing = [place for place in tables if not start.result_at(*place)]
    for number, table in tables:
        held = ("mends the last",) if number < start.event.round and not numbered else ()
        is_theirs = (one.value.at(number, table, start) is not None for one in _named(clues))
        if any(clue.value == table for clue in clues.of("table")):
            yield number, table, ("table named", "named", *held), ()
        elif any(is_theirs):
            yield number, table, ("table named", *held), ()
        elif label := [clue for clue in clues.of("number") if clue.value == table][:1]:
            yield number, table, held, tuple(label)
        elif (number, table) == start.latest or missing == [(number, table)]:
            yield number, table, ("table supposed",), ()


class _TableSteps:
    """This makes the steps that would change one table's result."""

    def __init__(
        self,
        clues: Clues,
        start: DeskDraft,
        number: int,
        table: int,
        features: tuple[str, ...],
        label: tuple[Clue, ...],
    ) -> None:
        self.clues = clues
        self.place = number, table
        self.features = features
        self.label = label
        self.old = start.result_at(number, table)
        self.figures = [clue for clue in clues.of("number") if clue not in label][:_MOST_FIGURES]
        placed = ((clue, clue.value.at(number, table, start)) for clue in clues.of("who"))
        self.sides = [(clue, side) for clue, side in placed if side is not None]
        self.names = [clue for clue, _ in self.sides]

    def steps(self) -> _Steps:
        for first, second in combinations(self.figures, 2):
            yield self._result("result", {0: first, 1: second}, "in the order of the sides")
            yield self._result("result", {0: second, 1: first})
        for figure in self.figures:
            yield from self._one_figure(figure)
        for clue in self.clues.cues("void"):
            yield self._step("void", clue, orders.VoidTable(*self.place))
        if self.old:
            for clue in self.clues.cues("clear"):
                yield self._step("clear", clue, orders.ClearTable(*self.place))
            for clue in self.clues.cues("swap"):
                slip = Slip(*self.place, (self.old[1], self.old[0]))
                yield self._step("reversed", clue, EnterResult(slip, corrects=True))

    def _one_figure(self, figure: Clue) -> _Steps:
        """Yield the results that need just this figure: a tie, a margin or one total changed."""
        clues, points = self.clues, figure.value
        if clues.cues("tie"):
            yield self._result("result", {0: figure}, "worked out", other=points)
        for side in (0, 1):
            margins = [one for one in self.figures if one != figure and clues.follows(one, "by")]
            for margin in margins:
                for other in (points - margin.value, points + margin.value):
                    step = self._result("result", {side: figure}, "worked out", other=other)
                    yield step._replace(also=(*step.also, margin))
            if self.old:
                yield self._result("one total", {side: figure}, other=self.old[1 - side])
                change = points if clues.cues("add") else -abs(points)
                changed = figure._replace(value=self.old[side] + change)
                yield self._result("change by", {side: changed}, other=self.old[1 - side])

    def _step(
        self, kind: str, clue: Clue, order: DeskOrder, *features: str, also: Sequence[Clue] = ()
    ) -> Step[DeskDraft]:
        used = (*also, *self.label, *self.names)
        return _step(kind, clue, order, *self.features, *features, also=used)

    def _result(
        self, kind: str, given: dict[int, Clue], *features: str, other: int = 0
    ) -> Step[DeskDraft]:
        """Return the step that gives those sides their figures, and any other side `other`."""
        first, second = (given[side].value if side in given else other for side in (0, 1))
        weights = [*features, *self._name_weights(given), *self._winner_weights(first, second)]
        if self.old:
            weights.append("mends" if self.clues.cues("fix", "no", "not", "swap") else "overwrites")
            replaced = {self.old[side] for side in given}
            if any(one.value in replaced for one in self.figures):
                weights.append("gives the old value")
            if self.old == (first, second):
                weights.append("changes nothing")
        weights += ["implausible" for total in (first, second) if abs(total) < 10]
        clue, *also = given.values()
        order = EnterResult(Slip(*self.place, (first, second)), corrects=True)
        return self._step(kind, clue, order, *weights, also=also)

    def _name_weights(self, given: dict[int, Clue]) -> Iterator[str]:
        """Yield a weight for each figure that stands beside a side's name."""
        previous = None  # where the figure before this one starts
        for side, figure in sorted(given.items(), key=lambda one: one[1].start):
            after = [(name, its) for name, its in self.sides if 0 < name.start - figure.end <= 2]
            before = [(name, its) for name, its in self.sides if name.end <= figure.start]
            if after and self.clues.line.words[figure.end] == "for":
                before = after[:1]
            elif previous is None and len(given) > 1:
                before = before[:1]  # In `Ann beat Cy 212 to 187`, the first is Ann's.
            if before:
                name, its = before[-1]
                if previous is None or name.start > previous:
                    yield "figure beside its name" if its == side else "figure beside another name"
            previous = figure.start

    def _winner_weights(self, first: int, second: int) -> Iterator[str]:
        """Yield a weight for whether the side that is said to have won has the higher total."""
        if not self.sides or first == second:
            return
        for cue in self.clues.cues("beat", "lost")[:1]:
            before = [side for clue, side in self.sides if clue.end <= cue.start]
            is_their_verb = bool(before) or self.clues.line.words[cue.start] in ("winners", "favor")
            side = before[-1] if before else self.sides[0][1]
            has_won = (cue.value == "beat") == is_their_verb
            is_ahead = first > second if side == 0 else second > first
            yield "winner agrees" if has_won == is_ahead else "winner disagrees"


def _steps_for_people(clues: Clues, start: DeskDraft) -> _Steps:
    named = [
        (who, at) for who in _named(clues) if (at := start.entrant(who.value.players)) is not None
    ]
    for who, entrant in named:
        for figure in clues.of("number")[:_MOST_FIGURES]:
            points, note = abs(figure.value), clues.reason_after(figure)
            sign = ("signed",) if figure.value < 0 else ()
            penalty = orders.AdjustPoints(entrant, -points, note)
            bonus = orders.AdjustPoints(entrant, points, note)
            yield _step("penalty", figure, penalty, "named", *sign, who=who)
            yield _step("bonus", figure, bonus, "named", who=who)
        yield from _steps_for_one_entrant(clues, start, who, entrant)
    yield from _steps_for_two_names(clues, start, named)


def _steps_for_one_entrant(clues: Clues, start: DeskDraft, who: Clue, entrant: int) -> _Steps:
    for clue in clues.cues("leave"):
        yield _step("leave", clue, orders.Leave(entrant), "named", who=who)
    if entrant in start.event.left:
        for clue in clues.cues("join"):
            yield _step("join", clue, orders.Join(start.event.name(entrant)), "named", who=who)
    own = start.event.current.place_of(entrant)
    tables = [one.value for one in (*clues.of("table"), *clues.of("number"))]
    if own and not tables:
        tables = [own[0]]
    for clue in clues.cues("stay"):
        for table in tables:
            if table:
                yield _step("stay", clue, orders.Stay(entrant, table), "named", who=who)
    for clue in clues.cues("question", "asking", "card"):
        yield _step("ask card", clue, orders.ShowCard(entrant), "named", who=who)


def _steps_for_two_names(clues: Clues, start: DeskDraft, named: list[tuple[Clue, int]]) -> _Steps:
    for (who, one), (second, other) in combinations(named, 2):
        if one == other:
            continue
        swap = orders.ChangePlaces(one, other)
        for clue in clues.cues("swap", "seats"):
            yield _step("change seats", clue, swap, "named", who=who, also=[second])
    for new in clues.new_names():
        for clue in clues.cues("join"):
            yield _step("join", new, orders.Join(new.value), *clues.name_features(new), who=clue)
        for who, _ in (one for one in named if one[0].start not in new.places):
            order = orders.RenamePlayer(start.players[who.value.players[0]][0], new.value)
            yield _step("rename", new, order, *clues.name_features(new), who=who)


def _steps_for_the_night(clues: Clues, start: DeskDraft) -> _Steps:
    numbered = next((clue.value for clue in clues.of("round")), None)
    hold = orders.NextRound(hold=bool(start.event.current.missing))
    by_cue: dict[str, tuple[str, DeskOrder]] = {
        "next": ("next", hold),
        "hold": ("hold", hold),
        "end": ("end", orders.EndNight()),
        "again": ("again", orders.StartAgain()),
        "undo": ("undo", orders.UndoChange()),
        "asking": ("ask night", orders.ShowNight(numbered)),
        "question": ("ask night", orders.ShowNight(numbered)),
        "standings": ("ask night", orders.ShowNight(numbered)),
    }
    for clue in clues.cues(*by_cue):
        kind, order = by_cue[clue.value]
        yield _step(kind, clue, order)
    if numbered == start.event.round + 1:
        for clue in clues.of("round"):
            yield _step("next", clue, hold)
    for figure in clues.of("number")[:_MOST_FIGURES]:
        features = ["signed"] if clues.precedes(figure, "unit") else []
        yield _step("clock", figure, orders.SetClock(figure.value), *features)
