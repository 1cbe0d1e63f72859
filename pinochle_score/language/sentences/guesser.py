"""The guesser ranks the steps that a line could mean, and keeps those that the rules allow.

A guess is never recorded without a question, so a wrong one is cheap. Mend a miss with a cue or a
weight, and not with a special case here.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import groupby
from typing import Generic, NamedTuple

from .clues import Clue, Clues
from .matcher import D
from .weights import KINDS, LIKELY, NEXT_STAGE, RESCUE, SPREAD, STAGES, WEIGHTS

MOST_OFFERED = 3
_STEPS_KEPT = 8  # for one place in the line
_PLANS_KEPT = 24
_VERBS = ("has", "got", "took", "bid", "meld", "won", "add", "penalty", "clock")
_VALUES = ("number", "suit", "meld")


class Step(NamedTuple, Generic[D]):
    """A step is one thing that a part of the line may say."""

    kind: str  # its row in the weights
    clue: Clue  # what it chiefly rests on
    make: Callable[[D], D]
    who: Clue | None = None
    features: tuple[str, ...] = ()  # the names of further weights that apply
    also: tuple[Clue, ...] = ()  # other clues that it uses
    writes: object = None  # what it fills in, which a line seldom does twice
    is_earlier: bool = False  # It is for a deal that is already scored.
    alone: bool = False  # It must be the line's only step.


class Guess(NamedTuple, Generic[D]):
    """A guess is one possible reading of a line. It is never recorded without a question."""

    draft: D
    score: float


class _Plan(NamedTuple, Generic[D]):
    score: float
    stage: str
    steps: tuple[Step[D], ...] = ()
    best: float = 0  # the score of its likeliest step
    used: frozenset[int] = frozenset()  # the places of the values that it accounts for


def best_guesses(
    clues: Clues,
    steps: Iterable[Step[D]],
    start: D,
    stage: str,
    judge: Callable[[D, Sequence[Clue]], Iterable[str]],
    floor: float,
) -> list[Guess[D]]:
    """Return the likeliest readings that the rules allow, no two with the same outcome.

    `judge` names the weights for a finished draft, given the values that its steps left over.
    """
    made: dict[tuple[int, ...], D | None] = {(): start}  # Many plans begin with the same steps.
    found: list[Guess[D]] = []
    for plan in _plans(clues, steps, stage):
        draft: D | None = start
        for count, step in enumerate(plan.steps, 1):
            if (key := tuple(map(id, plan.steps[:count]))) not in made:
                made[key] = draft and _taken(step, draft)
            draft = made[key]
        if draft:
            score = plan.score + _weigh(judge(draft, _left_over(clues, plan.used)))
            score += _weigh(_unused(clues, plan))
            if max(score, plan.best - RESCUE) >= floor:
                found.append(Guess(draft, score))
    return likeliest(found)


def likeliest(guesses: Iterable[Guess[D]]) -> list[Guess[D]]:
    """Return the few guesses that are worth offering, with the best first."""
    found = sorted(guesses, key=lambda guess: -guess.score)
    best: list[Guess[D]] = []
    for guess in found:
        is_likely = guess.score >= found[0].score - SPREAD
        if is_likely and all(guess.draft.outcome != one.draft.outcome for one in best):
            best.append(guess)
    return best[:MOST_OFFERED]


def _taken(step: Step[D], draft: D) -> D | None:
    """Return the draft after the step, unless the rules refuse it or it does nothing."""
    after = step.make(draft)
    is_idle = after.outcome == draft.outcome and step.kind != "meld"  # A meld may be said again.
    return None if after.fault or is_idle else after


def _plans(clues: Clues, steps: Iterable[Step[D]], stage: str) -> list[_Plan[D]]:
    """Return the best runs of steps, by a beam search from the start of the line to its end."""
    values = len(_left_over(clues, frozenset()))
    plans = [_Plan[D](values * WEIGHTS["value left over"], stage)]
    evidence = _Evidence(clues)
    in_order = sorted(steps, key=lambda step: step.clue.start)
    for _, group in groupby(in_order, key=lambda step: step.clue.start):
        scored = [(evidence.of(step), step) for step in group]
        scored.sort(key=lambda one: -one[0] - _best_prior(one[1], stage))
        longer: list[_Plan[D]] = []
        for score, step in scored[:_STEPS_KEPT]:
            places = {at for clue in (step.clue, *step.also) for at in clue.places}
            longer += (
                _extended(one, step, score, places) for one in plans if _fits(one, step, places)
            )
        plans = [plans[0], *sorted(plans[1:] + longer, key=lambda plan: -plan.score)[:_PLANS_KEPT]]
    return plans[1:]


def _best_prior(step: Step[D], stage: str) -> float:
    """Return a step's prior at this stage or, if higher, as a step that follows a contract."""
    return max(_prior(step, stage), _prior(step, "meld") + WEIGHTS["part of the deal changes"])


def _fits(plan: _Plan[D], step: Step[D], places: set[int]) -> bool:
    is_alone = plan.steps and (step.alone or plan.steps[0].alone)
    return not is_alone and plan.used.isdisjoint(places)


def _extended(plan: _Plan[D], step: Step[D], score: float, places: set[int]) -> _Plan[D]:
    score += _prior(step, plan.stage)
    best, gain = score, score
    if plan.steps:
        # A plan scores as its likeliest step. Each other step costs its shortfall from `LIKELY`.
        best = max(score, plan.best)
        gain = best - plan.best + min(min(score, plan.best) - LIKELY, 0)
        gain += _weigh(_about_the_run(plan.steps, step))
    values = [one for one in (step.clue, *step.also) if one.kind in _VALUES and not one.is_doubtful]
    gain -= len(values) * WEIGHTS["value left over"]
    stage = NEXT_STAGE.get((plan.stage, step.kind), plan.stage)
    return _Plan(plan.score + gain, stage, (*plan.steps, step), best, plan.used | places)


def _about_the_run(earlier: Sequence[Step[D]], step: Step[D]) -> Iterable[str]:
    yield "further step"
    for one in (earlier[-1], step):
        if not one.who and one.kind not in ("trump", "all pass"):
            yield "nameless among others"
    if step.writes is not None and any(step.writes == one.writes for one in earlier):
        yield "written twice"
    if step.who and step.who == earlier[-1].who and step.kind != "more meld":
        yield "name used again"
    if KINDS[step.kind].part != KINDS[earlier[-1].kind].part:
        yield "part of the deal changes"
    if step.is_earlier != earlier[0].is_earlier:
        yield "two deals"


def _prior(step: Step[D], stage: str) -> float:
    priors = KINDS[step.kind].priors
    at = STAGES.index("earlier" if step.is_earlier else stage)
    return priors[at] if len(priors) > 1 else priors[0]


class _Evidence:
    """This weighs how much the words of a line speak for a step, wherever the game stands.

    Many steps share a clue or a name, so each part of the sum is worked out once.
    """

    def __init__(self, clues: Clues) -> None:
        self._of_cues = cache(partial(_weigh_cues, clues))
        self._of_words = cache(lambda *words: _weigh(_about_the_words(clues, *words)))
        self._of_name = cache(lambda *name: _weigh(_about_the_name(clues, *name)))

    def of(self, step: Step[D]) -> float:
        needs_a_name = bool(step.writes) and step.kind != "trump"
        return (
            _weigh(step.features)
            + self._of_cues(step.kind, step.clue)
            + self._of_words(step.clue, step.also, step.kind.startswith("ask"))
            + self._of_name(step.who, step.clue, needs_a_name)
        )


def _weigh_cues(clues: Clues, kind: str, clue: Clue) -> float:
    """Return the sum of a kind's cues. Each counts once, and less the further off it is."""
    weights, strongest = KINDS[kind].cues, dict[str, float]()
    for cue in clues.cues(*weights):
        nearness = 1 if clues.share_a_clause(cue, clue) else WEIGHTS["share from another clause"]
        nearness *= WEIGHTS["share past a figure"] ** _figures_between(clues, cue, clue)
        strongest[cue.value] = max(strongest.get(cue.value, 0), nearness)
    return sum(weights[name] * nearness for name, nearness in strongest.items())


def _figures_between(clues: Clues, one: Clue, other: Clue) -> int:
    return sum(not figure.is_doubtful for figure in clues.between(one, other, "number"))


def _about_the_words(clues: Clues, clue: Clue, also: Sequence[Clue], asks: bool) -> Iterable[str]:
    for one in (clue, *also):
        if one.is_doubtful:
            yield "doubtful beside a figure" if _left_over(clues, frozenset()) else "doubtful"
            if not any(cue.end == one.start for cue in clues.cues(*_VERBS)):
                yield "doubtful with no verb"
        if one.kind == "number" and len(one.places) > 1:
            yield "number of two words"
        if clues.is_denied(one):
            yield "denied"
    if clue.kind != "cue" and clues.follows(clue, "becomes"):
        yield "new value"
    if clue.kind == "number" and clues.precedes(clue, "unit"):
        yield "counts something else"
    if not asks and clues.cues("hedge", "question"):
        is_asked = any(clues.share_a_clause(cue, clue) for cue in clues.cues("question"))
        yield "hedged" if is_asked or clues.follows(clue, "hedge") else "hedged elsewhere"


def _about_the_name(clues: Clues, who: Clue | None, clue: Clue, needs_one: bool) -> Iterable[str]:
    if who is None:
        named = (one for one in clues.of("who") if clues.line.tokens[one.start].people)
        if needs_one and any(clues.share_a_clause(one, clue) for one in named):
            yield "nameless beside a name"
        return
    yield from ["word between"] * min(max(who.start - clue.end, clue.start - who.end), 8)
    if any({*who.places} < {*one.places} for one in clues.of("who")):
        yield "part of a longer mention"
    if who.start > clue.start:
        yield "name after for" if clues.follows(who, "for") else "name after"
    if any(clues.line.tokens[one.start].people for one in clues.between(who, clue, "who")):
        yield "name between"
    if _figures_between(clues, who, clue):
        yield "figure between"
    if not clues.share_a_clause(who, clue):
        yield "name in another clause"
    if clues.is_denied(who):
        yield "denied"


def _left_over(clues: Clues, used: frozenset[int]) -> list[Clue]:
    values = (clue for clue in clues.all if clue.kind in _VALUES and not clue.is_doubtful)
    return [clue for clue in values if used.isdisjoint(clue.places)]


def _unused(clues: Clues, plan: _Plan[D]) -> Iterable[str]:
    named = {at for step in plan.steps if step.who for at in step.who.places} | plan.used
    tokens = clues.line.tokens
    left = {one.people for one in tokens if len(one.word) > 1 or not one.word.isascii()}
    yield from ["name left over"] * len(left - {(), *(tokens[at].people for at in named)})
    yield from ["unknown word"] * min(len(clues.unplaced), 8)


def _weigh(features: Iterable[str]) -> float:
    return sum(map(WEIGHTS.__getitem__, features))
