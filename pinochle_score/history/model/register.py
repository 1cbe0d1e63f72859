"""The register says which names are one person's, and `PeopleSeen` finds names that look alike."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ...base.faults import Fault, Illegal, NotUnderstood
from ...base.text import fold, nearest, unaccented
from ...base.values import Contradiction
from ...match.facts import Match
from ...match.who import NoSuchPlayer

_SHORTEST_SLIP = 3  # letters, so that Al is not taken for a slip of El


class AlreadyMerged(NotUnderstood, rule="already-merged"):
    old: str
    new: str
    reason = "{old} already counts as {new}."
    advice = "`people split {old:quoted}` takes that back."


class NotMerged(NotUnderstood, rule="not-merged"):
    word: str
    nearest: str
    reason = "“{word}” has not been merged into another name."
    advice = "`people` shows those that have."


class SatTogether(Illegal, rule="sat-together"):
    one: str
    other: str
    record: str
    reason = "{one} and {other} both played in {record}, so they are two people."
    advice = "If that record is wrong, mend the name there."


class Register:
    """A register maps each merged name to the name that it counts as, ignoring letter case."""

    def __init__(self, merged: dict[str, str]) -> None:
        self.merged = merged
        self.faults: list[Fault] = []
        self._next = {fold(old): new for old, new in merged.items()}
        self._final_names = {old: self._path(new)[-1] for old, new in self._next.items()}

    def _path(self, name: str) -> list[str]:
        path = [name]
        while (new := self._next.get(fold(path[-1]))) and new != path[-1]:
            if len(path) > len(self._next):
                raise Contradiction(name, "its merges go round in a circle")
            path.append(new)
        return path

    def person(self, name: str) -> str:
        return self._final_names.get(fold(name), name)

    def with_merge(self, old: str, new: str) -> "Register":
        """Return a register in which `old` counts as `new`.

        Merging a person into one of their own other names makes that name the one shown.
        """
        known = self._next.get(fold(old), old)
        if fold(known) not in (fold(old), fold(new)):
            raise AlreadyMerged(old, known)
        is_reversal = fold(self.person(new)) == fold(old)
        dropped = {fold(old), fold(new)} if is_reversal else {fold(old)}
        kept = {name: into for name, into in self.merged.items() if fold(name) not in dropped}
        return Register(kept | {old: new})

    def without(self, old: str) -> "Register":
        if fold(old) not in self._next:
            raise NotMerged(old, nearest(old, self.merged))
        return Register({a: b for a, b in self.merged.items() if fold(a) != fold(old)})

    def clashes(self, names: Iterable[str]) -> list[list[str]]:
        """Return each group of these names that the merges would make one person."""
        if not self.merged:
            return []
        people: dict[str, dict[str, str]] = defaultdict(dict)
        for name in names:
            people[fold(self.person(name))].setdefault(fold(name), name)
        return [list(group.values()) for group in people.values() if len(group) > 1]


class PeopleSeen:
    """This holds everyone who is named in some records, each under one name."""

    def __init__(self, register: Register) -> None:
        self.register = register
        self.kept_apart: set[tuple[str, ...]] = set()  # merged names that share a record
        self.seen: Counter[str] = Counter()  # how many records name each person
        self._names: dict[str, str] = {}  # by their folded form
        self._company: dict[str, set[int]] = defaultdict(set)  # the groups that each has been in
        self._groups: dict[frozenset[str], int] = {}

    @property
    def names(self) -> list[str]:
        return list(self._names.values())

    def meet(self, names: Sequence[str]) -> dict[str, str]:
        """Add one record's names, and return the person that each stands for.

        Two names in the same record are never one person.
        """
        clashes = self.register.clashes(names)
        self.kept_apart.update(tuple(sorted(group)) for group in clashes)
        apart = {fold(name) for group in clashes for name in group}
        people = {n: n if fold(n) in apart else self.register.person(n) for n in names}
        who = {name: self._names.setdefault(fold(one), one) for name, one in people.items()}
        group = self._groups.setdefault(frozenset(who.values()), len(self._groups))
        for person in set(who.values()):
            self.seen[person] += 1
            self._company[person].add(group)
        return who

    def find(self, word: str) -> str:
        if person := self._names.get(fold(self.register.person(word))):
            return person
        raise NoSuchPlayer(word=word, nearest=nearest(word, self.names))

    @property
    def look_alikes(self) -> list[tuple[str, str]]:
        """Return the pairs of names that may be one person's and have never played together."""
        alike = defaultdict(list)
        for name in self._names.values():
            for key in set(_fuzzy_keys(name)):
                alike[key].append(name)
        pairs = {pair for names in alike.values() for pair in combinations(sorted(names), 2)}
        return sorted((a, b) for a, b in pairs if self._company[a].isdisjoint(self._company[b]))


def _fuzzy_keys(name: str) -> Iterator[str]:
    """Yield keys that two names share if they differ only in marks, or by a one-letter slip."""
    bare = re.sub(r"[\W_]", "", unaccented(name)) or name
    yield bare
    if bare == bare.upper():  # In kanji, another character is another name.
        return
    for at in range(len(bare) + 1):
        if len(bare) + 1 >= _SHORTEST_SLIP:
            yield f"{bare[:at]}*{bare[at:]}"
        if len(bare) >= _SHORTEST_SLIP and bare[at : at + 1].isalpha():
            yield f"{bare[:at]}*{bare[at + 1 :]}"
            if (pair := bare[at : at + 2]).isalpha():
                yield f"{bare[:at]}({''.join(sorted(pair))}){bare[at + 2 :]}"


class Appearance(NamedTuple):
    """An appearance lists who is named in one record."""

    record: str
    is_a_night: bool
    names: Sequence[str]


def checked_merge(before: Register, old: str, new: str, records: Iterable[Appearance]) -> Register:
    """Return the register with one more merge, unless a record shows that they are two people."""
    after = before.with_merge(old, new)
    for record in records:
        for group in after.clashes(record.names):
            if group not in before.clashes(record.names):
                raise SatTogether(group[0], group[1], record.record)
    return after


def joined(
    ours: Register, theirs: Register, records: Sequence[Appearance]
) -> tuple[Register, list[Fault]]:
    """Return our register with their merges, and a fault for each that ours or a record forbids."""
    refused = []
    for old, new in theirs.merged.items():
        if ours.person(old) != ours.person(new):
            try:
                ours = checked_merge(ours, old, new, records)
            except (AlreadyMerged, SatTogether) as fault:
                refused.append((old, new, fault))
    # A later merge may have made one person of them after all.
    return ours, [fault for old, new, fault in refused if ours.person(old) != ours.person(new)]


def names_in(match: Match) -> list[str]:
    return [*match.players, *(change.name for change in match.substitutions)]
