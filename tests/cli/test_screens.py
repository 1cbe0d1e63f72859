import io
import os
import re
import subprocess
from pathlib import Path

import pytest
from wcwidth import wcswidth

from pinochle_score.cli.screen import Screen
from pinochle_score.keeper.views.blocks import Grid
from tests.support.program import EXAMPLES, FORMS, PROGRAM, real

STYLE = re.compile(rb"\x1b\[[0-9;]*m")


@pytest.mark.parametrize("columns", [50, 80])
@pytest.mark.parametrize("preset", FORMS)
def test_every_view_fits(cli, monkeypatch, preset, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("PINOCHLE_FILE", str(EXAMPLES / "records" / f"{preset}.toml"))
    for command in ("score", "score --chart", "stats", "rules", "check meld atkqjh QS JD"):
        assert max(map(wcswidth, cli(command).out.splitlines())) <= columns, command


@pytest.mark.parametrize("columns", [50, 80])
@pytest.mark.parametrize("name", ["さくら", "🦊", "Jose\u0301", "Mary Ann", "名" * 40])
def test_columns_stay_straight(cli, monkeypatch, name, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    cli(["new", name, "Bob", "Cy", "Dee"], ["contract", name, "20", "h"])
    cli.table("8 6 14", "bob 20 s 10 4 15")
    lines = cli("score").out.splitlines()
    ends = {wcswidth(line) for line in lines[:5]}
    assert len(ends) == 1
    assert ends.pop() <= columns


@pytest.mark.parametrize("text", ["[bold]", "=1+1", "<b>", ":smile:", "100%s", "{0}"])
def test_text_is_shown_as_typed(cli, terminal, text):
    cli(["new", text, "Bob", "Cy", "Dee"], ["contract", text, "20", "h"])
    cli.table("8 6 14")
    cli(["adjust", "Bob", "5", "--note", f"see {text}"])
    for command in ("score", "matches", "stats"):
        shown = terminal(command)
        assert (shown.exit_code(), text in shown.text) == (0, True)
    assert f"see {text}" in cli("score").out


@pytest.mark.parametrize(
    "line",
    [
        r'adjustments = [{ side = "A", points = 1, note = "\u001b[2J\u009b" }]',
        r'deals = [{ meld = { A = "\u001b[2J" } }]',
        r'rules = { name = "\u001b[2J" }',
        r'"\u001b[2J" = 1',
        r'undo.steps = [{ entry = "\u001b[2J", place = "x" }]',
        "\x1b[2J",
    ],
)
def test_control_characters_in_a_file_never_reach_the_terminal(cli, line):
    name = "\x9b.toml" if os.name == "nt" else "\x1b.toml"
    Path(name).write_text(f'players = ["A", "B", "C", "D"]\n{line}', "utf-8")
    for command in ("score", "verify", "rules", "stats", "export", "export --format csv", "undo"):
        printed = cli.run([*command.split(), "--file", name]).text
        assert printed
        assert not re.search("[\x1b\x9b]", printed), command


def test_no_color(match, terminal):
    match.table("ann 30 h 8 6 14")
    coloured, plain = terminal("score"), terminal("score", NO_COLOR="1")
    assert (coloured.exit_code(), plain.exit_code()) == (0, 0)
    assert STYLE.search(coloured.raw)
    assert plain.raw == STYLE.sub(b"", coloured.raw)


@pytest.mark.parametrize(
    "environment",
    [
        pytest.param(
            {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
            marks=pytest.mark.skipif(os.name == "nt", reason="it is about POSIX"),
        ),
        {"PYTHONIOENCODING": "cp1252"},
    ],
)
def test_a_locale_with_no_suit_symbols(cli, environment):
    def printed(command):
        done = real(command, env=os.environ | environment)
        assert done.returncode == 0, done.stderr
        return done.stdout

    printed("new Ann Zoë さくら Dee")
    printed("contract Ann 20 ♥")
    cli.table("8 6 14")
    assert b"Ann 20H" in printed("score")
    assert b"QS JD" in printed("check meld QS JD")
    assert "さくら".encode() in printed("export")
    for command in ("--help", "rules", "stats", "matches", "score --chart", "score --json"):
        assert printed(command)


@pytest.mark.parametrize("command", ["score", "export", "rules", "stats", "bid 20"])
def test_a_closed_pipe_is_quiet(match, command):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*PROGRAM, *command.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_long_run_shows_progress(terminal):
    record = (EXAMPLES / "records/basic.toml").read_text()
    for number in range(200):
        Path(f"{number}.toml").write_text(f'id = "{number}"\n{record}')
    shown = terminal("stats", ".", rows=40)
    assert shown.exit_code() == 0
    assert b"Reading matches" in shown.raw
    assert shown.lines[0].startswith("200 matches to 150")


@pytest.mark.parametrize("headings", [("Place", "Player", "", "W"), ("", "", "", "")])
def test_a_grid_that_fits_is_laid_out_as_rich_would(headings):
    grid = Grid(headings, [(1, "山田 太郎", None, -120), (10, "Zoë", "x", "")], left=2)
    Screen(page := io.StringIO()).show([grid])
    assert page.getvalue() == Screen(io.StringIO())._grid(grid, 80)
