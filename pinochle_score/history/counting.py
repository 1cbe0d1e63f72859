"""This module reads many records and counts each once.

It keeps only the matches' tally in memory.
"""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, islice
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, TypeVar

from ..base.faults import Fault, Replayed
from ..match.facts import Match
from ..match.replay import State
from ..night.model.event import Event
from ..store import disk, toml_text
from ..store.formats.versions import NotAMatch, NotAnEvent
from ..store.match_file import MatchFile
from ..store.record_file import Record
from .model.head_to_head import Period, When

Track = Callable[[Sequence[str]], Iterable[str]]


class MatchCounter(Protocol):
    def add(self, state: State, when: When) -> None: ...


_Tally = TypeVar("_Tally", bound=MatchCounter)
_State = TypeVar("_State", bound=Replayed)
_AT_ONCE = 16  # matches


class Counted(NamedTuple, Generic[_Tally]):
    tally: _Tally
    skipped: list[Fault]  # one for each file that could not be counted
    duplicates: int


class _Copy(NamedTuple):
    """This is one file of a match. The copy with the most deals counts, then the latest saved."""

    deals: int
    saved: float
    path: str


class _SkimmedMatchFile(MatchFile):
    """This read-only match file skips the undo steps, and parses shared rules only once.

    Those two parts are most of a record.
    """

    def parse(self, data: bytes) -> Record[State]:
        facts, _, steps = data.partition(b"\n[undo]\n")
        is_last = steps.startswith(b"steps = [\n") and steps.find(b"\n]") == len(steps) - 3
        text = toml_text.decode(facts if is_last else data)
        has_long_strings = '"""' in text or "'''" in text  # in which a heading is no heading
        start, end = text.find("\n[rules]\n"), text.find("\n[[deals]]\n")
        if 0 < start < end and not has_long_strings:
            with suppress(Fault):  # The fault is found again below, with its right line.
                rest = toml_text.parse(text[:start] + text[end:])
                shared = _parsed_once(text[start:end])
                if rest.keys().isdisjoint(shared):
                    return self.read(rest | shared)
        return self.read(toml_text.parse(text))


_parsed_once = lru_cache(maxsize=64)(toml_text.parse)


def match_in(path: Path) -> Record[State]:
    return _SkimmedMatchFile(path).load()


def _faultless(
    paths: Iterable[str],
    load: Callable[[Path], Record[_State]],
    other_kind: type[Fault],
    skipped: list[Fault],
) -> Iterator[tuple[str, _State]]:
    """Yield the path and the state of each record that has no fault.

    The others' faults are added to `skipped`, except for records of the other kind.
    """
    for path in paths:
        try:
            state, _, faults, *_ = load(Path(path))
        except Fault as fault:  # Keep a copy, without the traceback that holds the file's text.
            if not isinstance(fault, other_kind):
                skipped.append(fault.at())
            continue
        if faults:
            skipped.append(faults[0].at(file=path))
        else:
            yield path, state


def count_matches(
    paths: Sequence[str], wanted: Callable[[State], bool], new: Callable[[], _Tally], track: Track
) -> Counted[_Tally]:
    tally = new()
    skipped: list[Fault] = []
    best: dict[str | bytes, _Copy] = {}
    duplicates = 0
    outdated = False
    records = _faultless(track(paths), match_in, NotAMatch, skipped)
    # A few are read and then a few added, which suits the processor's caches.
    for path, state in chain.from_iterable(iter(lambda: list(islice(records, _AT_ONCE)), [])):
        if not wanted(state):
            continue
        match = state.match
        copy = _Copy(len(state.closed), disk.saved_at(path), path)
        key = match.id or _digest(match)
        known = best.setdefault(key, copy)
        if known is copy:
            day = match.date or datetime.date.min
            tally.add(state, (day, match.time or datetime.time.min, copy.saved))
            continue
        duplicates += 1
        if copy > known and not _has_same_match(known.path, match):
            best[key] = copy
            outdated = True
    if outdated:  # An earlier copy of a match was counted, and sums cannot be taken apart.
        tally = count_matches([copy.path for copy in best.values()], wanted, new, track).tally
    return Counted(tally, skipped, duplicates)


def _digest(match: Match) -> bytes:
    return blake2b(repr(match).encode(), digest_size=12).digest()


def _has_same_match(path: str, match: Match) -> bool:
    with suppress(Fault):
        return match_in(Path(path)).state.match == match
    return False


def read_events(paths: Iterable[str], period: Period) -> tuple[list[Event], list[Fault]]:
    """Return the fullest copy of each night, and the fault of each skipped file but a match."""
    from ..night.night_file import EventFile

    nights: dict[object, tuple[int, float, Event]] = {}
    skipped: list[Fault] = []
    for path, night in _faultless(paths, lambda path: EventFile(path).load(), NotAnEvent, skipped):
        event = night.event
        if event.results and period.holds(event.date):
            key = (event.id or event, event.date)
            copy = (event.results, disk.saved_at(path), event)
            nights[key] = max(copy, nights.get(key, copy), key=lambda one: one[:2])
    in_order = sorted(nights.values(), key=lambda one: (one[2].date or datetime.date.min, one[1]))
    return [event for *_, event in in_order], skipped
