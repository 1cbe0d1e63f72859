"""A line's clues are compared with a deal, to tell whom a step is about and what it overwrites."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...match.entries.entry import Entry
from ...match.facts import Seats, Side
from ..figures import figures_of
from .clues import Clue, Clues
from .guesser import Step
from .table_draft import TableDraft

Steps = Iterator[Step[TableDraft]]
Make = Callable[[TableDraft], TableDraft]

_NEAREST_PEOPLE = 4


class Subject(NamedTuple):
    """These are the people whom a step may be about."""

    seats: Seats
    feature: str  # the weight for how they were spoken of
    clue: Clue | None = None
    we: int | None = None  # who `we` would then be


class DealClues:
    """This makes the steps that would change one deal. `features` weigh the choice of that deal."""

    def __init__(self, clues: Clues, start: TableDraft, number: int, *features: str) -> None:
        self.clues, self.start, self.number = clues, start, number
        self.deal, self.flag = start.state.deal(number), start.flag(number)
        self.figures = figures_of(start.state, number)
        self.people = [one for clue in clues.of("who") for one in self._meant_by(clue)]
        self._features = features
        self._latest = [one for one in start.hearing.last_figures() if one.deal == number][-1:]

    def subjects(self, clue: Clue) -> list[Subject]:
        """Return the people near a clue, and those whom it may be about with no name."""

        def distance(who: Subject) -> int:
            return abs(who.clue.start - clue.start) if who.clue else 0

        found = sorted(self.people, key=distance)[:_NEAREST_PEOPLE]
        found += [Subject(one.seats, "spoken of last") for one in self._latest]
        if not self.flag:
            found.append(Subject(self.start.hearing.question.seats, "asked"))
        old = {one.value for one in self.clues.of("number") if one != clue}
        found += [Subject(one.seats, "nameless") for one in self.figures if one.value in old]
        found.append(Subject((self.deal.leader,), "nameless"))
        first_of_each = {(who.seats, who.clue): who for who in reversed(found)}
        return list(first_of_each.values())

    def side_of(self, who: Subject) -> Side | None:
        return next((side for side in self.deal.lineup.sides if {*who.seats} <= {*side}), None)

    def step(
        self,
        kind: str,
        clue: Clue,
        who: Subject | None,
        make: Make,
        *features: str,
        writes: tuple[str, Seats] | None = None,
        also: tuple[Clue, ...] = (),
    ) -> Step[TableDraft]:
        """Return a step, with the weights for its subject, its deal and what it overwrites."""
        weights = [*features, *self._features]
        if who:
            weights.append(who.feature)
            if not self.flag and {*who.seats} <= {*self.start.hearing.question.seats}:
                weights.append("fills the question")
        if writes:
            weights += self._overwriting(clue, *writes)
            if writes[0] == "tricks" and len(self.deal.lineup.sides) == 2:
                writes = ("tricks", ())  # One side's figure settles the other's.

        def made(draft: TableDraft) -> TableDraft:
            if who and who.we is not None:
                draft = draft._replace(we=who.we)
            return make(draft)

        name = who.clue if who else None
        return Step(kind, clue, made, name, tuple(weights), also, writes, bool(self.flag))

    def _meant_by(self, clue: Clue) -> Iterator[Subject]:
        """Yield whom a name or a pronoun may mean. One that is not certain may be anybody."""
        who, sides = clue.value, self.deal.sides_in_turn
        if seats := self.start.people(who, self.number):
            yield Subject(seats, "pronoun" if who.role else "named", clue)
        elif who.role == "WE":
            yield from (Subject(side, "pronoun", clue, we=side[0]) for side in sides)
        elif who.role == "OTHERS":
            yield from (Subject(side, "named", clue) for side in sides[1:])
        earlier = [one for one in self.clues.of("who") if one.end <= clue.start and one.value.named]
        if who.role in ("HE", "THEY") and earlier:
            after_a_name = self.start.about(earlier[-1].value.named[:1])
            meant = who._replace(role="HE", team=who.team or who.role == "THEY")
            if seats := after_a_name.people(meant, self.number):
                yield Subject(seats, "named", clue)

    def _overwriting(self, clue: Clue, what: str, seats: Seats) -> Iterator[str]:
        found = [one for one in self.figures if one.what == what and seats in ((), one.seats)]
        old: object = found[-1].value if found else None
        if what == "trump":
            old = self.deal.facts.trump
        restating = [one for one in self.clues.of(clue.kind) if one != clue and one.value == old]
        is_mending = (
            self.clues.cues("fix")
            or self.clues.line.words[0] == "no"
            or any(map(self.clues.is_denied, restating))
        )
        if old is None:
            if is_mending:
                yield "mends nothing"
            return
        yield "mends" if is_mending else "overwrites"
        if old == clue.value:
            yield "changes nothing"
        elif not all(one.is_doubtful for one in restating):
            yield "gives the old value"
        if is_mending and found[-1:] == self._latest:
            yield "mends the last"


def entering(entry: Entry) -> Make:
    return lambda draft: draft.then(entry)


def in_turn(makes: Sequence[Make]) -> Make:
    """Return one change that makes each of these in turn, and stops at the first refusal."""

    def make(draft: TableDraft) -> TableDraft:
        for part in makes:
            if not draft.fault:
                draft = part(draft)
        return draft

    return make
