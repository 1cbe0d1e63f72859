"""Records are copied, exported, corrected, undone and renamed at random, beside a plain model.

The model keeps each file's whole past, and a file descends from those whose past begins its own.
"""

import random
import re
import shutil
from copy import deepcopy
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import count
from pathlib import Path

import pytest

ACTIONS = ("enter", "enter", "enter", "undo", "date", "copy", "export", "move", "delete")


@dataclass
class File:
    record: int
    facts: tuple
    day: int = 1
    undoable: list = field(default_factory=list)
    saved: tuple = ()

    @property
    def past(self):
        now = (self.facts, self.day)
        return self.saved if self.saved[-1:] == (now,) else (*self.saved, now)

    def save(self, facts):
        self.saved = self.past
        self.facts = facts
        self.saved = self.past


class Match:
    """Its facts are Ann's side's meld in each deal, her partner's name, and whether it is over."""

    prefix = ""
    new = "new Ann Bob Cy Dee --stakes game=1 --date 2026-03-01"
    blank = ((), "Cy", False)

    def entry(self, rng, facts):
        melds, partner, is_over = facts
        meld = rng.choice([6, 8, 10])
        other = "Cyrus" if partner == "Cy" else "Cy"
        entries = [(f"rename {partner} to {other}", (melds, other, is_over))]
        if melds and meld != melds[0]:
            corrected = ((meld, *melds[1:]), partner, is_over)
            entries.append((f"meld Ann+{partner} {meld} --deal 1", corrected))
        if melds and not is_over:
            entries.append(("end", (melds, partner, True)))
        if len(melds) < 4 and not is_over:
            entries += 2 * [(f"ann 20 h {meld} 6 14", ((*melds, meld), partner, False))]
        return rng.choice(entries)

    def enter(self, cli, line, path):
        assert cli.run(f"table --file {path}", line).code == 0

    def check(self, cli, counted, doubted):
        stats, settle = cli.run("stats . --json"), cli.run("settle . --json")
        played = [melds for melds, _, _ in counted if melds]
        rows = [row for scale in stats.json["scales"] for row in scale["by_player"]]
        points = sum(row["points"] for row in rows if row["name"] == "Ann")
        assert stats.json["matches"] == len(played)
        assert points == sum(meld + 14 for melds in played for meld in melds)
        won = sum(Decimal(one["amount"]) for one in settle.json["balances"] if one["name"] == "Ann")
        assert won == sum(is_over for _, _, is_over in counted)
        assert settle.code == bool(doubted)
        assert stats.code == any(melds for family in doubted for melds, _, _ in family)


class Night:
    """Its facts are the only table's total for both sides, or its mark, and a player's name."""

    prefix = "event "
    new = "event new Ann Bob Cy Dee --rounds 2 --date 2026-03-01"
    blank = (None, "Cy")

    def entry(self, rng, facts):
        result, name = facts
        other = "Cyrus" if name == "Cy" else "Cy"
        entries = [(f"result 1 {total} {total}", (total, name)) for total in (90, 100, 110)]
        entries += [("void 1", ("void", name)), (f"rename {name} {other}", (result, other))]
        return rng.choice([entry for entry in entries if entry[1] != facts])

    def enter(self, cli, line, path):
        cli(f"event {line} --file {path}")

    def check(self, cli, counted, doubted):
        season = cli.run("event season . --json")
        totals = [result for result, _ in counted if isinstance(result, int)]
        points = sum(row["points"] for row in season.json["standings"] if row["name"] == "Ann")
        assert (len(season.json["nights"]), points) == (len(totals), sum(totals))
        assert season.code == any(isinstance(one, int) for family in doubted for one, _ in family)


def truth(files):
    """Return the facts that count, and those of all the copies of each record in doubt."""
    counted, doubted = [], []
    for record in {file.record for file in files}:
        pasts = {file.past for file in files if file.record == record}
        ends = {
            past[-1]
            for past in pasts
            if not any(other != past and other[: len(past)] == past for other in pasts)
        }
        if len(ends) == 1:
            counted.append(ends.pop()[0])
        else:
            doubted.append([past[-1][0] for past in pasts])
    return counted, doubted


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", [Match(), Night()], ids=["match", "night"])
def test_the_figures_are_true_or_refused(cli, kind, seed):
    rng = random.Random(seed)
    names = (Path(f"{rng.randrange(100)}-{number}.toml") for number in count())
    files = {next(names): File(record, kind.blank) for record in range(2)}
    for path, file in files.items():
        cli(f"{kind.new} --file {path}")
        file.save(kind.blank)
    for action in rng.choices(ACTIONS, k=25):
        path, file = rng.choice(list(files.items()))
        if action == "enter":
            line, facts = kind.entry(rng, file.facts)
            kind.enter(cli, line, path)
            file.undoable.append(file.facts)
            file.save(facts)
        elif action == "undo" and file.undoable:
            cli(f"{kind.prefix}undo --file {path}")
            file.save(file.undoable.pop())
        elif action == "date":
            file.day = rng.randint(1, 3)
            path.write_text(
                re.sub("(?m)^date = .*", f"date = 2026-03-0{file.day}", path.read_text())
            )
        elif action == "copy":
            files[shutil.copy(path, next(names))] = deepcopy(file)
        elif action == "export":
            files[sent := next(names)] = File(file.record, file.facts, file.day, [], file.saved)
            cli(f"{kind.prefix}export --output {sent} --file {path}")
        elif action == "move":
            files[path.rename(next(names))] = files.pop(path)
        elif action == "delete" and len(files) > 2:
            del files[path]
            path.unlink()
        kind.check(cli, *truth(files.values()))
