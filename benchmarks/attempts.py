"""How many of a file's lines are understood: `python -m benchmarks.attempts FILE [--show]`."""

import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.attempts import verdict


def main(path: str, *flags: str) -> None:
    entries: Counter[str] = Counter()
    talk: Counter[str] = Counter()
    for case in json.loads(Path(path).read_text("utf-8")):
        with tempfile.TemporaryDirectory() as os.environ["PINOCHLE_HOME"]:
            try:
                found, said = verdict(case)
            except AssertionError as error:  # The rules refuse its own commands.
                print(f"mislabelled: {case['line']} {error}")
                continue
        (talk if case["kind"] == "nothing" else entries)[found] += 1
        if found != "at once" and "--show" in flags:
            print(f"{found}: {case['line']} = {case['same_as'] or case.get('shows')}", end=" ")
            print(f"[after {case['setup'][-1:]}] {said[:150]}")
    shares, so_far = [], 0
    for found in ("at once", "with y", "offered"):
        so_far += entries[found]
        shares.append(f"{so_far / entries.total():.1%} {found}")
    wrong = entries["wrong"] + talk["wrong"]
    print(f"{entries.total()} entries, {talk.total()} of talk: {', '.join(shares)}, {wrong} wrong")


if __name__ == "__main__":
    main(*sys.argv[1:])
