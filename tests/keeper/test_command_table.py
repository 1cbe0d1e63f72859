"""Each row agrees with its action, and the quick path with typer."""

import inspect
import random
import subprocess
import sys

import pytest

from pinochle_score.base.faults import Usage
from pinochle_score.cli.parser import parse
from pinochle_score.features import COMMANDS, FEATURES
from pinochle_score.keeper.command_table import bind_arguments, load, prepare_words
from pinochle_score.keeper.session import Session
from tests.support.program import PROGRAM

ROWS = {name: command for name, command in COMMANDS.items() if name != "check"} | {
    " ".join(kind.example.split()[:2]): kind for one in COMMANDS.values() for kind in one.kinds
}


@pytest.mark.parametrize("name", [name for name, row in ROWS.items() if row.action])
def test_an_action_takes_the_parts_of_its_row(name):
    action = load(ROWS[name].action)
    for parts in (ROWS[name].parts, [part for part in ROWS[name].parts if part.is_required]):
        given = {part.name: "" for part in parts}
        assert inspect.signature(action).bind(None, **given).arguments


@pytest.mark.parametrize("name", ROWS)
def test_the_quick_path_reads_a_line_as_typer_does(name):
    row = ROWS[name]
    rng = random.Random(name)
    example = prepare_words(row.example.split()[len(name.split()) :])[0]
    assert bind_arguments(row, example)
    choices = ["Bob", "21", "", *(part.flag for part in row.parts if part.flag)]
    lines = [rng.choices(choices, k=rng.randint(0, 5)) for _ in range(40)]
    for words in [example, *lines] if not row.kinds else [example]:
        try:
            parsed = parse(Session(FEATURES), [*name.split(), *words])
        except Usage:
            parsed = None
        assert bind_arguments(row, words) == parsed, words


@pytest.mark.parametrize("command", ["score --json", "contract Ann 20 h --deal 1", "rules"])
def test_a_plain_line_loads_no_parser(match, command):
    timed = [sys.executable, "-X", "importtime", *PROGRAM[1:], *command.split()]
    imports = subprocess.run(timed, capture_output=True, text=True, check=True).stderr
    assert "pinochle_score.features" in imports
    assert "typer" not in imports


@pytest.mark.parametrize(
    "module", ["views.rulebook", "views.rule_lines", "views.match_json", "language.unsure"]
)
def test_a_plain_entry_loads_no_module_that_it_does_not_use(match, module):
    timed = [sys.executable, "-X", "importtime", *PROGRAM[1:], "contract", "Bob", "24", "s"]
    imports = subprocess.run(timed, capture_output=True, text=True, check=True).stderr
    assert "views.receipts" in imports
    assert module not in imports


def test_a_confined_command_touches_only_the_current_match_or_night(match, tmp_path):
    match("event new A B C D E F G H")

    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = files()
    ours = [path.stem for path in before if path.suffix == ".toml"]
    for row in ROWS.values():
        if row.is_confined:
            match.run(row.example)
    changed = [path for path, data in files().items() if before.get(path) != data]
    assert changed
    assert all(any(stem in path.name for stem in ours) for path in changed)
