"""This module keeps the file of merged names, and finds the names in the stored records."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import tomli_w

from ..base import limits, values
from ..base.faults import Fault
from ..base.text import fold
from ..base.values import GivenTwice, Table
from ..match.player_names import as_partners, checked_name
from ..store import disk, home, toml_text
from ..store.lock import locked
from ..store.record_file import Record, Store
from ..store.undo_steps import Step
from .counting import match_in
from .model.register import Appearance, Register, names_in

_RECENT = 200  # records on each shelf, whose names complete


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
        return super()._write(state, facts, [], old)  # `people split` serves as the undo.


def people_file() -> PeopleFile:
    return PeopleFile(home.folder() / "people.toml")


def register() -> Register:
    file = people_file()
    return file.load().state if file.was_started else Register({})


def appearances(skipped: list[Fault]) -> Iterator[Appearance]:
    """Yield the names in each stored match and night, and add read faults to `skipped`."""
    for shelf in (home.MATCHES, home.EVENTS):
        for path in home.stored(shelf):
            try:
                yield Appearance(path.stem, shelf is home.EVENTS, _names(path, shelf))
            except Fault as fault:
                skipped.append(fault.at(file=path))


def _names(path: Path, shelf: home.Shelf) -> list[str]:
    if shelf is home.MATCHES:
        return names_in(match_in(path).state.match)
    from ..night.night_file import EventFile

    event = EventFile(path).load().state.event
    return event.players(range(len(event.entrants)))


def known_names() -> list[str]:
    """Return the names of recent players, with the latest first.

    Somebody is waiting, so only the heads of recent records are read.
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
        text = toml_text.decode(disk.read_bytes(path, lambda _: limits.EVENT_BYTES))
        head = toml_text.parse(re.split(r"\n\[", text, maxsplit=1)[0])
        listed = values.items(head.get("players", []), "players", limits.PLAYERS)
        entrants = (values.text(name, "players") for name in listed)
        return [name for entrant in entrants for name in as_partners(entrant) or [entrant]]
    return []
