"""This module keeps the file of merged names, and finds the names in the stored records."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import tomli_w

from ..base import limits, values
from ..base.faults import Fault
from ..base.text import fold
from ..base.values import GivenTwice, Table
from ..match.player_names import as_partners, checked_name
from ..match.replay import State
from ..store import disk, home, toml_text
from ..store.lock import locked
from ..store.record_file import Record, Store
from ..store.undo_steps import Step
from .counting import count_matches, count_nights
from .model.head_to_head import When
from .model.register import Appearance, Register, names_in

_RECENT = 200  # how many of the latest matches, and of the latest nights, supply names to offer


class PeopleFile(Store[Register]):
    def read(self, document: Table) -> Record[Register]:
        table = values.keyed(document, "people", ("merged",))
        given = values.table(table.get("merged", {}), "merged")
        limits.check(len(given), limits.MERGES, "merged names")
        merged: dict[str, tuple[str, str]] = {}
        for old, new in given.items():
            if fold(old) in merged:
                raise GivenTwice(old)
            merged[fold(old)] = checked_name(old), checked_name(values.text(new, old))
        return Record(Register(dict(merged.values())), [], [], table)

    def table_of(self, state: Register) -> Table:
        limits.check(len(state.merged), limits.MERGES, "merged names")
        return {"merged": state.merged}

    def facts_of(self, state: Register) -> object:
        return state.merged

    def with_lineage(self, state: Register, lineage: str) -> Register:
        return state  # There is one file of people, so no copies are compared.

    def amend(self, make: Callable[[Register], Register]) -> Register:
        if not self.was_started:
            make(Register({}))  # A change that is refused must not create the file.
            disk.make_folder(self.path.parent)
            with locked(self.path):
                if not self.was_started:
                    disk.write(self.path, tomli_w.dumps({"merged": {}}).encode(), self.spare)
        return self.change(lambda register: (make(register), [])).after

    def _write(
        self, state: Register, facts: Table, steps: list[Step], old: Record[Register]
    ) -> str:
        """Save the names alone, with no lineage. `people split` serves as the undo."""
        return super()._write(state, self.table_of(state), [], old)


def people_file() -> PeopleFile:
    return PeopleFile(home.folder() / "people.toml")


def register() -> Register:
    file = people_file()
    is_there = disk.surely_exists(file.path) or file.was_started
    return file.load().state if is_there else Register({})


class _Appearances(list[Appearance]):
    def add(self, state: State, when: When) -> None:
        self.append(Appearance(state.match.id or "a match", False, names_in(state.match)))


def appearances() -> tuple[list[Appearance], list[Fault]]:
    """Return the names in each stored match and night, and the faults of those left out."""
    matches, nights = (list(map(str, home.stored(shelf))) for shelf in (home.MATCHES, home.EVENTS))
    found, skipped, _ = count_matches(matches, lambda _: True, _Appearances, iter)
    events, skipped_nights = count_nights(nights, lambda _: True)
    for event in events:
        found.append(Appearance(event.id or "a night", True, event.all_players))
    return found, skipped + skipped_nights


def known_names() -> list[str]:
    """Return the names of recent players, with the latest first.

    They are offered while somebody types, so for speed only the top of each record is parsed.
    """
    names: dict[str, str] = {}
    with suppress(Fault):
        people = register()
        for shelf in (home.MATCHES, home.EVENTS):
            for path in reversed(home.stored(shelf)[-_RECENT:]):
                for name in map(people.person, _first_seated(path)):
                    names.setdefault(fold(name), name)
    return list(names.values())


def _first_seated(path: Path) -> list[str]:
    with suppress(Fault):
        text = toml_text.decode(disk.read_large(path))
        head = toml_text.parse(re.split(r"\n\[", text, maxsplit=1)[0])
        listed = values.items(head.get("players", []), "players", limits.PLAYERS)
        entrants = (values.text(name, "players") for name in listed)
        return [name for entrant in entrants for name in as_partners(entrant) or [entrant]]
    return []
