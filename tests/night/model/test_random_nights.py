"""Random nights with every command are checked against a plain model of what was typed."""

import shlex
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from math import floor
from pathlib import Path
from random import Random

import pytest

from pinochle_score.base.faults import Fault
from pinochle_score.features import FEATURES
from pinochle_score.keeper.running import run_command
from pinochle_score.keeper.session import Session

NIGHT = Path("night.toml")
VERBS = ["result"] * 9 + ["next"] * 4 + ["next --hold", "clear", "void", "adjust", "swap", "stay"]
VERBS += ["join", "join --now", "join --keep-plan", "join --now --keep-plan", "rename", "clock"]
VERBS += ["leave", "leave --after", "leave --keep-plan", "undo", "undo", "end"]


def run(line):
    return run_command(
        ["event", *shlex.split(line), "--json", "--file", str(NIGHT)], Session(FEATURES)
    ).data


def entrants_at(table, in_pairs):
    return [["+".join(side)] if in_pairs else side for side in table["sides"]]


def places(played, in_pairs):
    seats = [(name, None) for name in played["byes"]]
    for table in played["tables"]:
        for at, side in enumerate(entrants_at(table, in_pairs)):
            seats += [(name, (table["number"], at)) for name in side]
    assert len(seats) == len(dict(seats)), "somebody is seated twice"
    return dict(seats)


class Model:
    def __init__(self, names, bye):
        self.here, self.everyone, self.bye = set(names), set(names), bye
        self.in_pairs = "+" in names[0]
        self.results, self.adjusted, self.held = {}, Counter(), set()

    def follow(self, verb, name, other, number, table, totals, before):
        now, word = before["round"], verb.split()[0]
        if word in ("result", "void"):
            self.results[number, table] = totals if word == "result" else "void"
            self.held.discard((number, table))
        elif word == "clear":
            del self.results[number, table]
            self.held.add((number, table))
        elif word == "next":
            tables = before["rounds"][now - 1]["tables"]
            self.held |= {(now, t["number"]) for t in tables} - self.results.keys()
        elif word == "adjust":
            self.adjusted[name] += totals[0] - 60
        elif word == "join":
            self.here.add(name)
            self.everyone.add(name)
        elif word == "leave":
            self.here.discard(name)
        elif word == "rename":
            for names in (self.here, self.everyone):
                if name in names:
                    names ^= {name, other}
            self.adjusted[other] = self.adjusted.pop(name, 0)

    def check(self, night):
        points, wins, now = Counter(self.adjusted), Counter(), night["round"]
        for number, played in enumerate(night["rounds"], 1):
            seated = places(played, self.in_pairs)
            assert number <= now or seated.keys() == self.here
            typed = [self.results.get((number, table["number"])) for table in played["tables"]]
            assert typed == ["void" if t["void"] else t["result"] for t in played["tables"]]
            for name, place in seated.items():
                result = place and typed[place[0] - 1]
                if isinstance(result, list):
                    points[name] += result[place[1]]
                    wins[name] += result[place[1]] > result[1 - place[1]]
                elif None not in typed:
                    points[name] += self.bye_score([one for one in typed if one != "void"])
        shown = {row["name"]: (row["points"], row["wins"]) for row in night["standings"]}
        assert self.here <= shown.keys() <= self.everyone
        for name in self.everyone:
            assert shown.get(name, (0, 0)) == (points[name], wins[name]), name
        for row in night["standings"]:
            assert row["place"] == 1 + sum(other > shown[row["name"]] for other in shown.values())
        assert not night["faults"]
        out = {(one["round"], one["table"]) for one in night["outstanding"]}
        assert {place for place in out if place[0] < now} == {p for p in self.held if p[0] < now}
        assert not (out and night["over"])

    def bye_score(self, results):
        if self.bye == "40":
            return 40
        totals = [
            n for result in results for n in (result if self.bye == "mean" else [max(result)])
        ]
        return floor(Fraction(sum(totals), len(totals) or 1) + Fraction(1, 2))


@pytest.mark.parametrize("seed", range(12))
def test_a_random_night(seed):
    rng = Random(seed)
    mate = "+M{}" if seed % 4 == 3 else ""
    fresh = (f"P{n:02}{mate.format(n)}" for n in range(999))
    names = [next(fresh) for _ in range(rng.randint(3, 7) if mate else rng.randint(5, 18))]
    model = Model(names, rng.choice(["mean", "winners", "40"]))
    move = ["planned", "planned", "planned", "winners", "ladder"][seed % 5]
    plan = "even" if seed % 6 == 0 else "classic"
    run(f"new {' '.join(names)} --rounds 4 --seed 1 --bye {model.bye} --move {move} --plan {plan}")
    history, night = [], run("")
    for _ in range(70):
        verb, now = rng.choice(VERBS), night["round"]
        name, other = rng.sample(sorted(model.everyone), 2)
        number = now if rng.random() < 0.8 else rng.randint(1, 4)
        tables = night["rounds"][min(number, now) - 1]["tables"]
        waiting = [t for t in tables if verb == "result" and not t["result"]]
        table, totals = rng.choice(waiting or tables)["number"], rng.choices(range(50, 70), k=2)
        if verb.startswith("join") and name in model.here:
            name = next(fresh)
        if verb == "rename":
            other = "+".join([next(fresh).partition("+")[0], *name.split("+")[1:]])
        if verb == "end" and now < 3:
            continue
        rest = {
            "result": f"{table} {totals[0]} {totals[1]} --round {number}",
            **dict.fromkeys(("clear", "void"), f"{table} --round {number}"),
            **dict.fromkeys(("join", "leave"), name),
            "adjust": f"{name} {totals[0] - 60} for a 'reason, #1'",
            "swap": f"{name} {other} --round {number}",
            "stay": f"{name} {table}",
            "rename": f"{name.partition('+')[0]} {other.partition('+')[0]}",
            "clock": "20",
            "end": "--force",
        }.get(verb.split()[0], "")
        saved = NIGHT.read_bytes()
        try:
            run(f"{verb} {rest}")
        except Fault:
            assert NIGHT.read_bytes() == saved
            assert verb != "undo" or not history
            continue
        before, night = night, run("")
        if verb == "undo":
            model, earlier = history.pop()
            assert night == earlier
        elif NIGHT.read_bytes() != saved:
            history.append((deepcopy(model), before))
            model.follow(verb, name, other, number, table, totals, before)
        if verb == "swap":
            old, new = (places(one["rounds"][number - 1], mate) for one in (before, night))
            assert new == old | {name: old[other], other: old[name]}
        if verb == "stay" and len(night["stays"]) == 1:
            later = [places(one, mate)[name] for one in night["rounds"][now:]]
            assert {place[0] for place in later if place} <= {table}
        model.check(night)
        if row := next((row for row in night["standings"] if row["name"] == name), None):
            card = run(f"card {name}")
            points = [one["points"] or 0 for one in card["rounds"] + card["adjustments"]]
            assert (sum(points), card["place"]) == (row["points"], row["place"])
    for _, earlier in reversed(history):
        assert run("undo").items() >= earlier.items()
