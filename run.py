"""Run pinochle-score from a clone, setting up `.venv` first if need be.

python3 run.py             keep score at the table prompt
python3 run.py COMMAND     any other command, such as `--help`
python3 run.py --test      run the tests; further words go to pytest
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST_PYTHON = (3, 11)


def set_up(extras: str) -> None:
    """Install the project, unless this very `pyproject.toml` is installed already."""
    stamp = VENV / ("installed" + extras)
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if os.path.exists(PYTHON) and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up in .venv, this once...", file=sys.stderr)
    for step in (
        [sys.executable, "-m", "venv", str(VENV)],
        [PYTHON, "-m", "pip", "install", "--quiet", "--editable", "." + extras],
    ):
        done = subprocess.run(step, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            sys.stderr.buffer.write(done.stdout + done.stderr)
            sys.exit("Set-up failed. It needs the network and Python's venv module; try again.")
    stamp.write_bytes(wanted)


def main(words: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("pinochle-score needs Python 3.11 or later. Run this with a newer Python.")
    if words[:1] == ["--test"]:
        set_up("[dev]")
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", "--numprocesses", "auto", *words[1:]]
    else:
        set_up("")
        command = [PYTHON, "-m", "pinochle_score", *(words or ["table"])]
    if os.name == "nt":  # Windows has no real exec
        signal.signal(signal.SIGINT, lambda *_: None)  # The program gets Ctrl-C too, and answers.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
