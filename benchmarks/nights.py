"""A night of 500 players: the organiser's commands, and everyone's phone."""

import http.client
import json
import shutil
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from pinochle_score.night.model.reports import Sender, report_of
from pinochle_score.night.night_file import EventFile
from pinochle_score.night.report_file import ReportFile
from pinochle_score.store import disk, home
from tests.support.program import PROGRAM

from .harness import COPY, Case, compare, report

PLAYERS = 500
_SECONDS = 10  # that the phones ask for
_PATIENCE = 10  # seconds, as the page has
_COMMANDS = (
    *("result 1 212 187", "clear 2", "void 1", "next --hold", "adjust P007 -10", "end --force"),
    *("swap P007 P300 --round 3", "stay P007 1", "clock 30", "card P007", "--round 1", "undo"),
    *("join Zed --now", "join Zed --keep-plan", "leave P007 --keep-plan", "leave P007 --after"),
    *("join Zed", "leave P007"),
)


def _night(path: Path, players: int, lines: list[str]) -> Path:
    names = [f"P{n:03}" for n in range(players)]
    for words, typed in (["new", *names], ""), (["desk"], "\n".join(lines)):
        command = [*PROGRAM, "event", *words, "--file", str(path)]
        subprocess.run(command, input=typed.encode(), capture_output=True, check=True)
    return path


def _reported(record: Path) -> Path:
    """A copy with agreed reports at its open tables, apart from commands that would drop them."""
    (folder := record.with_name("reported")).mkdir()
    event = EventFile(record).load().state.event
    for table in event.current.missing:
        for entrant, *_ in event.current.tables[table - 1].sides:
            said = report_of(event, Sender(entrant), event.round, (90, 90), device=str(entrant))
            ReportFile(folder / COPY).add(event, said)
    return Path(shutil.copy(record, folder))


def organisers_commands(folder: Path) -> None:
    """Each command in round 2 of 5, with 499 players and room for one, against `event result`."""
    results = [f"{table} {table + 100} 90" for table in range(1, PLAYERS // 4)]
    record = _night(folder / "night.toml", PLAYERS - 1, [*results, "next", *results[1:60]])
    cases = {line: Case([*PROGRAM, "event", *line.split()], record) for line in _COMMANDS}
    cases["accept all"] = Case([*PROGRAM, "event", "accept", "all"], _reported(record))
    cases["list"] = Case([*PROGRAM, "event", "list"])
    disk.make_folder((stored := home.path_of("night", home.EVENTS)).parent)
    shutil.copy(record, stored)
    runs = compare(cases, rounds=5)
    unit = runs.pop(_COMMANDS[0]).seconds
    for line, run in runs.items():
        detail = f"{run.seconds * 1000:.0f} ms against {unit * 1000:.0f}"
        report(f"event {line}", run.seconds / unit, "<= 2", detail)


def five_hundred_phones(folder: Path) -> None:
    """Each asks once a second, and reports once. Meanwhile the desk takes what is agreed."""
    file = ["--file", str(_night(folder / "night.toml", PLAYERS, []))]
    share = [*PROGRAM, "share", "--event", "--reports", "--host", "127.0.0.1", "--json", *file]
    with subprocess.Popen(share, stdout=subprocess.PIPE) as server:
        try:
            url, start = json.loads(server.stdout.readline())["url"], time.monotonic()
            with ThreadPoolExecutor(PLAYERS) as phones:
                asking = [phones.submit(_phone, url, n, start) for n in range(PLAYERS)]
                while not all(one.done() for one in asking):
                    time.sleep(2)
                    subprocess.run([*PROGRAM, "event", "accept", "all", *file], capture_output=True)
        finally:
            server.terminate()
    answers = [answer for one in asking for answer in one.result()]
    counts, waits = Counter(ok for ok, _ in answers), sorted(wait for _, wait in answers)
    print(
        f"  {counts[False]} of {counts.total():,} requests failed (goal 0). The median took "
        f"{waits[len(waits) // 2] * 1000:.0f} ms, and the slowest {waits[-1]:.1f} s."
    )


def _phone(url: str, number: int, start: float) -> list[tuple[bool, float]]:
    """Whether each request was answered, and how long it took."""
    parts, answers, headers = urlsplit(url), [], {"Accept-Encoding": "gzip"}
    totals = json.dumps({"player": f"P{number:03}", "round": 1, "ours": 90, "theirs": 90})
    with closing(http.client.HTTPConnection(parts.netloc, timeout=_PATIENCE)) as connection:
        for second in range(_SECONDS):
            time.sleep(max(start + second + number / PLAYERS - time.monotonic(), 0))
            requests = [("GET", parts.path, None, headers)]
            requests += [("POST", parts.path + "reports", totals)] * (second == number % _SECONDS)
            for request in requests:
                asked = time.monotonic()
                try:
                    connection.request(*request)
                    (response := connection.getresponse()).read()
                except (OSError, http.client.HTTPException):
                    connection.close()
                    answers.append((False, time.monotonic() - asked))
                    continue
                answers.append((response.status in (200, 304), time.monotonic() - asked))
                if request[0] == "GET":
                    headers["If-None-Match"] = response.getheader("ETag", "")
    return answers
