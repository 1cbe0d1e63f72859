"""Each way that the README gives to get the program works, away from this checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import manual
from tests.support.program import EXAMPLES, ROOT, checkpoints

README = "".join(block.text for block in manual.blocks(ROOT / "README.md"))


def run(command, **options):
    done = subprocess.run(command, shell=True, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A copy of the project, with pipx and uv set to install beside it."""
    monkeypatch.delenv("PYTHONPATH")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    for name in ("PIPX_HOME", "PIPX_MAN_DIR", "UV_TOOL_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    for name in ("PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "bin"))
    monkeypatch.setenv("UV_PYTHON", sys.executable)
    monkeypatch.setenv("PIP_COMPILE", "false")  # Most of what is installed is never imported.
    left_out = shutil.ignore_patterns(".*", "__pycache__")
    return shutil.copytree(ROOT, tmp_path / "clone", ignore=left_out)


def check_it_keeps_score(program):
    for name in ("basic", "mishaps"):
        *_, (_, totals) = checkpoints(name)
        script = (EXAMPLES / "commands" / f"{name}.txt").read_text()
        run(f"{program} table", input=script)
        sides = json.loads(run(f"{program} score --json"))["sides"]
        assert [side["total"] for side in sides] == totals
        run(f"{program} export --output {name}.html")
        run(f"{program} export --output {name}.toml")
        assert json.loads(run(f"{program} verify {name}.toml --json"))["valid"]


def test_run_py_sets_itself_up(clone):
    assert "python3 run.py " in README
    assert "Ann+Cy against Bob+Dee" in run("python3 run.py", cwd=clone, input="new Ann Bob Cy Dee")
    check_it_keeps_score("python3 clone/run.py")


@pytest.mark.parametrize("command", ["pipx install .", "uv tool install ."])
def test_installing_from_the_clone(clone, command):
    assert command in README
    run(command, cwd=clone)
    shutil.rmtree(clone)
    check_it_keeps_score("bin/pinochle-score")


def test_installing_a_wheel(clone):
    run("uv build --out-dir dist clone")  # by way of the source archive, which it checks too
    shutil.rmtree(clone)
    run("uv tool install dist/*.whl")
    check_it_keeps_score("bin/pinochle-score")


def test_installing_from_a_git_url(clone):
    run("git init && git add . && git -c user.name=A -c user.email=a@b commit -m All", cwd=clone)
    run(f"uv tool install git+{clone.as_uri()}")
    shutil.rmtree(clone)
    check_it_keeps_score("bin/pinochle-score")
