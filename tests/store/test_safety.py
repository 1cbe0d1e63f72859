"""The real program is killed, starved and crowded, and the record survives."""

import os
import random
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.program import PROGRAM, real

ENTRIES = ["tricks Ann 14", "meld Ann+Cy run / 4", "undo", "redeal", "amend --set target=200"]

# Runs the program, which is killed at the nth call or return after it starts to write.
KILLED_IN_THE_WRITE = """
import os, signal, sys
from pinochle_score.__main__ import main
from pinochle_score.store import disk

left, write = int(sys.argv.pop(1)), disk.write

def count_down(frame, event, arg):
    global left
    if frame.f_code.co_filename == disk.__file__ and (left := left - 1) < 0:
        os.kill(os.getpid(), signal.SIGKILL)

def watched(*args):
    sys.setprofile(count_down)
    write(*args)

disk.write = watched
main()
"""
HOLDS_THE_LOCK = """
import pathlib, sys, time
from pinochle_score.store.lock import locked
with locked(pathlib.Path(sys.argv[1])):
    print(flush=True)
    time.sleep(60)
"""


@pytest.fixture
def record(match):
    match.table("ann 20 h 8 6 14", "bob 20 s 10 4")
    return match.path


def before_and_after(cli, record, entry):
    before = record.read_bytes()
    cli(entry)
    after = record.read_bytes()
    record.write_bytes(before)
    return before, after


def with_a_size_limit(size):
    """Return a function that makes the disk full, as far as the program can tell."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def as_an_ordinary_user(words):
    """Run the program bound by permissions, which root must give up its right to ignore."""
    prefix = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if prefix and (not shutil.which("setpriv") or subprocess.call([*prefix, "true"])):
        pytest.skip("root cannot give up its rights here")
    return subprocess.run([*prefix, *PROGRAM, *words], capture_output=True, text=True)


@pytest.mark.parametrize("entry", ENTRIES)
def test_killed_at_any_moment(cli, record, entry):
    before, after = before_and_after(cli, record, entry)
    start = time.monotonic()
    real(entry)
    whole_run = time.monotonic() - start
    rng, kills = random.Random(entry), 0
    while kills < 30:
        record.write_bytes(before)
        with subprocess.Popen([*PROGRAM, *entry.split()], stdout=subprocess.PIPE) as child:
            time.sleep(rng.uniform(0, whole_run))
            child.kill()
            confirmed = child.stdout.read()
        if child.returncode == -signal.SIGKILL:
            kills += 1
        else:  # It was over first: the machine has grown quicker.
            whole_run *= 0.9
        assert record.read_bytes() in ([after] if confirmed else [before, after])


@pytest.mark.parametrize("entry", ENTRIES[::2])
def test_killed_inside_the_write(cli, record, entry):
    before, after = before_and_after(cli, record, entry)
    outcomes = []
    for moment in range(ENTRIES.index(entry) // 2, 1000, 3):  # Together, they try every moment.
        record.write_bytes(before)
        command = [sys.executable, "-c", KILLED_IN_THE_WRITE, str(moment), *entry.split()]
        if subprocess.run(command, capture_output=True).returncode == 0:
            break
        outcomes.append(record.read_bytes())
    assert set(outcomes) == {before, after}
    assert len(outcomes) >= 20
    assert record.read_bytes() == after
    assert not list(record.parent.glob("*draft"))


@pytest.mark.parametrize("room", [0, 1000])
def test_a_full_disk(record, room):
    files = {path: path.read_bytes() for path in record.parent.iterdir()}
    done = real("tricks Ann 14", preexec_fn=with_a_size_limit(room), text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Nothing was changed" in " ".join(done.stderr.split())
    assert {path: path.read_bytes() for path in record.parent.iterdir()} == files


@pytest.mark.parametrize("what", ["folder", "file"])
def test_read_only(record, what):
    before, guarded = record.read_bytes(), record if what == "file" else record.parent
    guarded.chmod(0o555)
    refused, read = as_an_ordinary_user(["tricks", "Ann", "14"]), as_an_ordinary_user(["score"])
    guarded.chmod(0o755)
    assert (refused.returncode, read.returncode) == (2, 0)
    assert "cannot be written" in " ".join(refused.stderr.split())
    assert record.read_bytes() == before


def test_a_paper_match_that_cannot_be_removed_says_so(cli):
    cli("paper Ann+Cy 150 Bob+Dee 97", "resume 0000")
    cli.path.parent.chmod(0o555)
    refused = as_an_ordinary_user(["paper", "--remove", "0000"])
    cli.path.parent.chmod(0o755)
    assert (refused.returncode, refused.stdout, cli.totals) == (2, "", [150, 97])
    assert "cannot be removed" in " ".join(refused.stderr.split())


def all_at_once(commands):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    children = [subprocess.Popen([*PROGRAM, *command.split()], **quiet) for command in commands]
    return [child.wait() for child in children]


def test_twenty_at_once_are_all_applied(match):
    assert all_at_once(f"adjust Ann {points}" for points in range(1, 21)) == [0] * 20
    assert sorted(one["points"] for one in match.score["adjustments"]) == list(range(1, 21))


def test_twenty_rival_bids_are_each_applied_or_refused(match):
    bids = range(15, 35)
    codes = all_at_once(f"bid {bid}" for bid in bids)
    assert set(codes) <= {0, 1}
    taken = [bid for bid, code in zip(bids, codes, strict=True) if code == 0]
    assert match.score["open_deal"]["calls"] == taken


def test_a_dead_holder_of_the_lock_blocks_nobody(record):
    command = [sys.executable, "-c", HOLDS_THE_LOCK, str(record)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        holder.kill()
    assert real("tricks Ann 14").returncode == 0


@pytest.mark.parametrize(
    ("damage", "rule", "place"),
    [
        (lambda data: b"", "empty-file", ""),
        (lambda data: data.replace(b'"Dee"', b'"Dee', 1), "not-toml", "line 9"),
        (lambda data: data.replace(b"Bob", b"B\xf6b", 1), "wrong-encoding", "line 7"),
        (lambda data: data.replace(b'trump = "spades"', b"tump = 1"), "unknown-key", "deal 2"),
    ],
)
def test_a_damaged_record_is_kept_and_one_command_restores_it(cli, record, damage, rule, place):
    good = record.read_bytes()
    record.write_bytes(damage(good))
    for entry in ("tricks Ann 14", "undo"):
        words = cli.refused(entry, rule, 2)
        assert f"{record}{place and ', ' + place}:" in words
        assert "`restore --file" in words
    cli("restore")
    assert record.read_bytes() == good
    assert Path(f"{record}.damaged-1").read_bytes() == damage(good)


def test_a_deleted_record_is_restored(cli, record):
    good = record.read_bytes()
    record.unlink()
    cli("restore")
    assert record.read_bytes() == good


def test_one_damaged_match_stops_nothing_else(cli, record):
    cli("new A B C D")
    cli.path.write_text("players = [")
    assert sorted(bool(one["error"]) for one in cli("matches --json").json) == [False, True]
    assert cli("stats --json").json["matches"] == 1
    assert cli("check meld QS JD --trump h --json").json["points"] == 4
    assert cli("new E F G H --json").json["players"] == list("EFGH")
