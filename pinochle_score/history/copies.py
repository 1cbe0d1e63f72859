"""Several files may hold one match or night. The copy that descends from the others counts."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ..base.faults import Fault, Illegal, Replayed
from ..match.facts import Match
from ..match.replay import State
from ..night.model.event import Event
from ..store import disk
from ..store.formats.versions import NotAMatch
from ..store.formats.writing import facts_table
from ..store.lineage import Lineage, lineage_of
from ..store.record_file import Record
from .damaged_records import DamagedRecord, damaged_records

_State = TypeVar("_State", bound=Replayed)


class InDoubt(Illegal):
    """These faults leave a record out, because it is not clear which of its files counts."""


class CopiesDiffer(InDoubt, rule="copies-differ"):
    other: str
    reason = "It is a copy of {other}, but they differ, and either could be the right one."
    advice = "Move the wrong copy away. If both were really played, change the `id` in one of them."


class CopyUnreadable(InDoubt, rule="copy-unreadable"):
    other: str
    reason = "It is a copy of {other}, which cannot be read and may be the later one."
    advice = "Mend or `restore` the file that cannot be read, or else move it away."


class Copy(NamedTuple):
    """A copy is what is remembered of one file, while many others are read."""

    path: str
    id: str | None
    origin: str  # the first mark of its lineage, by which a record with no id is known
    has_lineage: bool
    is_wanted: bool
    has_faults: bool
    read: Callable[[Path], Record[Any]]

    @property
    def counts(self) -> bool:
        return self.is_wanted and not self.has_faults

    def lineage(self) -> Lineage:
        """Return the file's lineage. It is read again, since few records have several copies."""
        return _lineage(facts_of(self.read(Path(self.path))))


class Chosen(NamedTuple):
    copies: list[Copy]  # one for each match or night that is not in doubt
    doubts: list[Fault]
    duplicates: int


def read_copies(
    paths: Iterable[str],
    read: Callable[[Path], Record[_State]],
    faults: list[Fault],
    wanted: Callable[[_State], bool] = lambda _: True,
) -> Iterator[tuple[Copy, Record[_State]]]:
    """Yield each record that can be read, with its copy. Add any file's fault to `faults`."""
    for path in paths:
        try:
            record = read(Path(path))
        except Fault as fault:  # Keep a copy, without the traceback that holds the file's text.
            faults.append(fault.at())
            continue
        if record.faults:
            faults.append(record.faults[0].at(file=path))
        facts = facts_of(record)
        origin = facts.lineage.partition(" ")[0]
        if not (origin or facts.id):
            origin = _lineage(facts).marks[0]
        is_wanted, has_faults = wanted(record.state), bool(record.faults)
        yield Copy(path, facts.id, origin, bool(facts.lineage), is_wanted, has_faults, read), record


def paths_with_no_match(faults: Iterable[Fault]) -> list[str]:
    """Return the files that were refused for holding no match. They may hold nights."""
    return [str(fault.where["file"]) for fault in faults if isinstance(fault, NotAMatch)]


def facts_of(record: Record[Any]) -> Match | Event:
    return record.state.match if isinstance(record.state, State) else record.state.event


def choose(copies: Sequence[Copy], skipped: Iterable[Fault]) -> Chosen:
    """Return the latest copy of each record, unless none of its copies is wanted.

    `skipped` has the faults of the files that were read with them.
    """
    unreadable = damaged_records(skipped, (copy.path for copy in copies))
    chosen: list[Copy] = []
    doubts: list[Fault] = []
    duplicates = 0
    for family in families(copies):
        if not any(copy.is_wanted for copy in family):
            continue
        first, *rivals = latest(family)
        if rivals:
            doubts.append(CopiesDiffer(rivals[0].path).at(file=first.path))
            doubts += [CopiesDiffer(first.path).at(file=rival.path) for rival in rivals]
            continue
        if damaged := later_but_unreadable(first, unreadable):
            doubts.append(CopyUnreadable(damaged).at(file=first.path))
            continue
        chosen.append(first)
        if first.counts:
            duplicates += sum(not copy.has_faults for copy in family) - 1
    return Chosen(chosen, doubts, duplicates)


def families(copies: Sequence[Copy]) -> Iterable[list[Copy]]:
    """Return the copies in groups, with one group for each match or night.

    A hand-written match gets its id at its first save, and an earlier copy still belongs with it.
    """
    later_ids = {copy.origin: copy.id for copy in copies if copy.id}
    found = defaultdict(list)
    for copy in copies:
        later_id = None if copy.has_lineage else later_ids.get(copy.origin)
        found[copy.id or later_id or copy.origin].append(copy)
    return found.values()


def latest(family: list[Copy]) -> list[Copy]:
    """Return the copies from which no other descends, with just one for each set of facts."""
    if len(family) == 1 or len({disk.read_large(Path(copy.path)) for copy in family}) == 1:
        return family[:1]
    lineages = {copy: copy.lineage() for copy in family}
    passed = {mark for lineage in lineages.values() for mark in lineage.marks[:-1]}
    by_facts: dict[str, Copy] = {}
    for copy in sorted(family, key=lambda copy: copy.has_faults):
        if lineages[copy].marks[-1] not in passed:
            by_facts.setdefault(lineages[copy].facts, copy)
    return list(by_facts.values()) or family  # Only forged marks could all have been passed.


def later_but_unreadable(copy: Copy, unreadable: Sequence[DamagedRecord]) -> str | None:
    """Return the path of an unreadable copy of the record, unless `copy` descends from it."""
    for other in unreadable:
        is_its_copy = copy.id in other.ids if copy.id else copy.origin in other.marks
        if is_its_copy and other.last_mark not in copy.lineage().marks[:-1]:
            return other.path
    return None


def _lineage(facts: Match | Event) -> Lineage:
    if isinstance(facts, Match):
        return lineage_of(facts_table(facts))
    from ..night.night_format import event_table

    return lineage_of(event_table(facts))


def in_doubt(faults: Iterable[Fault]) -> list[Fault]:
    return [fault for fault in faults if isinstance(fault, InDoubt)]
