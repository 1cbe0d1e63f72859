"""Input that could take far longer than its size suggests."""

import random
from pathlib import Path

import tomli_w

from tests.support import games
from tests.support.program import PROGRAM

from .harness import Case, compare, long_match, played, report

_HAND = "kkkkqqqqs kkqqh kkqqd kkqqc"


def own_melds(folder: Path) -> None:
    """Counting and checking meld under a table's own melds, against a plain command."""
    plain = played(folder / "plain.toml", ["new Ann Bob Cy Dee", "ann 20 h"])
    cases = {"plain": Case([*PROGRAM, "meld", "Ann", "22"], plain)}
    five = {"cards": "K Q J", "scope": "plain", "points": [3, 9], "absorbs": ["marriage"]}
    roundhouse = " ".join(f"--set '{setting}'" for setting in games.ROUNDHOUSE)
    rules = {"a roundhouse": f"--rules double-deck {roundhouse}"}
    tables = {"five that absorb a marriage": {f"own {word}": five for word in "abcde"}}
    tables |= {f"tangle {n}": games.tangled_melds(random.Random(n), 6) for n in range(6)}
    for name, melds in tables.items():
        path = folder / f"{name}.rules"
        path.write_text(tomli_w.dumps({"base": "double-deck", "melds": melds}))
        rules[name] = f"--rules '{path}'"
    for name, flags in rules.items():
        record = played(folder / f"{name}.toml", [f"new Ann Bob Cy Dee {flags}", "ann 50 h"])
        for typed in ("37", "701", _HAND, "kqjs kqjd kqjc"):
            cases[f"{name}/{typed}"] = Case([*PROGRAM, "meld", "Ann", typed], record, None)
    runs = compare(cases, rounds=31)
    for name in rules:
        worst = max(run.seconds for case, run in runs.items() if case.startswith(f"{name}/"))
        report(f"{name}, the slowest meld", worst / runs["plain"].seconds, "<= 2")


def a_comment(folder: Path) -> None:
    """`tricks` on a 30-deal record with a comment in the open deal, against one with none."""
    bare = played(folder / "bare.toml", [*long_match(30), "ann 20 h 12 6"])
    noted = folder / "noted.toml"
    noted.write_text("\nbid = 20 # a slip?".join(bare.read_text().rsplit("\nbid = 20", 1)))
    cases = {path.stem: Case([*PROGRAM, "tricks", "Ann", "14"], path) for path in (bare, noted)}
    runs = compare(cases, rounds=15)
    report("with a comment", runs["noted"].seconds / runs["bare"].seconds, "<= 2")


def a_crowd(folder: Path) -> None:
    """Refusing `new` with 2,000 names, against starting a match of four."""
    crowd = Case([*PROGRAM, "new", *(f"P{n}" for n in range(2000))], exit_code=2)
    runs = compare({"four": Case([*PROGRAM, "new", *games.NAMES]), "crowd": crowd}, rounds=15)
    report("2,000 names", runs["crowd"].seconds / runs["four"].seconds, "<= 2")
