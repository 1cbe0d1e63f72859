"""One-shot commands: start-up, the impossible-meld check, and the size of the match."""

import random
import sys
from pathlib import Path

from tests.support import games, plain
from tests.support.program import PROGRAM

from .harness import Case, compare, long_match, played, report

_OF_A_DEAL = ("score", "contract Bob 24 s", "meld Ann+Cy run dix / 6", "tricks Ann 14", "undo")
_OF_A_DEAL += ("tricks Ann 14 --deal 31", "tricks Ann 25 --no-trick --json")
_WITH_CHECK = """
from pinochle_score.__main__ import main
from pinochle_score.referee.possible_totals import Reach
"""
_WITHOUT_CHECK = _WITH_CHECK + "Reach.rules_out = lambda *_: False\n"


def start_up(folder: Path) -> None:
    """A command on a 30-deal match, against a bare typer app."""
    record = played(folder / "thirty.toml", [*long_match(30), "ann 20 h 12 6"])
    cases = {"bare": Case([sys.executable, str(Path(__file__).with_name("bare_app.py"))])}
    for command in _OF_A_DEAL:
        cases[command] = Case([*PROGRAM, *command.split()], record)
    runs = compare(cases)
    bare = runs.pop("bare").seconds
    for command, run in runs.items():
        detail = f"{run.seconds * 1000:.0f} ms against {bare * 1000:.0f}; {run.mib:.0f} MiB"
        report(command, run.seconds / bare, "<= 0.8", detail)


def impossible_meld(folder: Path) -> None:
    """`meld` with the impossible-total check, against the same with it switched off."""
    basic = played(folder / "basic.toml", ["new Ann Bob Cy Dee", "ann 20 h"])
    double = played(folder / "double.toml", ["new Ann Bob Cy Dee --rules double-deck", "ann 50 h"])
    basic_late, double_late = (_dealt_match(folder, name) for name in ("basic", "double-deck"))

    def meld(points: int, record: Path, code: int = 0, setup: str = _WITH_CHECK) -> Case:
        return Case(
            [sys.executable, "-c", setup + "main()", "meld", "Ann", str(points)], record, code
        )

    runs = compare(
        {
            "off": meld(22, basic, setup=_WITHOUT_CHECK),
            "ordinary": meld(22, basic),
            "hardest": meld(181, basic, code=1),
            "double": meld(22, double),
            "double hardest": meld(701, double),
            "late": meld(22, basic_late),
            "double late": meld(22, double_late),
        }
    )
    off, ordinary = runs["off"].seconds, runs["ordinary"].seconds
    report("an ordinary number (22)", ordinary / off, "<= 1.10")
    report("the longest proof (181)", runs["hardest"].seconds / off, "<= 2")
    report("double-deck (22), against basic (22)", runs["double"].seconds / ordinary, "<= 1.5")
    hardest = runs["double hardest"].seconds
    report("double-deck (701, unproved), against the same", hardest / ordinary, "<= 1.5")
    late = runs["double late"].seconds / runs["late"].seconds
    report("double-deck against basic, after 8 deals", late, "<= 1.5")


def other_forms(folder: Path) -> None:
    """`meld` with an ordinary number and with a hard one, against an ordinary one in basic."""
    starts = {
        "basic": ("Ann Bob Cy Dee", "ann 20 h"),
        "two-handed": ("Ann Bob --rules two-handed", "h"),
        "five-handed": ("Ann Bob Cy Dee Eve --rules five-handed", "ann 50 h cy"),
        "six-handed": ("Ann Bob Cy Dee Eve Flo --rules six-handed", "ann 80 h"),
        "sit-out": ("Eve Ann Bob Cy Dee --set sit_out=true", "ann 20 h"),
    }
    cases = {}
    for name, (table, contract) in starts.items():
        record = played(folder / f"{name}.toml", [f"new {table}", contract])
        for points in ("20", "181", "701"):
            cases[f"{name} {points}"] = Case([*PROGRAM, "meld", "Ann", points], record, None)
    runs = compare(cases, rounds=31)
    for name in list(starts)[1:]:
        worst = max(run.seconds for case, run in runs.items() if case.startswith(name))
        report(f"{name}, the slowest", worst / runs["basic 20"].seconds, "<= 1.5")


def _dealt_match(folder: Path, preset: str) -> Path:
    """Eight deals whose melds are those of dealt hands, each given as a number, and a contract."""
    rng = random.Random(4)
    lines = [f"new Ann Bob Cy Dee --rules {preset} --set target=9999 --set min_meld=0"]
    lines[0] += " --set trump_needs_marriage=false"
    for trump in "SHDC" * 2:
        melds = [plain.meld_points(hand, trump, preset) for hand in games.dealt(rng, preset)]
        lines.append("ann 50 {} {}/{} {}/{} 20".format(trump, *melds))
    return played(folder / f"{preset}-late.toml", [*lines, "ann 50 h"])


def match_size(folder: Path) -> None:
    """`tricks` on a longer match, against an 8-deal one."""
    cases = {}
    for deals in (8, 80, 800):
        lines = [*long_match(0), *["ann 20 h 12 6 14"] * (deals - 8), *long_match(8)[1:]]
        record = played(folder / f"{deals}.toml", [*lines, "ann 20 h 12 6"])
        cases[str(deals)] = Case([*PROGRAM, "tricks", "Ann", "14"], record)
    runs = compare(cases, rounds=7)
    small = runs.pop("8")
    for deals, run in runs.items():
        detail = f"{run.seconds * 1000:.0f} ms; {run.mib:.0f} MiB against {small.mib:.0f}"
        report(f"{deals} deals", run.seconds / small.seconds, f"<= {int(deals) // 8}", detail)
