"""Running the program, in this process or as a real one."""

import io
import json
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from pinochle_score.cli.terminal_door import run
from pinochle_score.store import home

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
PROGRAM = [sys.executable, "-m", "pinochle_score"]
PRESETS = ["basic", "american", "racehorse", "double-deck", "cutthroat"]
FORMS = [*PRESETS, "two-handed", "five-handed", "six-handed", "sit-out"]  # each has its examples


def cases(name):
    return json.loads((ROOT / "tests/cases" / f"{name}.json").read_text("utf-8"))


def checkpoints(name):
    """An example's lines in runs, each with the totals that the comment after it gives."""
    lines = []
    for line in (EXAMPLES / "commands" / f"{name}.txt").read_text("utf-8").splitlines()[1:]:
        if line.startswith("#"):
            yield lines, [int(total) for total in re.findall(r"-?\d+", line.split(":")[0])]
            lines = []
        else:
            lines.append(line)


def real(command, **options):
    words = shlex.split(command) if isinstance(command, str) else command
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    return subprocess.run([*PROGRAM, *words], capture_output=True, timeout=60, **options)


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def text(self):
        """All that was printed, unwrapped."""
        return " ".join((self.out + self.err).split())


class Cli:
    """The real command line, without the wait for a new process."""

    def run(self, command, stdin=""):
        words = shlex.split(command) if isinstance(command, str) else command
        streams = [io.TextIOWrapper(io.BytesIO(), "utf-8", newline="") for _ in range(2)]
        typed = stdin if isinstance(stdin, io.IOBase) else io.StringIO(stdin)
        with redirect_stdout(streams[0]), redirect_stderr(streams[1]):
            with mock.patch("sys.stdin", typed):
                code = run(words)
            sys.stdout.flush()
        return Result(code, *(stream.buffer.getvalue().decode() for stream in streams))

    def __call__(self, *commands):
        """Commands that must succeed. The last one's result."""
        for command in commands:
            result = self.run(command)
            assert result.code == 0, (command, result.text)
        return result

    def table(self, *lines):
        result = self.run("table", "\n".join(lines))
        assert result.code == 0, result.text
        return result

    def refused(self, command, rule, code=1):
        """Check that it is refused by that rule and changes nothing. The refusal's words."""
        before = self.path.read_bytes() if self.path else None
        words = shlex.split(command) if isinstance(command, str) else command
        in_json, in_words = self.run([*words, "--json"]), self.run(words)
        assert (in_json.json.get("error", {}).get("rule"), in_json.code) == (rule, code)
        assert in_json.json["error"]["next"]
        assert (in_words.code, in_words.out) == (code, "")
        assert (self.path.read_bytes() if self.path else None) == before
        return in_words.text

    def refused_at_table(self, line):
        before = self.path.read_bytes()
        rule = self.run("table --json", line).json["error"]["rule"]
        assert self.path.read_bytes() == before
        return rule

    @property
    def path(self):
        return home.current()

    @property
    def score(self):
        return self.run("score --json").json

    @property
    def totals(self):
        return [side["total"] for side in self.score["sides"]]

    @property
    def meld(self):
        return self.score["open_deal"]["meld"]
