"""What `share` and `watch` cost the computer that keeps the score."""

import http.client
import os
import random
import shutil
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pexpect

from tests.support.games import ordinary_deal

from .harness import long_match, played, report
from .table import PROMPT_IS_BACK, spawn, timed

_CLIENTS = 150
_ROUNDS = 6
_SECONDS = 5  # that the clients ask for in each round, which outlasts its lines
_IDLE_SECONDS = 10
_CROWDS = {"150 phones, as the page asks": True, "150 clients that take the whole page": False}


def shared_table(folder: Path) -> None:
    """A line at the prompt with 150 clients each asking once a second, against one with none."""
    record = played(folder / "twelve.toml", long_match(12))
    rng = random.Random(2)
    times = {crowd: [] for crowd in (None, *_CROWDS)}
    answers = {crowd: Counter() for crowd in _CROWDS}
    with ProcessPoolExecutor(1) as elsewhere:
        for _ in range(_ROUNDS):
            lines = ordinary_deal(rng) + ordinary_deal(rng)
            for crowd in times:
                with closing(spawn("table", shutil.copy(record, folder / "live.toml"))) as table:
                    address = _share(table)
                    asking = crowd and elsewhere.submit(_crowd, *address, _CROWDS[crowd])
                    time.sleep(1)
                    times[crowd] += [timed(table, line) for line in lines]
                    if asking:
                        answers[crowd] += asking.result()
    baseline = statistics.median(times[None])
    for crowd, counts in answers.items():
        median = statistics.median(times[crowd])
        detail = f"{median * 1000:.1f} ms against {baseline * 1000:.1f}"
        failures = f"{counts[False]} of {counts.total():,} requests failed"
        report(crowd, median / baseline, "<= 1.5", f"{detail}; {failures}")


def idle_watch(folder: Path) -> None:
    """The processor time of `watch` while nothing changes, against the time that passes."""
    with closing(spawn("watch", played(folder / "twelve.toml", long_match(12)))) as watch:
        watch.expect("Deal 13")
        time.sleep(1)
        before = _processor_seconds(watch.pid)
        time.sleep(_IDLE_SECONDS)
        share = (_processor_seconds(watch.pid) - before) / _IDLE_SECONDS
    report("watch, idle", share, "<= 0.02", f"{share:.1%} of a core")


def _share(table: pexpect.spawn) -> tuple[int, str]:
    table.expect(PROMPT_IS_BACK)
    table.send("share --host 127.0.0.1\r")
    table.expect(r"http://127\.0\.0\.1:(\d+)(/\w+/)")
    port, path = table.match.groups()
    table.expect(PROMPT_IS_BACK)
    return int(port), path.decode()


def _crowd(port: int, path: str, remembers: bool) -> Counter[bool]:
    """How many requests were answered, and how many were not."""
    start = time.monotonic()

    def client(number: int) -> list[bool]:
        answered, headers = [], {}
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=2)) as connection:
            for second in range(_SECONDS):
                time.sleep(max(start + second + number / _CLIENTS - time.monotonic(), 0))
                try:
                    connection.request("GET", path, headers=headers)
                    response = connection.getresponse()
                    response.read()
                except (OSError, http.client.HTTPException):
                    answered.append(False)
                    connection.close()
                else:
                    answered.append(response.status in (200, 304))
                    headers = {"If-None-Match": response.getheader("ETag", "")} if remembers else {}
        return answered

    with ThreadPoolExecutor(_CLIENTS) as clients:
        return Counter(one for answered in clients.map(client, range(_CLIENTS)) for one in answered)


def _processor_seconds(pid: int) -> float:
    """As Linux counts them."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
