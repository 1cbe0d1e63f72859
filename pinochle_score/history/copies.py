"""Of the files that hold one match or one night, the one that descends from the others counts."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..base import limits
from ..base.faults import Fault, Illegal
from ..base.values import Table
from ..match.facts import Match
from ..night.model.event import Event
from ..store import disk
from ..store.lineage import lineage_of
from .remains import Remains


class InDoubt(Illegal):
    """Which of some records counts cannot be told, so none of them does."""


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

    @property
    def counts(self) -> bool:
        return self.is_wanted and not self.has_faults


class Chosen(NamedTuple):
    copies: list[Copy]  # one for each match or night that is not in doubt
    doubts: list[Fault]
    duplicates: int


def copy_of(
    path: str, facts: Match | Event, table: Callable[[], Table], is_wanted: bool, has_faults: bool
) -> Copy:
    """Return what to remember of a file. Its table is made only if nothing else identifies it."""
    origin = facts.lineage.partition(" ")[0]
    if not (origin or facts.id):
        origin = lineage_of(table()).marks[0]
    return Copy(path, facts.id, origin, bool(facts.lineage), is_wanted, has_faults)


def choose(
    copies: Sequence[Copy], table_at: Callable[[str], Table], unreadable: Sequence[Remains]
) -> Chosen:
    """Return the latest copy of each record, unless none of its copies is wanted."""
    chosen: list[Copy] = []
    doubts: list[Fault] = []
    duplicates = 0
    for family in families(copies):
        if not any(copy.is_wanted for copy in family):
            continue
        first, *rivals = latest(family, table_at)
        if rivals:
            doubts.append(CopiesDiffer(rivals[0].path).at(file=first.path))
            doubts += [CopiesDiffer(first.path).at(file=rival.path) for rival in rivals]
            continue
        if damaged := later_but_unreadable(first, table_at, unreadable):
            doubts.append(CopyUnreadable(damaged).at(file=first.path))
            continue
        chosen.append(first)
        if first.counts:
            duplicates += sum(not copy.has_faults for copy in family) - 1
    return Chosen(chosen, doubts, duplicates)


def families(copies: Sequence[Copy]) -> Iterable[list[Copy]]:
    """Return the copies of each record.

    A hand-written match gets its id at its first save, and an earlier copy still belongs with it.
    """
    later_ids = {copy.origin: copy.id for copy in copies if copy.id}
    found = defaultdict(list)
    for copy in copies:
        later_id = None if copy.has_lineage else later_ids.get(copy.origin)
        found[copy.id or later_id or copy.origin].append(copy)
    return found.values()


def latest(family: list[Copy], table_at: Callable[[str], Table]) -> list[Copy]:
    """Return the copies from which no other descends, with just one for each set of facts."""
    if len(family) == 1 or len({_bytes_of(copy) for copy in family}) == 1:
        return family[:1]
    lineages = {copy: lineage_of(table_at(copy.path)) for copy in family}
    passed = {mark for lineage in lineages.values() for mark in lineage.marks[:-1]}
    by_facts: dict[str, Copy] = {}
    for copy in sorted(family, key=lambda copy: copy.has_faults):
        if lineages[copy].marks[-1] not in passed:
            by_facts.setdefault(lineages[copy].facts, copy)
    return list(by_facts.values()) or family  # Only forged marks could all have been passed.


def later_but_unreadable(
    copy: Copy, table_at: Callable[[str], Table], unreadable: Sequence[Remains]
) -> str | None:
    """Return the path of an unreadable copy of this record, unless this one has passed it."""
    for other in unreadable:
        is_its_copy = copy.id in other.ids if copy.id else copy.origin in other.marks
        if is_its_copy and other.last_mark not in lineage_of(table_at(copy.path)).marks[:-1]:
            return other.path
    return None


def _bytes_of(copy: Copy) -> bytes:
    return disk.read_bytes(Path(copy.path), lambda _: limits.EVENT_BYTES)


def in_doubt(faults: Iterable[Fault]) -> list[Fault]:
    return [fault for fault in faults if isinstance(fault, InDoubt)]
