"""A line with no flags skips the parser, and must answer as if it had not."""

import subprocess
import sys

import pytest

from pinochle_score.cli.actions import ALONE, WITH_WORDS
from pinochle_score.cli.catalogue import COMMANDS
from tests.support.program import PROGRAM


@pytest.mark.parametrize("name", {**ALONE, **WITH_WORDS})
@pytest.mark.parametrize("deal_so_far", ["20", "ann 20 h 12 6"])
def test_it_answers_as_the_parser_does(match, name, deal_so_far):
    match.table(deal_so_far)
    start = match.path.read_bytes()
    example = [word for word in COMMANDS[name].example.split()[1:] if not word.startswith("-")]
    for words in (example, [], ["Bob"], ["Bob", "21"]):
        answers = []
        for end_of_flags in ([], ["--"]):
            match.path.write_bytes(start)
            answer = match.run(" ".join([name, *end_of_flags, *words]))
            answers.append((answer.code, answer.text, match.path.read_bytes()))
        assert answers[0] == answers[1], words


@pytest.mark.parametrize("command", ["score", "score --json", "contract Ann 20 h"])
def test_it_loads_no_parser(match, command):
    timed = [sys.executable, "-X", "importtime", *PROGRAM[1:], *command.split()]
    imports = subprocess.run(timed, capture_output=True, text=True, check=True).stderr
    assert "pinochle_score.cli.actions" in imports
    assert "typer" not in imports
