"""The table prompt, in a real pseudo-terminal."""

import os
import random
import shutil
import statistics
import time
from contextlib import closing
from pathlib import Path

import pexpect

from pinochle_score.base.limits import LINE
from tests.support.games import ordinary_deal
from tests.support.program import PROGRAM
from tests.support.prompt import Prompt

from .harness import Case, compare, long_match, played, report

_SITTINGS = 12
_BARE = ["bob 24 s", "run dix", "6", "8", "4", "14"]
_SPOKEN = ["Bob takes it for twenty-four in spades.", "He has a run and a dix.", "Cy lays down six"]
_SPOKEN += ["dee's got 8", "and four for Ann", "The bidders pulled 14, so they made it."]
_LONGEST = [
    "Bob has 6, no wait, ",
    "we have a run and a c d ",
    "zxqv wibble 4 ",
    "Ann 4 Bob run no Cy 20 hearts took ",
    "次郎は六点と",
    "a ",
]
PROMPT_IS_BACK = r"deals.*\?[^\n]*\x1b\[\?25h"  # the status, the question, and the cursor shown


def table_entry(folder: Path) -> None:
    """From Enter to the next prompt on a 12-deal match, against a one-shot `bid`."""
    record = played(folder / "twelve.toml", long_match(12))
    rng = random.Random(2)
    scoring, others, one_shot = [], [], []
    for _ in range(_SITTINGS):
        one_shot.append(compare({"bid": Case([*PROGRAM, "bid", "15"], record)}, 3)["bid"].seconds)
        times = _sitting(shutil.copy(record, folder / "live.toml"), ordinary_deal(rng))
        scoring.append(times.pop())
        others += times
    baseline = statistics.median(one_shot)
    for label, times in (
        ("a call, trump or meld", others),
        ("trick points, with the sheet", scoring),
    ):
        median = statistics.median(times)
        detail = f"{median * 1000:.1f} ms against {baseline * 1000:.0f}"
        report(label, median / baseline, "<= 0.08", detail)


def sentences(folder: Path) -> None:
    """A deal in sentences against the same in bare answers, and the longest lines."""
    record = played(folder / "twelve.toml", long_match(12))
    bare, spoken = [], []
    for _ in range(_SITTINGS // 2):
        for lines, times in ((_BARE, bare), (_SPOKEN, spoken)):
            times += _sitting(shutil.copy(record, folder / "live.toml"), lines)
    baseline = statistics.median(bare)
    detail = f"{statistics.median(spoken) * 1000:.1f} ms against {baseline * 1000:.1f}"
    report("a sentence", statistics.median(spoken) / baseline, "<= 1.2", detail)
    table, worst = Prompt(f"table --file {shutil.copy(record, folder / 'live.toml')}"), 0.0
    table.say("bob 24 s", "a first guess, which loads the guesser")
    for words in _LONGEST:
        for line in (*(words * times for times in (3, 6, 9, 12, 20)), (words * LINE)[:LINE]):
            start = time.perf_counter()
            table.enter(line)
            worst = max(worst, time.perf_counter() - start)
    report("the slowest long line", worst / baseline, "<= 10", f"{worst * 1000:.0f} ms")


def spawn(command: str, record: Path) -> pexpect.spawn:
    words = [*PROGRAM[1:], command, "--file", str(record)]
    environment = os.environ | {"TERM": "xterm-256color"}
    child = pexpect.spawn(PROGRAM[0], words, dimensions=(24, 80), env=environment)
    child.delaybeforesend = child.delayafterread = None
    return child


def timed(table: pexpect.spawn, line: str) -> float:
    """From Enter to the next question."""
    table.send(line)
    time.sleep(0.15)  # as long as a quick typist takes to reach Enter
    table.expect(r"(?s).+")
    start = time.perf_counter()
    table.send("\r")
    table.expect(r"\r\n")
    table.expect(PROMPT_IS_BACK)
    return time.perf_counter() - start


def _sitting(record: Path, lines: list[str]) -> list[float]:
    with closing(spawn("table", record)) as table:
        table.expect(PROMPT_IS_BACK)
        return [timed(table, line) for line in lines]
