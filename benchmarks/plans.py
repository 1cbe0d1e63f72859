"""Seating plans."""

import random
import time
from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path

from pinochle_score.night.model.plans.planner import plan
from tests.support.program import PROGRAM

from .harness import Case, compare, long_match, played, report

# Players, rounds, and the repeats of a well-known open planner.
KNOWN = ((16, 5, 8), (20, 5, 3), (28, 6, 1), (32, 8, 9))
SHUFFLES = 20


def seating_plans(folder: Path) -> None:
    """Times that two players share a table again, as planned and as shuffled each round."""
    for players, rounds, theirs in KNOWN:
        print(f"  {_row(players, rounds)}   goal 0; a well-known open planner has {theirs}")
    for players in range(6, 61):
        print(f"  {_row(players, 5)}   {_row(players, 10)}", flush=True)


def a_large_event(folder: Path) -> None:
    """`event new` for ten rounds, against `score`."""
    cases = {"score": Case([*PROGRAM, "score"], played(folder / "plain.toml", long_match(8)))}
    for players in (150, 62, 500):
        names = [f"P{n}" for n in range(players)]
        night = plan(range(players), 10, seed=1)
        partners = [frozenset(side) for one in night for table in one.tables for side in table]
        command = [*PROGRAM, "event", "new", *names, "--rounds", "10", "--seed", "1"]
        repeats = len(partners) - len(set(partners))
        cases[f"{players} players, {repeats} repeated partners"] = Case(command)
    runs = compare(cases, 10)
    plain = runs.pop("score").seconds
    for label, run in runs.items():
        report(label, run.seconds / plain, "<= 10")


def _row(players: int, rounds: int) -> str:
    start = time.process_time()
    night = plan(range(players), rounds, seed=1)
    seconds = time.process_time() - start
    ours = _repeats(one + other for seating in night for one, other in seating.tables)
    chance = sum(_shuffled(players, rounds, seed) for seed in range(SHUFFLES)) / SHUFFLES
    return f"{players:2} x {rounds}: {ours:3} in {seconds:.2f} s, shuffled {chance:3.0f}"


def _shuffled(players: int, rounds: int, seed: int) -> int:
    rng = random.Random(seed)
    orders = [rng.sample(range(players), players) for _ in range(rounds)]
    return _repeats(order[at : at + 4] for order in orders for at in range(0, players - 3, 4))


def _repeats(tables: Iterable[Iterable[int]]) -> int:
    met = Counter(two for table in tables for two in combinations(sorted(table), 2))
    return met.total() - len(met)
