"""Other systems and disks are played by stand-ins for the calls that differ."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import pinochle_score
from pinochle_score.base.quoting import for_windows
from pinochle_score.store import disk
from tests.support.program import PROGRAM, real

if os.name != "nt":
    import fcntl

posix = pytest.mark.skipif(os.name == "nt", reason="it is about POSIX")


def failing(number):
    def call(*_):
        raise OSError(number, "no")

    return call


def test_a_reader_that_has_the_file_open_only_delays_a_save(match, monkeypatch):
    replace, busy = os.replace, iter([True] * 3)
    monkeypatch.setattr(
        os,
        "replace",
        lambda *paths: (failing(errno.EACCES) if next(busy, False) else replace)(*paths),
    )
    match("adjust Ann 5")
    assert match.totals == [5, 0]


@posix
def test_a_disk_with_no_modes_locks_or_syncing(match, monkeypatch):
    monkeypatch.setattr(os, "chmod", failing(errno.EPERM))
    monkeypatch.setattr(os, "fsync", failing(errno.EINVAL))
    monkeypatch.setattr(fcntl, "flock", failing(errno.ENOLCK))
    match("adjust Ann 5", "adjust Ann 2")
    match.path.write_text("oops")
    match("restore")
    assert match.totals == [7, 0]


@posix
def test_a_mac_syncs_the_record_its_good_copy_and_the_folder_to_the_disk(match, monkeypatch):
    synced = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(
        fcntl, "fcntl", lambda file, what: synced.append((os.fstat(file).st_ino, what))
    )
    match("adjust Ann 5")
    files = (match.path, disk.beside(match.path, "good"), match.path.parent)
    assert sorted(synced) == sorted((path.stat().st_ino, 51) for path in files)


@posix
def test_another_accounts_lock_file_shuts_nobody_out(match, monkeypatch):
    open_ = os.open

    def only_to_read(path, flags, *mode):
        is_shut = str(path).endswith(".lock") and flags & os.O_RDWR
        return (failing(errno.EACCES) if is_shut else open_)(path, flags, *mode)

    monkeypatch.setattr(os, "open", only_to_read)
    match("adjust Ann 5")
    assert match.totals == [5, 0]


def test_a_missing_folder_is_never_made(cli):
    cli.refused("new A B C D --file nowhere/m.toml", "cannot-write", 2)
    assert not Path("nowhere").exists()


def test_a_pattern_is_expanded_where_no_shell_did(match):
    match("export a.toml", "export b.toml")
    assert len(match("verify *.toml --json").json["files"]) == 2


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("Ann+Cy", "Ann+Cy"),
        (r"C:\a\b.toml", r"C:\a\b.toml"),
        ("Hi! $5", '"Hi! $5"'),
        ("a b\\", '"a b\\\\"'),
    ],
)
def test_a_command_for_windows_has_no_single_quotes(word, typed):
    assert for_windows(word) == typed


def test_exports_at_once_all_succeed(match):
    command = [*PROGRAM, "export", "--output", "e.csv", "--force"]
    children = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(8)]
    assert [child.wait() for child in children] == [0] * 8
    assert not list(Path().glob("*draft"))


def test_a_path_with_a_null_character():
    with pytest.raises(pinochle_score.PinochleError) as refusal:
        pinochle_score.load_match("a\0")
    assert refusal.value.rule == "cannot-read"


@pytest.mark.parametrize("command", ["--help", "meld --help", "check tricks --help"])
def test_help_on_a_narrow_ascii_screen(command):
    done = real(
        command,
        env=os.environ | {"COLUMNS": "40", "PYTHONIOENCODING": "ascii", "TYPER_USE_RICH": "0"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"[dim]" not in done.stdout


@pytest.mark.skipif(
    not os.path.exists("/dev/full") or os.name == "nt", reason="there is no /dev/full"
)
@pytest.mark.parametrize("command", ["--help", "meld --help", "score --json"])
def test_output_that_is_full(command):
    with open("/dev/full", "w") as full:
        done = subprocess.run([*PROGRAM, *command.split()], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert b"Traceback" not in done.stderr


def test_a_dumb_terminal_gets_no_escape_codes(match, terminal):
    table = terminal("table", TERM="dumb").is_ready()
    table.type("ann 20 h 8 6 14\rrules\rstats\rmeld --help\rquit\r")
    assert table.exit_code() == 0
    assert b"Ann+Cy 22  Bob+Dee 17" in table.raw
    assert b"\x1b" not in table.raw


@pytest.mark.skipif(sys.platform != "win32", reason="it is about Windows")
def test_names_through_a_pipe_on_windows():
    done = real("table", input="new José Bob Cy Dee".encode())
    assert "José+Cy" in done.stdout.decode()


def test_a_table_with_no_input_at_all(match):
    done = real("table")
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


@posix
def test_a_lock_that_is_held_on_an_smb_share_is_waited_for(match, monkeypatch):
    flock, held = fcntl.flock, iter([True] * 3)
    monkeypatch.setattr(
        fcntl, "flock", lambda *how: (failing(errno.EACCES) if next(held, False) else flock)(*how)
    )
    match("adjust Ann 5")
    assert match.totals == [5, 0]


@posix
def test_a_tilde_that_is_nobodys_home_is_part_of_the_name(match):
    match("export --output ~match.html")
    Path("~$players.csv").write_text("A\nB\nC\nD")
    match("event new --players ~$players.csv")
    assert "Ann+Cy" in Path("~match.html").read_text()


@pytest.mark.parametrize("command", ["export --output -", "export -"])
def test_a_dash_is_standard_output(match, command):
    assert match(command).out == match("export").out
    assert not Path("-").exists()


@posix
def test_a_mac_finds_its_records_whichever_folder_its_library_prefers(cli, monkeypatch, tmp_path):
    library, xdg = tmp_path / "Library/Application Support", tmp_path / "xdg"
    monkeypatch.delenv("PINOCHLE_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(xdg))
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))

    def prefer(parent):
        monkeypatch.setattr("platformdirs.user_data_dir", lambda name, **_: str(parent / name))

    prefer(library)
    cli("new Ann Bob Cy Dee")
    prefer(xdg)
    assert (cli.score["players"][0], cli("matches").err) == ("Ann", "")
    shutil.copytree(library, xdg)
    assert cli.path.is_relative_to(xdg)
    assert "Library/Application" in cli("matches").err.replace("\n", "")
