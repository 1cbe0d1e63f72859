"""This module finds the files to import, and imports a data folder's names and rules."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..base.faults import Fault
from ..store import disk, home
from ..store.rule_files import default_path, read_rules_file
from .model.register import Register, joined
from .people_file import PeopleFile, appearances, people_file, register
from .verifying import NoRecords

_SHELVES = (home.MATCHES.folder, home.EVENTS.folder)


class Offered(NamedTuple):
    records: list[str]
    people: list[Path]
    rules: list[Path]
    faults: list[Fault]


def offered_in(named: Iterable[str]) -> Offered:
    """Sort the named files, and those in the named folders, by what they are.

    In a folder, only the visible TOML files are read. Each must be a record, the file of people or
    the default rules, so nothing that belongs to one computer, such as a token, is imported.
    """
    found = Offered([], [], [], [])
    settings = {people_file().path.name: found.people, default_path().name: found.rules}
    seen = set()
    for word in home.expanded(named):
        paths = list(home.records_in([word]))
        if not paths:
            found.faults.append(NoRecords().at(file=word))
        for path in map(Path, paths):
            if (real := os.path.realpath(path)) in seen:
                continue
            seen.add(real)
            if path.name in settings and path.absolute().parent.name not in _SHELVES:
                settings[path.name].append(path)
            else:
                found.records.append(str(path))
    return found


def import_names(path: Path) -> tuple[dict[str, str], list[Fault]]:
    """Add another file's merges to ours. Return the new ones, and a fault for each refused one."""
    theirs, before = PeopleFile(path).load().state, register()
    records, _ = appearances()
    after, faults = joined(before, theirs, records)

    def make(ours: Register) -> Register:
        return joined(ours, theirs, records)[0]

    if after.merged != before.merged:
        after = people_file().amend(make)
    added = {old: new for old, new in after.merged.items() if before.merged.get(old) != new}
    return added, [fault.at(file=path) for fault in faults]


def import_rules(path: Path) -> bool:
    """Make these the default rules if none are saved, and return whether it did."""
    if disk.surely_exists(default_path()):
        return False
    read_rules_file(path)
    disk.make_folder(home.folder())
    disk.write(default_path(), disk.read_bytes(path))
    return True
