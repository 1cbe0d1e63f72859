"""This module reads many records and counts each once, by its latest copy.

Each match is added to a tally as it is read, so the matches are never all in memory at once.
"""

import datetime
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, TypeVar

from ..base.faults import Fault, NotUnderstood
from ..base.text import fold, nearest
from ..match.replay import State
from ..night.model.event import Event
from ..store import disk
from ..store.formats.versions import NotAMatch, NotAnEvent
from .copies import Copy, choose, paths_with_no_match, read_copies
from .model.head_to_head import Period, When
from .skimming import match_in, night_in

Track = Callable[[Sequence[str]], Iterable[str]]


class UnknownClub(NotUnderstood, rule="unknown-club"):
    word: str
    nearest: str
    reason = "No night has the name “{word}”."
    advice = "`event list` shows their names."


class MatchCounter(Protocol):
    def add(self, state: State, when: When) -> None: ...


_Tally = TypeVar("_Tally", bound=MatchCounter)
_AT_ONCE = 16  # matches
_IN_A_TABLES_ID = "_r"  # `night_words.sheet_id` puts this in the id of each match of a night.


class Counted(NamedTuple, Generic[_Tally]):
    tally: _Tally
    skipped: list[Fault]  # one for each file that could not be counted
    duplicates: int


def count_matches(
    paths: Sequence[str], wanted: Callable[[State], bool], new: Callable[[], _Tally], track: Track
) -> Counted[_Tally]:
    """Add up each match whose latest copy is wanted, unless its night has replaced it."""
    tally = new()
    faults: list[Fault] = []
    copies: list[Copy] = []
    added: dict[str, str] = {}  # the path of each match's first copy, which is mostly its only one
    records = read_copies(track(paths), match_in, faults, wanted)
    # A few are read and then a few added, which suits the processor's caches.
    while batch := list(islice(records, _AT_ONCE)):
        for copy, record in batch:
            copies.append(copy)
            if copy.counts and (key := copy.id or copy.origin) not in added:
                added[key] = copy.path
                tally.add(record.state, _when(record.state, copy.path))
    skipped = [fault for fault in faults if not isinstance(fault, NotAMatch)]
    chosen, doubts, duplicates = choose(copies, skipped)
    nights = paths_with_no_match(faults)
    standing, unseated = _not_replaced(chosen, nights)
    counting = [copy.path for copy in standing if copy.counts]
    if set(counting) != set(added.values()):  # A sum cannot drop a match, so start again.
        tally = new()
        for path in track(counting):
            state = match_in(Path(path)).state
            tally.add(state, _when(state, path))
    return Counted(tally, [*skipped, *doubts, *unseated], duplicates)


def _when(state: State, path: str) -> When:
    match = state.match
    return match.date or datetime.date.min, match.time or datetime.time.min, disk.saved_at(path)


def _not_replaced(copies: list[Copy], nights: list[str]) -> tuple[list[Copy], list[Fault]]:
    if not any(_IN_A_TABLES_ID in str(copy.id) for copy in copies):
        return copies, []  # No match belongs to a night, so the night's code need not be loaded.
    from .replaced_matches import not_replaced

    return not_replaced(copies, nights)


def read_events(
    paths: Iterable[str], period: Period, club: str | None = None
) -> tuple[list[Event], list[Fault]]:
    """Return the period's nights that count, and the faults of those left out.

    A playoff never counts. A club's nights are those of its name. A name that no night has is
    refused.
    """
    names: set[str] = set()

    def counts(event: Event) -> bool:
        names.add(event.title)
        is_the_clubs = club is None or fold(club) in (fold(event.terms.name), fold(event.title))
        is_an_ordinary_night = bool(event.results) and not event.is_playoff
        return is_the_clubs and is_an_ordinary_night and period.holds(event.date)

    nights, skipped = count_nights(paths, counts)
    if club and names and not skipped and fold(club) not in map(fold, names):
        raise UnknownClub(club, nearest(club, sorted(names)))
    return nights, skipped


def count_nights(
    paths: Iterable[str], wanted: Callable[[Event], bool]
) -> tuple[list[Event], list[Fault]]:
    """Return each night whose latest copy is wanted, by date, and each skipped file's fault."""
    faults: list[Fault] = []
    found = read_copies(paths, night_in, faults, lambda night: wanted(night.event))
    events = {copy: record.state.event for copy, record in found}
    skipped = [fault for fault in faults if not isinstance(fault, NotAnEvent)]
    chosen, doubts, _ = choose(list(events), skipped)
    counting = [copy for copy in chosen if copy.counts]
    counting.sort(key=lambda one: (events[one].when, disk.saved_at(one.path)))
    return [events[copy] for copy in counting], skipped + doubts
